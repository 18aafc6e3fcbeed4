// A picture of a game that has no table yet, from the shape that the relay gives for its board.

import { svg } from "../kit/dom.js";
import { facts } from "../net/facts.js";
import { optionsOf } from "../rules/options.js";
import { ownColours } from "./colours.js";
import { distance, layOut, nearest, turned } from "./geometry.js";
import { stillFrame } from "./miniature.js";
import { piece } from "./pieces.js";
import { bareStar, drilled, throne } from "./plate.js";

/** Two triangles, one upside down. @param {number} radius @returns {BoardFrame["holes"]} */
function starHoles(radius) {
  const range = Array.from({ length: 4 * radius + 1 }, (_, index) => index - 2 * radius);
  return range.flatMap((y) =>
    range.flatMap((x) => {
      const cube = [x, y, -x - y];
      const inside = Math.min(...cube) >= -radius || Math.max(...cube) <= radius;
      return inside ? [/** @type {BoardFrame["holes"][0]} */ (["", 2 * x + y, y])] : [];
    }),
  );
}

/** The board as these rules set it up, with the guest at the bottom. @param {string} rules */
export function boardPreview(rules, colours = ownColours()) {
  const options = optionsOf(rules);
  const { radius, rows, seatings } = facts.shapes[options.board];
  const { starts, colours: painted } = seatings[options.players];
  const star = /** @type {BoardFrame} */ ({ radius, holes: starHoles(radius), seats: [{ start: 0 }] });
  const points = layOut(star, 0);
  const tips = [0, 1, 2, 3, 4, 5].map(
    (camp) => nearest(points, points.keys(), turned(points[0], (camp * Math.PI) / 3), 0.5) ?? 0,
  );
  const camps = tips.map((tip, camp) => ({
    holes: [...points.keys()].filter((hole) => distance(points[hole], points[tip]) < rows - 0.9),
    colour: painted[camp],
  }));
  const seats = starts.map((camp) => ({ start: tips[camp], goal: tips[(camp + 3) % 6] }));
  const pieces = seats.flatMap(({ start }, seat) =>
    camps[starts[seat]].holes
      .filter((hole) => hole !== start)
      .concat(start)
      .map((hole) => piece(seat, hole === start && options.king === "on", points[hole], colours[seat])),
  );
  return svg(
    "svg.preview",
    stillFrame(points, colours),
    bareStar({ ...star, camps, seats }, points),
    drilled(points),
    options.throne === "on" && seats.map(({ goal }, seat) => throne(seat, points[goal])),
    pieces,
  );
}
