// Who is playing? One tap switches, or adds someone.

import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { closeSheet, showSheet } from "../kit/overlays.js";
import { personFace } from "../progress/faces.js";
import { nameForm } from "../screens/name.js";
import { t } from "../text/text.js";
import { placeholder } from "./merging.js";
import { addPerson, changeCurrent, currentPerson, everyone, nameOf, personNamed } from "./people.js";

/** The first name at a browser that nobody has used is its first person's, so that no Guest is left over. @param {string} name */
function personFor(name) {
  const { language, textSize, lesson, puzzles } = currentPerson();
  if (placeholder() && !lesson && Object.keys(puzzles).length === 0) changeCurrent({ name });
  return personNamed(name) ?? addPerson({ name, language, textSize });
}

/** Asks for a name. One that is here already is that person. @param {(person: Person) => void} added */
function askForNewcomer(added) {
  const form = nameForm(t("Add"), "", (name) => {
    closeSheet();
    added(personFor(name));
  });
  // `patch` leaves an element alone that it is given again, and with it what has been typed.
  showSheet(t("Add a person"), () => [form]);
}

/**
 * @param {Person[]} people
 * @param {(person: Person) => void} pick
 * @param {{ chosen?: Person[], adds?: boolean, added?: (person: Person) => void }} [options]
 */
export function faceTiles(people, pick, { chosen, adds = true, added = pick } = {}) {
  const tile = (/** @type {Person} */ person) =>
    h(
      "button",
      {
        type: "button",
        onclick: () => pick(person),
        "data-key": person.id,
        "aria-pressed": chosen && String(chosen.some(({ id }) => id === person.id)),
      },
      personFace(person),
      h("bdi.name", {}, nameOf(person)),
    );
  return h(
    "div.face-tiles",
    {},
    people.map(tile),
    adds &&
      h(
        "button",
        { type: "button", onclick: () => askForNewcomer(added) },
        h("span.portrait.plus", {}, icon("plus")),
        h("span", {}, t("Add a person")),
      ),
  );
}

/** The face and name of whoever is playing, which opens the switcher. @param {Routes} routes */
export function personButton(routes) {
  const person = currentPerson();
  const choose = () =>
    showSheet(t("Who is playing?"), () => [faceTiles(everyone(), routes.playAs, { chosen: [person] })]);
  return h(
    "button.whose",
    { type: "button", onclick: choose, "aria-label": t("%1: %2", t("Who is playing?"), nameOf(person)) },
    personFace(person),
    h("bdi.name", {}, nameOf(person)),
    icon("down"),
  );
}
