// Keeping score for a table with real cards. Figures are kept as they are typed; the server says when the game is over.

import { Refusal, asTold, post } from "./api.js";
import { byId, fill, formOf, keepingFocus, listed, make, offerCounts, signed, upTo } from "./dom.js";
import { Slot } from "./kept.js";
import { attempt, handle } from "./notice.js";

/** A score for each side in each deal. The first dealer is the last seat, unless another is named.
 * @typedef {{players: number, names: string[], deals: number[][], first?: number}} Pad */

const LARGEST = 1_000_000;
const ORDINALS = ["first", "second", "third"];
const { players: playersField, first: firstField } = formOf("pad-options");

/** @type {import("./api.js").Game} */
let game;
/** @type {Slot<Pad>} */
let slot;
/** The pad for this table, until something is written on it. @type {Pad} */
let blank;
/** The pad that is on the screen. @type {Pad | undefined} */
let drawn;
/** The boxes for the next deal, which outlast a drawing of the rest. @type {HTMLInputElement[]} */
let draft = [];

const pad = () => slot.value ?? blank;
const sides = () => upTo(game.sides[pad().players]);
const firstDealer = () => pad().first ?? pad().players - 1;

/** @param {number} side @returns {string} */
const sideName = (side) => pad().names[side] || (sides().length < pad().players ? `Side ${side + 1}` : game.names[side]);

/** @param {number} seat @returns {string} */
function seatName(seat) {
  const count = sides().length;
  return sideName(seat % count) + (count < pad().players ? `, ${ORDINALS[Math.floor(seat / count)]} player` : "");
}

/** @param {import("./api.js").Game} opened @param {number} players @returns {void} */
export function openScores(opened, players) {
  [game, slot, blank] = [opened, new Slot(`scores ${opened.code}`), { players, names: [], deals: [] }];
  [drawn, draft] = [undefined, []];
  // A pad with nothing on it gives way to the table that was asked for.
  if (slot.value && slot.value.deals.length === 0 && !slot.value.names.some(Boolean)) slot.write(null, slot.value);
  fill("pad-name", game.name);
  fill("pad-target", game.end);
}

/** @returns {void} */
export function showScores() {
  slot.refresh();
  if (drawn !== pad()) draw();
  attempt(judge);
}

/** Keeps a change. One that was typed into a box leaves the boxes alone, so that the next may be tapped.
 * @param {Partial<Pad>} change @param {boolean} isTyped @returns {void} */
function write(change, isTyped = false) {
  try {
    slot.write({ ...pad(), ...change }, slot.value);
    if (isTyped) drawn = pad();
  } finally {
    drawn === pad() ? drawSums() : draw();
    attempt(judge);
  }
}

/** The figure in a box, as it is kept. @param {HTMLInputElement} box @returns {number} */
function figure(box) {
  const typed = Number(box.value);
  const isGood = !box.validity.badInput && Number.isInteger(typed) && Math.abs(typed) <= LARGEST;
  box.ariaInvalid = String(!isGood);
  if (!isGood) throw new Refusal("A score must be a whole number, and no more than a million either way.");
  return asTold(game, [typed])[0];
}

/** @param {string} text @param {(Node | string)[]} cells @returns {HTMLTableRowElement} */
const line = (text, cells) => make("tr", {}, make("th", { scope: "row" }, text), ...cells.map((cell) => make("td", {}, cell)));

/** @param {number} side @returns {HTMLElement} */
function nameBox(side) {
  const box = make("input", { key: `name ${side}`, value: pad().names[side] ?? "", placeholder: sideName(side), maxLength: 40, ariaLabel: `Name ${side + 1}` });
  box.onchange = handle(() => write({ names: sides().map((it) => (it === side ? box.value.trim() : (pad().names[it] ?? ""))) }, true));
  return make("th", { scope: "col" }, box);
}

