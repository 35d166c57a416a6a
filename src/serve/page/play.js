// The table's flow: the player's move, the bots' answers, the end of a deal, and looking back.

import { Choice } from "./choice.js";
import { options, showHistory, showOptions } from "./dialogs.js";
import { cardsInSight } from "./dock.js";
import { byId, formOf, make, offerCounts } from "./dom.js";
import { drawFelt } from "./felt.js";
import { Overtaken } from "./kept.js";
import { ME, Sitting } from "./match.js";
import { attempt } from "./notice.js";
import { Reel } from "./reel.js";
import { Touch } from "./touch.js";

/** @typedef {import("./api.js").Offer} Offer */

/** @param {string} key @param {string} text @param {() => unknown} onclick @param {string} className @returns {HTMLElement} */
const button = (key, text, onclick, className = "chief") => make("button", { key, onclick, className }, text);

/** One game's table. An answer that comes after another game has been opened is kept, and not drawn. */
class Play {
  reel = new Reel(() => options().beat, () => this.draw());
  touch = new Touch(() => this.#picked(), (moves) => this.#move(moves));
  isWorking = false;
  /** The record that is on the table. @type {import("./match.js").Saved | null | undefined} */
  #seen;
  /** The choice for the player's turn, and the table that it belongs to. @type {[Choice, import("./api.js").Table] | undefined} */
  #choosing;
  /** An earlier deal that is being looked at. @type {import("./reel.js").Shot | undefined} */
  #past;
  /** @type {{offer: Offer, text: string} | undefined} */
  #hint;
  #objection = "";

  /** @param {import("./api.js").Game} game */
  constructor(game) {
    this.sitting = new Sitting(game);
  }

  /** Does one thing to the match at a time. @param {() => unknown} job @returns {Promise<boolean>} Whether it was done. */
  async #work(job) {
    if (this.isWorking) return false;
    let isDone = false;
    const run = async () => {
      this.isWorking = true;
      this.draw();
      try {
        await job();
        [this.#seen, isDone] = [this.sitting.slot.value, true];
      } catch (error) {
        if (error instanceof Overtaken) await this.#look();
        throw error;
      } finally {
        this.isWorking = false;
        this.draw();
      }
    };
    await attempt(run, async () => (await this.#work(job)) && this.#answer());
    return isDone;
  }

  /** Shows the match as it is kept: the first deal's end that has not been read, or else the present. @returns {Promise<void>} */
  async #look() {
    const saved = this.sitting.slot.value;
    const table = saved ? await this.sitting.look() : undefined;
    [this.#seen, this.#past] = [saved, undefined];
    this.reel.reset(table, table?.frames.findIndex(({ over, deal }) => over && deal >= (saved?.read ?? Infinity)));
  }

  /** Lets the bots play until it is the player's turn. @returns {Promise<void>} */
  async #answer() {
    const { sitting } = this;
    const job = async () => {
      while (sitting.slot.value && sitting.waitsForBots) this.reel.add(await sitting.letBotsPlay());
    };
    if (sitting.waitsForBots) await this.#work(job);
  }

  /** Catches up with what is kept. Bots wait for a tap if another tab may be playing them. @returns {Promise<void>} */
  async show() {
    const isFirst = this.#seen === undefined;
    this.draw();
    if (this.isWorking) return;
    this.sitting.slot.refresh();
    if (this.sitting.slot.value !== this.#seen && (await this.#work(() => this.#look())) && isFirst) await this.#answer();
  }

  /** @param {number} players @param {string} bot @returns {Promise<void>} */
  async start(players, bot) {
    if (this.sitting.slot.value && !confirm("A match is kept for this game, though it could not be opened. Give it up?")) return;
    if (await this.#work(async () => this.reel.reset(await this.sitting.start(players, bot)))) await this.#answer();
  }

  /** @param {Offer[]} offers @returns {Promise<void>} */
  async #move(offers) {
    if (await this.#work(async () => this.reel.add(await this.sitting.play(offers.map(({ move }) => move))))) await this.#answer();
  }

  /** @returns {void} */
  #picked() {
    const { choice } = this.touch;
    const forbidden = choice?.forbidden;
    this.#objection = "";
    if (!choice?.ready.some(([offer]) => offer === this.#hint?.offer)) this.#hint = undefined;
    this.draw();
    attempt(async () => {
      const rule = forbidden && (await this.sitting.ruleAgainst(forbidden));
      if (!rule || this.touch.choice !== choice || choice.forbidden !== forbidden) return;
      this.#objection = rule;
      this.draw();
    });
  }

  hint() {
    const scene = this.#scene();
    return this.#work(async () => {
      const { move, reason } = await this.sitting.hint();
      const offer = scene?.choice?.legal.find((it) => it.move === move);
      if (!scene?.choice || !offer) return;
      scene.choice.adopt(offer, cardsInSight(scene));
      [this.#hint, this.#objection] = [{ offer, text: `Hint: ${offer.picture ? `lay it at ${offer.at}, as shown` : offer.text}. ${reason}` }, ""];
    });
  }

  /** @returns {void} */
  closeHint() {
    this.touch.once(() => {});
    this.#hint = undefined;
    this.draw();
  }

  undo() {
    return this.#work(async () => this.reel.reset(await this.sitting.undo()));
  }

  /** @returns {void} */
  leave() {
    const { slot, table } = this.sitting;
    if (slot.value?.mine.length && table?.turn !== null && !confirm("Give up this match?")) return;
    this.#work(() => {
      this.sitting.giveUp();
      return this.#look();
    });
  }

  /** @returns {void} */
  history() {
    const { game, table } = this.sitting;
    const now = this.reel.shown;
    if (!now || !table) return;
    const deals = table.deals.slice(0, now.frame.deal + Number(now.frame.over));
    showHistory(game, this.#past ?? now, deals, (sheet) =>
      attempt(async () => {
        const then = await this.sitting.lookBack(sheet);
        this.#past = { table: then, frame: then.frames[0] };
        this.draw();
      }),
    );
  }

  /** @returns {import("./cards.js").Scene | undefined} */
  #scene() {
    const shot = this.#past ?? this.reel.shown;
    if (!shot) return undefined;
    const { table } = this.sitting;
    const isMine = table && !this.#past && shot.frame === table.frames.at(-1) && shot.frame.turn === ME;
    if (this.#choosing?.[1] !== table) [this.#choosing, this.#hint, this.#objection] = [table && [new Choice(table), table], undefined, ""];
    const choice = isMine ? this.#choosing?.[0] : undefined;
    this.touch.choice = this.isWorking ? undefined : choice;
    return { ...shot, game: this.sitting.game, choice, hinted: choice && this.#hint?.offer, touch: this.touch };
  }

  /** The buttons that go on from a pause. @param {import("./api.js").Frame} frame @returns {(HTMLElement | false)[]} */
  #waysOn(frame) {
    const why = frame.over && button("why", "Why?", () => byId("score-of-deal").scrollIntoView({ behavior: "smooth" }), "");
    /** @param {string} key @param {string} text @param {() => unknown} deed @returns {HTMLElement} */
    const step = (key, text, deed) => button(key, text, () => this.touch.once(deed));
    if (this.#past) return [why, step("present", "Back to the game", () => ((this.#past = undefined), this.draw()))];
    const { table, waitsForBots } = this.sitting;
    if (table?.turn === null && frame === table.frames.at(-1)) return [why, step("another", "Play again", () => this.leave())];
    if (frame.over) return [why, step("next", "Next deal", () => this.#nextDeal(frame.deal))];
    return [waitsForBots && !this.isWorking && !this.reel.isRunning && step("go on", "Go on", () => this.#answer())];
  }

  /** @param {number} deal @returns {void} */
  #nextDeal(deal) {
    this.reel.goOn();
    // While the bots are at work the record is theirs, and the player's next move notes it instead.
    this.#work(() => this.sitting.leaveDeal(deal));
  }

  /** @returns {void} */
  draw() {
    if (this !== current) return;
    const scene = this.#scene();
    byId("sit").hidden = scene !== undefined || (this.isWorking && this.sitting.slot.value !== null);
    byId("felt").hidden = !scene;
    if (!scene) return;
    const [advice, objection] = scene.choice ? [this.#hint?.text ?? "", this.#objection] : ["", ""];
    drawFelt(scene, { advice, objection, order: options().order, buttons: this.#waysOn(scene.frame) });
    const isWatching = !this.#past && !scene.frame.over && (this.reel.isRunning || (this.isWorking && this.sitting.waitsForBots));
    [byId("skip").hidden, byId("hint").hidden] = [!isWatching, isWatching];
    byId("hint").ariaDisabled = String(!this.touch.choice);
    byId("undo").ariaDisabled = String(this.isWorking || this.#past !== undefined || !this.sitting.slot.value?.mine.length);
  }
}

/** @type {Play} */
let current;

/** @param {import("./api.js").Game} game @param {number} players @returns {void} */
export function openTable(game, players) {
  current = new Play(game);
  offerCounts(formOf("sit").players, game.players, players);
}

/** @returns {void} */
export const showTable = () => void current.show();

formOf("sit").onsubmit = (event) => {
  event.preventDefault();
  current.start(Number(formOf("sit").players.value), formOf("sit").bot.value);
};

/** @type {Record<string, () => unknown>} */
const TOOLS = {
  undo: () => current.undo(),
  hint: () => current.hint(),
  skip: () => current.reel.skip(),
  advice: () => current.closeHint(),
  "show-history": () => current.history(),
  "show-options": () => showOptions(() => current.draw(), () => current.leave()),
};
for (const [id, use] of Object.entries(TOOLS)) byId(id).onclick = () => byId(id).ariaDisabled === "true" || use();
