// The tables that run in the page, as the module has them stored.

import { toast } from "../kit/overlays.js";
import { keptGame } from "../memory/games.js";
import { Shelf } from "../memory/shelf.js";
import { t } from "../text/text.js";
import { IN_PAGE } from "./address.js";

const VERSION = 1;
const shelf = new Shelf("table:", "tables");
/** How long a table that is no longer among Your games is kept for a reload or for Back, in milliseconds. */
const SPENT_AFTER = 24 * 60 * 60 * 1000;

/** @typedef {{ version: number, table: string, holder: string, at: number }} StoredTable */

/** @param {number} length */
export const randomLetters = (length) =>
  Array.from(crypto.getRandomValues(new Uint8Array(length)), (byte) => (byte % 36).toString(36))
    .join("")
    .toUpperCase();

/** @param {string} code @returns {StoredTable | undefined} */
export function storedTable(code) {
  const stored = shelf.get(code);
  return stored?.version === VERSION && typeof stored.table === "string" ? stored : undefined;
}

/** @param {string} code @param {string} table @param {string} holder Whoever has it open. */
export function storeTable(code, table, holder) {
  const hasWarned = shelf.isOnlyInTab(code);
  if (!shelf.put(code, { version: VERSION, table, holder, at: Date.now() }) && !hasWarned)
    toast(t("This browser won't save the game. It lasts only while this tab is open."));
}

export function newCode() {
  dropSpentTables(SPENT_AFTER);
  return IN_PAGE + randomLetters(7);
}

/** Deletes those that have left Your games. @param {number} [age] In milliseconds; younger ones stay. */
export function dropSpentTables(age = -Infinity) {
  for (const code of shelf.ids()) {
    const stored = storedTable(code);
    if (stored && !keptGame(code) && Date.now() - stored.at > age) shelf.put(code, undefined);
  }
}
