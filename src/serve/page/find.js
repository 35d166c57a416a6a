// The front page: searching for a game, opening one by code or name, and the games opened before.

import { Refusal, anySeed, get } from "./api.js";
import { byId, fill, formOf } from "./dom.js";
import { handle, whileBusy } from "./notice.js";
import { nameStrays, recentItems, recentlyCalled } from "./recent.js";

/** @type {AbortController | undefined} */
let waiting;

/** Asks the server for a game, with a clock and a way to cancel. It cancels any that was being waited for.
 * @param {string} doing @param {Record<string, string>} query @returns {Promise<import("./api.js").Game>} */
export async function waitFor(doing, query) {
  cancelWaiting();
  const [mine, started] = [(waiting = new AbortController()), Date.now()];
  const clock = setInterval(() => fill("waited", `${Math.round((Date.now() - started) / 1000)} s`), 1000);
  fill("doing", doing);
  fill("waited");
  byId("waiting").hidden = false;
  try {
    return await get("find", query, mine.signal);
  } finally {
    clearInterval(clock);
    if (waiting === mine) byId("waiting").hidden = true;
  }
}

/** @returns {void} */
export const cancelWaiting = () => waiting?.abort();

/** @param {string} id @returns {Record<string, string>} */
function filledIn(id) {
  const fields = [...new FormData(formOf(id))].map(([key, value]) => [key, String(value).trim()]);
  return Object.fromEntries(fields.filter(([, value]) => value));
}

/** @returns {void} */
function drawRecent() {
  const typed = recentItems(formOf("open").game.value);
  const { playing, others } = typed.playing.length + typed.others.length > 0 ? typed : recentItems("");
  for (const [id, items] of Object.entries({ playing, others })) {
    byId(id).hidden = items.length === 0;
    byId(id).querySelector("ul")?.replaceChildren(...items);
  }
}

/** @returns {void} */
export function showFront() {
  drawRecent();
  whileBusy(() => nameStrays().then(drawRecent));
}

/** @param {(game: import("./api.js").Game, players?: string) => void} open What to do with a game that is found. @returns {void} */
export function startFinding(open) {
  formOf("pick").onsubmit = handle(async () => {
    const wanted = filledIn("pick");
    open(await waitFor("Inventing games, and playing each until one is good\u2026", { ...wanted, seed: String(anySeed()) }), wanted.players);
  });
  formOf("open").onsubmit = handle(async () => {
    const wanted = filledIn("open");
    if (!wanted.game) throw new Refusal("Type a game's name or its code first.");
    const known = wanted.seed ? undefined : recentlyCalled(wanted.game);
    const players = known ? known.players?.toString() : /[#?&]players=(\d)/.exec(wanted.game)?.[1];
    open(await waitFor("Looking it up\u2026", known ? { game: known.code } : wanted), players);
  });
  formOf("open").game.oninput = drawRecent;
  byId("cancel").onclick = cancelWaiting;
}
