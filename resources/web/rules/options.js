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

/** @param {string} condition Words that all have to hold, each with a choice: `players=4|6 stuck=skip`. @param {Options} options */
const holds = (condition, options) =>
  !condition ||
  Object.entries(given(condition)).every(([key, values]) => values.split("|").includes(options[key]));

/** @param {OptionSchema} option @param {string} board */
export const defaultOn = (option, board) => option.values[option.defaultsOtherwiseOn.includes(board) ? 1 : 0];

/** @param {OptionSchema} option @param {string} board */
const usualOn = (option, board) =>
  option.suggestedOn.includes(board) ? option.values[1] : defaultOn(option, board);

/** Whether a value needs nothing of the other options. @param {OptionSchema} option @param {string} value */
const isPlain = ({ values, plainValues }, value) => values.indexOf(value) < plainValues;

/** The values that an editor lets the player choose. @param {OptionSchema} option @param {Options} options */
export const offeredValues = (option, options) =>
  option.values.filter((value) => isPlain(option, value) || holds(option.needs, options));

/** Whether the option has a choice, and that makes a difference. @param {OptionSchema} option @param {Options} options */
export const isOffered = (option, options) =>
  offeredValues(option, options).length > 1 && !option.idleWith.some((idle) => holds(idle, options));

/** @param {string} trait @param {Options} options */
export function hasTrait(trait, options) {
  const { usual, unless } = facts.traits[trait];
  return usual !== unless.some((condition) => holds(condition, options));
}

/** Every option's value. One that is left out or unknown takes its default, and one without what it needs its last plain value. @param {string} rules */
export function optionsOf(rules) {
  const asked = given(rules);
  /** @type {Options} */
  const options = {};
  for (const option of facts.options) {
    const { key, values } = option;
    options[key] = values.includes(asked[key]) ? asked[key] : defaultOn(option, asked.board);
  }
  for (const option of facts.options) {
    const { key, values, plainValues, needs, brings } = option;
    if (!isPlain(option, options[key]) && !(holds(needs, options) && holds(brings, options)))
      options[key] = values[plainValues - 1];
  }
  return options;
}

/** The rules with these words over them. @param {string} rules @param {string} words */
export const changed = (rules, words) => rulesText(optionsOf(`${rulesText(optionsOf(rules))} ${words}`));

/**
 * The words for one choice, with what it brings. A new board brings what is usual on it, except where the
 * player has departed from what was usual on the old one.
 * @param {string} rules
 * @param {string} key
 * @param {string} value
 */
export function wordsToChoose(rules, key, value) {
  const before = optionsOf(rules);
  const words = { [key]: value };
  for (const option of facts.options)
    if (option.key === key && !isPlain(option, value) && !holds(option.brings, before))
      Object.assign(words, given(option.brings));
  for (const option of facts.options) {
    const after = optionsOf(changed(rules, rulesText(words)));
    const [was, usual] = [usualOn(option, before.board), usualOn(option, after.board)];
    const proposed = rulesText({ ...after, [option.key]: usual });
    // What is usual must not take away a choice, as Kings would long hops.
    if (before[option.key] === was && usual !== was && changed(proposed, "") === proposed)
      words[option.key] = usual;
  }
  return rulesText(words);
}

/** For each seat of a game, its partner's, if it has one. @param {string} rules @returns {(number | undefined)[]} */
export function partnersIn(rules) {
  const { board, players, teams } = optionsOf(rules);
  const { starts, partners = [] } = facts.shapes[board].seatings[players];
  return starts.map((_, seat) => (teams === "on" ? partners[seat] : undefined));
}

/** @param {string} rules */
export const hasLongHops = (rules) => given(rules).hop === "long";
