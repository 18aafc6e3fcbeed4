// How the guest likes the page to look: their colour, and the size of its text.

import { COLOURS } from "../board/colours.js";
import { token } from "../board/pieces.js";
import { changeCurrent, currentPerson } from "../people/people.js";
import { nameOfColour } from "../text/names.js";
import { t } from "../text/text.js";
import { button } from "./controls.js";
import { h } from "./dom.js";
import { closeSheet, refreshSheet, showSheet } from "./overlays.js";

/** In percent of the system's size. */
const TEXT_SIZES = [100, 125, 150, 200];
// In pixels. From the first, screens that would fit the window scroll instead.
const LARGE = 19;
const LARGEST = 32;

const textSize = () => currentPerson().textSize;

export function applyTextSize() {
  const root = document.documentElement;
  root.style.fontSize = "";
  const system = parseFloat(getComputedStyle(root).fontSize);
  const pixels = Math.max(system, Math.min(LARGEST, (system * textSize()) / 100));
  if (pixels !== system) root.style.fontSize = `${pixels}px`;
  root.classList.toggle("large-text", pixels >= LARGE);
}

// The system's size is changed in another app.
document.addEventListener("visibilitychange", applyTextSize);

/** @param {string} title @param {HTMLElement[]} buttons */
export const choiceRow = (title, buttons) =>
  h("section.picks", { role: "group", "aria-label": title }, h("h3", {}, title), h("div", {}, buttons));

/** @param {() => void} [changed] */
export function colourPicker(changed) {
  /** @param {number | undefined} colour */
  const pick = (colour) => {
    const onclick = () => {
      changeCurrent({ colour });
      changed?.();
      refreshSheet();
    };
    const pressed = String(colour === currentPerson().colour);
    const marbles = (colour === undefined ? COLOURS.slice(0, 3) : [colour]).map((each) =>
      token(each, false, each),
    );
    return h(
      "button",
      { type: "button", onclick, "aria-pressed": pressed, "data-repeats": true },
      h("span.marbles", {}, marbles),
      colour === undefined ? t("Any") : nameOfColour(colour),
    );
  };
  const row = choiceRow(t("Your colour"), [...COLOURS, undefined].map(pick));
  row.append(h("small", {}, t("Online, each seat keeps its own colour.")));
  return row;
}

/** @param {() => void} [changed] */
export function textSizePicker(changed) {
  /** @param {number} size */
  const pick = (size) => {
    const choose = () => {
      changeCurrent({ textSize: size });
      applyTextSize();
      changed?.();
      refreshSheet();
    };
    return button(`${size}%`, choose, { "aria-pressed": String(size === textSize()) });
  };
  return choiceRow(t("Text size"), TEXT_SIZES.map(pick));
}

/** @param {() => void} [changed] Told of a new colour. */
export const showLook = (changed) =>
  showSheet(t("Colour and text"), () => [
    colourPicker(changed),
    textSizePicker(),
    button(t("Done"), closeSheet, { icon: "check", class: "primary" }),
  ]);
