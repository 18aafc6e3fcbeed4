import { button, iconButton } from "../kit/controls.js";
import { h, patch } from "../kit/dom.js";
import { Link } from "../net/link.js";
import { optionsOf } from "../rules/options.js";
import { summaryOf } from "../rules/words.js";
import { reasonText, t } from "../text/text.js";
import { logo } from "./frame.js";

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
    button(t(watch ? "lobby.watch" : "name.join"), () => routes.enter({ type: "join", code, watch }), {
      class: !watch && "primary",
    }),
  );
}

/** @param {Routes} routes @returns {View} */
export function lobbyScreen(routes) {
  const list = h("div.stack");
  let page = 0;
  /** @param {number} wanted */
  const turnTo = (wanted) => link.send({ type: "lobby", page: (page = wanted) });
  /** @param {string} text */
  const say = (text) => patch(list, logo(), h("p.empty", { role: "status" }, text));

  /** @param {LobbyFrame} lobby */
  function draw({ tables, pages, page: shown }) {
    page = shown;
    if (tables.length === 0 && pages < 2) return say(t("lobby.empty"));
    const pager = h(
      "nav.pager",
      {},
      iconButton("back", t("lobby.previous"), () => turnTo(page - 1), {
        disabled: page === 0,
        "data-repeats": true,
      }),
      t("lobby.page", { page: page + 1, pages }),
      iconButton("next", t("lobby.next"), () => turnTo(page + 1), {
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

  say(t("connecting"));
  const link = new Link({
    up: () => turnTo(page),
    down: (reason = "unreachable") => say(reasonText(reason)),
    receive(frame) {
      if (frame.type === "lobby") draw(frame);
      else if (frame.type === "refused") say(reasonText(frame.reason));
    },
  });
  const column = h(
    "div.stack",
    {},
    h("header.row", {}, iconButton("back", t("back"), routes.home), h("h1", {}, t("lobby"))),
    button(t("lobby.quick"), () => routes.enter({ type: "quick" }), { icon: "play", class: "primary large" }),
    list,
  );
  return { element: h("main.lobby", {}, column), close: () => link.close() };
}
