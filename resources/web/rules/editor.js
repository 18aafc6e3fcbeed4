import { button, select } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { refreshSheet } from "../kit/overlays.js";
import { facts } from "../net/facts.js";
import { t } from "../text/text.js";
import { changed, defaultOn, isOffered, offeredValues, optionsOf, wordsToChoose } from "./options.js";
import { optionText, valueText, valueWords } from "./words.js";

/** Once the rare options have been asked for, they stay in sight. */
let isUnfolded = false;

/** @param {string} about One line that explains it. @param {Parameters<typeof select>} field */
export const optionRow = (about, ...field) =>
  h(
    "label.option",
    { "data-key": field[0] },
    h("span", {}, field[0]),
    select(...field),
    h("small", {}, about),
  );

/** @param {OptionSchema} option @param {Record<string, string>} options */
function explanation(option, options) {
  const { about } = valueWords(option.key, options[option.key]);
  if (!option.suggestedOn.includes(options.board)) return about;
  return t("%1 Boxed sets are played “%2”.", about, valueText(option.key, option.values[1]));
}

/**
 * A row for each option that makes a difference, in a sheet.
 * @param {string} rules
 * @param {(words: string) => void} change
 * @param {number} [people] No choice may leave fewer seats.
 */
export function optionRows(rules, change, people = 0) {
  const options = optionsOf(rules);
  const offered = facts.options.filter((option) => isOffered(option, options));
  isUnfolded ||= offered.some((each) => each.rare && options[each.key] !== defaultOn(each, options.board));
  const rows = offered
    .filter(({ rare }) => isUnfolded || !rare)
    .map((option) => {
      const { key } = option;
      const wordsFor = (/** @type {string} */ value) => wordsToChoose(rules, key, value);
      return optionRow(
        explanation(option, options),
        optionText(key),
        offeredValues(option, options)
          .filter((value) => Number(optionsOf(changed(rules, wordsFor(value))).players) >= people)
          .map((value) => [value, valueText(key, value)]),
        options[key],
        (value) => change(wordsFor(value)),
      );
    });
  const unfold = () => {
    isUnfolded = true;
    refreshSheet();
  };
  return [...rows, !isUnfolded && button(t("More rules"), unfold, { icon: "down", class: "quiet unfolds" })];
}
