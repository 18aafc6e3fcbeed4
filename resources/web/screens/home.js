import { boardPreview } from "../board/preview.js";
import { button } from "../kit/controls.js";
import { h, patch } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { showLook } from "../kit/look.js";
import { recall } from "../memory/memory.js";
import { facts } from "../net/facts.js";
import { rungFace, starRow } from "../progress/faces.js";
import { currentPerson, results } from "../progress/ledger.js";
import { starsOf, suggestedRung } from "../progress/standing.js";
import { showRules } from "../rules/page.js";
import { easyKanaButton } from "../text/easy.js";
import { LEVELS, rungName, rungNumber, rungOfLevel } from "../text/names.js";
import { t } from "../text/text.js";
import { framed } from "./frame.js";
import { yourGames } from "./games.js";
import { chosenRules, optionsButton } from "./setup.js";

/** @import { IconName } from "../kit/icons.js" */

const PRACTICE = /** @type {const} */ ([
  ["ladder", "trophy"],
  ["puzzles", "puzzle"],
  ["lesson", "hop"],
  ["progress", "star"],
]);

/** @param {IconName} name @param {string} title @param {string} detail @param {() => void} onclick */
function way(name, title, detail, onclick) {
  const words = h("span.grow", {}, h("b", {}, title), h("small", {}, detail));
  return h("button.way", { type: "button", onclick }, icon(name), words, icon("next"));
}

/** @param {Routes} routes */
function suggestion(routes) {
  const [games, person] = [results(), currentPerson()];
  const rung = suggestedRung(games, person, facts.ladder.length);
  const stars = starsOf(games, person).get(rung);
  return h(
    "button.way.suggested.primary",
    { type: "button", onclick: () => routes.playCpu(rung) },
    rungFace(rung),
    h(
      "span.grow",
      {},
      h("b", {}, t("play.rung", { name: rungName(rung) })),
      h("small", {}, rungNumber(rung)),
    ),
    stars ? starRow(stars) : icon("play"),
  );
}

/** @param {Routes} routes */
const levels = (routes) =>
  LEVELS.map((level) =>
    h(
      "button.level",
      { type: "button", onclick: () => routes.playCpu(rungOfLevel(level)) },
      rungFace(rungOfLevel(level)),
      t(`level.${level}`),
    ),
  );

/** @param {Routes} routes @returns {View} */
export function homeScreen(routes) {
  const cpu = h("section.card.stack");
  const preview = h("div");
  const draw = () => {
    preview.replaceChildren(boardPreview(chosenRules()));
    patch(
      cpu,
      h("h2", {}, t("home.cpu")),
      suggestion(routes),
      h("div.levels", {}, levels(routes)),
      optionsButton(draw),
    );
  };
  draw();

  const games = yourGames(routes);
  const name = recall("name");
  const element = framed(
    t("title"),
    t("tagline"),
    games.element,
    cpu,
    h(
      "nav.tiles.practice",
      {},
      PRACTICE.map(([place, sign]) => button(t(place), () => routes.practise(place), { icon: sign })),
    ),
    way("share", t("home.open"), t("home.open.detail"), () =>
      routes.enter({ type: "open", rules: chosenRules() }),
    ),
    way("people", t("lobby"), t("home.lobby.detail"), routes.lobby),
    h(
      "div.pair",
      {},
      button(t("rules"), () => showRules(chosenRules()), { icon: "help", class: "quiet" }),
      name && button(name, routes.rename, { icon: "person", class: "quiet" }),
    ),
    h(
      "div.pair",
      {},
      button(t("look"), () => showLook(draw), { icon: "palette", class: "quiet" }),
      easyKanaButton("quiet"),
    ),
  );
  element.querySelector("header > .logo")?.replaceWith(preview);
  element.classList.add("home");
  return { element, close: games.close };
}
