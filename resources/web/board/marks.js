// What is drawn about the pieces: the last move, the targets, and the path on show.

import { svg } from "../kit/dom.js";
import { arcs, endOf } from "./geometry.js";
import { piece, placedAt } from "./pieces.js";

/** @import { Picker } from "./picker.js" */

/** @param {string} kind @param {Point} point @param {number} r @param {string} [name] */
const circle = (kind, { x, y }, r, name) => svg(`circle.${kind}`, { cx: x, cy: y, r, "data-target": name });

/** @param {Point[]} stops @param {number} seat */
export function trail(stops, seat) {
  const ends = [circle("origin", stops[0], 0.17), circle("arrival", stops[stops.length - 1], 0.54)];
  return svg(`g.trail.seat${seat}`, {}, svg("path", { d: arcs(stops) }), ends);
}

/** What lies beneath the pieces. @param {Picker} picker @param {BoardFrame} board */
export function targets({ held, movable, points }, board) {
  if (!held) return movable.map(({ from }) => circle("movable", points[from], 0.52));
  /** @param {string} kind @param {number} r */
  const target = (kind, r) => (/** @type {Path} */ path) =>
    circle(kind, points[endOf(path)], r, board.holes[endOf(path)][0]);
  return [
    circle("held", points[held.from], 0.62),
    ...held.steps.map(target("step", 0.25)),
    ...held.hops.map(target("hop", 0.24)),
  ];
}

/**
 * What lies above them: the path, and at its end the piece to be.
 * @param {Point[]} stops
 * @param {number} seat
 * @param {boolean} king
 * @param {boolean} asking Whether it takes another tap, which a tick then asks for.
 */
export function aim(stops, seat, king, asking) {
  const end = stops[stops.length - 1];
  const tick = () => [
    svg("circle.beacon", { r: 0.5 }),
    svg("circle", { r: 0.5 }),
    svg("path", { d: "M-.22 0l.16.17.29-.32" }),
  ];
  return [
    svg("path.aim", { d: arcs(stops) }),
    asking
      ? svg("g.confirm", { transform: placedAt(end) }, tick())
      : svg("g.ghost", {}, piece(seat, king, end)),
  ];
}

/** @param {Point} point */
export const cross = (point) =>
  svg("path.cross", { d: "M-.24-.24l.48.48m0-.48l-.48.48", transform: placedAt(point) });
