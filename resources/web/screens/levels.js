import { h } from "../kit/dom.js";
import { rungFace } from "../progress/faces.js";
import { levelName, LEVELS, rungOfLevel } from "../text/names.js";

/** Easy, Normal and Hard. @param {(level: Level) => void} choose */
export const levelButtons = (choose) =>
  h(
    "div.levels",
    {},
    LEVELS.map((level) =>
      h(
        "button.level",
        { type: "button", onclick: () => choose(level) },
        rungFace(rungOfLevel(level)),
        levelName(level),
      ),
    ),
  );
