import { boardPreview } from "../board/preview.js";
import { button } from "../kit/controls.js";
import { h, patch } from "../kit/dom.js";
import { canHost } from "../net/facts.js";
import { currentPerson } from "../people/people.js";
import { personButton } from "../people/switcher.js";
import { rungFace } from "../progress/faces.js";
import { accountOf } from "../progress/standings.js";
import { easyKanaButton } from "../text/easy.js";
import { rungName } from "../text/names.js";
import { language, t } from "../text/text.js";
import { yourGames } from "./games.js";
import { chosenRules } from "./setup.js";

/** @param {Routes} routes @returns {View} */
export function homeScreen(routes) {
  const go = (/** @type {string} */ place) => () => routes.open(place);
  const invite = () => routes.enter({ type: "open", rules: chosenRules() });
  const [top, hero, tiles] = [h("header.row"), h("div.hero"), h("nav.tiles.six")];
  const speaksJapanese = (currentPerson().language ?? language).startsWith("ja");
  const games = yourGames(routes);
  function draw() {
    const { suggested } = accountOf(currentPerson()).standing;
    patch(top, personButton(routes), speaksJapanese && easyKanaButton("kana"));
    patch(
      hero,
      boardPreview(chosenRules()),
      h("h1", {}, t("Diamond Game")),
      h(
        "button.primary",
        { type: "button", onclick: () => routes.playCpu(suggested) },
        rungFace(suggested),
        h("span", {}, t("Play %1", rungName(suggested))),
      ),
    );
    patch(
      tiles,
      // The list of games takes the hero's place, and that of its button.
      button(t("Play a CPU"), go("ladder"), { icon: "play", class: !games.element.hidden && "primary" }),
      button(t("Play together"), go("together"), { icon: "people" }),
      canHost && button(t("Invite friends"), invite, { icon: "share" }),
      button(t("Join"), routes.lobby, { icon: "enter" }),
      button(t("Puzzles"), go("puzzles"), { icon: "puzzle" }),
      button(t("Learn"), go("lesson"), { icon: "cap" }),
    );
  }
  draw();
  const element = h(
    "main.home",
    {},
    top,
    games.element,
    hero,
    tiles,
    h(
      "nav.lesser",
      {},
      button(t("Progress"), go("progress"), { icon: "star", class: "quiet" }),
      button(t("History"), go("history"), { icon: "clock", class: "quiet" }),
      button(t("Settings"), go("settings"), { icon: "sliders", class: "quiet" }),
    ),
  );
  const life = new AbortController();
  for (const event of ["games", "standings", "storage"])
    addEventListener(event, draw, { signal: life.signal });
  const close = () => {
    life.abort();
    games.close?.();
  };
  return { element, close };
}
