import { COLOURS } from "../board/colours.js";
import { boardPreview } from "../board/preview.js";
import { button, iconButton } from "../kit/controls.js";
import { h, patch } from "../kit/dom.js";
import { refreshSheet, showSheet } from "../kit/overlays.js";
import { canHost } from "../net/facts.js";
import { Link } from "../net/link.js";
import { optionRows } from "../rules/editor.js";
import { optionsOf } from "../rules/options.js";
import { summaryOf } from "../rules/words.js";
import { reasonText } from "../text/reasons.js";
import { t } from "../text/text.js";
import { pasteForm } from "./paste.js";
import { chooseRules, chosenRules } from "./setup.js";

/** @param {Routes} routes @param {LobbyRow} row */
function tableRow(routes, { code, host, rules, phase, taken, timer }) {
  const seats = Number(optionsOf(rules).players);
  const watch = phase !== "waiting" || taken >= seats;
  const dots = Array.from({ length: seats }, (_, seat) => h("i", { class: seat < taken && "taken" }));
  return h(
    "li.card.row",
    { "data-key": code },
    h("span.grow", {}, h("b.name", {}, host), h("small", {}, summaryOf(rules, timer))),
    h("span.dots", { role: "img", "aria-label": `${taken}/${seats}` }, dots),
    button(watch ? t("Watch") : t("Join"), () => routes.enter({ type: "join", code, watch }), {
      class: !watch && "primary",
    }),
  );
}

/** @param {Routes} routes */
function chooseQuickPlay(routes) {
  const change = (/** @type {string} */ words) => {
    chooseRules(words);
    refreshSheet();
  };
  const play = () => routes.enter({ type: "quick", rules: chosenRules() });
  showSheet(t("Game options"), () => [
    boardPreview(chosenRules(), COLOURS),
    optionRows(chosenRules(), change),
    button(t("Quick play"), play, { icon: "play", class: "primary" }),
  ]);
}

/** The tables that are open to anyone. @param {Routes} routes @returns {View} */
function openTables(routes) {
  const list = h("div.stack");
  let page = 0;
  /** @param {number} wanted */
  const turnTo = (wanted) => link.send({ type: "lobby", page: (page = wanted) });
  /** @param {string} text */
  const say = (text) => patch(list, h("p.empty", { role: "status" }, text));

  /** @param {LobbyFrame} lobby */
  function draw({ tables, pages, page: shown }) {
    page = shown;
    if (tables.length === 0 && pages < 2)
      return say(t("No open tables right now. Quick play opens one for others to join."));
    const pager = h(
      "nav.pager",
      {},
      iconButton("back", t("Previous page"), () => turnTo(page - 1), {
        disabled: page === 0,
        "data-repeats": true,
      }),
      t("%1 / %2", page + 1, pages),
      iconButton("next", t("Next page"), () => turnTo(page + 1), {
        disabled: page + 1 >= pages,
        "data-repeats": true,
      }),
    );
    patch(
      list,
      h(
        "ul.stack",
        {},
        tables.map((row) => tableRow(routes, row)),
      ),
      pages > 1 && pager,
    );
  }

  say(t("Connecting…"));
  const link = new Link({
    up: () => turnTo(page),
    down: (reason = "unreachable") => say(reasonText(reason)),
    receive(frame) {
      if (frame.type === "lobby") draw(frame);
      else if (frame.type === "refused") say(reasonText(frame.reason));
    },
  });
  const element = h(
    "div.stack",
    {},
    button(t("Quick play"), () => routes.enter({ type: "quick" }), { icon: "play", class: "large" }),
    button(t("Quick play with your own rules…"), () => chooseQuickPlay(routes), { class: "quiet summary" }),
    h("h2", {}, t("Lobby")),
    list,
  );
  return { element, close: () => link.close() };
}

/** @param {Routes} routes @returns {View} */
export function lobbyScreen(routes) {
  const lobby = canHost ? openTables(routes) : undefined;
  const header = h("header.row", {}, iconButton("back", t("Back"), routes.home), h("h1", {}, t("Join")));
  const column = h("div.stack", {}, header, pasteForm(routes), lobby?.element);
  return { element: h("main.lobby", {}, column), close: lobby?.close };
}
