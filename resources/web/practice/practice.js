// The ladder, the puzzles, the lesson, the review and a person's own screens. All of it is fetched on demand.

import { h } from "../kit/dom.js";
import { assetAddress } from "../net/address.js";
import { readLink } from "./carry/parcel.js";
import { offerToTakeIn } from "./carry/sheets.js";
import { historyScreen } from "./history.js";
import { ladderScreen } from "./ladder.js";
import { LessonScreen } from "./lesson.js";
import { packsScreen } from "./packs.js";
import { progressScreen } from "./progress.js";
import { PuzzleScreen } from "./puzzle.js";
import { settingsScreen } from "./settings.js";
import { studyAt } from "./study/opening.js";
import { togetherScreen } from "./together.js";

export { showReview } from "./study/opening.js";

export const styled = new Promise((onload, onerror) => {
  document.head.append(h("link", { rel: "stylesheet", href: assetAddress("practice.css"), onload, onerror }));
});

/** @param {Routes} routes @param {string} place @returns {View} */
export function screenAt(routes, place) {
  if (/^(review|analysis|replay)/.test(place)) return studyAt(routes, place);
  const carried = place.match(/^person=([\w-]*)/)?.[1];
  if (carried !== undefined) offerToTakeIn(routes, readLink(carried));
  const [screen, part] = carried === undefined ? place.split("/") : [];
  if (screen === "puzzles") return part ? new PuzzleScreen(routes, part) : packsScreen(routes);
  if (screen === "lesson") return new LessonScreen(routes, part);
  if (screen === "together") return togetherScreen(routes);
  if (screen === "history") return historyScreen(routes);
  if (screen === "settings") return settingsScreen(routes);
  return screen === "ladder" ? ladderScreen(routes) : progressScreen(routes);
}
