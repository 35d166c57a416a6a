// The routes, and the shapes of what they return. docs/routes.md describes both.

/**
 * @typedef {object} Game
 * @property {string} name
 * @property {string} code
 * @property {number[]} players
 * @property {{reasons: {players: number, detail: string}[], habits: string[], usual_players: number | null}} report
 * @property {string} html
 * @property {boolean} penalties
 * @property {string[]} names
 * @property {Record<string, string>} pictures
 *
 * @typedef {{code: string, players: number, seed: number, moves: string[]}} Match
 * @typedef {{move: string, cards: string[], text: string, at?: string, picture?: string | null}} Offer
 * @typedef {{name: string, row: number, across: number, card: string | null, note: string, picture: string | null}} Spot
 * @typedef {{deal: number, in_play: number[], lines: {text: string, points: number[]}[], scores: number[], totals: number[]}} Sheet
 *
 * @typedef {object} View
 * @property {string} status
 * @property {number} deal
 * @property {number | null} turn
 * @property {number[]} totals
 * @property {string[]} hand
 * @property {{text: string}[]} seats
 * @property {{text: string, cards: string[]}[]} rows
 * @property {{number: number, deal: number, seat: number, text: string}[]} events
 * @property {Spot[] | null} board
 * @property {Sheet[]} deals
 */

/** @param {string} route @param {object} [body] @returns {Promise<any>} */
export async function ask(route, body) {
  const posted = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(`api/${route}`, body && posted).catch(() => {
    throw new Error("The server cannot be reached. Nothing is lost: try again when it is back.");
  });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error.charAt(0).toUpperCase() + answer.error.slice(1));
  return answer;
}

/** @returns {number} */
export const anySeed = () => Math.floor(Math.random() * 1e6);

/** Scores as the entry tells them, or back again. Where points are only lost they are shown as penalties, and kept below 0.
 * @param {Game} game @param {number[]} scores @returns {number[]} */
export const asTold = (game, scores) => scores.map((score) => (game.penalties ? 0 - score : score));
