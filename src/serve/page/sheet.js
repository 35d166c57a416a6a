// The score of a deal: a table that adds up, and then the rule and the facts behind each of its lines.

import { asTold } from "./api.js";
import { strip, withCards } from "./cards.js";
import { listed, make, signed } from "./dom.js";

/** @typedef {import("./api.js").Game} Game */
/** @typedef {import("./api.js").Sheet} Sheet */

/** Partners share a column only if every figure of theirs is the same. @param {Sheet} sheet @returns {number[][]} */
function columnsOf({ sides, lines, in_play, totals }) {
  const figures = [in_play, totals, ...lines.map(({ points }) => points)];
  const isShared = sides.every((side) => figures.every((row) => side.every((seat) => row[seat] === row[side[0]])));
  return isShared ? sides : totals.map((_, seat) => [seat]);
}

/** @param {Game} game @param {number[]} seats @returns {string} */
const namesOf = (game, seats) => seats.map((seat) => game.names[seat]).join(" & ");

/** @param {number} points @returns {string} */
const change = (points) => (points > 0 ? `+${points}` : signed(points));

/** A row of figures, one for each seat, under some columns. @param {Game} game @param {number[][]} columns @param {import("./dom.js").Child} head @param {number[]} points @returns {HTMLElement} */
export const figures = (game, columns, head, points) =>
  make("tr", {}, make("th", { scope: "row" }, head), ...columns.map(([seat]) => make("td", {}, signed(asTold(game, points)[seat]))));

/** @param {Game} game @param {number[][]} columns @param {string} corner @returns {HTMLElement} */
export const heads = (game, columns, corner) =>
  make("thead", {}, make("tr", {}, ...[corner, ...columns.map((seats) => namesOf(game, seats))].map((text) => make("th", { scope: "col" }, text))));

/** @param {Game} game @param {Sheet} sheet @returns {string} */
export function summary(game, sheet) {
  const scores = columnsOf(sheet).map((seats) => `${namesOf(game, seats)} ${signed(asTold(game, sheet.scores)[seats[0]])}`);
  return `Deal ${sheet.deal + 1} is over. ${game.penalties ? "Penalties" : "Scores"}: ${listed(scores)}.`;
}

/** @param {Game} game @param {number[][]} columns @param {import("./api.js").Line} line @returns {HTMLElement} */
function facts(game, columns, { label, text, cards, counts, points }) {
  const items = columns.flatMap((seats) => {
    const [own, count, gain] = [seats.flatMap((seat) => cards[seat]), counts[seats[0]], asTold(game, points)[seats[0]]];
    if (own.length === 0 && count === 0 && gain === 0) return [];
    const fact = make("span", {}, make("b", {}, namesOf(game, seats)), " ", own.length > 0 && strip(game, own), ` count ${signed(count)}`);
    return [make("li", {}, fact, make("b", {}, change(gain)))];
  });
  return make("div", {}, make("p", {}, make("strong", {}, `${label}. `), ...withCards(game, text)), make("ul", {}, ...(items.length ? items : [make("li", {}, "Nothing this time.")])));
}

/** @param {Game} game @param {Sheet} sheet @param {import("./api.js").Happening[]} events @returns {HTMLElement} */
export function scoreSheet(game, sheet, events) {
  const columns = columnsOf(sheet);
  const scoring = events.filter(({ deal, points }) => deal === sheet.deal && points.some(Boolean));
  const hasPlay = scoring.length > 0 || sheet.in_play.some(Boolean);
  const before = sheet.totals.map((total, seat) => total - sheet.scores[seat]);
  const sums = make(
    "table",
    {},
    heads(game, columns, game.penalties ? "Penalties" : "Points"),
    make("tbody", {}, hasPlay && figures(game, columns, "In play", sheet.in_play), ...sheet.lines.map((line) => figures(game, columns, line.label, line.points))),
    make("tfoot", {}, figures(game, columns, "This deal", sheet.scores), sheet.deal > 0 && figures(game, columns, "Before it", before), figures(game, columns, "Total so far", sheet.totals)),
  );
  const left = sheet.left.flatMap((cards, seat) => {
    const isTold = cards.every((card) => sheet.lines.some((line) => line.cards[seat].includes(card)));
    return isTold ? [] : [make("li", {}, make("span", {}, make("b", {}, game.names[seat]), " ", strip(game, cards)))];
  });
  return make(
    "section",
    { id: "score-of-deal", tabIndex: -1 },
    make("h2", {}, `The score of deal ${sheet.deal + 1}`),
    sums,
    hasPlay && make("div", {}, make("p", {}, make("strong", {}, "In play.")), make("ul", {}, ...scoring.map(({ text }) => make("li", {}, make("span", {}, ...withCards(game, text)))))),
    ...sheet.lines.map((line) => facts(game, columns, line)),
    left.length > 0 && make("div", {}, make("p", {}, make("strong", {}, "Left in hand.")), make("ul", {}, ...left)),
    make("p", { className: "aside" }, game.end),
  );
}
