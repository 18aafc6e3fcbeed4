// What the person who is playing has done: their rating over time, and their record against each rival.

import { h, patch, svg } from "../kit/dom.js";
import { currentPerson, nameOf } from "../people/people.js";
import { personButton } from "../people/switcher.js";
import { playerFace, rungFace, starRow } from "../progress/faces.js";
import { solvedCount } from "../progress/puzzles.js";
import { accountOf, ratingOf, watchStandings } from "../progress/standings.js";
import { valueText } from "../rules/words.js";
import { playerName, rungName } from "../text/names.js";
import { t } from "../text/text.js";
import { carryCard } from "./carry/sheets.js";
import { goldStar, starTotal, topBar } from "./parts.js";

/** A change of fewer points than this never fills the chart. */
const LEAST_SPAN = 200;

/** @param {string} kind @param {string} label @param {string | number} value */
const figure = (kind, label, value) => h(`div.${kind}`, {}, h("dt", {}, label), h("dd", {}, String(value)));

/** @param {number[]} ratings */
function chart(ratings) {
  const [low, high] = [Math.min(...ratings), Math.max(...ratings)];
  const span = Math.max(LEAST_SPAN, high - low);
  const points = ratings.map(
    (rating, game) => `${game / (ratings.length - 1)},${0.5 + ((low + high) / 2 - rating) / span}`,
  );
  const label = t("Rating over time: from %1 to %2", ratings[0], ratings[ratings.length - 1]);
  return svg(
    "svg.chart",
    { viewBox: "0 -0.1 1 1.2", preserveAspectRatio: "none", role: "img", "aria-label": label },
    svg("polygon", { points: `0,1.1 ${points.join(" ")} 1,1.1` }),
    svg("polyline", { points: points.join(" ") }),
  );
}

/** @param {Standing} standing */
function ratingPart(standing) {
  const { ratings, suggested } = standing;
  if (ratingOf(standing) === undefined)
    return h("p.muted", {}, t("Play a CPU, and your rating appears here."));
  return h(
    "div.rating.stack",
    {},
    h(
      "div.row",
      {},
      h("span.grow", {}, h("small", {}, t("Rating")), h("b", {}, String(ratingOf(standing)))),
      h("small", {}, t("About as strong as %1", rungName(suggested))),
      rungFace(suggested),
    ),
    ratings.length > 1 && chart(ratings),
  );
}

/** @param {string} title @param {{ player: Parameters<typeof playerName>[0], ahead: number, behind: number, stars?: number }[]} records */
function recordCard(title, records) {
  const rows = records.map(({ player, ahead, behind, stars }) =>
    h(
      "li.row",
      {},
      playerFace(player),
      h(
        "span.grow",
        {},
        h("b.name", { dir: "auto" }, playerName(player)),
        h("small", {}, t("Won %1 · Lost %2", ahead, behind)),
      ),
      stars !== undefined && starRow(stars),
    ),
  );
  return rows.length > 0 && h("section.tally.card.stack", {}, h("h2", {}, title), h("ul.stack", {}, rows));
}

/** @param {Routes} routes @returns {View} */
export function progressScreen(routes) {
  const column = h("div.stack");
  function draw() {
    const person = currentPerson();
    const { standing, waiting } = accountOf(person);
    const friends = Object.entries(standing.friends)
      .map(([key, { name, ahead, behind }]) => ({ player: { person: key, name }, ahead, behind }))
      .sort((a, b) => b.ahead + b.behind - a.ahead - a.behind);
    const cpus = standing.stars
      .map((stars, at) => ({
        player: { rung: at + 1 },
        ahead: standing.ahead[at],
        behind: standing.behind[at],
        stars,
      }))
      .filter(({ ahead, behind }) => ahead + behind > 0);
    patch(
      column,
      topBar(t("Progress"), routes.home),
      h(
        "section.person.card.stack",
        { "aria-label": nameOf(person), "aria-busy": String(waiting.length > 0) },
        h("header.row", {}, personButton(routes), h("b.total", {}, goldStar(), starTotal(standing))),
        waiting.length > 0 ? h("p.muted", {}, t("Counting games…")) : ratingPart(standing),
        h(
          "dl.figures",
          {},
          figure("wins", t("Games won"), standing.wins),
          figure("solved", t("Puzzles"), solvedCount(person)),
          figure("chain", t("Longest chain"), standing.longestChain || "–"),
          Object.entries(standing.fewestMoves).map(([board, moves]) =>
            figure("fewest", t("Fewest moves: %1", valueText("board", board)), moves),
          ),
        ),
      ),
      recordCard(t("Against friends"), friends),
      recordCard(t("Against CPUs"), cpus.reverse()),
      carryCard(routes),
    );
  }
  draw();
  return { element: h("main.listing", {}, column), close: watchStandings(draw) };
}
