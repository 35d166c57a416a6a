// A match against bots. The browser keeps its record; the server works out everything else from that.

import { anySeed, ask, asTold } from "./api.js";
import { byId, formOf, handle, keep, make, notice, offerCounts, recall, row, signed } from "./dom.js";

/** @typedef {import("./api.js").Offer} Offer */
/** @typedef {import("./api.js").View} View */

const ME = 0;
/** @type {import("./api.js").Game} */
let game;
/** The record, the opponents, and the places in the record of this player's own moves.
 * @type {{match: import("./api.js").Match, bot: string, mine: number[]} | null} */
let saved = null;
/** @type {View} */
let view;
/** @type {Offer[]} */
let legal = [];
/** The cards that are raised, each with a key to tell it from its twin. @type {Map<string, string>} */
const raised = new Map();
/** The place in the grid that has been picked for the raised card. @type {string | undefined} */
let target;

/** @param {import("./api.js").Game} opened @param {number} players @returns {Promise<void>} */
export async function openTable(opened, players) {
  game = opened;
  saved = recall(`match ${game.code}`);
  offerCounts(formOf("sit"), game.players, players);
  await goOn();
}

/** Lets the bots play until it is this player's turn, and draws the table. @returns {Promise<void>} */
async function goOn() {
  byId("sit").hidden = saved !== null;
  byId("felt").hidden = saved === null;
  keep(`match ${game.code}`, saved);
  if (!saved) return;
  const { match, bot, mine } = saved;
  const seats = [...Array(match.players).keys()].filter((seat) => seat !== ME);
  for (let turn; turn !== ME && turn !== null; ) {
    ({ moves: match.moves, turn } = await ask("bots", { match, seats, bot, habits: game.report.habits }));
  }
  keep(`match ${game.code}`, saved);
  [view, { legal }] = await Promise.all([ask("view", { match, seat: ME, since: mine.at(-1) ?? 0 }), ask("legal", { match })]);
  raised.clear();
  target = undefined;
  draw();
  byId("events").scrollTop = byId("events").scrollHeight;
}

/** @param {string} move @returns {Promise<void>} */
async function play(move) {
  if (!saved) return;
  const { moves } = await ask("move", { match: saved.match, seat: ME, move });
  saved.mine.push(saved.match.moves.length);
  saved.match.moves = moves;
  await goOn();
}

/** The moves that use all the raised cards. @returns {Offer[]} */
function fitting() {
  const cards = [...raised.values()];
  /** @param {string[]} among @param {string} card @returns {number} */
  const copies = (among, card) => among.filter((other) => other === card).length;
  const offers = legal.filter((offer) => cards.every((card) => copies(offer.cards, card) >= copies(cards, card)));
  return offers.filter((offer) => !target || offer.at === target);
}

/** Raises or lowers a card, and moves at once if that leaves only one thing to do.
 * @param {string} key @param {string} card @returns {Promise<void>} */
async function tap(key, card) {
  target = undefined;
  if (!raised.delete(key)) raised.set(key, card);
  if (raised.size > 1 && fitting().length === 0) {
    raised.clear();
    raised.set(key, card);
  }
  const offers = fitting();
  if (raised.size === 1 && offers.length === 0) {
    raised.clear();
    draw();
    // The server will refuse this, and say why.
    const verb = legal.findLast((offer) => offer.cards.length === 1 && view.hand.includes(offer.cards[0]) === view.hand.includes(card))?.move.split(" ")[0];
    return play(`${verb ?? "play"} ${card}`);
  }
  if (raised.size > 0 && offers.length === 1 && offers[0].cards.length === raised.size) return play(offers[0].move);
  draw();
}

/** @param {string} card @param {string} key @param {boolean} held @returns {HTMLElement} */
function face(card, key, held) {
  const usable = legal.some((offer) => offer.cards.includes(card));
  const fits = fitting().some((offer) => offer.cards.includes(card));
  const properties = { className: fits ? "face usable" : "face", innerHTML: game.pictures[card] };
  if (!held && (!usable || view.hand.includes(card))) return make("span", { innerHTML: properties.innerHTML });
  return make("button", { ...properties, ariaPressed: String(raised.has(key)), onclick: handle(() => tap(key, card)) });
}

/** @param {string} name @returns {Promise<void> | void} */
function pickPlace(name) {
  if (raised.size === 0) return notice("Pick a card from your hand first, and then its place.");
  target = name;
  const offers = fitting();
  if (offers.length > 1) return draw();
  target = undefined;
  return play(offers[0]?.move ?? `place ${[...raised.values()].join(" ")} at ${name}`);
}

