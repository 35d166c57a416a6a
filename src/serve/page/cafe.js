// Finding a game and reading it. The address holds its code, so that a game can be shared or reloaded.

import { anySeed, ask } from "./api.js";
import { byId, formOf, handle, notice } from "./dom.js";
import { openTable } from "./play.js";
import { openScores } from "./score.js";

const tabs = /** @type {HTMLButtonElement[]} */ ([...document.querySelectorAll("nav button")]);
const address = () => new URLSearchParams(location.hash.slice(1));

/** @param {string} pane @param {string} code @returns {void} */
function show(pane, code) {
  for (const tab of tabs) {
    tab.ariaCurrent = String(tab.dataset.pane === pane);
    byId(tab.dataset.pane ?? "").hidden = tab.dataset.pane !== pane;
  }
  history.replaceState(null, "", `#${new URLSearchParams({ code, pane })}`);
  scrollTo(0, 0);
  notice("");
}

/** @param {Record<string, string>} query @param {string} pane @returns {Promise<void>} */
async function open(query, pane) {
  notice("Playing it a few thousand times\u2026");
  /** @type {import("./api.js").Game} */
  const game = await ask(`game?${new URLSearchParams(query)}`);
  document.title = `${game.name} \u00b7 Hyloe`;
  // The server has escaped whatever a user wrote.
  byId("entry").innerHTML = game.html;
  byId("sheet").setAttribute("href", `sheet?game=${game.code}`);
  document.querySelector("nav")?.removeAttribute("hidden");
  show(tabs.some((tab) => tab.dataset.pane === pane) ? pane : "read", game.code);
  const players = Number(query.players ?? game.report.usual_players ?? game.players[0]);
  await openScores(game, players);
  await openTable(game, players);
  const [fault] = game.report.reasons;
  if (fault) notice(`The playtest would reject this game: with ${fault.players} players, ${fault.detail}.`);
}

/** @param {string} id @returns {Record<string, string>} */
const filledIn = (id) =>
  Object.fromEntries([...new FormData(formOf(id))].filter(([, value]) => value).map(([key, value]) => [key, String(value)]));

const followAddress = handle(async () => {
  const code = address().get("code");
  if (code) await open({ game: code }, address().get("pane") ?? "read");
});

formOf("pick").onsubmit = handle(() => open({ ...filledIn("pick"), seed: String(anySeed()) }, "read"));
formOf("open").onsubmit = handle(() => open({ seed: "2019", ...filledIn("open") }, "read"));
for (const tab of tabs) tab.onclick = () => show(tab.dataset.pane ?? "", address().get("code") ?? "");

onhashchange = followAddress;
followAddress();
