import { button } from "../kit/controls.js";
import { h, patch } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { recall, remember } from "../memory/memory.js";
import { closeSheet, refreshSheet, showSheet } from "../kit/overlays.js";
import { optionRows } from "../rules/editor.js";
import { changed, optionsOf, rulesText } from "../rules/options.js";
import { showRules } from "../rules/page.js";
import { summaryOf } from "../rules/words.js";
import { LEVELS } from "../text/names.js";
import { t } from "../text/text.js";
import { framed } from "./frame.js";
import { yourGames } from "./games.js";

/** @import { IconName } from "../kit/icons.js" */

const rules = () => rulesText(optionsOf(recall("rules") ?? ""));

/** @param {Routes} routes @param {Level} cpu */
function playCpu(routes, cpu) {
  const length = Number(optionsOf(rules()).players) - 1;
  const seating = Array.from({ length }, (_, rival) => ({ type: "seat", seat: rival + 1, cpu }));
  routes.table({ type: "open", rules: rules() }, [...seating, { type: "start" }]);
}

/** @param {IconName} name @param {string} title @param {string} detail @param {() => void} onclick @param {string} [kind] */
function way(name, title, detail, onclick, kind) {
  const words = h("span.grow", {}, h("b", {}, title), detail && h("small", {}, detail));
  return h("button.way", { type: "button", onclick, class: kind }, icon(name), words, icon("next"));
}

/** @param {Routes} routes @returns {View} */
export function homeScreen(routes) {
  const summary = h("div");
  const drawSummary = () =>
    patch(summary, button(summaryOf(rules()), chooseOptions, { icon: "sliders", class: "quiet wide" }));
  /** @param {string} words */
  const change = (words) => {
    remember("rules", changed(rules(), words));
    drawSummary();
    refreshSheet();
  };
  const chooseOptions = () =>
    showSheet(t("setup"), () => [
      optionRows(rules(), change),
      button(t("setup.done"), closeSheet, { class: "primary" }),
    ]);
  drawSummary();

  const levels = LEVELS.map((level, index) =>
    h(
      "button.level",
      { type: "button", onclick: () => playCpu(routes, level) },
      h(
        "span.stars",
        {},
        LEVELS.slice(0, index + 1).map(() => icon("star")),
      ),
      t(`level.${level}`),
    ),
  );
  const games = yourGames(routes);
  const name = recall("name");
  const element = framed(
    t("title"),
    t("tagline"),
    games.element,
    h("section.card.stack", {}, h("h2", {}, t("home.cpu")), h("div.levels", {}, levels), summary),
    way(
      "share",
      t("home.open"),
      t("home.open.detail"),
      () => routes.enter({ type: "open", rules: rules() }),
      "primary",
    ),
    way("people", t("lobby"), t("home.lobby.detail"), routes.lobby),
    h(
      "div.pair",
      {},
      button(t("rules"), () => showRules(rules()), { icon: "help", class: "quiet" }),
      name && button(name, routes.rename, { icon: "person", class: "quiet" }),
    ),
  );
  element.classList.add("home");
  return { element, close: games.close };
}
