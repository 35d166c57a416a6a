// The routes, and the shapes of what they return. docs/routes.md describes both.

/**
 * @typedef {object} Game
 * @property {string} name
 * @property {string} code
 * @property {number[]} players
 * @property {number} usual_players
 * @property {string} crib
 * @property {string} end
 * @property {boolean} penalties
 * @property {string[]} names
 * @property {Record<number, number>} sides
 * @property {Record<string, string>} pictures
 * @property {Record<string, string>} spoken
 * @property {Record<string, string>} written
 *
 * @typedef {{html: string, hook: string, aliases: string[], report: {reasons: {players: number, detail: string}[]}}} Entry
 * @typedef {{code: string, players: number, seed: number, moves: string[]}} Match
 *
 * @typedef {object} Offer
 * @property {string} move
 * @property {string} text
 * @property {string[]} cards
 * @property {"hand" | "table" | "pack" | "stock" | "pile" | null} from
 * @property {number} [depth]
 * @property {number} [on]
 * @property {string} [at]
 * @property {number} [turned]
 * @property {string | null} [picture]
 *
 * @typedef {{cards: number, shown: string[], captured: string[], facts: Record<string, unknown>, notes: string[]}} Seat
 * @typedef {{name: string, seat: number | null, number: number | null, cards: string[], text: string}} Row
 * @typedef {{name: string, row: number, across: number, card: string | null, note: string, picture: string | null}} Spot
 * @typedef {{plays: {seat: number, card: string | null}[], taker: number | null, settled: boolean}} Trick
 * @typedef {{seat: number, cards: string[], received: string[], touched: string[], at: string | null}} Marks
 *
 * @typedef {object} Frame
 * @property {number} moves
 * @property {number} deal
 * @property {number | null} turn
 * @property {boolean} over
 * @property {number[]} totals
 * @property {string[][]} hands
 * @property {string[]} trumps
 * @property {number[]} partners
 * @property {Seat[]} seats
 * @property {{stock?: number}} facts
 * @property {string[]} notes
 * @property {Row[]} rows
 * @property {Spot[] | null} board
 * @property {Trick | null} trick
 * @property {Marks | null} last
 *
 * @typedef {{number: number, deal: number, seat: number, text: string, points: number[]}} Happening
 * @typedef {{text: string, label: string, cards: string[][], counts: number[], points: number[]}} Line
 *
 * @typedef {object} Sheet
 * @property {number} deal
 * @property {number} start
 * @property {number} end
 * @property {number[][]} sides
 * @property {number[]} in_play
 * @property {Line[]} lines
 * @property {string[][]} left
 * @property {number[]} scores
 * @property {number[]} totals
 *
 * @typedef {object} Table
 * @property {Frame[]} frames
 * @property {Happening[]} events
 * @property {Sheet[]} deals
 * @property {number | null} turn
 * @property {string | null} verdict
 * @property {Offer[]} legal
 * @property {string | null} rule
 * @property {number} at_once
 * @property {boolean} in_groups
 */

/** The server understood, and said no. Asking again would not help. */
export class Refusal extends Error {}

/** @param {string} route @param {RequestInit} request @returns {Promise<any>} */
async function send(route, request) {
  const [status, answer] = await fetch(`api/${route}`, request)
    .then(async (response) => [response.status, await response.json()])
    .catch(() => {
      request.signal?.throwIfAborted();
      throw new Error("The server cannot be reached. Nothing is lost.");
    });
  if (status < 400) return answer;
  throw new (status < 500 ? Refusal : Error)(sentence(answer.error));
}

/** @param {string} route @param {Record<string, string>} query @param {AbortSignal} [signal] @returns {Promise<any>} */
export const get = (route, query, signal) => send(`${route}?${new URLSearchParams(query)}`, { signal });

/** @param {string} route @param {object} body @returns {Promise<any>} */
export const post = (route, body) =>
  send(route, { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) });

/** @param {string} text @returns {string} */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string} text @returns {string} */
const sentence = (text) => capital(text) + (/[.?!]$/.test(text) ? "" : ".");

/** @returns {number} */
export const anySeed = () => Math.floor(Math.random() * 1e6);

/** Scores as the entry tells them, or back again. Where points are only lost they are shown as penalties, and kept below 0.
 * @param {Game} game @param {number[]} scores @returns {number[]} */
export const asTold = (game, scores) => scores.map((score) => (game.penalties ? 0 - score : score));
