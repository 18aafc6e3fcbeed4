// What is drawn about the pieces: the last moves, the targets, the path on show and a hint.

import { svg } from "../kit/dom.js";
import { alongArc, arcs, between, distance, endOf, spelled } from "./geometry.js";
import { piece, placedAt } from "./pieces.js";

/** @import { Picker } from "./picker.js" */

/** @param {string} kind @param {Point} point @param {number} r @param {string} [name] */
const circle = (kind, { x, y }, r, name) => svg(`circle.${kind}`, { cx: x, cy: y, r, "data-target": name });

/** Browsers round or refuse tiny type, so it is set large and scaled down. @param {number} count @param {Point} point @param {number} size */
export const numeral = (count, point, size) =>
  svg("text.numeral", { transform: placedAt(point, size / 20), y: 7 }, String(count));

/** A string of beads from a ghost of the piece to a halo round it. @param {Point[]} stops @param {number} seat */
export function trail(stops, seat) {
  const d = arcs(stops);
  const ends = [circle("origin", stops[0], 0.21), circle("arrival", stops[stops.length - 1], 0.55)];
  return svg(`g.trail.seat${seat}`, {}, svg("path.edge", { d }), svg("path", { d }), ends);
}

/** What lies beneath the pieces. @param {Picker} picker @param {BoardFrame} board */
export function targets({ held, movable, points }, board) {
  if (!held)
    return svg(
      "g.beckoning",
      {},
      movable.map(({ from }) => circle("movable", points[from], 0.53)),
    );
  /** @param {string} kind @param {number} r @param {Path} path */
  const target = (kind, r, path) => circle(kind, points[endOf(path)], r, board.holes[endOf(path)][0]);
  return [
    circle("held", points[held.from], 0.56),
    ...held.steps.flatMap((path) => [
      circle("step-casing", points[endOf(path)], 0.28),
      target("step", 0.28, path),
    ]),
    ...held.hops.flatMap((path) =>
      path.length > 2
        ? [target("hop", 0.38, path), numeral(path.length - 1, points[endOf(path)], 0.54)]
        : target("hop", 0.3, path),
    ),
  ];
}

/** For each hop that passes empty holes: a ring round its bridge, and the holes on either side, counted. @param {Point[]} stops */
export const bridges = (stops) =>
  stops.slice(1).flatMap((to, leg) => {
    const from = stops[leg];
    const gaps = Math.round(distance(from, to) / 2) - 1;
    if (gaps < 1) return [];
    const middle = between(from, to, 0.5);
    const side = (/** @type {Point} */ end) => {
      const at = (/** @type {number} */ holes) => between(middle, end, holes / (gaps + 1));
      return [
        svg("path", { d: `M${spelled(at(0.55))}L${spelled(at(gaps + 0.5))}` }),
        ...Array.from({ length: gaps }, (_, gap) => [
          circle("gap", at(gap + 1), 0.29),
          numeral(gap + 1, at(gap + 1), 0.46),
        ]).flat(),
      ];
    };
    return svg("g.bridge", {}, side(from), side(to), circle("pier", middle, 0.55));
  });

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
    svg("path.aim-casing", { d: arcs(stops) }),
    svg("path.aim", { d: arcs(stops) }),
    asking
      ? svg("g.confirm", { transform: placedAt(end) }, tick())
      : svg("g.ghost", {}, piece(seat, king, end)),
  ];
}

/** The sign of a hint, around the origin. */
export const BULB = "M-.1.14a.25.25 0 1 1 .2 0v.06h-.2zM-.09.25h.18v.05l-.05.05h-.08l-.05-.05z";

/** Beads that appear one after another, and lead to a light bulb. @param {Point[]} stops */
export function suggestion(stops) {
  const beads = stops
    .slice(1)
    .flatMap((to, leg) => {
      const count = Math.round(3.6 * distance(stops[leg], to));
      return Array.from({ length: count }, (_, bead) => alongArc(stops[leg], to, (bead + 1) / count));
    })
    .filter((bead) => distance(bead, stops[0]) > 0.6);
  const end = stops[stops.length - 1];
  const wait = (/** @type {number} */ index) => `${150 + (index / beads.length) * 600}ms`;
  return svg(
    "g.suggestion",
    {},
    beads.map(({ x, y }, index) => svg("circle", { cx: x, cy: y, r: 0.11, "--wait": wait(index) })),
    svg(
      "g",
      { "--wait": wait(beads.length) },
      circle("end", end, 0.48),
      svg("path", { d: BULB, transform: placedAt(end) }),
    ),
  );
}

/** @param {Point} point */
export const cross = (point) =>
  svg("path.cross", { d: "M-.24-.24l.48.48m0-.48l-.48.48", transform: placedAt(point) });