/** @param {number} deal @param {number} side @returns {HTMLElement} */
function scoreBox(deal, side) {
  const value = String(asTold(game, pad().deals[deal])[side]);
  const box = make("input", { key: `${deal} ${side}`, type: "number", value, ariaLabel: `Deal ${deal + 1}, ${sideName(side)}` });
  box.onchange = handle(() => write({ deals: pad().deals.with(deal, pad().deals[deal].with(side, figure(box))) }, true));
  return box;
}

/** @param {number} side @returns {HTMLInputElement} */
function draftBox(side) {
  const box = make("input", { key: `next ${side}`, name: "score", type: "number", placeholder: "0", enterKeyHint: "next" });
  box.setAttribute("form", "tally");
  box.onkeydown = (event) => {
    if (event.key !== "Enter" || !draft[side + 1]) return;
    event.preventDefault();
    draft[side + 1].focus();
  };
  return box;
}

/** @returns {void} */
function draw() {
  const { deals, players } = (drawn = pad());
  if (draft.length !== sides().length) draft = sides().map(draftBox);
  const parts = [
    make("thead", {}, make("tr", {}, make("th", { scope: "col" }, "Deal"), ...sides().map(nameBox))),
    make("tbody", {}, ...deals.map((_, deal) => line(String(deal + 1), sides().map((side) => scoreBox(deal, side))))),
    make("tfoot", {}, make("tr", { id: "totals" }), Object.assign(line(String(deals.length + 1), draft), { id: "draft" })),
  ];
  keepingFocus(byId("pad"), () => fill("pad", ...parts), byId("verdict"));
  offerCounts(playersField, game.players, players);
  byId("rub-out").hidden = deals.length === 0;
  drawSums();
}

/** Draws all that follows from the names and the figures. @returns {void} */
function drawSums() {
  const { deals, players } = pad();
  const totals = sides().map((side) => deals.reduce((sum, deal) => sum + deal[side], 0));
  fill("totals", ...line("Total", asTold(game, totals).map(signed)).children);
  draft.forEach((box, side) => (box.ariaLabel = `${game.penalties ? "Penalty" : "Score"} of ${sideName(side)} in deal ${deals.length + 1}`));
  firstField.replaceChildren(...upTo(players).map((seat) => make("option", { value: String(seat), selected: seat === firstDealer() }, seatName(seat))));
  announce(`Deal ${deals.length + 1}. To deal: ${seatName((firstDealer() + deals.length) % players)}.`, false);
}

/** @param {string} text @param {boolean} isOver @returns {void} */
function announce(text, isOver) {
  fill("verdict", text);
  byId("draft").hidden = byId("tally").hidden = isOver;
}

/** Asks whether the game is over. @returns {Promise<void>} */
async function judge() {
  const { players, deals, first } = pad();
  if (deals.length === 0) return;
  /** @type {[Pad, {winners: number[], counted: number}]} */
  const [judged, { winners, counted }] = [pad(), await post("score", { code: game.code, players, deals, first, overrun: true })];
  if (judged !== pad() || winners.length === 0) return;
  const late = counted < deals.length ? ` It ended with deal ${counted}, and what follows does not count.` : "";
  announce(`${listed(winners.map(sideName))} ${winners.length > 1 ? "win" : "wins"} the game.${late}`, true);
}

/** @param {number} players @returns {void} */
function newSheet(players) {
  if (pad().deals.length > 0 && !confirm("Start a new sheet? These scores will be rubbed out.")) return draw();
  write({ players, deals: [], first: players === pad().players ? pad().first : undefined });
}

formOf("tally").onsubmit = handle(() => {
  const scores = draft.map(figure);
  if (draft.every((box) => box.value === "")) throw new Refusal(`Type the scores of deal ${pad().deals.length + 1} first. If nobody scored, type a 0.`);
  write({ deals: [...pad().deals, scores] });
  draft.forEach((box) => (box.value = ""));
});

byId("rub-out").onclick = handle(() => confirm(`Rub out deal ${pad().deals.length}?`) && write({ deals: pad().deals.slice(0, -1) }));
byId("new-sheet").onclick = handle(() => newSheet(pad().players));
playersField.onchange = handle(() => newSheet(Number(playersField.value)));
firstField.onchange = handle(() => write({ first: Number(firstField.value) }));
