// A game's options, which travel as text: `board=diamond10 players=3`.

import { select } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { lookUp, t } from "../text/text.js";

/** What can be chosen, the default first. */
const CHOICES = {
  board: ["diamond15", "diamond10", "diamond6", "boxed15", "boxed10", "classic"],
  players: ["2", "3"],
  king: ["on", "off"],
  stuck: ["skip", "out"],
  finish: ["first", "all"],
};

/** @typedef {keyof typeof CHOICES} Option */

/** @param {string} rules @returns {Record<Option, string>} */
export function optionsOf(rules) {
  const given = Object.fromEntries(rules.split(" ").flatMap((word) => (word ? [word.split("=")] : [])));
  const defaults = Object.fromEntries(Object.entries(CHOICES).map(([option, [first]]) => [option, first]));
  return { ...defaults, ...(given.board === "classic" && { king: "off" }), ...given };
}

/** @param {string} rules @param {Option} option @param {string} value */
function withOption(rules, option, value) {
  // A new board brings its own default for the King.
  const kept = Object.entries({ ...optionsOf(rules), [option]: value }).filter(
    ([name]) => option !== "board" || name !== "king",
  );
  return kept.map((pair) => pair.join("=")).join(" ");
}

/** @param {Option} option @param {string} value */
const valueText = (option, value) => lookUp(`${option}.${value}`) ?? value;

/** @param {number} seconds */
export const timerText = (seconds) => (seconds ? t("timer.seconds", { seconds }) : t("timer.none"));

/** The board and the number of players, then whatever is unusual. @param {string} rules @param {number} [timer] */
export function summaryOf(rules, timer) {
  const options = optionsOf(rules);
  const usual = optionsOf(`board=${options.board}`);
  const parts = [valueText("board", options.board), valueText("players", options.players)];
  if (options.king !== usual.king) parts.push(valueText("king", options.king));
  if (options.stuck !== usual.stuck) parts.push(t("summary.out"));
  if (options.finish !== usual.finish) parts.push(t("summary.all"));
  if (timer) parts.push(timerText(timer));
  return parts.join(" · ");
}

/** @param {Parameters<typeof select>} field */
export const optionRow = (...field) => h("label.option", {}, h("span", {}, field[0]), select(...field));

/** @param {string} rules @param {(rules: string) => void} change */
export function optionRows(rules, change) {
  return /** @type {Option[]} */ (Object.keys(CHOICES)).map((option) =>
    optionRow(
      t(`setup.${option}`),
      CHOICES[option].map((value) => [value, valueText(option, value)]),
      optionsOf(rules)[option],
      (value) => change(withOption(rules, option, value)),
    ),
  );
}
