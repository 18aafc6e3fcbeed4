// What the tutor points out on the board.

import { arcs, endOf } from "../board/geometry.js";
import { bridges, BULB, numeral, trail } from "../board/marks.js";
import { piece as marble, placedAt } from "../board/pieces.js";
import { svg } from "../kit/dom.js";

/**
 * @typedef {object} Pointers
 * @property {number} [piece] The hole of the piece to move.
 * @property {number} [target] Where it should go.
 * @property {Path} [better]
 * @property {Path} [worse] A move that was played from here.
 * @property {number[]} [forbidden]
 * @property {Path[]} [lines] The engine's moves, the best first.
 * @property {Path[]} [threats]
 */

const CROSS = "M-.24-.24l.48.48m0-.48l-.48.48";

/** @param {Pointers} pointers @param {Point[]} points @param {BoardFrame} board @param {SceneFrame} scene */
export function drawPointers(pointers, points, board, scene) {
  const { better, worse, forbidden = [], lines = [], threats = [] } = pointers;
  const { piece = better?.[0], target = better && endOf(better) } = pointers;
  const stopsOf = (/** @type {Path} */ path) => path.map((hole) => points[hole]);
  /** @param {string} shape @param {number | undefined} hole @param {object} props */
  const at = (shape, hole, props) =>
    hole !== undefined &&
    svg(shape, { ...props, transform: placedAt(points[hole]), "data-on": board.holes[hole][0] });
  /** @param {string} kind @param {Path} path */
  const along = (kind, path) =>
    ["halo", kind].map((layer) => svg(`path.${layer}`, { d: arcs(stopsOf(path)) }));
  /** As the table draws a move, with a ghost for the piece that has not gone yet. @param {Path} path */
  const played = (path) => {
    const seat = scene.turn ?? 0;
    const ghost = marble(seat, scene.seats[seat].king === path[0], points[endOf(path)]);
    return svg("g.worse", {}, trail(stopsOf(path), seat), svg("g.ghost", {}, ghost));
  };
  /** The first lies on top, and the numbers above all. @param {string} kind @param {Path[]} paths */
  const numbered = (kind, paths) => {
    const ways = paths.map((path, rank) => svg(`g.${kind}`, { "data-rank": rank + 1 }, along("way", path)));
    const badges = paths.map((path, rank) => {
      const isEndTaken = paths.slice(0, rank).some((other) => endOf(other) === endOf(path));
      const hole = isEndTaken ? path[0] : endOf(path);
      return svg(`g.${kind}`, {}, at("circle", hole, { r: 0.42 }), numeral(rank + 1, points[hole], 0.62));
    });
    return [...ways.reverse(), ...badges.reverse()];
  };
  return [
    worse && played(worse),
    ...(better && board.longHops ? bridges(stopsOf(better)) : []),
    ...(better ? along("better", better) : []),
    ...numbered("engine-line", lines),
    ...numbered("threat", threats),
    at("circle.halo", piece, { r: 0.58 }),
    at("circle.this-piece", piece, { r: 0.58 }),
    at("circle.lamp", target, { r: 0.46 }),
    at("path.this-hole", target, { d: BULB }),
    ...forbidden.map((hole) => at("path.not-here", hole, { d: CROSS })),
  ];
}
