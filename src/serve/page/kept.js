// What the browser keeps. Several tabs share it, so nothing is written over what its writer has not seen.

import { Refusal } from "./api.js";
import { byId } from "./dom.js";

/** A write that was refused, because another tab had written since. */
export class Overtaken extends Refusal {
  message = "Another tab has gone further, so that was not done. This is how things stand now.";
}

/** @template T @param {() => T} use @returns {T | null} */
function unlessRefused(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

/** @param {string} prefix @returns {string[]} What follows it in each key that has it. */
export const keysAfter = (prefix) =>
  (unlessRefused(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));

/** @template T */
export class Slot {
  /** @type {T | null} */
  value = null;
  /** The text that was last read or written. @type {string | null} */
  #seen = null;

  /** @param {string} key */
  constructor(key) {
    this.key = key;
    this.refresh();
  }

  /** Reads it again. @returns {boolean} Whether it had changed. */
  refresh() {
    const text = unlessRefused(() => localStorage.getItem(this.key));
    if (text === this.#seen) return false;
    [this.#seen, this.value] = [text, unlessRefused(() => JSON.parse(text ?? "null"))];
    return true;
  }

  /** @param {T | null} value @param {T | null} before The value that it was made from. @returns {void} */
  write(value, before) {
    this.refresh();
    const [text, now] = [JSON.stringify(value), JSON.stringify(this.value)];
    if (now !== JSON.stringify(before) && now !== text) throw new Overtaken();
    this.value = value;
    try {
      localStorage.setItem(this.key, text);
      this.#seen = text;
    } catch {
      byId("unkept").hidden = false;
    }
  }
}
