// The page's words. Each is written in English where it is used, and translated in resources/words/.

import { assetAddress } from "../net/address.js";
import { pageLanguage } from "../net/facts.js";

/** @typedef {string | number} Value */

/** The language that the relay has picked from the browser's. */
export const language = pageLanguage;

/** By the English, with a list for a plural's forms. @type {Record<string, string | string[] | undefined>} */
let words = {};
let plurals = new Intl.PluralRules("en");

/** The order of a plural's forms, of which a language has some. @type {Intl.LDMLPluralRule[]} */
const FORMS = ["zero", "one", "two", "few", "many", "other"];

/** Left to itself, a browser may draw Han letters in another language's forms, and break Korean in a word. */
function applyTypography() {
  const { style } = document.body;
  const isSpaced = tc("whether lines break only at spaces: yes or no", "no") === "yes";
  style.fontFamily = tc("fonts for this language in a browser", "ui-rounded,system-ui,sans-serif");
  style.overflowWrap = isSpaced ? "anywhere" : "";
  style.setProperty("--word-break", isSpaced ? "keep-all" : "");
}

/** Speaks the first of these languages that can be fetched, or else English. @param {string[]} tags */
export async function loadWords([tag = "en", ...others]) {
  document.documentElement.lang = tag;
  [words, plurals] = [{}, new Intl.PluralRules("en")];
  try {
    if (tag !== "en") words = await (await fetch(assetAddress(`words/${tag}.json`))).json();
    plurals = new Intl.PluralRules(tag);
    applyTypography();
  } catch {
    // A game in other words is better than no game.
    await loadWords(others);
  }
}

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2068\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** A right-to-left name must not reorder the sentence around it. @param {string} text */
const isolated = (text) => (RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text);

/** @param {string | string[]} text @param {Value[]} values For `%1`, `%2` and so on. */
const filled = (text, values) =>
  String(text).replace(/%(\d)/g, (_, place) => isolated(String(values[place - 1])));

/** @param {string} english @param {Value[]} values */
export const t = (english, ...values) => filled(words[english] ?? english, values);

/** For English that is unclear alone, or means two things. @param {string} context @param {string} english @param {Value[]} values */
export const tc = (context, english, ...values) =>
  filled(words[`${context}\x04${english}`] ?? english, values);

/** @param {string} one @param {string} many @param {number} count For `%n`. @param {Value[]} values */
export function tn(one, many, count, ...values) {
  const forms = words[`${one}\0${many}`];
  const { pluralCategories } = plurals.resolvedOptions();
  const form = FORMS.filter((name) => pluralCategories.includes(name)).indexOf(plurals.select(count));
  const text = forms ? forms[Math.min(form, forms.length - 1)] : count === 1 ? one : many;
  return filled(text.replace("%n", String(count)), values);
}

/** @param {string[]} names */
export const listed = (names) => names.map(isolated).join(tc("between names in a list", ", "));
