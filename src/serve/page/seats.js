// The players round the table, and the trick between them.

import { asTold } from "./api.js";
import { back, hasTiles, picture, strip } from "./cards.js";
import { classes, counted, make, signed } from "./dom.js";
import { ME } from "./match.js";

/** @typedef {import("./cards.js").Scene} Scene */

/** Where each seat is, clockwise from the player's own, by the size of the table. @type {Record<number, string[]>} */
const CHAIRS = {
  2: ["s", "n"],
  3: ["s", "w", "e"],
  4: ["s", "w", "n", "e"],
  5: ["s", "sw", "nw", "ne", "se"],
  6: ["s", "sw", "nw", "n", "ne", "se"],
};

/** @param {string} text @param {string} className @returns {HTMLElement} */
const tag = (text, className) => make("span", { className: `tag ${className}` }, text);

/** @param {Scene} scene @param {number} seat @returns {HTMLElement} */
function plate({ game, frame }, seat) {
  const { cards, shown, facts, notes } = frame.seats[seat];
  const captured = frame.rows.find((row) => row.name === "captured" && row.seat === seat)?.cards;
  const dealer = Object.keys(facts).indexOf("dealer");
  const total = `${game.penalties ? "penalty" : "total"} ${signed(asTold(game, frame.totals)[seat])}`;
  const held = seat !== ME && !frame.over && counted(cards, hasTiles(game) ? "tile" : "card");
  return make(
    "div",
    { className: classes({ seat: true, [CHAIRS[frame.seats.length][seat]]: true, turn: seat === frame.turn, mine: seat === ME }), role: "group", ariaLabel: game.names[seat] },
    make("p", { className: "who" }, make("b", {}, game.names[seat]), seat === ME && " (you)", " ", make("span", { className: "total" }, total)),
    make("p", { className: "tags" }, seat === frame.turn && tag("to play", "now"), frame.partners.includes(seat) && tag("your partner", "partner"), dealer >= 0 && tag("dealer", "dealer")),
    make("p", { className: "notes" }, ...[held, ...notes.filter((_, place) => place !== dealer)].map((note) => note && make("span", {}, note))),
    seat !== ME && shown.length > 0 && make("p", {}, "known to hold ", strip(game, shown)),
    captured && make("p", { className: "captures" }, "took ", strip(game, captured)),
  );
}

/** What a seat has played to the trick. @param {Scene} scene @param {import("./api.js").Trick} trick @param {number} seat @returns {HTMLElement} */
function played({ game, frame }, { plays, taker, settled }, seat) {
  const own = plays.filter((play) => play.seat === seat);
  const faces = own.map((play) => (play.card ? picture(game, play.card, classes({ latest: play === plays.at(-1) })) : back()));
  const deed = taker === seat ? " wins" : plays[0]?.seat === seat && plays[0].card ? " led" : "";
  const className = classes({ played: true, [CHAIRS[frame.seats.length][seat]]: true, settled, taker: taker === seat });
  return make("figure", { className }, make("div", {}, ...faces), own.length > 0 && make("figcaption", {}, game.names[seat] + deed));
}

/** The seats, with the trick or else the rest of the table between them. @param {Scene} scene @param {HTMLElement} middle @returns {HTMLElement[]} */
export function seated(scene, middle) {
  const { seats, trick, board } = scene.frame;
  const plates = seats.map((_, seat) => plate(scene, seat));
  if (trick) return [make("div", { className: "ring" }, ...plates, ...seats.map((_, seat) => played(scene, trick, seat))), middle];
  if (board) return [make("div", { className: "arc" }, ...plates), middle];
  return [make("div", { className: "arc" }, ...plates.slice(1)), middle, make("div", { className: "arc" }, plates[ME])];
}
