// The browser's storage, which all tabs share. Some in-app browsers block it, and it may be full.

import { relayRoot } from "../net/address.js";

/** Relays under different prefixes share an origin, but not their guests. */
const PREFIX = `diamond:${relayRoot.pathname}`;

/** Nothing if the value is missing or unreadable. @param {string} key */
export function read(key) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** @param {string} key @param {unknown} value Nothing removes the key. @returns {boolean} Whether it is stored. */
export function write(key, value) {
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function keys() {
  try {
    return Object.keys(localStorage).flatMap((key) =>
      key.startsWith(PREFIX) ? key.slice(PREFIX.length) : [],
    );
  } catch {
    return [];
  }
}
