// The rules and the crib. An entry takes a playtest to write, so it is fetched only when it is to be read.

import { get } from "./api.js";
import { byId, fill } from "./dom.js";
import { attempt } from "./notice.js";
import { remember } from "./recent.js";

/** The entries that have been fetched, so that Back is instant. @type {Map<string, import("./api.js").Entry>} */
const fetched = new Map();
/** @type {{game: import("./api.js").Game, query: Record<string, string>, fetching?: AbortController}} */
let current;

/** @param {import("./api.js").Game} game @param {number} [players] The table that the entry is for, if not for all. @returns {void} */
export function openEntry(game, players) {
  current?.fetching?.abort();
  current = { game, query: { game: game.code, ...(players && { players: String(players) }) } };
  // The server has escaped whatever a user wrote.
  byId("crib-text").innerHTML = game.crib;
  byId("sheet").setAttribute("href", `sheet?${new URLSearchParams(current.query)}`);
  byId("card").setAttribute("href", `sheet?${new URLSearchParams({ ...current.query, card: "true" })}`);
  fill("awaited", game.name);
  draw();
}

/** @returns {void} */
function draw() {
  const entry = fetched.get(JSON.stringify(current.query));
  const [fault] = entry?.report.reasons ?? [];
  byId("entry").innerHTML = entry?.html ?? "";
  byId("writing").hidden = entry !== undefined;
  fill("rejected", fault && `The playtest would reject this game: with ${fault.players} players, ${fault.detail}.`);
}

/** @returns {void} */
export function showEntry() {
  const mine = current;
  if (mine.fetching || fetched.has(JSON.stringify(mine.query))) return;
  attempt(async () => {
    mine.fetching = new AbortController();
    const entry = await get("game", mine.query, mine.fetching.signal).finally(() => (mine.fetching = undefined));
    fetched.set(JSON.stringify(mine.query), entry);
    remember(mine.game, { hook: entry.hook, aliases: entry.aliases });
    draw();
  }, showEntry);
}
