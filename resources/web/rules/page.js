import { arcs } from "../board/geometry.js";
import { piece } from "../board/pieces.js";
import { goalFlag, throne } from "../board/plate.js";
import { bridges, cross } from "../board/marks.js";
import { h, svg } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { showSheet } from "../kit/overlays.js";
import { relayRoot } from "../net/address.js";
import { facts, hasFrontPage } from "../net/facts.js";
import { t, tc, tn } from "../text/text.js";
import { hasLongHops, hasTrait, isOffered, optionsOf } from "./options.js";
import { ALWAYS_NAMED, optionText, valueWords } from "./words.js";

/** @param {number} x */
const at = (x) => ({ x, y: 0 });

/**
 * One row of five holes.
 * @param {string} holes A seat's digit for its piece, `K` for a King, `o` a step and `*` a hop.
 * @param {number[]} path
 * @param {SVGElement[]} [scenery]
 */
function figure(holes, path, scenery = []) {
  const drawn = [...holes].map((hole, x) => {
    if (hole === "K" || /\d/.test(hole)) return piece(Number(hole) || 0, hole === "K", at(x));
    const kind = { o: "step", "*": "hop" }[hole];
    return svg(`circle.${kind ?? "hole"}`, { cx: x, r: kind ? 0.24 : 0.1 });
  });
  const frame = { viewBox: "-.7 -1.25 5.4 2.1", "aria-hidden": "true" };
  return svg("svg.figure", frame, scenery, svg("path.aim", { d: arcs(path.map(at)) }), drawn);
}

/** @param {number} seat */
const camp = (seat) => svg(`path.camp.seat${seat}`, { d: "M2 0h2", "stroke-width": 1.1 });

/** @param {string} title @param {string} text @param {SVGElement} [picture] */
const rule = (title, text, picture) =>
  h("section.rule", {}, picture, h("div", {}, h("h3", {}, title), h("p", {}, text)));

/** For the options and traits that a picture helps. @type {Record<string, (() => SVGElement) | undefined>} */
const FIGURES = {
  "king=on": () => figure("K102*", [0, 4]),
  "throne=on": () => figure("..00K", [], [camp(0), throne(0, at(4))]),
  "hop=long": () => figure("0.1.*", [0, 4], bridges([at(0), at(4)])),
  closesOtherCamps: () => figure(".0...", [], [camp(1), cross(at(2))]),
  locksGoal: () => figure("..0..", [], [camp(0), cross(at(1))]),
};

/** A title and a sentence. @returns {Record<string, [string, string]>} */
const traitWords = () => ({
  closesOtherCamps: [
    t("Other camps"),
    t("You may pass through the points of the board that aren't yours, but not stop in them."),
  ],
  locksGoal: [t("In the goal"), t("A piece that is in its goal may move only inside it.")],
  leavesOwnHalf: [
    t("Leave nobody behind"),
    t("You have not finished while one of your pieces is still in your own half."),
  ],
  sharesGoals: [
    t("Rivals in your goal"),
    t("A rival's piece that stays in your goal counts as filling it, once one of your own is there."),
  ],
});

/** @param {string} key @param {string} value */
function optionRule(key, value) {
  const option = optionText(key);
  const { name, about, rules = about } = valueWords(key, value);
  if (!rules) return undefined;
  const title =
    value === "on" || value === "long"
      ? option
      : ALWAYS_NAMED.includes(key)
        ? name
        : tc("an option and its value", "%1: %2", option, name);
  return rule(title, rules, FIGURES[`${key}=${value}`]?.());
}

/** A short page of the rules that apply to this game. @param {string} rules */
export function showRules(rules) {
  const options = optionsOf(rules);
  const chosen = facts.options
    .filter((option) => isOffered(option, options) && options[option.key] !== "off")
    .map(({ key }) => [key, options[key]]);
  const traits = Object.keys(facts.traits).filter((trait) => hasTrait(trait, options));
  showSheet(t("Rules"), () => [
    rule(
      t("Goal"),
      t("Be the first to bring all your pieces to the camp opposite, marked with a flag."),
      figure("..000", [], [camp(0), goalFlag(0, { x: -0.9, y: -0.1 })]),
    ),
    rule(t("Step"), t("Move one piece to an empty hole next to it."), figure(".0o..", [1, 2])),
    rule(
      t("Hop"),
      t("Or hop over a neighbouring piece, anyone's. Keep hopping for as long as you like."),
      figure("01*2*", [0, 2, 4]),
    ),
    traits.map((trait) => rule(...traitWords()[trait], FIGURES[trait]?.())),
    chosen.map(([key, value]) => optionRule(key, value)),
    hasLongHops(rules) &&
      hasFrontPage &&
      h("a.button", { href: `${relayRoot.href}#lesson/long-hops` }, icon("cap"), t("Learn long hops")),
    rule(
      t("Stalled games (house rule)"),
      tn(
        "After %n move in a row in which nobody gets nearer their goal, the game ends and the nearest wins.",
        "After %n moves in a row in which nobody gets nearer their goal, the game ends and the nearest wins.",
        facts.stallRounds * Number(options.players),
      ),
    ),
  ]);
}
