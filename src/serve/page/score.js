// Keeping score for a table with real cards. The server adds up, and says when the game is over.

import { ask, asTold } from "./api.js";
import { byId, formOf, handle, keep, make, offerCounts, recall, row } from "./dom.js";

/** @typedef {{players: number, names: string[], deals: number[][]}} Pad */

const form = formOf("tally");
/** @type {import("./api.js").Game} */
let game;
/** @type {Pad} */
let pad;

/** @param {import("./api.js").Game} opened @param {number} players @returns {Promise<void>} */
export function openScores(opened, players) {
  game = opened;
  return write(recall(`scores ${game.code}`) ?? { players, names: [], deals: [] });
}

/** Takes a new state of the pad, if the server accepts it, and draws it. @param {Pad} next @returns {Promise<void>} */
async function write(next) {
  /** @type {{totals: number[], winners: number[], dealer: number}} */
  const { totals, winners, dealer } = await ask("score", { code: game.code, players: next.players, deals: next.deals });
  pad = next;
  keep(`scores ${game.code}`, pad);
  offerCounts(form, game.players, pad.players);
  const paired = totals.length < pad.players;
  /** @param {number} side @returns {string} */
  const name = (side) => pad.names[side] || (paired ? `Side ${side + 1}` : game.names[side]);
  const names = totals.map((_, side) => {
    const input = make("input", { value: pad.names[side] ?? "", placeholder: name(side), ariaLabel: `Name ${side + 1}` });
    input.onchange = () => {
      pad.names[side] = input.value.trim();
      keep(`scores ${game.code}`, pad);
      announce();
    };
    return input;
  });
  const scores = totals.map((_, side) => make("input", { name: "score", type: "number", placeholder: "0", ariaLabel: `${game.penalties ? "Penalty" : "Score"} ${side + 1}` }));
  const sums = Object.assign(row(asTold(game, totals)), { className: "totals" });
  form.querySelector("table")?.replaceChildren(row(names, "th"), ...pad.deals.map((deal) => row(asTold(game, deal))), sums, ...(winners.length ? [] : [row(scores)]));
  form.querySelector(".chief")?.toggleAttribute("hidden", winners.length > 0);
  const announce = () => {
    const won = `${winners.map(name).join(" and ")} ${winners.length > 1 ? "win" : "wins"} the game.`;
    byId("verdict").textContent = winners.length ? won : `Deal ${pad.deals.length + 1}: ${name(dealer % totals.length)} to deal.`;
  };
  announce();
}

form.onsubmit = handle(() => {
  const scores = asTold(game, new FormData(form).getAll("score").map(Number));
  return scores.length ? write({ ...pad, deals: [...pad.deals, scores] }) : undefined;
});

byId("rub-out").onclick = handle(() => write({ ...pad, deals: pad.deals.slice(0, -1) }));

form.players.onchange = handle(() =>
  write(pad.deals.length && !confirm("Start a new sheet?") ? pad : { ...pad, players: Number(form.players.value), deals: [] }),
);
