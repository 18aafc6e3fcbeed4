import { svg } from "../kit/dom.js";
import { spelled } from "./geometry.js";

const DIAMOND = "M0-.21l.16.21L0 .21-.16 0z";
const TRIANGLE = "M0-.19l.18.31h-.36z";
const SQUARE = "M-.13-.13h.26v.26h-.26z";
export const CROWN = "M-.24.17l-.04-.34.16.14L0-.25l.12.22.16-.14-.04.34z";

/** By seat. A shape tells the colours apart for those to whom they look alike. */
const LOOKS = [
  { shades: ["#ff8b76", "#d8402f", "#a3281b"], mark: DIAMOND, ink: "#fff" },
  { shades: ["#ffe491", "#f2b824", "#c08a08"], mark: TRIANGLE, ink: "#563a00" },
  { shades: ["#46b9a1", "#0b6b58", "#074c3f"], mark: SQUARE, ink: "#fff" },
];

/** The gradients that all pieces refer to; the page holds them once. */
export function pieceShading() {
  const gradients = LOOKS.map(({ shades }, seat) =>
    svg(
      "radialGradient",
      { id: `shade${seat}`, cx: 0.36, cy: 0.28, r: 0.8 },
      shades.map((colour, index) => svg("stop", { offset: [0, 0.58, 1][index], "stop-color": colour })),
    ),
  );
  return svg("svg.unseen", { "aria-hidden": "true" }, gradients);
}

/** @param {Point} point @param {number} [scale] */
export const placedAt = (point, scale = 1) => `translate(${spelled(point)}) scale(${scale.toFixed(3)})`;

/** @param {number} seat @param {boolean} [king] @param {Point} [point] */
export function piece(seat, king = false, point = { x: 0, y: 0 }) {
  const { mark, ink } = LOOKS[seat];
  const r = king ? 0.47 : 0.43;
  return svg(
    `g.piece.seat${seat}`,
    { transform: placedAt(point) },
    svg("circle.shadow", { r, cx: 0.02, cy: 0.07 }),
    svg("circle.ball", { r, fill: `url(#shade${seat})` }),
    svg("path", { d: king ? CROWN : mark, fill: ink }),
  );
}

/** A piece that stands for its player, outside the board. @param {number} seat @param {boolean} [king] */
export const token = (seat, king) =>
  svg("svg.token", { viewBox: "-.52 -.5 1.04 1.06", "aria-hidden": "true" }, piece(seat, king));
