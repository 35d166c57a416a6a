// The games that this browser has opened, with any match or score pad that it keeps for them.

import { get } from "./api.js";
import { counted, make } from "./dom.js";
import { Slot, keysAfter } from "./kept.js";

/** @typedef {{code: string, name: string, aliases?: string[], hook?: string, players?: number}} Recent */

const MOST = 30;
/** @type {Slot<Recent[]>} */
const slot = new Slot("recent");

/** Letters alone, with no case or accents. @param {string} name @returns {string} */
const folded = (name) => name.normalize("NFD").toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** @param {Recent} game @returns {string[]} */
const namesOf = (game) => [game.name, ...(game.aliases ?? [])].map(folded);

/** @param {string} code @returns {import("./match.js").Saved | null} */
function matchInProgress(code) {
  const saved = new Slot(`match ${code}`).value;
  return saved?.over ? null : saved;
}

/** @param {string} code @returns {number} */
const dealsScored = (code) => new Slot(`scores ${code}`).value?.deals?.length ?? 0;

/** @param {string} code @returns {boolean} */
const isInUse = (code) => matchInProgress(code) !== null || dealsScored(code) > 0;

/** @returns {Recent[]} */
function all() {
  slot.refresh();
  return slot.value ?? [];
}

/** Puts a game first. @param {import("./api.js").Game} game @param {Partial<Recent>} news @returns {void} */
export function remember({ code, name }, news) {
  const games = [{ ...all().find((game) => game.code === code), code, name, ...news }, ...all().filter((game) => game.code !== code)];
  slot.write(games.filter((game, place) => place < MOST || isInUse(game.code)), slot.value);
}

/** Lists the games that have a match or a pad and no name, as the first release kept them. @returns {Promise<void>} */
export async function nameStrays() {
  for (const code of new Set([...keysAfter("match "), ...keysAfter("scores ")])) {
    const isListed = () => all().some((game) => game.code === code);
    const found = !isListed() && isInUse(code) && (await get("find", { game: code }).catch(() => null));
    if (found && !isListed()) slot.write([...all(), { code, name: found.name }], slot.value);
  }
}

/** The latest game of a name. @param {string} name @returns {Recent | undefined} */
export const recentlyCalled = (name) => all().find((game) => namesOf(game).includes(folded(name)));

/** @param {string} code @param {string} pane @param {number} [players] @returns {string} */
export const linkTo = (code, pane, players) => `#${new URLSearchParams({ code, pane, ...(players && { players: String(players) }) })}`;

/** @param {Recent} game @returns {HTMLElement} */
function item({ code, name, hook, players }) {
  /** @param {string} pane @returns {string} */
  const to = (pane) => linkTo(code, pane, players);
  const deals = dealsScored(code);
  return make(
    "li",
    {},
    make("a", { href: to("read") }, make("strong", {}, name), hook && make("small", {}, hook)),
    matchInProgress(code) && make("a", { href: to("play"), className: "resume" }, "Go on with your match"),
    deals > 0 && make("a", { href: to("score"), className: "resume" }, `Score pad: ${counted(deals, "deal")}`),
  );
}

/** The games whose names have some text in them: those with a match in progress, and the rest.
 * @param {string} part @returns {{playing: HTMLElement[], others: HTMLElement[]}} */
export function recentItems(part) {
  const games = all().filter((game) => namesOf(game).some((name) => name.includes(folded(part))));
  const playing = games.filter((game) => matchInProgress(game.code));
  return { playing: playing.map(item), others: games.filter((game) => !playing.includes(game)).map(item) };
}
