// The options of the guest's next game.

import { boardPreview } from "../board/preview.js";
import { button } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { closeSheet, refreshSheet, showSheet } from "../kit/overlays.js";
import { recall, remember } from "../memory/memory.js";
import { facts } from "../net/facts.js";
import { changeCurrent, currentPerson } from "../people/people.js";
import { optionRow, optionRows } from "../rules/editor.js";
import { changed, optionsOf, rulesText } from "../rules/options.js";
import { summaryOf } from "../rules/words.js";
import { headStartName } from "../text/names.js";
import { listed, t } from "../text/text.js";
import { partnerRow } from "./seating.js";

export const chosenRules = () => rulesText(optionsOf(recall("rules") ?? ""));

/** The guest's own steps, or below zero those of the CPUs. */
const HEAD_STARTS = [0, ...facts.headStarts.slice(1).flatMap((steps) => [steps, -steps])];
export const chosenHeadStart = () => HEAD_STARTS.find((steps) => steps === currentPerson().headStart) ?? 0;

/** @param {number} steps */
export const headStartText = (steps) =>
  steps
    ? steps > 0
      ? t("For you: %1", headStartName(Math.abs(steps)))
      : t("For the CPU: %1", headStartName(Math.abs(steps)))
    : headStartName(0);

/**
 * Offers the head starts that make a game even. Nothing if it is even without.
 * @param {string[]} names @param {number[]} even @param {number[]} given @param {(steps: number[]) => void} give
 */
export function evenButton(names, even, given, give) {
  if (!even.some(Boolean)) return undefined;
  const isOn = String(even) === String(given);
  const parts = even.flatMap((steps, seat) => (steps ? t("%1: %2", names[seat], headStartName(steps)) : []));
  return h(
    "button.way.even",
    { type: "button", onclick: () => give(isOn ? even.map(() => 0) : even), "aria-pressed": String(isOn) },
    icon(isOn ? "check" : "even"),
    h("span.grow", {}, h("b", {}, t("Make it even with a head start")), h("small", {}, listed(parts))),
  );
}

/** @param {string} name @param {number} steps @param {(steps: number) => void} choose */
export const headStartRow = (name, steps, choose) =>
  optionRow(
    t("Some of their pieces begin in the goal."),
    t("Head start: %1", name),
    facts.headStarts.map((size) => [String(size), headStartName(size)]),
    String(steps),
    (size) => choose(Number(size)),
  );

/** @param {() => void} refresh */
const ownHeadStartRow = (refresh) =>
  optionRow(
    t("Some pieces begin in the goal. With your own, a win earns one star."),
    t("Head start"),
    HEAD_STARTS.map((steps) => [String(steps), headStartText(steps)]),
    String(chosenHeadStart()),
    (value) => {
      changeCurrent({ headStart: Number(value) });
      refresh();
    },
  );

/**
 * For people at one screen, whose game is not the one that is remembered.
 * @typedef {object} Party
 * @property {number} people
 * @property {() => string} rules
 * @property {(words: string) => void} change
 * @property {(refresh: () => void) => HTMLElement[]} headStartRows
 * @property {boolean} hasHeadStart
 */

/** @param {string} words */
export const chooseRules = (words) => remember("rules", changed(chosenRules(), words));

/** Sums the options up, and opens their sheet. @param {() => void} redraw @param {Party} [party] */
export function optionsButton(redraw, party) {
  const { people = 1, rules = chosenRules, headStartRows = ownHeadStartRow } = party ?? {};
  const refresh = () => {
    redraw();
    refreshSheet();
  };
  const change = (/** @type {string} */ words) => {
    (party?.change ?? chooseRules)(words);
    refresh();
  };
  const content = () => [
    boardPreview(rules()),
    optionRows(rules(), change, people),
    partnerRow(rules(), people, refresh),
    headStartRows(refresh),
    button(t("Done"), closeSheet, { icon: "check", class: "primary" }),
  ];
  const hasHeadStart = party?.hasHeadStart ?? chosenHeadStart() !== 0;
  const summary = [summaryOf(rules()), ...(hasHeadStart ? [t("Head start")] : [])].join(" · ");
  return button(summary, () => showSheet(t("Game options"), content), {
    icon: "sliders",
    class: "quiet summary",
  });
}
