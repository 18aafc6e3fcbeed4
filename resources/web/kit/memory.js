// What outlives a reload. Some in-app browsers block all storage, so the tab's history entry holds a copy.

import { relayRoot } from "../net/address.js";

/**
 * @typedef {object} Memory
 * @property {string} [name]
 * @property {string} [token]
 * @property {string} [table] The code of the table that the guest has not finished with.
 * @property {string} [rules] For the next game that they open.
 * @property {boolean} [silent]
 * @property {{ code: string, lines: ChatFrame[], muted: boolean }} [chat]
 */

/** @type {Memory} */
const inTab = { ...history.state };

/** Relays under different prefixes share an origin, but not their guests. @param {string} key */
const storageKey = (key) => `diamond:${relayRoot.pathname}${key}`;

/**
 * @template {keyof Memory} Key
 * @param {Key} key
 * @returns {Memory[Key]}
 */
export function recall(key) {
  try {
    return inTab[key] ?? JSON.parse(localStorage.getItem(storageKey(key)) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * @template {keyof Memory} Key
 * @param {Key} key
 * @param {Memory[Key]} value
 */
export function remember(key, value) {
  rememberInTab(key, value);
  try {
    localStorage.setItem(storageKey(key), JSON.stringify(value ?? null));
  } catch {
    // The tab's copy has to do.
  }
}

/**
 * @template {keyof Memory} Key
 * @param {Key} key
 * @param {Memory[Key]} value
 */
export function rememberInTab(key, value) {
  inTab[key] = value;
  setAddress(location.href, "replaceState");
}

/**
 * Changes the address without loading it, and takes the tab's memory along.
 * @param {string | URL} address
 * @param {"pushState" | "replaceState"} how
 */
export function setAddress(address, how) {
  try {
    history[how](inTab, "", address);
  } catch {
    // Safari rations these calls; the next one catches up.
  }
}
