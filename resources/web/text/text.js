import { en } from "./en.js";
import { ja } from "./ja.js";
import { lookEn } from "./look-en.js";
import { lookJa } from "./look-ja.js";

/** @typedef {keyof typeof en | keyof typeof lookEn} Key */
/** @typedef {Record<string, string | number>} Values */

/** The first of the phone's languages that the page speaks. */
export const language =
  navigator.languages.map((tag) => tag.split("-")[0]).find((code) => code === "en" || code === "ja") ?? "en";

/** @type {Record<string, string | undefined>} */
const words = language === "ja" ? { ...ja, ...lookJa } : { ...en, ...lookEn };

/** Takes in the words of a part that is loaded on demand. @param {Record<string, Record<string, string>>} texts By language. */
export const addWords = (texts) => void Object.assign(words, texts[language]);

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2068\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** A right-to-left name must not reorder the sentence around it. @param {string} text */
const isolated = (text) => (RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text);

/** The text under a key that holds a word of the relay's, which may be newer than this page. @param {string} key @param {Values} [values] */
export const lookUp = (key, values = {}) =>
  words[key]?.replace(/\{(\w+)\}/g, (_, name) => isolated(String(values[name])));

/** @param {Key} key @param {Values} [values] */
export const t = (key, values) => lookUp(key, values) ?? key;

/** @param {string} reason A refusal's code, or the rule that a move breaks. */
export const reasonText = (reason) => lookUp(`why.${reason}`) ?? t("why.unknown", { reason });

/** @param {string[]} names */
export const listed = (names) => names.map(isolated).join(t("comma"));
