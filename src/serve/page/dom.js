// Small helpers for building the page. Text always goes in as text.

/** @param {string} id @returns {HTMLElement} */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id @returns {HTMLFormElement} */
export const formOf = (id) => /** @type {HTMLFormElement} */ (byId(id));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** @param {(Node | string | number)[]} cells @param {"td" | "th"} tag @returns {HTMLTableRowElement} */
export const row = (cells, tag = "td") =>
  make("tr", {}, ...cells.map((cell) => make(tag, {}, typeof cell === "number" ? signed(cell) : cell)));

/** @param {number} number @returns {string} */
export const signed = (number) => String(number).replace("-", "\u2212");

/** Shows a message until the next action, or hides it. @param {string} text @returns {void} */
export function notice(text) {
  Object.assign(byId("notice"), { textContent: text, hidden: !text });
}

/**
 * Makes a handler that does one thing at a time, and shows any failure.
 * @param {() => Promise<unknown> | void} action
 * @returns {(event?: Event) => Promise<void>}
 */
export const handle = (action) => async (event) => {
  event?.preventDefault();
  if (document.body.classList.contains("busy")) return;
  notice("");
  document.body.classList.add("busy");
  try {
    await action();
  } catch (error) {
    notice(error instanceof Error ? error.message : String(error));
  } finally {
    document.body.classList.remove("busy");
  }
};

/** @param {HTMLFormElement} form @param {number[]} counts @param {number} chosen @returns {void} */
export function offerCounts(form, counts, chosen) {
  form.players.replaceChildren(...counts.map((count) => make("option", { selected: count === chosen }, String(count))));
}

/** What this browser has kept under a key. @param {string} key @returns {any} */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} key @param {unknown} value @returns {void} */
export function keep(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {
    // With storage refused or full, the page still works until it is reloaded.
  }
}
