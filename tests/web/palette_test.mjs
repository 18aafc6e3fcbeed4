// The six colours of the pieces, as they look in greyscale and to colour-blind players.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

const { light, dark, both } = JSON.parse(
  readFileSync(new URL("../../resources/palette.json", import.meta.url), "utf8"),
);
const COLOURS = ["red", "yellow", "green", "blue", "white", "purple"];
const LUMINANCE = [0.2126, 0.7152, 0.0722];

// Each maps linear RGB to what is seen. The dichromats are Machado, Oliveira and Fernandes's, at full severity.
const SIGHTS = {
  greyscale: [LUMINANCE, LUMINANCE, LUMINANCE],
  protanopia: [
    [0.1523, 1.0526, -0.2049],
    [0.1145, 0.7863, 0.0992],
    [-0.0039, -0.0481, 1.052],
  ],
  deuteranopia: [
    [0.3673, 0.8606, -0.228],
    [0.2801, 0.6725, 0.0474],
    [-0.0118, 0.0429, 0.9689],
  ],
  tritanopia: [
    [1.2555, -0.0767, -0.1788],
    [-0.0784, 0.9308, 0.1476],
    [0.0047, 0.6914, 0.3039],
  ],
};
const XYZ_OVER_WHITE = [[0.4339, 0.3762, 0.1899], LUMINANCE, [0.0177, 0.1095, 0.8728]];

const dot = (a, b) => a.reduce((sum, part, at) => sum + part * b[at], 0);
const through = (matrix, colour) => matrix.map((row) => Math.min(1, Math.max(0, dot(row, colour))));
const linear = (colour) =>
  colour
    .match(/\w\w/g)
    .map((pair) => parseInt(pair, 16) / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));

function cielab(colour) {
  const [x, y, z] = through(XYZ_OVER_WHITE, colour).map((part) =>
    part > 0.008856 ? Math.cbrt(part) : 7.787 * part + 16 / 116,
  );
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}

function contrast(a, b) {
  const [one, other] = [a, b].map((colour) => dot(LUMINANCE, linear(colour)) + 0.05);
  return Math.max(one / other, other / one);
}

for (const [sight, matrix] of Object.entries(SIGHTS))
  test(`any two marbles differ in ${sight}`, (t) => {
    const seen = COLOURS.map((colour) => cielab(through(matrix, linear(both[`${colour}-glass`]))));
    const [nearest] = seen
      .flatMap((one, a) =>
        seen.slice(0, a).map((other, b) => ({
          pair: `${COLOURS[b]} and ${COLOURS[a]}`,
          distance: Math.hypot(...one.map((part, at) => part - other[at])),
        })),
      )
      .sort((a, b) => a.distance - b.distance);
    const finding = `${nearest.pair} are ${nearest.distance.toFixed(1)} apart in CIELAB`;
    t.diagnostic(finding);
    assert.ok(nearest.distance >= (sight === "greyscale" ? 9 : 20), finding);
  });

test("each marble shows its shape, and stands out on the wood, on every camp and on a card", () => {
  const camps = COLOURS.map((colour) => `${colour}-camp`);
  for (const colour of COLOURS) {
    const part = (name) => both[`${colour}-${name}`];
    assert.ok(contrast(part("inlay"), part("glass")) >= 4.5, `${colour}'s shape`);
    for (const theme of [light, dark]) {
      for (const ground of ["board", ...camps])
        assert.ok(contrast(part("edge"), theme[ground]) >= 3, `${colour}'s edge on ${ground}`);
      const onCard = ["edge", "glass", "inlay"].map((name) => contrast(part(name), theme.card));
      assert.ok(Math.max(...onCard) >= 3, `${colour} on a card`);
      assert.ok(contrast(theme[colour], theme.card) >= 4.5, `${colour} as text`);
      for (const mark of ["mark", "wrong"])
        assert.ok(contrast(theme[mark], theme[`${colour}-camp`]) >= 3, `${mark} on ${colour}'s camp`);
    }
  }
});
