// Small helpers for building the page. Text always goes in as text.

/** @typedef {Node | string | false | null | undefined} Child */

/** @param {string} id @returns {HTMLElement} */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id @returns {HTMLFormElement} */
export const formOf = (id) => /** @type {HTMLFormElement} */ (byId(id));

/** @param {Child[]} children @returns {(Node | string)[]} */
const present = (children) => children.flatMap((child) => (child ? [child] : []));

/**
 * A `key` names a control that is drawn again and again, so that it keeps the focus.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]> & {key?: string}} properties
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, { key, ...properties } = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  if (key) element.dataset.key = key;
  element.append(...present(children));
  return element;
}

/** @param {string} id @param {Child[]} children @returns {void} */
export const fill = (id, ...children) => byId(id).replaceChildren(...present(children));

/** The names of those classes that apply. @param {Record<string, unknown>} names @returns {string} */
export const classes = (names) => Object.keys(names).filter((name) => names[name]).join(" ");

/** Draws a part of the page again. If the control that had the focus is gone, the focus goes to another.
 * @param {HTMLElement} part @param {() => void} draw @param {HTMLElement} otherwise @returns {void} */
export function keepingFocus(part, draw, otherwise) {
  const focused = document.activeElement;
  const key = focused instanceof HTMLElement && part.contains(focused) && focused.dataset.key;
  draw();
  if (!key || focused.isConnected) return;
  /** @type {HTMLElement | null} */
  const again = part.querySelector(`[data-key="${CSS.escape(key)}"]:not(:disabled)`);
  (again ?? otherwise).focus({ preventScroll: true });
}

/** @param {number} number @returns {string} */
export const signed = (number) => String(number).replace("-", "\u2212");

/** @param {number} count @param {string} thing @returns {string} */
export const counted = (count, thing) => `${count} ${thing}${count === 1 ? "" : "s"}`;

/** @param {string[]} items @param {"conjunction" | "disjunction"} type @returns {string} */
export const listed = (items, type = "conjunction") => new Intl.ListFormat("en-GB", { type }).format(items);

/** @param {number} count @returns {number[]} */
export const upTo = (count) => [...Array(count).keys()];

/** @param {HTMLSelectElement} select @param {number[]} counts @param {number} chosen @returns {void} */
export function offerCounts(select, counts, chosen) {
  select.replaceChildren(...counts.map((count) => make("option", { selected: count === chosen }, String(count))));
}
