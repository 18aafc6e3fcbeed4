import { addWords, lookUp } from "../../text/text.js";
import { en } from "./en.js";
import { ja } from "./ja.js";

/** @import { Values } from "../../text/text.js" */

/** Easy kana has brought its own words for these screens already. @param {Record<string, string>} words */
const stillUnknown = (words) => Object.fromEntries(Object.entries(words).filter(([key]) => !lookUp(key)));

addWords({ en: stillUnknown(en), ja: stillUnknown(ja) });

/** @param {keyof typeof en} key @param {Values} [values] */
export const say = (key, values) => lookUp(key, values) ?? key;

/** For a key that holds a word of the relay's. @param {string} key @param {Values} [values] */
export const sayOf = (key, values) => lookUp(key, values) ?? "";
