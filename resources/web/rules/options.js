// A game's options travel as words: `board=diamond10 players=3`. All that is known of them is the relay's schema.

import { facts } from "../net/facts.js";

/** @typedef {Record<string, string>} Options */

/** @param {string} words @returns {Options} */
const given = (words) => Object.fromEntries(words.split(" ").map((word) => word.split("=")));

/** @param {Options} options */
export const rulesText = (options) =>
  Object.entries(options)
    .map((pair) => pair.join("="))
    .join(" ");

/** @param {string | undefined} word @param {Options} options */
const holds = (word, options) => Object.entries(options).some((pair) => pair.join("=") === word);

/** @param {OptionSchema} option @param {string} board */
export const defaultOn = (option, board) => option.values[option.defaultsOtherwiseOn.includes(board) ? 1 : 0];

/** @param {OptionSchema} option @param {string} board */
const usualOn = (option, board) =>
  option.suggestedOn.includes(board) ? option.values[1] : defaultOn(option, board);

/** @param {OptionSchema} option @param {Options} options */
export const isAllowed = (option, options) => !option.needs || holds(option.needs, options);

/** Whether the option is allowed, and makes a difference. @param {OptionSchema} option @param {Options} options */
export const isOffered = (option, options) => isAllowed(option, options) && !holds(option.idleWith, options);

/** @param {string} trait @param {Options} options */
export function hasTrait(trait, options) {
  const { usual, unless } = facts.traits[trait];
  return usual !== unless.some((word) => holds(word, options));
}

/** Every option's value. One that is left out, unknown or without what it needs takes its default. @param {string} rules */
export function optionsOf(rules) {
  const asked = given(rules);
  /** @type {Options} */
  const options = {};
  for (const option of facts.options) {
    const { key, values } = option;
    options[key] = values.includes(asked[key]) ? asked[key] : defaultOn(option, asked.board);
  }
  for (const option of facts.options)
    if (!isAllowed(option, options)) options[option.key] = defaultOn(option, options.board);
  return options;
}

/** The rules with these words over them. @param {string} rules @param {string} words */
export const changed = (rules, words) => rulesText(optionsOf(`${rulesText(optionsOf(rules))} ${words}`));

/**
 * The words for one choice. A new board brings what is usual on it, except where the player has departed
 * from what was usual on the old one.
 * @param {string} rules
 * @param {string} key
 * @param {string} value
 */
export function wordsToChoose(rules, key, value) {
  const before = optionsOf(rules);
  const words = { [key]: value };
  for (const option of facts.options) {
    const after = optionsOf(changed(rules, rulesText(words)));
    const [was, usual] = [usualOn(option, before.board), usualOn(option, after.board)];
    if (before[option.key] === was && usual !== was && isAllowed(option, after)) words[option.key] = usual;
  }
  return rulesText(words);
}
