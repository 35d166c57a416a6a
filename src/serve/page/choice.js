// What the player has picked out for a move, and which of the legal moves that could be. Nothing here makes one.

/** @typedef {import("./api.js").Offer} Offer */
/** A card, with a key to tell it from its twin. @typedef {{key: string, card: string, isHeld: boolean}} Picked */
/** A place in a grid, a meld or pile by its number, or so many discards. @typedef {{at?: string, on?: number, depth?: number}} Place */

/** @param {string[]} among @param {string} card @returns {number} */
const copies = (among, card) => among.filter((other) => other === card).length;

/** @param {Place | undefined} it A move, or another place. @param {Place} place @returns {boolean} */
export const isAt = (it, { at, on, depth }) => it !== undefined && it.at === at && it.on === on && it.depth === depth;

/** @param {Offer} offer @returns {string} */
const verbOf = (offer) => offer.move.split(" ")[0];

export class Choice {
  /** @type {Picked[]} */
  picked = [];
  /** @type {Place | undefined} */
  place;
  /** How far a tile has been turned. */
  #turned = 0;

  /** @param {import("./api.js").Table} table */
  constructor({ legal, at_once, in_groups }) {
    this.legal = legal;
    this.atOnce = at_once;
    this.takesSeveral = in_groups || at_once > 1 || legal.some((offer) => offer.cards.length > 1);
  }

  get cards() {
    return this.picked.map(({ card }) => card);
  }

  get isEmpty() {
    return this.picked.length === 0 && !this.place;
  }

  /** @param {string} key @returns {boolean} */
  has(key) {
    return this.picked.some((picked) => picked.key === key);
  }

  /** The moves that use some cards, and perhaps others. @param {Picked[]} picked @param {Place} [place] @returns {Offer[]} */
  #using(picked, place) {
    const cards = picked.map(({ card }) => card);
    /** @param {Offer} offer @returns {boolean} */
    const uses = (offer) => picked.every(({ card, isHeld }) => copies(offer.cards, card) >= copies(cards, card) && (isHeld || offer.from !== "hand"));
    return this.legal.filter((offer) => uses(offer) && (!place || isAt(offer, place)));
  }

  /** Whether any move uses a card. @param {Picked} card @returns {boolean} */
  allows(card) {
    return this.#using([card]).length > 0;
  }

  /** Whether a card is picked, or could be with those that are. @param {Picked} card @returns {boolean} */
  fits(card) {
    if (this.has(card.key)) return true;
    if (this.atOnce > 1) return this.picked.length < this.atOnce && this.allows(card);
    return this.#using(this.takesSeveral ? [...this.picked, card] : [card], this.place).length > 0;
  }

  /** The moves at a place that use just the cards picked. @param {Place} place @returns {Offer[]} */
  movesAt(place) {
    return this.#using(this.picked, place).filter((offer) => offer.cards.length === this.picked.length);
  }

  /** @param {Picked} card @returns {void} */
  toggle(card) {
    if (this.has(card.key)) this.picked = this.picked.filter(({ key }) => key !== card.key);
    else this.picked = this.takesSeveral ? [...this.picked, card] : [card];
    if (this.picked.length === 0 || this.place?.at === undefined) this.place = undefined;
    this.#turned = 0;
  }

  /** The ways in which the tile that is picked may lie. @returns {Offer[]} */
  #ways() {
    const ways = this.picked.length === 1 ? this.#using(this.picked, this.place).filter((offer) => offer.picture) : [];
    return ways.toSorted((one, other) => (one.turned ?? 0) - (other.turned ?? 0));
  }

  /** The picked tile as it now lies. @returns {Offer | undefined} */
  get tile() {
    const ways = this.#ways();
    return ways.find(({ turned = 0 }) => turned >= this.#turned) ?? ways[0];
  }

  get canTurn() {
    return this.#ways().some(({ turned }) => turned !== this.tile?.turned);
  }

  /** @returns {void} */
  turn() {
    this.#turned = (this.tile?.turned ?? 0) + 1;
  }

  /** Picks all that a move needs. @param {Offer} offer @param {Picked[]} inSight @returns {void} */
  adopt({ cards, at, on, depth, turned, from }, inSight) {
    this.picked = [];
    for (const card of cards) {
      const twins = inSight.filter((it) => it.card === card && !this.has(it.key));
      this.picked.push(...[twins.find(({ isHeld }) => isHeld === (from === "hand")) ?? twins[0] ?? []].flat());
    }
    this.place = (at ?? on ?? depth) === undefined ? undefined : { at, on, depth };
    this.#turned = turned ?? 0;
  }

  /** What may be confirmed as things stand. Each is one move, or several that are chosen together. @returns {Offer[][]} */
  get ready() {
    if (this.isEmpty) return this.legal.filter(({ cards, depth = 0 }) => cards.length === 0 && depth <= 1).map((offer) => [offer]);
    if (this.atOnce > 1 && this.picked.length > 1) {
      const moves = this.picked.flatMap((card) => this.#using([card]).slice(0, 1));
      return moves.length === this.picked.length && moves.length <= this.atOnce ? [moves] : [];
    }
    const whole = this.#using(this.picked, this.place).filter(({ cards, at }) => cards.length === this.picked.length && at === this.place?.at);
    return whole.filter((offer) => !offer.picture || offer === this.tile).map((offer) => [offer]);
  }

  /** The legal moves that what is picked could still grow into. @returns {Offer[]} */
  get open() {
    return this.#using(this.picked, this.place);
  }

  /** The move that the player seems to have in mind, if it is against the rules. @returns {string | undefined} */
  get forbidden() {
    if (this.picked.length === 0 || this.ready.length > 0 || (this.atOnce > 1 && this.picked.length > this.atOnce)) return undefined;
    const isSpurned = this.picked.length === 1 && !this.open.some(({ at }) => at) && this.legal.some(({ cards }) => cards.length === 1);
    if (this.open.length > 0 && !isSpurned) return undefined;
    const cards = this.cards.join(" ");
    if (this.place?.at) return `place ${cards} at ${this.place.at}`;
    const onto = this.legal.find(({ on }) => on);
    return this.place?.on ? `${onto ? verbOf(onto) : "add"} ${cards} on ${this.place.on}` : cards;
  }
}
