// The player's own part of the screen: the hand, what is wanted of it, and the buttons that make a move.

import { capital } from "./api.js";
import { pickable, withCards } from "./cards.js";
import { counted, listed, make } from "./dom.js";
import { cardsInMiddle } from "./middle.js";

/** @typedef {import("./cards.js").Scene} Scene */
/** @typedef {import("./choice.js").Picked} Picked */

/** @param {string[]} hand @returns {Picked[]} */
const held = (hand) => hand.map((card, place) => ({ key: `hand ${card} ${place - hand.indexOf(card)}`, card, isHeld: true }));

/** The cards that a move may name and that are nowhere to be seen, such as one to call. @param {Scene} scene @returns {Picked[]} */
function unseen({ frame, choice }) {
  const seen = new Set([...frame.hands[0], ...cardsInMiddle(frame).map(({ card }) => card)]);
  const named = new Set(choice?.legal.flatMap(({ cards }) => cards));
  return [...named].filter((card) => !seen.has(card)).map((card) => ({ key: `tray ${card}`, card, isHeld: false }));
}

/** @param {Scene} scene @returns {Picked[]} */
export const cardsInSight = (scene) => [...held(scene.frame.hands[0]), ...cardsInMiddle(scene.frame), ...unseen(scene)];

/** @param {Scene} scene @returns {HTMLElement[]} */
export const tray = (scene) => unseen(scene).map((card) => pickable(scene, card));

/** @param {Scene} scene @param {number} order @returns {HTMLElement[]} */
export function hand(scene, order) {
  const { hands, trumps, last, seats } = scene.frame;
  const cards = held(hands[order]).map((it) => pickable(scene, it, { trump: trumps.includes(it.card), received: last?.received.includes(it.card) }));
  return cards.length === 0 && seats[0].cards > 0 ? [make("p", {}, "You may not look at your cards yet.")] : cards;
}

/** @param {import("./api.js").Offer[]} offers @returns {string} */
const verbsOf = (offers) => listed([...new Set(offers.map(({ text }) => text.split(" ")[0]))], "disjunction");

/** What the player should do next. @param {import("./choice.js").Choice} choice @param {string | null} rule The rule of a step before play. @returns {string} */
export function prompt(choice, rule) {
  const { legal, picked, atOnce, open } = choice;
  if (choice.isEmpty) {
    const [fromHand, fromTable] = [legal.filter(({ from }) => from === "hand"), legal.filter(({ from }) => from === "table" || from === "pack")];
    const ways = [
      fromHand.length > 0 && `choose ${atOnce > 1 ? counted(atOnce, "card") : "from your hand"} to ${verbsOf(fromHand)}`,
      fromTable.length > 0 && `choose from the table to ${verbsOf(fromTable)}`,
    ].filter(Boolean);
    if (ways.length === 0 && legal.length === 1) return `Your turn: all that you can do is ${legal[0].text}. ${rule ?? ""}`.trim();
    return `Your turn${ways.length > 0 ? `: ${ways.join(", or ")}` : ""}. ${rule ?? ""}`.trim();
  }
  if (atOnce > 1) return `${picked.length} of ${atOnce} chosen.${picked.length > atOnce ? " Tap one to put it back." : ""}`;
  const turning = choice.canTurn ? " Tap the tile to turn it." : "";
  if (choice.ready.length > 0) return (open.some(({ cards }) => cards.length > picked.length) ? "Confirm, or choose more." : "Confirm your move.") + turning;
  if (picked.length === 0) return "Now choose from your hand.";
  if (open.some(({ at }) => at)) return `Now tap a place.${turning}`;
  return open.length > 0 ? "Choose more to go with that." : "";
}

/** @param {Scene} scene @returns {(HTMLElement | false)[]} */
export function moveButtons({ game, choice, hinted, touch }) {
  if (!choice) return [];
  const buttons = choice.ready.map((moves) => {
    const [first, ...more] = moves.map(({ text }) => text);
    const text = choice.tile ? `Lay it at ${moves[0].at}` : capital([first, ...more.map((it) => it.replace(/^\S+ /, ""))].join(", "));
    return make("button", { key: moves[0].move, className: moves[0] === hinted ? "chief hinted" : "chief", onclick: () => touch.confirm(moves) }, ...withCards(game, text));
  });
  return [...buttons, !choice.isEmpty && make("button", { key: "put back", onclick: () => touch.putBack() }, "Put back")];
}
