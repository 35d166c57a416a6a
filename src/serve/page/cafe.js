// The page's panes and its address, which holds the game, the size of the table and the pane, so that it can be shared.

import { byId } from "./dom.js";
import { openEntry, showEntry } from "./entry.js";
import { cancelWaiting, showFront, startFinding, waitFor } from "./find.js";
import { attempt, notice } from "./notice.js";
import { openTable, showTable } from "./play.js";
import { linkTo, remember } from "./recent.js";
import { openScores, showScores } from "./score.js";

/** @typedef {import("./api.js").Game} Game */

const tabs = /** @type {HTMLButtonElement[]} */ ([...document.querySelectorAll("nav button")]);
/** @type {Record<string, (() => void) | undefined>} */
const ON_SHOW = { find: showFront, read: showEntry, play: showTable, score: showScores };
/** The games that have been fetched, so that Back is instant. @type {Map<string, Game>} */
const fetched = new Map();
/** How far each pane of the open game has been read. @type {Map<string, number>} */
const scrolled = new Map();
/** @type {{game: Game, players?: number} | undefined} */
let current;

/** @param {string} pane @returns {string} */
const addressOf = (pane) => (current ? linkTo(current.game.code, pane, current.players) : location.pathname);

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

/** Makes a game the open one. @param {Game} game @param {string | null} [wanted] The number of players. @returns {void} */
function open(game, wanted) {
  const players = game.players.find((count) => count === Number(wanted));
  fetched.set(game.code, game);
  remember(game, { players });
  if (current?.game.code === game.code && current.players === players) return;
  current = { game, players };
  document.title = `${game.name} \u00b7 Hyloe`;
  scrollTo(0, 0);
  scrolled.clear();
  openEntry(game, players);
  openScores(game, players ?? game.usual_players);
  openTable(game, players ?? game.usual_players);
}

/** @returns {Promise<void>} */
async function followAddress() {
  const address = new URLSearchParams(location.hash.slice(1));
  const [code, asked] = [address.get("code"), address.get("pane")];
  cancelWaiting();
  if (!code) return show("find");
  if (!fetched.has(code)) show("find");
  open(fetched.get(code) ?? (await waitFor("Looking it up\u2026", { game: code })), address.get("players"));
  const pane = tabs.find((tab) => tab.dataset.pane === asked)?.dataset.pane ?? "read";
  history.replaceState(history.state, "", addressOf(pane));
  show(pane);
}

// Going to Find is a step in the history, which the game that is found takes over. So Back leads to the game before.
startFinding((game, players) => {
  open(game, players);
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
