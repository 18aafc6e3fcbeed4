// The part of the board that never changes during a game.

import { svg } from "../kit/dom.js";
import { between, distance, spelled, turned } from "./geometry.js";
import { CROWN, placedAt } from "./pieces.js";

const CENTRE = { x: 0, y: 0 };
const CAMP_MARGIN = 0.44;
/** From the outermost holes to the edge of the picture. */
const MARGIN = 1;

/** @param {Point[]} corners */
const polygon = (corners) => `M${corners.map(spelled).join("L")}Z`;

/** A camp's tip, then its other two corners. @param {Point[]} holes */
function cornersOf(holes) {
  const tip = holes.reduce((a, b) => (distance(a, CENTRE) > distance(b, CENTRE) ? a : b));
  const across = [...holes].sort((a, b) => side(tip, a) - side(tip, b));
  return [tip, across[0], across[across.length - 1]];
}

/** Positive where `point` lies clockwise of the line from the centre to `tip`. @param {Point} tip @param {Point} point */
const side = (tip, point) => tip.x * point.y - tip.y * point.x;

/** @param {Point[]} points */
function lattice(points) {
  return points
    .flatMap((a, index) =>
      points.slice(index + 1).flatMap((b) => (distance(a, b) < 1.1 ? `M${spelled(a)}L${spelled(b)}` : [])),
    )
    .join("");
}

/** The half of a shared hole that faces the camp with this tip. @param {Point} hole @param {Point} tip */
function halfDisc(hole, tip) {
  const share = CAMP_MARGIN / distance(hole, CENTRE);
  const [inner, outer] = [share, -share].map((part) => spelled(between(hole, CENTRE, part)));
  return `M${inner}A${CAMP_MARGIN} ${CAMP_MARGIN} 0 0 ${side(tip, hole) > 0 ? 1 : 0} ${outer}Z`;
}

/** The star and its camps. @param {BoardFrame} board @param {Point[]} points */
export function bareStar(board, points) {
  const camps = board.camps.map(({ holes, colour }, index) => ({
    paint: colour === null ? "unused" : `seat${colour}`,
    corners: cornersOf(holes.map((hole) => points[hole])),
    shared: holes.filter((hole) =>
      board.camps.some((other, at) => at !== index && other.holes.includes(hole)),
    ),
  }));
  const star = polygon(
    camps.flatMap(({ corners: [tip] }) => [
      tip,
      turned(between(CENTRE, tip, board.radius / distance(tip, CENTRE)), Math.PI / 6),
    ]),
  );
  return [
    // Layers of faint outline make a soft shadow, which a phone repaints far faster than a blur.
    ...[1.9, 1.78, 1.66].map((width) =>
      svg("path.cast", { d: star, "stroke-width": width, transform: "translate(0 .1)" }),
    ),
    svg("path.rim", { d: star }),
    svg("path.face", { d: star }),
    ...camps.map(({ paint, corners }) =>
      svg(`path.camp.${paint}`, { d: polygon(corners), "stroke-width": 2 * CAMP_MARGIN }),
    ),
    ...camps.flatMap(({ paint, corners: [tip], shared }) =>
      shared.map((hole) => svg(`path.camp.${paint}`, { d: halfDisc(points[hole], tip), "stroke-width": 0 })),
    ),
  ];
}

/** @param {BoardFrame} board @param {Point[]} points */
export function plate(board, points) {
  return [
    ...bareStar(board, points),
    svg("path.lattice", { d: lattice(points) }),
    ...points.map(({ x, y }, hole) =>
      svg("circle.hole", { cx: x, cy: y, r: 0.1, "data-hole": board.holes[hole][0] }),
    ),
    ...board.seats.flatMap(({ throne: hole }, seat) =>
      hole === undefined ? [] : throne(seat, points[hole]),
    ),
  ];
}

/** The King's hole. Its ring still shows around a piece. @param {number} seat @param {Point} point */
export function throne(seat, point) {
  const crown = svg("path", { d: CROWN, transform: "scale(1.25)" });
  return svg(`g.throne.seat${seat}`, { transform: placedAt(point) }, svg("circle", { r: 0.58 }), crown);
}

/** Half the width and height of the picture. @param {Point[]} points @returns {Point} */
export function extentOf(points) {
  const along = (/** @type {"x" | "y"} */ axis) => Math.max(...points.map((point) => point[axis])) + MARGIN;
  return { x: along("x"), y: along("y") };
}

/** Shows a player where to go, without a word. @param {number} seat @param {Point} goalTip */
export function goalFlag(seat, { x, y }) {
  return svg(`path.flag.seat${seat}`, { d: `M${x + 1.45} ${y + 0.55}v-1.2h.95l-.25.33.25.33h-.95` });
}
