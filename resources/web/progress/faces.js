// Faces and stars. The faces are the desktop game's own files.

import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { facts } from "../net/facts.js";
import { rungOf } from "../text/names.js";
import { t } from "../text/text.js";
import { MOST_STARS } from "./standing.js";

const PERSON_FACES = 6;

/** @param {string} key */
const face = (key) =>
  h("img.portrait", {
    src: new URL(`../characters/${key}.svg`, import.meta.url),
    alt: "",
    draggable: "false",
  });

/** @param {number} rung */
export const rungFace = (rung) => face(facts.ladder[rung - 1].character);

/** A name has the same face as on the desktop. @param {string} name */
export const personFace = (name) =>
  face(`person${name.split("").reduce((sum, unit) => sum + unit.charCodeAt(0), 0) % PERSON_FACES}`);

/** Nothing for an empty seat. @param {Pick<TableFrame, "seats">} table @param {number} seat */
export function seatFace(table, seat) {
  const view = table.seats[seat];
  const rung = rungOf(view);
  if (rung) return rungFace(rung);
  return view.kind === "person" ? personFace(view.name) : undefined;
}

/** @param {number} earned */
export const starRow = (earned) =>
  h(
    "span.star-row",
    { role: "img", "aria-label": t("stars", { earned, most: MOST_STARS }) },
    Array.from({ length: MOST_STARS }, (_, star) =>
      h("i", { class: star < earned && "earned" }, icon("star")),
    ),
  );
