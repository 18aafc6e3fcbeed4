// A move in motion. Only transforms and opacity change, so the browser can run it apart from the script.

import { svg } from "../kit/dom.js";
import { alongArc, starShape, turned } from "./geometry.js";
import { numeral } from "./marks.js";
import { placedAt } from "./pieces.js";

// In milliseconds.
const LIFT = 90;
const HOP = 240;
const SETTLE = 150;
const SAMPLES = 10;
/** Sparkle grows up to this hop of a chain. */
const GRANDEST = 7;

/** When a piece touches down, counting its hops from 1. @param {number} hop */
export const landingTime = (hop) => LIFT + hop * HOP;
/** @param {number} hops */
export const flightTime = (hops) => landingTime(hops) + SETTLE;

/** Lifts a piece, carries it through the stops, and lets it settle. @param {Element} piece @param {Point[]} stops @param {number} delay @param {number} haste */
export function fly(piece, stops, delay, haste) {
  const hops = stops.length - 1;
  const duration = flightTime(hops);
  /** @type {Keyframe[]} */
  const way = [];
  /** @type {Keyframe[]} */
  const height = [];
  /** @param {number} time @param {Point} point @param {number} lift Below zero, the marble is squashed. */
  const pass = (time, { x, y }, lift) => {
    const offset = time / duration;
    const size = lift < 0 ? `${1 - lift}, ${1 + lift}` : 1 + 0.34 * lift;
    way.push({ offset, transform: `translate(${x}px, ${y}px)` });
    height.push({ offset, transform: `translateY(${-0.36 * lift}px) scale(${size})` });
  };
  pass(0, stops[0], 0);
  pass(LIFT, stops[0], 0.4);
  for (let hop = 0; hop < hops; hop++) {
    for (let sample = 1; sample <= SAMPLES; sample++) {
      const part = sample / SAMPLES;
      const point = alongArc(stops[hop], stops[hop + 1], (1 - Math.cos(part * Math.PI)) / 2);
      pass(landingTime(hop + part), point, Math.sin(part * Math.PI) + (hop ? 0 : 0.4 * (1 - part) ** 3));
    }
  }
  pass(duration - 0.7 * SETTLE, stops[hops], -0.13);
  pass(duration - 0.35 * SETTLE, stops[hops], 0.12);
  pass(duration, stops[hops], 0);
  /** @type {KeyframeAnimationOptions} */
  const timing = { duration: duration / haste, delay: delay / haste, fill: "forwards" };
  piece.animate(way, timing);
  piece.lastElementChild?.animate(height, timing);
}

/** The sparks of one landing in a chain, and its count. It removes itself. @param {Point} point @param {number} hop */
export function burst(point, hop) {
  const grandeur = Math.min(hop, GRANDEST);
  const reach = 0.7 + 0.24 * grandeur;
  const count = 3 + 2 * grandeur;
  const sparks = Array.from({ length: count }, (_, spark) => {
    const away = turned({ x: reach * (spark % 2 ? 0.75 : 1), y: 0 }, hop + (2 * Math.PI * spark) / count);
    return svg(`path.spark${spark % (grandeur < 4 ? 2 : 4)}`, {
      d: starShape(away, 0.18 + 0.025 * grandeur),
    });
  });
  const element = svg(
    "g.burst",
    { transform: placedAt(point) },
    svg(
      "g",
      {},
      svg("circle", { r: 0.6 * reach }),
      sparks,
      hop > 1 && numeral(hop, { x: 0, y: -1.3 }, 0.8 + 0.1 * grandeur),
    ),
  );
  element.onanimationend = () => element.remove();
  return element;
}
