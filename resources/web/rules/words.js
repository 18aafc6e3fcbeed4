// An option's words are `setup.KEY`, and for each value `KEY.VALUE` and `about.KEY.VALUE`.
// `summary.KEY.VALUE` and `rules.KEY.VALUE` may word it otherwise for a summary and for the rules page.

import { facts } from "../net/facts.js";
import { lookUp, t } from "../text/text.js";
import { defaultOn, isOffered, optionsOf } from "./options.js";

/** Their values speak for themselves, and every summary names them; the other options only where they are not at their default. */
export const ALWAYS_NAMED = ["board", "players"];

/** @param {string} key */
export const optionText = (key) => lookUp(`setup.${key}`) ?? key;

/** @param {string} key @param {string} value */
export const valueText = (key, value) => lookUp(`${key}.${value}`) ?? value;

/** One line that explains a choice. @param {string} key @param {string} value */
export const aboutText = (key, value) => lookUp(`about.${key}.${value}`) ?? "";

/** @param {number} seconds */
export const timerText = (seconds) => (seconds ? t("timer.seconds", { seconds }) : t("timer.none"));

/** @param {string} rules @param {number} [timer] */
export function summaryOf(rules, timer) {
  const options = optionsOf(rules);
  /** @param {OptionSchema} option */
  const isUnusual = (option) =>
    isOffered(option, options) && options[option.key] !== defaultOn(option, options.board);
  const parts = facts.options
    .filter((option) => ALWAYS_NAMED.includes(option.key) || isUnusual(option))
    .map(({ key }) => lookUp(`summary.${key}.${options[key]}`) ?? valueText(key, options[key]));
  if (timer) parts.push(timerText(timer));
  return parts.join(" · ");
}
