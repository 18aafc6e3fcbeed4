// A double tap, or a held Enter, must never reach the control that has appeared in the same place.

import { h } from "./dom.js";

/** A second press within this many milliseconds was not aimed at anything new. */
export const TOO_SOON = 450;
/** Controls that are meant to be pressed twice. */
const REPEATS = "input, select, label, [data-repeats]";
/** Questions that appear unasked, perhaps under a finger that was going for the board. */
const SUDDEN = "[data-sudden]";

/** A shield takes every press for a moment. An animation times it, as it starts only once it is drawn. @param {HTMLElement} shield */
function raise(shield) {
  for (const earlier of shield.getAnimations()) earlier.cancel();
  shield.animate({ visibility: ["visible", "visible"] }, TOO_SOON);
}

/** @param {string} kind */
function makeShield(kind) {
  const shield = h(`div.shield.${kind}`, {
    onmousedown: (/** @type {Event} */ event) => event.preventDefault(),
  });
  // A press that begins on the shield must also end on it.
  shield.onpointerdown = () => raise(shield);
  return shield;
}

function guardTaps() {
  const spot = makeShield("spot");
  document.body.append(spot);
  /** @param {MouseEvent} event */
  const cover = ({ target, detail, clientX, clientY }) => {
    const byKeyboard = detail === 0;
    if (byKeyboard || !(target instanceof Element) || target.closest(REPEATS)) return;
    if (!target.closest("button, a") && !target.matches(".layer, .panel")) return;
    Object.assign(spot.style, { left: `${clientX}px`, top: `${clientY}px` });
    raise(spot);
  };
  addEventListener("click", cover, true);
}

function guardSuddenQuestions() {
  const whole = makeShield("whole");
  document.body.append(whole);
  new MutationObserver((changes) => {
    for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes])) {
      if (!(node instanceof Element && node.matches(SUDDEN))) continue;
      const { left, top, width, height } = node.getBoundingClientRect();
      // It may still be sliding up into its place.
      const box = { left, top: top - 16, width, height: height + 16 };
      for (const [side, pixels] of Object.entries(box)) whole.style.setProperty(side, `${pixels}px`);
      raise(whole);
    }
  }).observe(document.body, { childList: true, subtree: true });
}

function guardKeys() {
  let pressedAt = -Infinity;
  const reset = () => (pressedAt = -Infinity);
  /** @param {KeyboardEvent} event */
  const filter = (event) => {
    const types = event.key === " " && event.target instanceof HTMLInputElement;
    if (types || !["Enter", " "].includes(event.key) || event.isComposing || event.keyCode === 229)
      return reset();
    if (event.repeat || event.timeStamp - pressedAt < TOO_SOON) {
      event.preventDefault();
      event.stopPropagation();
    }
    pressedAt = event.timeStamp;
  };
  addEventListener("keydown", filter, true);
  for (const event of ["input", "pointerdown"]) addEventListener(event, reset, true);
}

export function guardInput() {
  guardTaps();
  guardSuddenQuestions();
  guardKeys();
}
