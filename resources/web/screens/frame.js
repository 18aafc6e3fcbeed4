import { h } from "../kit/dom.js";

/** @import { Child } from "../kit/dom.js" */

/**
 * The layout of the screens before a table: the star and a heading, then the choices.
 * @param {string} title
 * @param {string} lead
 * @param {(Child | Child[])[]} choices
 */
export function framed(title, lead, ...choices) {
  const star = h("img.logo", { src: new URL("../icon.svg", import.meta.url), alt: "" });
  return h(
    "main.framed",
    {},
    h("header", {}, star, h("h1", {}, title), lead && h("p.muted", {}, lead)),
    h("div.choices", {}, ...choices),
  );
}
