import { recallInTab, rememberInTab } from "./memory.js";
import { keys, read, write } from "./storage.js";

/**
 * Values of one kind. Each has a key of its own, so that two tabs never overwrite each other's. What storage
 * refuses stays in this tab.
 */
export class Shelf {
  #prefix;
  #inTab;

  /** @param {string} prefix Of the keys. @param {"games" | "people" | "analyses" | "tables"} inTab */
  constructor(prefix, inTab) {
    this.#prefix = prefix;
    this.#inTab = inTab;
  }

  /** Also of values that cannot be read. */
  ids() {
    const stored = keys().flatMap((key) =>
      key.startsWith(this.#prefix) ? key.slice(this.#prefix.length) : [],
    );
    return [...new Set([...stored, ...Object.keys(recallInTab(this.#inTab) ?? {})])];
  }

  /** @param {string} id @returns {any} */
  get(id) {
    return recallInTab(this.#inTab)?.[id] ?? read(this.#prefix + id);
  }

  /** @param {string} id @param {object | undefined} value Nothing removes it. @returns {boolean} Whether that outlasts the tab. */
  put(id, value) {
    /** @type {Record<string, any>} */
    const refused = { ...recallInTab(this.#inTab) };
    const isStored = write(this.#prefix + id, value);
    if (isStored || !value) delete refused[id];
    else refused[id] = value;
    rememberInTab(this.#inTab, refused);
    return isStored;
  }

  /** @param {string} id */
  isOnlyInTab(id) {
    return Boolean(recallInTab(this.#inTab)?.[id]);
  }
}
