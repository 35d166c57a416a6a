// Drawing the whole table, from the frame in view and whatever the player is in the middle of.

import { withCards } from "./cards.js";
import { hand, moveButtons, prompt, tray } from "./dock.js";
import { byId, fill, keepingFocus, make } from "./dom.js";
import { ME } from "./match.js";
import { middle } from "./middle.js";
import { seated } from "./seats.js";
import { scoreSheet, summary } from "./sheet.js";

/** @typedef {import("./cards.js").Scene} Scene */

/** So many of the latest moves are told beside the hand. */
const MOST_TOLD = 3;

/** The deal and the move that were last drawn. */
let drawn = { deal: "", moves: -1 };

/** The moves of a deal, up to a frame. @param {import("./reel.js").Shot} shot @returns {import("./api.js").Happening[]} */
export const eventsUpTo = ({ table, frame }) => table.events.filter(({ deal, number }) => deal === frame.deal && number < frame.moves);

/** Changes a live region only if its words have changed, so that it is not read out again.
 * @param {import("./api.js").Game} game @param {string} id @param {string} text @returns {void} */
function say(game, id, text) {
  if (byId(id).dataset.said !== text) fill(id, ...withCards(game, text));
  byId(id).dataset.said = text;
}

/** @param {Scene} scene @returns {string} */
function whatNow({ game, table, frame, choice }) {
  if (frame.over) return `${summary(game, table.deals[frame.deal])} ${frame === table.frames.at(-1) ? table.verdict ?? "" : ""}`.trim();
  if (choice) return prompt(choice, table.rule);
  if (frame.turn === null) return table.verdict ?? "";
  return frame.turn === ME ? "Your turn." : `It is ${game.names[frame.turn]}'s turn.`;
}

/**
 * @param {Scene} scene
 * @param {{advice: string, objection: string, order: number, buttons: (HTMLElement | false)[]}} extras
 * @returns {void}
 */
export function drawFelt(scene, { advice, objection, order, buttons }) {
  const { game, table, frame } = scene;
  const events = eventsUpTo(scene);
  const told = events.slice(Math.max(0, events.findLastIndex(({ seat }) => seat === ME), events.length - MOST_TOLD));
  const draw = () => {
    fill("status", make("b", {}, `${game.name}, deal ${frame.deal + 1}. `), ...withCards(game, frame.notes.join(" ")));
    fill("cloth", ...seated(scene, middle(scene)));
    fill("sheets", frame.over && scoreSheet(game, table.deals[frame.deal], table.events));
    fill("events", ...told.map(({ text }) => make("li", {}, ...withCards(game, text))));
    fill("tray", ...tray(scene));
    fill("hand", ...(frame.over ? [] : hand(scene, order)));
    fill("moves", ...moveButtons(scene), ...buttons);
  };
  keepingFocus(byId("felt"), draw, byId("prompt"));
  say(game, "advice", advice);
  say(game, "prompt", [objection, whatNow(scene)].filter(Boolean).join(" "));
  byId("advice").hidden = !advice;
  byId("prompt").className = objection ? "objection" : scene.choice ? "yours" : "";
  const deal = `${game.code} ${frame.deal}`;
  if (deal !== drawn.deal) byId("view").scrollTop = 0;
  if (deal !== drawn.deal || frame.moves !== drawn.moves) {
    const untold = events.filter(({ number }) => number >= drawn.moves).slice(-MOST_TOLD);
    say(game, "spoken", untold.map(({ text }) => text).join(" "));
    byId("cloth").querySelector(".latest")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
  if (advice) byId("cloth").querySelector(".hinted")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  drawn = { deal, moves: frame.moves };
}
