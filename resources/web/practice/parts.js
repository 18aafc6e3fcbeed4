// What the screens of this folder share.

import { iconButton } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { facts } from "../net/facts.js";
import { reasonText } from "../text/reasons.js";
import { timeText } from "../text/days.js";
import { t } from "../text/text.js";

/** @import { Child } from "../kit/dom.js" */

/** @param {Child} title @param {() => void} back @param {(Child | Child[])[]} rest */
export const topBar = (title, back, ...rest) =>
  h("header.top-bar.row", {}, iconButton("back", t("Back"), back), h("h1.grow", {}, title), ...rest);

/** `14 / 45` @param {Standing} standing */
export const starTotal = ({ stars }) =>
  `${stars.reduce((sum, earned) => sum + earned, 0)} / ${stars.length * facts.mostStars}`;

/** @param {"back" | "next"} way @param {(() => void) | false} step */
export const stepButton = (way, step) =>
  iconButton(way, way === "back" ? t("Previous move") : t("Next move"), step || undefined, {
    disabled: !step,
    "data-repeats": true,
  });

export const goldStar = () => h("span.star-row", {}, h("i.earned", {}, icon("star")));

/** A player can only have sent a bad message by the address of a puzzle. @param {string} reason */
export const troubleText = (reason) =>
  reason === "bad-message" ? t("There is no such puzzle here.") : reasonText(reason);

/** The player's own date, as `2026-12-26`. @param {number} [daysAgo] */
export function dateOf(daysAgo = 0, now = new Date()) {
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - daysAgo))
    .toISOString()
    .slice(0, 10);
}

/** A game's id would give away its table's code. @param {number} time */
export const recordFileName = (time) =>
  `${dateOf(0, new Date(time))}_${timeText(time).replace(":", "")}.diamond`;

/** Tells of a new date, at midnight and on waking. @param {() => void} changed @returns {() => void} Stops it. */
export function watchDate(changed) {
  let date = dateOf();
  const look = () => {
    if (date === dateOf()) return;
    date = dateOf();
    changed();
  };
  // A timer for midnight itself would run late in a phone that has slept.
  const timer = setInterval(look, 1000);
  return () => clearInterval(timer);
}

/** @param {(file: File) => void} chosen */
export function chooseFile(chosen) {
  const input = /** @type {HTMLInputElement} */ (h("input", { type: "file" }));
  input.onchange = () => input.files?.[0] && chosen(input.files[0]);
  input.click();
}

/** @param {string} name @param {string | Blob} contents */
export function saveFile(name, contents) {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
