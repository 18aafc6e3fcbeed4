import { svg } from "../kit/dom.js";
import { layOut } from "./geometry.js";
import { bareStar, extentOf } from "./plate.js";

/** A board too small for holes and marks, with the guest's camp at the bottom. @param {Picture} picture */
export function miniature({ table, board, scene }) {
  const points = layOut(board, table.you ?? 0);
  const { x, y } = extentOf(points);
  const pieces = scene.seats.flatMap((seat, colour) =>
    seat.pieces.map((hole) =>
      svg(`circle.dot.seat${colour}`, { cx: points[hole].x, cy: points[hole].y, r: 0.5 }),
    ),
  );
  const frame = { viewBox: `${-x} ${-y} ${2 * x} ${2 * y}`, "aria-hidden": "true" };
  return svg("svg.miniature", frame, bareStar(board, points), pieces);
}
