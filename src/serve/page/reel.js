// Showing the moves of a match one at a time. It stops at the end of a deal, until it is told to go on.

import { ME } from "./match.js";

/** A frame, and the answer that it came in. @typedef {{frame: import("./api.js").Frame, table: import("./api.js").Table}} Shot */

/** A finished trick stays in view for so many beats. */
const TRICK_BEATS = 1.7;

export class Reel {
  /** @type {Shot | undefined} */
  shown;
  /** @type {Shot[]} */
  #waiting = [];
  #shownAt = 0;
  #isSkipping = false;
  /** @type {number | undefined} */
  #timer;

  /** @param {() => number} beat How long a move stays in view, in milliseconds. @param {() => void} onShow */
  constructor(beat, onShow) {
    this.beat = beat;
    this.onShow = onShow;
  }

  /** Whether there are moves still to show before the end of this deal. */
  get isRunning() {
    return this.#waiting.length > 0 && !this.shown?.frame.over;
  }

  /** Starts afresh from one of a table's frames. @param {import("./api.js").Table} [table] @param {number} from @returns {void} */
  reset(table, from = -1) {
    [this.shown, ...this.#waiting] = table?.frames.slice(from).map((frame) => ({ frame, table })) ?? [];
    [this.#shownAt, this.#isSkipping] = [performance.now(), false];
    this.#run();
  }

  /** Adds those frames that are new. @param {import("./api.js").Table} table @returns {void} */
  add(table) {
    const known = (this.#waiting.at(-1) ?? this.shown)?.frame.moves ?? -1;
    this.#waiting.push(...table.frames.filter(({ moves }) => moves > known).map((frame) => ({ frame, table })));
    this.#run();
  }

  /** @returns {void} */
  skip() {
    this.#isSkipping = true;
    this.#run();
  }

  /** @returns {void} */
  goOn() {
    this.#step();
    this.#run();
  }

  /** @returns {void} */
  #step() {
    [this.shown, this.#shownAt] = [this.#waiting.shift() ?? this.shown, performance.now()];
  }

  /** How long the frame in view has still to stay. @returns {number} */
  #wait() {
    const frame = this.shown?.frame;
    if (this.#isSkipping || !frame || frame.turn === ME) return 0;
    return this.#shownAt + this.beat() * (frame.trick?.settled && frame.trick.plays.length > 0 ? TRICK_BEATS : 1) - performance.now();
  }

  /** @returns {void} */
  #run() {
    clearTimeout(this.#timer);
    while (this.isRunning && this.#wait() <= 0) this.#step();
    if (this.isRunning) this.#timer = setTimeout(() => this.#run(), this.#wait());
    else if (this.shown?.frame.over || this.shown?.frame.turn === ME) this.#isSkipping = false;
    this.onShow();
  }
}
