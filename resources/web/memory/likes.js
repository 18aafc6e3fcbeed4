// Each address has a storage of its own, so the guest's settings go to a table's new one in the link.

import { recall, remember } from "./memory.js";

const SWITCHES = /** @type {const} */ (["easyKana", "silent"]);
const NUMBERS = /** @type {const} */ (["colour", "textSize"]);

/** @param {URLSearchParams} fields */
export function packLikes(fields) {
  for (const key of SWITCHES) if (recall(key)) fields.set(key, "");
  for (const key of NUMBERS) if (recall(key) !== undefined) fields.set(key, String(recall(key)));
}

/** What has been chosen at this address stays. @param {URLSearchParams} fields */
export function unpackLikes(fields) {
  /** @param {(typeof SWITCHES | typeof NUMBERS)[number]} key */
  const isNew = (key) => fields.has(key) && recall(key) === undefined;
  for (const key of SWITCHES.filter(isNew)) remember(key, true);
  for (const key of NUMBERS.filter(isNew)) remember(key, Number(fields.get(key)));
}
