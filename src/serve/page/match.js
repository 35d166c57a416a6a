// A match against bots. The browser keeps its record, and the server works out everything else from that.
// A change is kept only once the server has answered for it, so a request that fails changes nothing.

import { Refusal, anySeed, post } from "./api.js";
import { upTo } from "./dom.js";
import { Slot } from "./kept.js";

/** @typedef {import("./api.js").Table} Table */

/**
 * @typedef {object} Saved
 * @property {import("./api.js").Match} match
 * @property {string} bot
 * @property {number[]} mine The places in the record of this player's own moves.
 * @property {number} [read] How many deals' scores the player has gone on from. The first release did not keep it.
 * @property {boolean} [over]
 */

export const ME = 0;

export class Sitting {
  /** The table as the record leaves it. @type {Table | undefined} */
  table;

  /** @param {import("./api.js").Game} game */
  constructor(game) {
    this.game = game;
    /** @type {Slot<Saved>} */
    this.slot = new Slot(`match ${game.code}`);
  }

  /** @returns {Saved} */
  get saved() {
    if (!this.slot.value) throw new Refusal("That match has been given up in another tab.");
    return this.slot.value;
  }

  /** @param {Saved} next @param {Saved | null} before @param {number} since @returns {Promise<Table>} */
  async #commit(next, before, since) {
    /** @type {Table} */
    const table = await post("table", { match: next.match, seat: ME, since });
    const read = Math.min(next.read ?? Infinity, table.deals.length);
    this.slot.write({ ...next, read, over: table.turn === null }, before);
    return (this.table = table);
  }

  /** @param {number} players @param {string} bot @returns {Promise<Table>} */
  start(players, bot) {
    return this.#commit({ match: { code: this.game.code, players, seed: anySeed(), moves: [] }, bot, mine: [] }, this.slot.value, 0);
  }

  /** The table, with all that has happened since the player's last move. It writes nothing. @returns {Promise<Table>} */
  async look() {
    const { match, mine } = this.saved;
    return (this.table = await post("table", { match, seat: ME, since: mine.at(-1) ?? 0 }));
  }

  /** Makes all of some moves, or none. @param {string[]} chosen @returns {Promise<Table>} */
  async play(chosen) {
    const saved = this.saved;
    let { match } = saved;
    for (const move of chosen) match = { ...match, moves: (await post("move", { match, seat: ME, move })).moves };
    const since = saved.match.moves.length;
    return this.#commit({ ...saved, match, mine: [...saved.mine, since], read: this.table?.deals.length }, saved, since);
  }

  /** @returns {boolean} */
  get waitsForBots() {
    return typeof this.table?.turn === "number" && this.table.turn !== ME;
  }

  /** @returns {Promise<Table>} */
  async letBotsPlay() {
    const saved = this.saved;
    const { match, bot } = saved;
    const seats = upTo(match.players).filter((seat) => seat !== ME);
    const { moves } = await post("bots", { match, seats, bot });
    return this.#commit({ ...saved, match: { ...match, moves }, read: saved.read ?? this.table?.deals.length }, saved, match.moves.length);
  }

  /** @returns {Promise<Table>} */
  undo() {
    const saved = this.saved;
    const moves = saved.match.moves.slice(0, saved.mine.at(-1));
    return this.#commit({ ...saved, match: { ...saved.match, moves }, mine: saved.mine.slice(0, -1), read: undefined }, saved, moves.length);
  }

  /** Notes that the player has gone on from a deal's score. @param {number} deal @returns {void} */
  leaveDeal(deal) {
    this.slot.write({ ...this.saved, read: deal + 1 }, this.saved);
  }

  /** @returns {void} */
  giveUp() {
    this.slot.write(null, this.slot.value);
    this.table = undefined;
  }

  /** The table as a deal ended. @param {import("./api.js").Sheet} sheet @returns {Promise<Table>} */
  lookBack({ end }) {
    const { match } = this.saved;
    return post("table", { match: { ...match, moves: match.moves.slice(0, end) }, seat: ME, since: end });
  }

  /** @returns {Promise<{move: string, reason: string}>} */
  hint() {
    return post("hint", { match: this.saved.match });
  }

  /** The rule that forbids a move, which is not made even if there is none. @param {string} move @returns {Promise<string>} */
  async ruleAgainst(move) {
    try {
      await post("move", { match: this.saved.match, seat: ME, move });
      return "";
    } catch (error) {
      if (error instanceof Refusal) return error.message;
      throw error;
    }
  }
}
