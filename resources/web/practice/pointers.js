// What the tutor points out on the board.

import { arcs, endOf } from "../board/geometry.js";
import { bridges, BULB } from "../board/marks.js";
import { placedAt } from "../board/pieces.js";
import { svg } from "../kit/dom.js";
import { hasLongHops } from "../rules/options.js";

/**
 * @typedef {object} Pointers
 * @property {number} [piece] The hole of the piece to move.
 * @property {number} [target] Where it should go.
 * @property {Path} [better]
 * @property {Path} [worse]
 * @property {number} [forbidden]
 */

const CROSS = "M-.24-.24l.48.48m0-.48l-.48.48";

/** @param {Pointers} pointers @param {Point[]} points @param {BoardFrame} board @param {string} rules */
export function drawPointers({ better, worse, forbidden, ...rest }, points, board, rules) {
  const { piece = better?.[0], target = better && endOf(better) } = rest;
  /** @param {string} shape @param {number | undefined} hole @param {object} props */
  const at = (shape, hole, props) =>
    hole !== undefined &&
    svg(shape, { ...props, transform: placedAt(points[hole]), "data-on": board.holes[hole][0] });
  /** @param {string} kind @param {Path | undefined} path */
  const along = (kind, path) =>
    path
      ? ["halo", kind].map((layer) => svg(`path.${layer}`, { d: arcs(path.map((hole) => points[hole])) }))
      : [];
  return [
    ...along("worse", worse),
    at("circle.worse", worse && endOf(worse), { r: 0.24 }),
    ...(better && hasLongHops(rules) ? bridges(better.map((hole) => points[hole])) : []),
    ...along("better", better),
    at("circle.halo", piece, { r: 0.58 }),
    at("circle.this-piece", piece, { r: 0.58 }),
    at("circle.lamp", target, { r: 0.46 }),
    at("path.this-hole", target, { d: BULB }),
    at("path.not-here", forbidden, { d: CROSS }),
  ];
}
