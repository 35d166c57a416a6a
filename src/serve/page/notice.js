// Telling the player that the page is at work, or that something has failed.

import { Refusal } from "./api.js";
import { byId, fill, make } from "./dom.js";

let jobs = 0;

/** Shows a message until it is closed or the next thing is done. @param {string} text @param {() => unknown} [again] @returns {void} */
export function notice(text, again) {
  const retry = again && make("button", { id: "again", onclick: again }, "Try again");
  fill("notice", make("p", {}, text), retry, make("button", { onclick: () => notice("") }, "Close"));
  byId("notice").hidden = !text;
}

/** @param {() => unknown} action @returns {Promise<void>} */
export async function whileBusy(action) {
  document.body.classList.toggle("busy", ++jobs > 0);
  try {
    await action();
  } finally {
    document.body.classList.toggle("busy", --jobs > 0);
  }
}

/** Does something and shows any failure, with an offer to try again unless it was refused or cancelled.
 * @param {() => unknown} action @param {() => unknown} again @returns {Promise<void>} */
export async function attempt(action, again = () => attempt(action)) {
  notice("");
  try {
    await whileBusy(action);
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    if (error.name !== "AbortError") notice(error.message, error instanceof Refusal ? undefined : again);
  }
}

/** @param {() => unknown} action @returns {(event: Event) => void} */
export const handle = (action) => (event) => {
  event.preventDefault();
  attempt(action);
};
