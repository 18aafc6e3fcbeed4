// What outlives a reload. docs/developers/phone-code.md lists the keys.

import { inTab, replaceAddress } from "../kit/history.js";
import { read, write } from "./storage.js";

/**
 * Shared by all tabs. Each also holds a copy, in case storage is blocked.
 * @typedef {object} Memory
 * @property {string} [playing] The id of whoever a new tab greets.
 * @property {boolean} [nameless] They have been asked for a name, and gave none.
 * @property {string[]} [together] The ids of those who were last chosen to play together.
 * @property {string} [token]
 * @property {string} [rules] For the next game that they open.
 * @property {string} [partnering] Who their partner is in a game of teams.
 * @property {Record<string, string>} [origins] Where each practice game began, by table.
 * @property {boolean} [silent]
 * @property {Record<string, number[]>} [muted] Guests' numbers, by table.
 */

/**
 * This tab's own.
 * @typedef {object} TabMemory
 * @property {string} [player] The id of whoever is playing.
 * @property {Record<string, Person>} [people] Those that storage would not take.
 * @property {Visit} [visit]
 * @property {string} [reviewed] The game whose review lies over its table.
 * @property {Source} [source] What was last opened for analysis.
 * @property {{ id: string } & Arrangement} [draft] The position that is being set up.
 * @property {Record<string, KeptAnalysis>} [analyses] Those that storage would not take.
 * @property {Record<string, Unsent[]>} [unsent] By table, if storage would not take them.
 * @property {{ code: string, lines: ChatFrame[], muted?: boolean }} [chat] Release 1.0 muted all or none.
 * @property {Record<string, KeptGame>} [games] Those that storage would not take.
 * @property {Record<string, object>} [tables] Those that storage would not take.
 */

/** The keys that storage has refused, and so holds an old value of, if any. @type {Set<string>} */
const refused = new Set();

/**
 * @template {keyof Memory} Key
 * @param {Key} key
 * @returns {Memory[Key]}
 */
export const recall = (key) => (refused.has(key) ? undefined : read(key)) ?? inTab[key] ?? undefined;

/**
 * @template {keyof Memory} Key
 * @param {Key} key
 * @param {Memory[Key]} value
 */
export function remember(key, value) {
  if (write(key, value)) refused.delete(key);
  else refused.add(key);
  inTab[key] = value;
  replaceAddress();
}

/**
 * @template {keyof TabMemory} Key
 * @param {Key} key
 * @returns {TabMemory[Key]}
 */
export const recallInTab = (key) => inTab[key];

/**
 * @template {keyof TabMemory} Key
 * @param {Key} key
 * @param {TabMemory[Key]} value
 */
export function rememberInTab(key, value) {
  if (JSON.stringify(inTab[key]) === JSON.stringify(value)) return;
  inTab[key] = value;
  replaceAddress();
}
