// Drawing cards: at full size, as a control, and in strips small enough for a seat's captures.

import { classes, listed, make } from "./dom.js";

/** @typedef {import("./api.js").Game} Game */

/**
 * All that a drawing of the table needs. There is a `choice` only while the player may move.
 * @typedef {object} Scene
 * @property {Game} game
 * @property {import("./api.js").Table} table
 * @property {import("./api.js").Frame} frame
 * @property {import("./choice.js").Choice} [choice]
 * @property {import("./api.js").Offer} [hinted]
 * @property {import("./touch.js").Touch} touch
 */

/** The server has escaped its pictures. @param {Game} game @param {string} card @param {string} className @param {string | null} [drawing] @returns {HTMLElement} */
export const picture = (game, card, className = "", drawing = null) =>
  make("span", { className: `picture ${className}`, role: "img", ariaLabel: game.spoken[card], innerHTML: drawing ?? game.pictures[card] });

/** @param {string} text @returns {HTMLElement} */
export const back = (text = "") => make("span", { className: "picture" }, make("span", { className: "card back" }, text));

/** A card that can be picked. @param {Scene} scene @param {import("./choice.js").Picked} it @param {Record<string, unknown>} marks @returns {HTMLElement} */
export function pickable({ game, choice, hinted, touch }, it, marks = {}) {
  const [isPicked, usable] = [choice?.has(it.key) ?? false, choice?.fits(it)];
  const idle = choice && !usable && choice.legal.some(({ cards }) => cards.length > 0);
  const className = classes({ face: true, usable, idle, hinted: isPicked && hinted, ...marks });
  const notes = [marks.trump && "trump", marks.received && "new", idle && "cannot be played now"].filter(Boolean);
  const ariaLabel = [game.spoken[it.card], ...notes].join(", ");
  const properties = { key: it.key, value: it.card, className, ariaLabel, ariaPressed: String(isPicked), onclick: () => touch.card(it) };
  return make("button", properties, picture(game, it.card, "", isPicked ? choice?.tile?.picture : null));
}

/** Some cards suit by suit: a sign and then the ranks, or a rank and then its sign.
 * @param {Game} game @param {string[]} cards @param {boolean} isRankFirst @returns {HTMLElement} */
export function strip(game, cards, isRankFirst = false) {
  /** @type {Map<string, HTMLElement>} */
  const suits = new Map();
  for (const card of cards) {
    const drawn = picture(game, card);
    const [suit, rank, sign] = [drawn.querySelector(".card")?.classList[1], drawn.querySelector("text"), drawn.querySelector("use")];
    if (!suit || !rank || !sign) {
      suits.set(String(suits.size), drawn);
      continue;
    }
    const innerHTML = `<svg viewBox="0 0 20 20"><use href="${sign.getAttribute("href")}"/></svg>`;
    const group = suits.get(suit) ?? make("span", { className: `suit ${suit}`, innerHTML });
    if (isRankFirst) group.prepend(rank.textContent ?? "");
    else group.append(` ${rank.textContent}`);
    suits.set(suit, group);
  }
  return make("span", { className: "strip", role: "img", ariaLabel: listed(cards.map((card) => game.spoken[card])) }, ...suits.values());
}

/** The server's words, in which a card is written in brackets. A tile's figures are left to its picture on the table.
 * @param {Game} game @param {string} text @returns {(Node | string)[]} */
export function withCards(game, text) {
  return text.split(/(\[[^\]]+\])/).map((part) => {
    const card = Object.keys(game.written).find((it) => `[${game.written[it]}]` === part);
    return card === undefined ? part : hasTiles(game) ? "a tile" : strip(game, [card], true);
  });
}

/** @param {Game} game @returns {boolean} */
export const hasTiles = (game) => "1T" in game.pictures;
