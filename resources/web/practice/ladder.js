// The opponents along a winding road. Nothing is locked.

import { button } from "../kit/controls.js";
import { h, patch, svg } from "../kit/dom.js";
import { facts } from "../net/facts.js";
import { currentPerson } from "../people/people.js";
import { rungFace, starRow } from "../progress/faces.js";
import { accountOf, watchStandings } from "../progress/standings.js";
import { levelButtons } from "../screens/levels.js";
import { chosenHeadStart, headStartText, optionsButton } from "../screens/setup.js";
import { rungName, rungNumber, rungOfLevel, rungTitle } from "../text/names.js";
import { t, tc } from "../text/text.js";
import { goldStar, starTotal, topBar } from "./parts.js";
import { playingStyles } from "./words.js";

const RUNGS = facts.ladder.map((_, index) => index + 1);
/** The rungs in a row, on an upright screen and on one that lies on its side. */
const COLUMNS = { tall: 3, wide: 5 };

/** In percent of the map, from the bottom left and to and fro. @param {number} rung @param {number} columns */
function placeOf(rung, columns) {
  const [row, along] = [Math.floor((rung - 1) / columns), (rung - 1) % columns];
  const column = row % 2 ? columns - 1 - along : along;
  return {
    x: (100 * (column + 0.5)) / columns,
    y: 100 - (100 * (row + 0.62)) / Math.ceil(RUNGS.length / columns),
  };
}

/** @param {keyof typeof COLUMNS} shape */
function road(shape) {
  const stops = RUNGS.map((rung) => placeOf(rung, COLUMNS[shape]));
  const bends = stops.slice(1).map(({ x, y }, index) => {
    const from = stops[index];
    const bow =
      from.y === y ? [(from.x + x) / 2, y - 4] : [x < 50 ? -x / 3 : 100 + (100 - x) / 3, (from.y + y) / 2];
    return `Q${bow} ${x},${y}`;
  });
  const frame = { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true" };
  return svg(`svg.road.${shape}`, frame, svg("path", { d: `M${stops[0].x},${stops[0].y}${bends.join("")}` }));
}

/** @param {Routes} routes @returns {View} */
export function ladderScreen(routes) {
  /** Until the player picks one, the suggested rung is chosen. @type {number | undefined} */
  let picked;
  const total = h("b.total");
  const map = h("div.map");
  const card = h("section.opponent.card", { "aria-live": "polite" });

  /** @param {number} rung @param {Standing} standing @param {number} chosen */
  function stop(rung, { stars }, chosen) {
    const [tall, wide] = [placeOf(rung, COLUMNS.tall), placeOf(rung, COLUMNS.wide)];
    const earned = stars[rung - 1];
    const choose = () => {
      picked = rung;
      draw();
    };
    return h(
      "button.rung",
      {
        type: "button",
        onclick: choose,
        "aria-label": [rungName(rung), rungNumber(rung), t("Stars: %1 of %2", earned, facts.mostStars)].join(
          tc("between names in a list", ", "),
        ),
        "aria-pressed": String(rung === chosen),
        "--x": `${tall.x}%`,
        "--y": `${tall.y}%`,
        "--wide-x": `${wide.x}%`,
        "--wide-y": `${wide.y}%`,
      },
      rungFace(rung),
      h("b", {}, String(rung)),
      (earned > 0 || rung === chosen) && starRow(earned),
    );
  }

  function draw() {
    const { standing } = accountOf(currentPerson());
    const chosen = picked ?? standing.suggested;
    const notes = new Set([
      rungNumber(chosen),
      rungTitle(chosen),
      ...(chosen === standing.suggested ? [t("Suits you")] : []),
    ]);
    const even = standing.evenStarts[chosen - 1];
    patch(total, goldStar(), starTotal(standing));
    patch(
      map,
      road("tall"),
      road("wide"),
      RUNGS.map((rung) => stop(rung, standing, chosen)),
    );
    patch(
      card,
      rungFace(chosen),
      h(
        "div",
        {},
        h("h2", {}, rungName(chosen)),
        h("small", {}, [...notes].join(" · ")),
        h("p", {}, playingStyles()[facts.ladder[chosen - 1].character]),
      ),
      h(
        "div.pair",
        {},
        button(t("Play"), () => routes.playCpu(chosen), { icon: "play", class: "primary large" }),
        even !== 0 &&
          even !== chosenHeadStart() &&
          h(
            "button.even",
            { type: "button", onclick: () => routes.playCpu(chosen, undefined, even) },
            h("span", {}, t("Play with a head start")),
            h("small", {}, headStartText(even)),
          ),
      ),
      optionsButton(draw),
    );
  }

  draw();
  const element = h(
    "main.ladder",
    {},
    topBar(t("Play a CPU"), routes.home, total),
    levelButtons((level) => routes.playCpu(rungOfLevel(level))),
    map,
    card,
  );
  return { element, close: watchStandings(draw) };
}
