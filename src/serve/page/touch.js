// What a tap means: picking a card or a place, or making the move that has been picked.

import { isAt } from "./choice.js";

/** @typedef {import("./api.js").Offer} Offer */

/** A tap so soon after one that changed the screen was meant for what was there before. */
const BOUNCE_MS = 450;

export class Touch {
  /** There is one only while the player may move. @type {import("./choice.js").Choice | undefined} */
  choice;
  #lastDeed = -Infinity;

  /** @param {() => void} onChange @param {(moves: Offer[]) => void} onMove */
  constructor(onChange, onMove) {
    this.onChange = onChange;
    this.onMove = onMove;
  }

  /** Does something that a second tap must not do again, or do in its place. @param {() => void} deed @returns {void} */
  once(deed) {
    if (performance.now() - this.#lastDeed < BOUNCE_MS) return;
    this.#lastDeed = performance.now();
    deed();
  }

  /** @returns {void} */
  #changed() {
    this.#lastDeed = -Infinity;
    this.onChange();
  }

  /** @param {Offer[]} moves @returns {void} */
  confirm(moves) {
    if (this.choice) this.once(() => this.onMove(moves));
  }

  /** A second tap turns a tile, or plays a card that can do only one thing and needs no other.
   * @param {import("./choice.js").Picked} card @returns {void} */
  card(card) {
    const { choice } = this;
    if (!choice) return;
    const isAgain = choice.has(card.key);
    if (isAgain && choice.canTurn) choice.turn();
    else if (isAgain && !choice.takesSeveral && choice.ready.length === 1) return this.confirm(choice.ready[0]);
    else choice.toggle(card);
    this.#changed();
  }

  /** A meld, a pile or the top discard is played at a tap. Any other place waits to be confirmed.
   * @param {import("./choice.js").Place} place @returns {void} */
  place(place) {
    const { choice } = this;
    if (!choice) return;
    const isAgain = isAt(choice.place, place);
    if (place.depth !== undefined) choice.picked = [];
    const moves = choice.movesAt(place);
    if (isAgain && choice.canTurn) choice.turn();
    else if (moves.length === 1 && (isAgain || place.on || place.depth === 1)) return this.confirm(moves);
    else choice.place = isAgain || (place.on && choice.picked.length === 0) ? undefined : place;
    this.#changed();
  }

  /** @returns {void} */
  putBack() {
    if (!this.choice) return;
    [this.choice.picked, this.choice.place] = [[], undefined];
    this.#lastDeed = performance.now();
    this.onChange();
  }
}
