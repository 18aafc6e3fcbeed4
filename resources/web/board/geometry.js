// Places on the board are in units of the distance between neighbouring holes, with y growing downwards.

/** @param {Point} a @param {Point} b */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @param {Point} a @param {Point} b @param {number} share @returns {Point} */
export const between = (a, b, share) => ({ x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share });

/** @param {Point} point @param {number} angle Clockwise, in radians. @returns {Point} */
export function turned({ x, y }, angle) {
  return { x: x * Math.cos(angle) - y * Math.sin(angle), y: x * Math.sin(angle) + y * Math.cos(angle) };
}

/** @param {Point} point */
export const spelled = ({ x, y }) => `${x.toFixed(3)} ${y.toFixed(3)}`;

/** @param {Path} path */
export const endOf = (path) => path[path.length - 1];

/**
 * Where each hole lies once the seat's camp is at the bottom. Turning the places, and not the picture,
 * keeps crowns and marks upright.
 * @param {BoardFrame} board
 * @param {number} seat
 */
export function layOut(board, seat) {
  const points = board.holes.map(([, x, y]) => ({ x: x / 2, y: (-y * Math.sqrt(3)) / 2 }));
  const tip = points[board.seats[seat].start];
  return points.map((point) => turned(point, Math.atan2(tip.x, tip.y)));
}

/**
 * The hole among `holes` that is closest to `point`, if any is within reach.
 * @param {Point[]} points
 * @param {Iterable<number>} holes
 * @param {Point} point
 * @param {number} reach
 */
export function nearest(points, holes, point, reach) {
  let best;
  for (const hole of holes) {
    const gap = distance(points[hole], point);
    if (gap <= reach) [best, reach] = [hole, gap];
  }
  return best;
}

/** The control point of a hop's arc, which bows upwards. A step is straight. @param {Point} a @param {Point} b */
function bow(a, b) {
  const middle = between(a, b, 0.5);
  const length = distance(a, b);
  if (length < 1.5) return middle;
  const height = (Math.sign(b.x - a.x) * (1 + length / 8)) / length;
  return { x: middle.x + (b.y - a.y) * height, y: middle.y - (b.x - a.x) * height };
}

/** @param {Point} a @param {Point} b @param {number} share */
export function alongArc(a, b, share) {
  const control = bow(a, b);
  return between(between(a, control, share), between(control, b, share), share);
}

/** SVG path data for a move through these places. @param {Point[]} stops */
export function arcs(stops) {
  return stops
    .map((stop, index) => (index ? `Q${spelled(bow(stops[index - 1], stop))} ` : "M") + spelled(stop))
    .join("");
}

/** Path data for a star with one ray straight up. @param {Point} centre @param {number} radius */
export function starShape(centre, radius, rays = 5, waist = 0.48) {
  const corners = Array.from({ length: 2 * rays }, (_, corner) => {
    const { x, y } = turned({ x: 0, y: corner % 2 ? -radius * waist : -radius }, (corner * Math.PI) / rays);
    return spelled({ x: centre.x + x, y: centre.y + y });
  });
  return `M${corners.join("L")}Z`;
}
