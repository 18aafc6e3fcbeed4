// The way to the parts that are fetched only when they are wanted.

import { button } from "../kit/controls.js";
import { h, patch } from "../kit/dom.js";
import { toast } from "../kit/overlays.js";
import { t } from "../text/text.js";

/** @import { Stay } from "../net/stay.js" */

async function fetchPractice() {
  const practice = await import("../practice/practice.js");
  await practice.styled;
  return practice;
}

/** @param {Routes} routes @param {string} place What follows the address's `#`. @returns {View} */
export function practiceScreen(routes, place) {
  const waiting = h("div.joining", {}, h("span.spinner"));
  /** @type {View | undefined} */
  let screen;
  const element = h("div", {}, h("main", { "data-phase": "joining" }, waiting));
  const open = (/** @type {Awaited<ReturnType<typeof fetchPractice>>} */ { screenAt }) => {
    if (!element.isConnected) return;
    screen = screenAt(routes, place);
    element.replaceChildren(screen.element);
  };
  // A browser never asks twice for a module that has failed, and a relay that was updated has other ones.
  const fail = () =>
    patch(
      waiting,
      h("p", { role: "alert" }, t("That couldn't be loaded. Check the connection, and reload the page.")),
      button(t("Try again"), () => location.reload(), { class: "primary" }),
      button(t("Home"), routes.home),
    );
  fetchPractice().then(open, fail);
  return { element, close: () => screen?.close?.() };
}

/** Lays the review over the table. @param {Routes} routes @param {Stay} stay */
export function openReview(routes, stay) {
  fetchPractice().then(
    ({ showReview }) => showReview(routes, stay),
    () => toast(t("That couldn't be loaded. Check the connection, and reload the page.")),
  );
}
