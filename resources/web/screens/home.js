import { button } from "../kit/controls.js";
import { h, patch } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { recall, remember } from "../kit/memory.js";
import { closeSheet, refreshSheet, showSheet } from "../kit/overlays.js";
import { LEVELS } from "../text/names.js";
import { t } from "../text/text.js";
import { framed } from "./frame.js";
import { optionRows, optionsOf, summaryOf } from "./options.js";
import { showRules } from "./rules.js";

/** @import { IconName } from "../kit/icons.js" */

const rules = () => recall("rules") ?? "";

/** @param {Routes} routes @param {Level} cpu */
function playCpu(routes, cpu) {
  const rivals = [1, 2].slice(0, Number(optionsOf(rules()).players) - 1);
  const seating = rivals.map((seat) => ({ type: "seat", seat, cpu }));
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
  /** @param {string} chosen */
  const change = (chosen) => {
    remember("rules", chosen);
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
  const code = recall("table");
  const name = recall("name");
  const element = framed(
    t("title"),
    t("tagline"),
    code && way("play", t("home.return"), "", () => routes.table({ type: "join", code }), "primary"),
    h("section.card.stack", {}, h("h2", {}, t("home.cpu")), h("div.levels", {}, levels), summary),
    way(
      "share",
      t("home.open"),
      t("home.open.detail"),
      () => routes.enter({ type: "open", rules: rules() }),
      code ? undefined : "primary",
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
  return { element };
}
