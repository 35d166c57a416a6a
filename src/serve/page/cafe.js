// The page's panes and its address, which holds the game, the size of the table and the pane, so that it can be shared.

import { byId } from "./dom.js";
import { cancelWaiting, showFront, startFinding, waitFor } from "./find.js";
import { attempt, notice } from "./notice.js";
import { openTable, showTable } from "./play.js";
import { remember } from "./recent.js";
import { openScores, showScores } from "./score.js";

/** @typedef {import("./api.js").Game} Game */

const tabs = /** @type {HTMLButtonElement[]} */ ([...document.querySelectorAll("nav button")]);
/** @type {Record<string, (() => void) | undefined>} */
const ON_SHOW = { find: showFront, play: showTable, score: showScores };
/** The games that have been fetched, so that Back is instant. @type {Map<string, Game>} */
const fetched = new Map();
/** How far each pane of the open game has been read. @type {Map<string, number>} */
const scrolled = new Map();
/** @type {{game: Game, players: number} | undefined} */
let current;

/** @param {string} pane @returns {string} */
const addressOf = (pane) =>
  current ? `#${new URLSearchParams({ code: current.game.code, pane, players: String(current.players) })}` : location.pathname;

/** @param {string} pane @returns {void} */
function show(pane) {
  scrolled.set(document.body.dataset.pane ?? "", scrollY);
  document.body.dataset.pane = pane;
  for (const tab of tabs) {
    tab.ariaCurrent = String(tab.dataset.pane === pane);
    byId(tab.dataset.pane ?? "").hidden = tab.dataset.pane !== pane;
  }
  byId("tabs").hidden = !current;
  ON_SHOW[pane]?.();
  scrollTo(0, scrolled.get(pane) ?? 0);
}

/** Makes a game the open one. @param {string} code @param {string | null} [wanted] The number of players. @returns {Promise<void>} */
async function load(code, wanted) {
  /** @type {Game} */
  const game = fetched.get(code) ?? (await waitFor("Playing it a few thousand times, to write its page\u2026", "game", { game: code }));
  const players = game.players.find((count) => count === Number(wanted)) ?? game.report.usual_players ?? game.players[0];
  fetched.set(game.code, game);
  remember(game, players);
  if (current?.game === game && current.players === players) return;
  current = { game, players };
  document.title = `${game.name} \u00b7 Hyloe`;
  // The server has escaped whatever a user wrote.
  byId("entry").innerHTML = game.html;
  byId("crib-text").innerHTML = game.crib;
  byId("sheet").setAttribute("href", `sheet?game=${game.code}`);
  byId("card").setAttribute("href", `sheet?game=${game.code}&card=true`);
  scrollTo(0, 0);
  scrolled.clear();
  openScores(game, players);
  openTable(game, players);
  const [fault] = game.report.reasons;
  byId("rejected").textContent = fault ? `The playtest would reject this game: with ${fault.players} players, ${fault.detail}.` : "";
}

/** @returns {Promise<void>} */
async function followAddress() {
  const address = new URLSearchParams(location.hash.slice(1));
  const [code, asked] = [address.get("code"), address.get("pane")];
  cancelWaiting();
  if (!code) return show("find");
  if (!fetched.has(code)) show("find");
  await load(code, address.get("players"));
  const pane = tabs.find((tab) => tab.dataset.pane === asked)?.dataset.pane ?? "read";
  history.replaceState(history.state, "", addressOf(pane));
  show(pane);
}

// Going to Find is a step in the history, which the game that is found takes over. So Back leads to the game before.
startFinding(async (code, players) => {
  await load(code, players);
  history[history.state?.isFinding ? "replaceState" : "pushState"](null, "", addressOf("read"));
  show("read");
});

for (const tab of tabs) {
  const pane = tab.dataset.pane ?? "";
  tab.onclick = () => {
    const isStep = (pane === "find") !== (document.body.dataset.pane === "find") && !history.state?.isFinding;
    history[isStep ? "pushState" : "replaceState"]({ isFinding: pane === "find" }, "", addressOf(pane));
    notice("");
    show(pane);
  };
}

history.scrollRestoration = "manual";
onpopstate = () => attempt(followAddress);
onstorage = () => ON_SHOW[document.body.dataset.pane ?? ""]?.();
attempt(followAddress);
