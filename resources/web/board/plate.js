// The part of the board that never changes during a game.

import { svg } from "../kit/dom.js";
import { t } from "../text/text.js";
import { between, distance, spelled, starShape, turned } from "./geometry.js";
import { piece, placedAt } from "./pieces.js";

const CENTRE = { x: 0, y: 0 };
const CAMP_MARGIN = 0.48;
/** From the outermost holes to the edge of the picture. The board's side and shadow fall downwards. */
const MARGIN = { x: 1, y: 1.24 };
const THRONE_CROWN = "M-.25.22l-.07-.42.18.15L0-.3l.14.25.18-.15-.07.42z";

/** @param {Point[]} holes */
const tipOf = (holes) => holes.reduce((a, b) => (distance(a, CENTRE) > distance(b, CENTRE) ? a : b));

/** Positive where `point` lies clockwise of the line from the centre to `tip`. @param {Point} tip @param {Point} point */
const side = (tip, point) => tip.x * point.y - tip.y * point.x;

/** Path data that goes clockwise round a 60-degree corner, at a distance. @param {Point} middle Of the shape. @param {Point} corner @param {number} margin */
function roundCorner(middle, corner, margin) {
  const out = between(
    CENTRE,
    { x: corner.x - middle.x, y: corner.y - middle.y },
    margin / distance(middle, corner),
  );
  const [from, to] = [-1, 1]
    .map((way) => turned(out, (way * Math.PI) / 3))
    .map(({ x, y }) => spelled({ x: corner.x + x, y: corner.y + y }));
  return `${from}A${margin} ${margin} 0 0 1 ${to}`;
}

/** @param {Point[]} holes */
function campOutline(holes) {
  const tip = tipOf(holes);
  const across = [...holes].sort((a, b) => side(tip, a) - side(tip, b));
  const corners = [tip, across[across.length - 1], across[0]];
  const middle = between(tip, between(corners[1], corners[2], 0.5), 2 / 3);
  return `M${corners.map((corner) => roundCorner(middle, corner, CAMP_MARGIN)).join("L")}Z`;
}

/** @param {Point[]} tips Clockwise. @param {number} radius @param {number} margin */
function starOutline(tips, radius, margin) {
  const notch = (radius + (2 * margin) / Math.sqrt(3)) / distance(tips[0], CENTRE);
  const points = tips.map(
    (tip) =>
      `${roundCorner(CENTRE, tip, margin)}L${spelled(turned(between(CENTRE, tip, notch), Math.PI / 6))}`,
  );
  return `M${points.join("L")}Z`;
}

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

/** The wooden star and its painted camps. @param {BoardFrame} board @param {Point[]} points */
export function bareStar(board, points) {
  const tips = board.camps.map(({ holes }) => tipOf(holes.map((hole) => points[hole])));
  /** @param {string} kind @param {number} margin @param {number} [drop] @param {string} [fill] */
  const layer = (kind, margin, drop = 0, fill) =>
    svg(`path.${kind}`, {
      d: starOutline(tips, board.radius, margin),
      transform: `translate(0 ${drop})`,
      fill,
    });
  const camps = board.camps.flatMap(({ holes, colour }, index) => {
    if (colour === null) return [];
    const shared = holes.filter((hole) => board.camps.filter((camp) => camp.holes.includes(hole)).length > 1);
    // Only a goal that someone races for has the full colour.
    const faint = !holes.includes(board.seats[colour]?.goal) && "faint";
    const paint = `path.paint.seat${colour}`;
    return {
      whole: svg(paint, { d: campOutline(holes.map((hole) => points[hole])), class: faint }),
      halves: shared.map((hole) => svg(paint, { d: halfDisc(points[hole], tips[index]) })),
    };
  });
  return [
    // Faint layers make a soft shadow, which a phone repaints far faster than a blur.
    ...[1, 0.92, 0.84].map((margin) => layer("cast", margin, 0.42 - margin / 5.5)),
    layer("side", 0.93, 0.21),
    layer("rim", 0.93),
    layer("bevel", 0.82),
    layer("face", 0.71),
    ...camps.map(({ whole }) => whole),
    ...camps.flatMap(({ halves }) => halves),
    layer("grain", 0.93, 0, "url(#grain)"),
  ];
}

/** Dark pits, whose lower lips catch the light. @param {Point[]} points @param {string[]} [names] */
export const drilled = (points, names = []) => [
  svg("path.lips", { d: points.map(({ x, y }) => `M${spelled({ x, y: y + 0.04 })}h0`).join("") }),
  ...points.map(({ x, y }, hole) =>
    svg("circle", { cx: x, cy: y, r: 0.2, fill: "url(#pit)", "data-hole": names[hole] }),
  ),
];

/** @param {BoardFrame} board @param {Point[]} points */
export function plate(board, points) {
  return [
    ...bareStar(board, points),
    svg("path.lattice", { d: lattice(points) }),
    ...drilled(
      points,
      board.holes.map(([name]) => name),
    ),
    ...board.seats.flatMap(({ throne: hole }, seat) =>
      hole === undefined ? [] : throne(seat, points[hole]),
    ),
  ];
}

/** @param {BoardFrame} board @param {Point[]} points */
export const holeNames = (board, points) =>
  board.holes.map(([name], hole) => svg("text", { transform: placedAt(points[hole], 0.022), y: 7 }, name));

/** The King's hole: a golden seat, wide enough to show round a piece. @param {number} seat @param {Point} point */
export const throne = (seat, point) =>
  svg(
    `g.throne.seat${seat}`,
    { transform: placedAt(point) },
    svg("path.rays", { d: starShape(CENTRE, 0.66, 12, 0.8) }),
    svg("path", { d: THRONE_CROWN }),
  );

/** Half the width and height of the picture. @param {Point[]} points @returns {Point} */
export function extentOf(points) {
  const along = (/** @type {"x" | "y"} */ axis) =>
    Math.max(...points.map((point) => point[axis])) + MARGIN[axis];
  return { x: along("x"), y: along("y") };
}

/** Shows a player where to go, without a word. @param {number} seat @param {Point} goalTip */
export const goalFlag = (seat, { x, y }) =>
  svg(
    `g.flag.seat${seat}`,
    { transform: placedAt({ x: x + 1.6, y: y + 0.55 }, 1.4) },
    svg("path", { d: "M0 0v-1 .05c.3-.1.55.1.95 0l-.17.29.17.29c-.4.1-.65-.1-.95 0" }),
    svg("g", { transform: "translate(.38 -.67) scale(.5)" }, piece(seat)),
  );

/** The goal at the top, ringed, flagged and named as this seat's. @param {BoardFrame} board @param {Point[]} points @param {number} seat */
export function ownGoal(board, points, seat) {
  const { goal } = board.seats[seat];
  const holes = board.camps.find((camp) => camp.holes.includes(goal))?.holes ?? [];
  const d = campOutline(holes.map((hole) => points[hole]));
  // The words go right of the tip, as large as the room there allows.
  const words = placedAt({ x: 1.45, y: points[goal].y + 0.15 }, extentOf(points).x / 200);
  return [
    svg("path.goal-casing", { d }),
    svg(`path.goal-ring.seat${seat}`, { d }),
    goalFlag(seat, { x: -4.35, y: points[goal].y }),
    svg("text.goal-name", { transform: words }, t("Your goal")),
  ];
}