/** @param {import("./api.js").Spot} spot @returns {HTMLElement} */
function place({ name, card, note, picture }) {
  const mark = make("b", { hidden: !note }, note.replace("=", ""));
  const className = note.includes("=") ? "place sideways" : "place";
  if (!card) {
    const usable = raised.size > 0 && !target && fitting().some((offer) => offer.at === name);
    return make("button", { className: usable ? "place usable" : "place", ariaPressed: String(name === target), onclick: handle(() => pickPlace(name)) }, name);
  }
  const votable = legal.some(({ move }) => /^(vote|back|use) /.test(move));
  return make("span", { className }, votable ? face(card, name, true) : make("span", { innerHTML: picture ?? game.pictures[card] }), mark);
}

/** @param {import("./api.js").Spot[]} spots @returns {HTMLElement[]} */
function grid(spots) {
  return [...new Set(spots.map((spot) => spot.row))].map((number) => {
    const line = spots.filter((spot) => spot.row === number);
    const element = make("div", {}, ...line.map(place));
    element.style.setProperty("--indent", String(line[0].across));
    return element;
  });
}

/** @param {Offer} offer @returns {HTMLElement} */
function button({ move, text, picture }) {
  const onclick = handle(() => play(move));
  return picture ? make("button", { onclick, className: "face", ariaLabel: text, innerHTML: picture }) : make("button", { onclick }, text);
}

/** @param {import("./api.js").Sheet} sheet @returns {HTMLElement} */
function scoreSheet(sheet) {
  const rows = [
    row([`Deal ${sheet.deal + 1}`, ...game.names.slice(0, sheet.scores.length)], "th"),
    ...(sheet.in_play.some(Boolean) ? [row(["In play", ...asTold(game, sheet.in_play)])] : []),
    ...sheet.lines.map((line) => row([line.text, ...asTold(game, line.points)])),
    row(["Total so far", ...asTold(game, sheet.totals)]),
  ];
  return make("table", {}, ...rows);
}

/** @returns {void} */
function draw() {
  byId("status").textContent = view.status;
  const seats = view.seats.map((place, seat) => {
    const parts = [game.names[seat] + (seat === ME ? " (you)" : ""), signed(asTold(game, view.totals)[seat]), place.text];
    return make("li", { className: seat === view.turn ? "turn" : "" }, ...parts.map((part) => make("span", {}, part)));
  });
  byId("seats").replaceChildren(...seats);
  const rows = view.rows.map(({ text, cards }, index) =>
    make("figure", {}, ...cards.map((card) => face(card, `${index} ${card}`, false)), make("figcaption", {}, text)),
  );
  byId("rows").replaceChildren(...rows);
  byId("board").replaceChildren(...grid(view.board ?? []));
  byId("board").className = "1T" in game.pictures ? "board tiles" : "board";
  byId("events").replaceChildren(...view.events.map((event) => make("li", {}, event.text)));
  byId("sheets").replaceChildren(...view.deals.filter(({ deal }) => view.events.some((event) => event.deal === deal)).map(scoreSheet));
  byId("hand").replaceChildren(...view.hand.map((card, index) => face(card, String(index), true)));
  // A joker is called as a card that is nowhere to be tapped, so such moves get buttons too.
  const inSight = [...view.hand, ...view.rows.flatMap(({ cards }) => cards), ...(view.board ?? []).map(({ card }) => card)];
  /** @param {Offer} offer @returns {boolean} */
  const isReady = ({ cards, at }) => at === target && (cards.length === raised.size || cards.some((card) => !inSight.includes(card)));
  const verbs = new Set(legal.filter(({ cards }) => cards.some((card) => inSight.includes(card))).map(({ text }) => text.split(" ")[0]));
  const prompt = verbs.size > 0 && raised.size === 0 ? [make("p", { className: "lead" }, `Tap a card to ${[...verbs].join(" or ")}.`)] : [];
  byId("moves").replaceChildren(...fitting().filter(isReady).map(button), ...prompt);
}

formOf("sit").onsubmit = handle(() => {
  const { players, bot } = formOf("sit");
  saved = { match: { code: game.code, players: Number(players.value), seed: anySeed(), moves: [] }, bot: bot.value, mine: [] };
  return goOn();
});

byId("hint").onclick = handle(async () => {
  const { moves } = await ask("bots", { match: saved?.match, seats: [ME], bot: "search", habits: game.report.habits, most: 1 });
  const offer = legal.find(({ move }) => move === moves.at(-1));
  notice(offer ? `Try: ${offer.text}.` : "The game is over.");
});

byId("undo").onclick = handle(() => {
  if (!saved?.mine.length) return notice("You have made no move to take back.");
  saved.match.moves = saved.match.moves.slice(0, saved.mine.pop());
  return goOn();
});

byId("leave").onclick = handle(() => {
  if (saved?.mine.length && view?.turn === ME && !confirm("Give up this match?")) return;
  saved = null;
  return goOn();
});
