import { facts } from "../net/facts.js";
import { t } from "../text/text.js";
import { defaultOn, isOffered, optionsOf } from "./options.js";

/**
 * @typedef {object} ValueWords
 * @property {string} name
 * @property {string} about One line that explains the choice.
 * @property {string} [summary] In place of the name, in a summary.
 * @property {string} [rules] In place of the line, on the rules page. If it is empty, the page says nothing.
 */

/** @returns {Record<string, { name: string, values: Record<string, ValueWords> } | undefined>} */
const optionWords = () => ({
  board: {
    name: t("Board"),
    values: {
      diamond15: {
        name: t("Diamond Game"),
        about: t("15 pieces each: the full game, on the largest board."),
      },
      diamond10: { name: t("Shorter game"), about: t("10 pieces each, on a smaller board.") },
      diamond6: { name: t("Small board"), about: t("6 pieces each. Good for a first game.") },
      boxed15: { name: t("Boxed set"), about: t("15 pieces each, on the board sold in Japan.") },
      boxed10: { name: t("Small boxed set"), about: t("10 pieces each: the travel size of the boxed set.") },
      classic: { name: t("Chinese checkers"), about: t("10 pieces each, which may stop in any camp.") },
    },
  },
  players: {
    name: t("Players"),
    values: {
      2: { name: t("2 players"), about: t("Red moves first, then yellow.") },
      3: { name: t("3 players"), about: t("Red moves first, then yellow, then green.") },
      4: { name: t("4 players"), about: t("Each goal is the camp of the player opposite.") },
      6: { name: t("6 players"), about: t("Every camp is taken. Five people play with one CPU.") },
    },
  },
  king: {
    name: t("King"),
    values: {
      on: {
        name: t("With a King"),
        about: t("It hops a whole row, and nobody hops it."),
        rules: t("The King hops over a whole row of pieces at once. Nobody hops over a King."),
      },
      off: { name: t("No King"), about: t("Every piece hops over one piece at a time.") },
    },
  },
  stuck: {
    name: t("No legal move"),
    values: {
      skip: { name: t("Skip the turn"), about: t("You miss that turn. Nobody passes by choice.") },
      out: {
        name: t("Out of the game"),
        about: t("You are out, and your pieces leave the board."),
        summary: t("Stuck is out"),
      },
    },
  },
  finish: {
    name: t("Game ends"),
    values: {
      first: { name: t("At the first finisher"), about: t("The others rank by how far they have to go.") },
      all: {
        name: t("When all are placed"),
        about: t("The others play on for second place."),
        summary: t("All places played"),
      },
    },
  },
  throne: {
    name: t("The King's throne"),
    values: {
      off: { name: t("No throne"), about: t("Any piece may take the far tip of your goal.") },
      on: {
        name: t("With a throne"),
        about: t("The far tip of your goal is for your King."),
        rules: t(
          "You have not finished while one of your ordinary pieces is on the throne. Pieces may leave the goal to make room.",
        ),
      },
    },
  },
  hop: {
    name: t("Long hops"),
    values: {
      short: { name: t("No long hops"), about: t("A piece hops only over its neighbour."), rules: "" },
      long: {
        name: t("With long hops"),
        about: t("Hop over a faraway piece, and land as far behind it. There are no Kings."),
        rules: t(
          "Hop over a faraway piece, and land as far behind it. Every other hole on the way must be empty.",
        ),
      },
    },
  },
  teams: {
    name: t("Teams"),
    values: {
      off: { name: t("No teams"), about: t("Everyone races for themselves.") },
      on: {
        name: t("In teams"),
        about: t("Partners sit opposite each other, and win together."),
        rules: t(
          "Partners sit opposite each other, and win when both are home. Your partner's pieces never fill your goal.",
        ),
      },
    },
  },
});

/** @param {string} key @param {string} value @returns {ValueWords} */
export const valueWords = (key, value) => optionWords()[key]?.values[value] ?? { name: value, about: "" };

/** Their values speak for themselves, and every summary names them; the other options only where they are not at their default. */
export const ALWAYS_NAMED = ["board", "players"];

/** @param {string} key */
export const optionText = (key) => optionWords()[key]?.name ?? key;

/** @param {string} key @param {string} value */
export const valueText = (key, value) => valueWords(key, value).name;

/** @param {number} seconds */
export const timerText = (seconds) => (seconds ? t("%1\u00a0s a\u00a0turn", seconds) : t("No timer"));

/** @param {string} rules @param {number} [timer] */
export function summaryOf(rules, timer) {
  const options = optionsOf(rules);
  /** @param {OptionSchema} option */
  const isUnusual = (option) =>
    isOffered(option, options) && options[option.key] !== defaultOn(option, options.board);
  const parts = facts.options
    .filter((option) => ALWAYS_NAMED.includes(option.key) || isUnusual(option))
    .map(({ key }) => valueWords(key, options[key]).summary ?? valueText(key, options[key]));
  if (timer) parts.push(timerText(timer));
  return parts.join(" · ");
}
