// A double tap, or a held Enter, must never reach the control that has appeared in the same place.

import { h } from "./dom.js";

/** A second press within this many milliseconds was not aimed at anything new. */
export const TOO_SOON = 450;
/** How far around a tap, in pixels, the next one is taken for its second half. */
const SPOT = 64;
/** Controls that are meant to be pressed twice. */
const REPEATS = "input, textarea, select, label, [data-repeats]";
/** Questions that appear unasked, perhaps under a finger that was going for the board. */
const SUDDEN = "[data-sudden]";

/** Where each shield is, and until when by the clock of events. @type {Map<HTMLElement, { box: Box, until: number }>} */
const guarded = new Map();

/** @typedef {{ left: number, top: number, width: number, height: number }} Box */

/**
 * A shield takes every press for a moment. An animation times it, as it starts only once it is drawn.
 * @param {HTMLElement} shield @param {Box | undefined} box @param {number} since
 */
function raise(shield, box, since) {
  if (!box) return;
  const until = since + TOO_SOON;
  guarded.set(shield, { box, until });
  for (const [side, pixels] of Object.entries(box)) shield.style.setProperty(side, `${pixels}px`);
  for (const earlier of shield.getAnimations()) earlier.cancel();
  const stand = (/** @type {number} */ time) =>
    shield.animate({ visibility: ["visible", "visible"] }, Math.max(0, time));
  // After a stall, its first frame may bear a time from before the shield was raised.
  stand(TOO_SOON).onfinish = () => stand(until - performance.now());
}

/** A page that has stalled hears of a press only after its shield has gone, so the press's own time decides. */
function guardLatePresses() {
  let isIgnored = false;
  /** @param {PointerEvent} press */
  const judge = ({ clientX: x, clientY: y, timeStamp }) =>
    (isIgnored = [...guarded.values()].some(
      ({ box: { left, top, width, height }, until }) =>
        timeStamp < until && x >= left && x < left + width && y >= top && y < top + height,
    ));
  /** @param {Event} event */
  const filter = (event) => {
    if (!isIgnored || (event.target instanceof Element && event.target.matches(".shield"))) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  addEventListener("pointerdown", judge, true);
  addEventListener("keydown", () => (isIgnored = false), true);
  for (const type of ["pointerdown", "pointerup", "mousedown", "click"]) addEventListener(type, filter, true);
}

/** @param {string} kind */
function makeShield(kind) {
  const shield = h(`div.shield.${kind}`, {
    onmousedown: (/** @type {Event} */ event) => event.preventDefault(),
  });
  // A press that begins on the shield must also end on it.
  shield.onpointerdown = ({ timeStamp }) => raise(shield, guarded.get(shield)?.box, timeStamp);
  return shield;
}

function guardTaps() {
  const spot = makeShield("spot");
  document.body.append(spot);
  /** @param {MouseEvent} event */
  const cover = ({ target, detail, clientX, clientY, timeStamp }) => {
    const byKeyboard = detail === 0;
    if (byKeyboard || !(target instanceof Element) || target.closest(REPEATS)) return;
    if (!target.closest("button, a") && !target.matches(".layer, .panel")) return;
    raise(spot, { left: clientX - SPOT / 2, top: clientY - SPOT / 2, width: SPOT, height: SPOT }, timeStamp);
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
      raise(whole, { left, top: top - 16, width, height: height + 16 }, performance.now());
    }
  }).observe(document.body, { childList: true, subtree: true });
}

function guardKeys() {
  let pressedAt = -Infinity;
  const reset = () => (pressedAt = -Infinity);
  /** @param {KeyboardEvent} event */
  const filter = (event) => {
    const types =
      event.target instanceof HTMLTextAreaElement ||
      (event.key === " " && event.target instanceof HTMLInputElement);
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
  guardLatePresses();
  guardTaps();
  guardSuddenQuestions();
  guardKeys();
}
