// Everything about the person who is playing.

import { button } from "../kit/controls.js";
import { h, patch } from "../kit/dom.js";
import { choiceRow, colourPicker, textSizePicker } from "../kit/look.js";
import { askFirst, showSheet } from "../kit/overlays.js";
import { soundButton } from "../kit/sound.js";
import { assetAddress } from "../net/address.js";
import { facts } from "../net/facts.js";
import { erase, merge } from "../people/merging.js";
import { changeCurrent, currentPerson, everyone, nameOf } from "../people/people.js";
import { faceTiles, personButton } from "../people/switcher.js";
import { personFace } from "../progress/faces.js";
import { showRules } from "../rules/page.js";
import { askToRename } from "../screens/name.js";
import { chosenRules } from "../screens/setup.js";
import { speak } from "../text/easy.js";
import { t } from "../text/text.js";
import { carryCard } from "./carry/sheets.js";
import { topBar } from "./parts.js";

/** @param {Routes} routes @param {Person[]} others */
function askToMerge(routes, others) {
  const heir = currentPerson();
  const ask = (/** @type {Person} */ other) =>
    askFirst(
      t("Merge %1 into %2?", nameOf(other), nameOf(heir)),
      t("%1 gets their games, stars and puzzles. This can't be undone.", nameOf(heir)),
      t("Merge"),
      () => {
        merge(heir, other);
        routes.playAs(heir);
      },
    );
  showSheet(t("Who is the same person as %1?", nameOf(heir)), () => [
    faceTiles(others, ask, { adds: false }),
  ]);
}

/** @param {Routes} routes */
function askToErase(routes) {
  const person = currentPerson();
  askFirst(
    t("Erase %1?", nameOf(person)),
    t("Their games, stars and puzzles go for good."),
    t("Erase"),
    () => {
      erase(person);
      routes.playAs(currentPerson());
    },
  );
}

/** @param {() => void} changed */
function facePicker(changed) {
  const faces = Array.from({ length: facts.faces }, (_, face) => {
    const onclick = () => {
      changeCurrent({ face });
      changed();
    };
    const pressed = String(face === currentPerson().face);
    return h(
      "button.face-pick",
      { type: "button", onclick, "aria-pressed": pressed, "aria-label": t("Face %1", face + 1) },
      personFace({ face }),
    );
  });
  return choiceRow(t("Your face"), faces);
}

/** Each goes by its own name, so that it can be found from any other. @param {Record<string, string>} names */
function languagePicker(names) {
  const buttons = Object.keys(names)
    .sort()
    .map((tag) =>
      button(names[tag], () => speak(tag), {
        lang: tag,
        "aria-pressed": String(tag === document.documentElement.lang),
      }),
    );
  return h("div.languages", {}, choiceRow(t("Language"), buttons));
}

/** @param {Routes} routes @returns {View} */
export function settingsScreen(routes) {
  const column = h("div.stack");
  /** @type {Record<string, string>} */
  let languages = { en: "English" };
  fetch(assetAddress("words/languages.json"))
    .then(async (answer) => {
      languages = await answer.json();
      draw();
    })
    // Then no other language could be fetched either.
    .catch(() => {});
  function draw() {
    const others = everyone().filter(({ id }) => id !== currentPerson().id);
    patch(
      column,
      topBar(t("Settings"), routes.home),
      h(
        "section.person.card.stack",
        {},
        h(
          "header.row",
          {},
          personButton(routes),
          button(t("Rename"), () => askToRename(currentPerson(), draw), { class: "quiet" }),
        ),
        languagePicker(languages),
        facePicker(draw),
        colourPicker(draw),
        textSizePicker(draw),
      ),
      h(
        "div.pair",
        {},
        soundButton(draw),
        button(t("Rules"), () => showRules(chosenRules()), { icon: "help" }),
      ),
      carryCard(routes),
      h(
        "div.pair",
        {},
        others.length > 0 && button(t("Merge…"), () => askToMerge(routes, others), { class: "quiet" }),
        button(t("Erase…"), () => askToErase(routes), { class: "quiet" }),
      ),
    );
  }
  draw();
  return { element: h("main.listing", {}, column) };
}
