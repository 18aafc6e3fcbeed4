// Glass marbles, drawn once for a radius of 1 and lit from the upper left.

import { svg } from "../kit/dom.js";
import { colourOf, COLOURS, shade } from "./colours.js";
import { spelled } from "./geometry.js";
import { grain } from "./grain.js";

/** By colour. A shape tells the colours apart for those to whom they look alike. */
const SHAPES = [
  "M0-.44l.32.44L0 .44-.32 0z",
  "M0-.38l.37.65h-.74z",
  "M-.26-.26h.52v.52h-.52z",
  "M0-.33a.33.33 0 1 0 .001 0zM0-.23a.23.23 0 1 1-.001 0z",
  "M.1-.37A.38.38 0 1 0 .35.16.32.32 0 0 1 .1-.37z",
  "M-.06-.34h.12v.28h.28v.12H.06v.28h-.12V.06h-.28v-.12h.28z",
];
const CROWN = "M-.59-.34l-.15-.8.42.32L0-1.35l.32.53.42-.32-.15.8Q0-.5-.59-.34z";
/** Of a marble, in holes. */
const RADIUS = 0.44;

/** @param {string} kind @param {object} props @param {[offset: number, colour: string, opacity?: number][]} stops */
const gradient = (kind, props, ...stops) =>
  svg(
    `${kind}Gradient`,
    { ...props },
    stops.map(([offset, colour, opacity]) =>
      svg("stop", { offset, "stop-color": colour, "stop-opacity": opacity }),
    ),
  );

/** @param {number} cx @param {number} cy @param {number} r @param {object} [props] */
const disc = (cx, cy, r, props) => svg("circle", { cx, cy, r, ...props });

/** @param {number} colour @param {boolean} king */
function marble(colour, king) {
  const [edge, inlay] = [shade(colour, "edge"), shade(colour, "inlay")];
  return svg(
    "g",
    { id: `${king ? "king" : "marble"}${colour}`, transform: `scale(${RADIUS})`, "stroke-linejoin": "round" },
    disc(0, 0, 0.97, { fill: `url(#body${colour})`, stroke: edge, "stroke-width": 0.08 }),
    // Glass gathers the light on the side away from it.
    disc(0.2, 0.42, 0.5, { fill: `url(#glow${colour})` }),
    svg("path", {
      d: SHAPES[colour],
      fill: inlay,
      stroke: inlay,
      "stroke-width": 0.12,
      transform: `translate(0 ${king ? 0.22 : 0.06})`,
    }),
    svg("ellipse", { cx: -0.04, cy: -0.48, rx: 0.62, ry: 0.4, fill: "url(#sheen)" }),
    disc(-0.5, -0.54, 0.11, { fill: "#fff" }),
    king && crownShape(),
  );
}

const crownShape = () =>
  svg(
    "g",
    { fill: "url(#gold)", stroke: "var(--crown-edge)", "stroke-width": 0.09, "stroke-linejoin": "round" },
    svg("path", { d: CROWN }),
    [-0.74, 0, 0.74].map((x) => disc(x, x ? -1.14 : -1.35, 0.135)),
  );

/** The drawings and gradients that boards and pieces refer to; the page holds them once. */
export function pieceShading() {
  const down = { x2: 0, y2: 1 };
  const glass = COLOURS.flatMap((colour) => [
    gradient(
      "radial",
      { id: `body${colour}`, cx: 0.44, cy: 0.44, r: 0.58 },
      [0, shade(colour, "light")],
      [0.6, shade(colour, "glass")],
      [1, shade(colour, "deep")],
    ),
    gradient(
      "radial",
      { id: `glow${colour}` },
      [0.1, shade(colour, "glow"), 0.5],
      [1, shade(colour, "glow"), 0],
    ),
    marble(colour, false),
    marble(colour, true),
  ]);
  const shared = [
    gradient("linear", { id: "sheen", ...down }, [0, "#fff", 0.67], [0.75, "#fff", 0]),
    gradient(
      "linear",
      { id: "gold", ...down },
      [0, "var(--crown-light)"],
      [0.5, "var(--crown)"],
      [1, "var(--crown-deep)"],
    ),
    gradient("radial", { id: "shadow" }, [0.65, "var(--piece-shadow)", 0.53], [1, "var(--piece-shadow)", 0]),
    gradient(
      "radial",
      { id: "pit", cx: 0.56, cy: 0.88, r: 0.68 },
      [0, "var(--rim)"],
      [0.55, "var(--pit)"],
      [1, "var(--pit-deep)"],
    ),
    grain(),
  ];
  return svg("svg.unseen", { "aria-hidden": "true" }, svg("defs", {}, shared, glass));
}

/** @param {Point} point @param {number} [scale] */
export const placedAt = (point, scale = 1) => `translate(${spelled(point)}) scale(${scale.toFixed(3)})`;

/** @param {number} seat @param {boolean} [king] @param {Point} [point] */
export const piece = (seat, king = false, point = { x: 0, y: 0 }, colour = colourOf(seat)) =>
  svg(
    `g.piece.seat${seat}`,
    { transform: placedAt(point) },
    disc(0.035, 0.09, 0.5, { fill: "url(#shadow)" }),
    svg("g.ball", {}, svg("use", { href: `#${king ? "king" : "marble"}${colour}` })),
  );

/** A piece that stands for its player, outside the board. @param {number} seat @param {boolean} [king] @param {number} [colour] */
export const token = (seat, king, colour) =>
  svg(
    "svg.token",
    { viewBox: king ? "-.64 -.7 1.28 1.28" : "-.52 -.48 1.07 1.07", "aria-hidden": "true" },
    piece(seat, king, undefined, colour),
  );

export const crown = () =>
  svg("svg.crown", { viewBox: "-1 -1.56 2 1.3", "aria-hidden": "true" }, crownShape());
