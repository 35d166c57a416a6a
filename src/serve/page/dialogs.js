// The two dialogues of the table: what has happened so far, and the player's options.

import { withCards } from "./cards.js";
import { byId, fill, formOf, make, upTo } from "./dom.js";
import { eventsUpTo } from "./felt.js";
import { Slot } from "./kept.js";
import { figures, heads } from "./sheet.js";

/** @type {Slot<{beat: number, order: number}>} */
const slot = new Slot("options");
const fields = formOf("option-fields");

/** How long a bot's move stays in view, and which of its two orders the hand is in. */
export const options = () => slot.value ?? { beat: 900, order: 0 };

/** @param {string} id @returns {HTMLDialogElement} */
const dialog = (id) => /** @type {HTMLDialogElement} */ (byId(id));

/** @param {() => void} onChange @param {() => void} onLeave @returns {void} */
export function showOptions(onChange, onLeave) {
  [fields.beat.value, fields.order.value] = [options().beat, options().order];
  fields.onchange = () => {
    slot.refresh();
    slot.write({ beat: Number(fields.beat.value), order: Number(fields.order.value) }, slot.value);
    onChange();
  };
  byId("leave").onclick = onLeave;
  dialog("options").showModal();
}

/** @param {import("./api.js").Game} game @param {import("./reel.js").Shot} shot The deal in view.
 * @param {import("./api.js").Sheet[]} deals @param {(sheet: import("./api.js").Sheet) => void} lookBack @returns {void} */
export function showHistory(game, shot, deals, lookBack) {
  const columns = upTo(shot.frame.seats.length).map((seat) => [seat]);
  const rows = deals.map((sheet) => figures(game, columns, make("button", { onclick: () => lookBack(sheet) }, `Deal ${sheet.deal + 1}`), sheet.scores));
  const totals = deals.at(-1)?.totals;
  const events = eventsUpTo(shot).map(({ text }) => make("li", {}, ...withCards(game, text)));
  fill(
    "story",
    totals && make("h2", {}, "Deals so far"),
    totals && make("table", {}, heads(game, columns, ""), make("tbody", {}, ...rows), make("tfoot", {}, figures(game, columns, "Total", totals))),
    make("h2", {}, `Deal ${shot.frame.deal + 1}, latest first`),
    events.length > 0 ? make("ol", { reversed: true }, ...events.reverse()) : make("p", {}, "Nobody has moved yet."),
  );
  dialog("history").showModal();
}
