// What lies in the middle of the table: the stock, piles, melds and other rows of cards, and any grid.

import { back, hasTiles, pickable, picture, strip } from "./cards.js";
import { isAt } from "./choice.js";
import { classes, counted, make } from "./dom.js";
import { ME } from "./match.js";

/** @typedef {import("./cards.js").Scene} Scene */
/** @typedef {import("./api.js").Row} Row */
/** @typedef {import("./choice.js").Place} Place */

/** Rows that are drawn at a seat, rows that a card may be played on, and rows that are only there for reference. */
const AT_SEATS = ["trick", "captured", "chosen"];
const TARGETS = ["meld", "pile", "own_pile", "played_by"];
const SMALL = ["meld", "shares", "trains", "reserve", "buried", "turned", "under_stock", "apart", "next_prizes", "chosen"];

/** @param {import("./api.js").Frame} frame @returns {Row[]} */
const rowsOf = ({ rows, trick }) => rows.filter((row) => !AT_SEATS.includes(row.name) || (row.name === "chosen" && !trick?.plays.length));

/** @param {Row} row @param {number} place @returns {import("./choice.js").Picked} */
const inRow = (row, place) => ({ key: `${row.name} ${row.seat} ${row.cards[0]} ${place}`, card: row.cards[place], isHeld: false });

/** @param {string} name @param {string} card @returns {import("./choice.js").Picked} */
const inGrid = (name, card) => ({ key: name, card, isHeld: false });

/** The cards in the middle that could be picked. @param {import("./api.js").Frame} frame @returns {import("./choice.js").Picked[]} */
export const cardsInMiddle = (frame) => [
  ...rowsOf(frame).filter(({ name }) => name !== "beneath").flatMap((row) => row.cards.map((_, place) => inRow(row, place))),
  ...(frame.board ?? []).flatMap(({ name, card }) => (card ? [inGrid(name, card)] : [])),
];

/** @param {Scene} scene @param {Place} place @param {string} label @param {import("./dom.js").Child[]} children @returns {HTMLElement} */
function target({ choice, hinted, touch }, place, label, ...children) {
  const isChosen = isAt(choice?.place, place);
  const className = classes({ target: true, usable: choice?.movesAt(place).length, hinted: isAt(hinted, place) });
  return make("button", { key: JSON.stringify(place), className, ariaLabel: label, ariaPressed: String(isChosen), onclick: () => touch.place(place) }, ...children);
}

/** @param {Scene} scene @returns {HTMLElement | false} */
function stock({ frame, choice, hinted, touch }) {
  const [draw, left] = [choice?.legal.find(({ from }) => from === "stock"), frame.facts.stock];
  if (left === undefined) return false;
  if (frame.board && !draw) return make("p", {}, `Stock: ${left}`);
  const className = classes({ target: true, usable: draw && choice?.isEmpty, hinted: draw && hinted === draw });
  const pile = draw ? make("button", { key: "stock", className, ariaLabel: `Stock: ${draw.text}`, onclick: () => touch.confirm([draw]) }, back(String(left))) : back(String(left));
  return make("figure", { id: "stock" }, make("div", {}, pile), make("figcaption", {}, "Stock"));
}

/** @param {Scene} scene @param {Row} row @returns {HTMLElement} */
function rowOf(scene, row) {
  const { game, frame, choice } = scene;
  const isOffered = row.cards.some((_, place) => choice?.allows(inRow(row, place)));
  /** @param {string} card @param {number} place @returns {HTMLElement} */
  const face = (card, place) => {
    const latest = frame.last?.cards.includes(card);
    const take = row.name === "discards" && choice?.legal.find(({ depth }) => depth === place + 1 || (depth === 0 && place === row.cards.length - 1));
    if (take) return target(scene, { depth: take.depth }, `${game.spoken[card]}: ${take.text}`, picture(game, card, classes({ latest })));
    return isOffered ? pickable(scene, inRow(row, place), { latest }) : picture(game, card, classes({ latest }));
  };
  let faces = row.name === "beneath" ? [strip(game, row.cards)] : row.cards.map(face);
  if (choice && !isOffered && TARGETS.includes(row.name) && row.number) {
    faces = [target(scene, { on: row.number }, `${row.text}: ${row.cards.map((card) => game.spoken[card]).join(", ")}`, ...faces)];
  }
  const caption = row.name === "discards" && row.cards.length > 1 ? `${row.text}, from the left` : row.text;
  return make("figure", { className: classes({ [row.name]: true, small: SMALL.includes(row.name) && !isOffered }) }, make("div", {}, ...faces), make("figcaption", {}, caption));
}

/** @param {Scene} scene @param {import("./api.js").Spot} spot @returns {HTMLElement} */
function spotOf(scene, { name, card, note, picture: drawing }) {
  const { game, frame, choice } = scene;
  const latest = frame.last?.at === name || frame.last?.touched.includes(name) || (card !== null && frame.last?.cards.includes(card));
  const className = classes({ place: true, sideways: note.includes("="), latest });
  if (!card) {
    const [held] = choice?.place?.at === name && choice.ready.length > 0 ? choice.cards : [];
    const content = held ? picture(game, held, "trial", choice?.tile?.picture) : name;
    return make("span", { className }, choice?.legal.some(({ at }) => at) ? target(scene, { at: name }, `Place ${name}`, content) : name);
  }
  const face = choice?.allows(inGrid(name, card)) ? pickable(scene, inGrid(name, card)) : picture(game, card, "", drawing);
  face.ariaLabel = `${name}: ${face.ariaLabel}`;
  const mark = note.replace("=", "");
  return make("span", { className }, face, make("small", { ariaHidden: "true" }, name), mark && make("b", { className: classes({ own: mark === game.names[ME][0] }) }, mark));
}

/** @param {Scene} scene @param {import("./api.js").Spot[]} spots @returns {HTMLElement} */
function grid(scene, spots) {
  const lines = [...new Set(spots.map(({ row }) => row))].map((number) => {
    const line = spots.filter(({ row }) => row === number);
    const element = make("div", {}, ...line.map((spot) => spotOf(scene, spot)));
    element.style.setProperty("--indent", String(line[0].across));
    return element;
  });
  const across = Math.max(...spots.map((spot) => spot.across)) / 2 + 1;
  const board = make("div", { id: "board", className: classes({ board: true, tiles: hasTiles(scene.game) }), role: "group", ariaLabel: `A grid of ${counted(lines.length, "row")}` }, ...lines);
  board.style.setProperty("--across", String(across));
  return board;
}

/** What the signs on a grid mean, other than the players' initials. @param {import("./api.js").Spot[]} spots @returns {HTMLElement | false} */
function legend(spots) {
  const notes = spots.map(({ note }) => note).join("");
  const meanings = [/\d/.test(notes) && "A figure is a card's votes.", notes.includes("*") && "A star is a mark."].filter(Boolean);
  return meanings.length > 0 && make("p", {}, meanings.join(" "));
}

/** @param {Scene} scene @returns {HTMLElement} */
export function middle(scene) {
  const { frame } = scene;
  const rows = make("div", { id: "rows" }, stock(scene), frame.board && legend(frame.board), ...rowsOf(frame).map((row) => rowOf(scene, row)));
  return make("div", { id: "middle" }, frame.board && grid(scene, frame.board), rows);
}
