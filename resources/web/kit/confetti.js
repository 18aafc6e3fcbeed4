import { h } from "./dom.js";

const SCRAPS = 36;

/** Scattered by steps that share no factor with their range, so that every drawing is the same. */
export const confetti = () =>
  h(
    "div.confetti",
    {},
    Array.from({ length: SCRAPS }, (_, index) =>
      h(`i.seat${index % 3}`, { "--x": `${(index * 37) % 100}%`, "--wait": `${(index * 271) % 1300}ms` }),
    ),
  );
