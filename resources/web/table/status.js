import { token } from "../board/pieces.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { seatName, tableTitle } from "../text/names.js";
import { t } from "../text/text.js";
import { verdictOf } from "./results.js";

/** @import { BoardView } from "../board/view.js" */

/** From here on, the timer is shown as a warning. */
const HURRY_SECONDS = 10;

/** @param {TableFrame} table */
function roomNote(table) {
  const full = table.seats.every(({ kind }) => kind !== "empty");
  if (table.quick && !full) return t("room.quick");
  if (table.youHost) return t(full ? "room.ready" : "room.needsPlayers");
  const host = table.seats.find((seat) => seat.host);
  return host ? t("room.waitsForHost", { name: host.name }) : "";
}

/** What must not be missed, if anything. @param {Sight} sight */
function warningOf({ table, scene }) {
  const skipped = scene.seats.findIndex((seat) => seat.skipped && !seat.out);
  if (table.yours.includes(skipped)) return t("turn.youSkipped");
  if (skipped >= 0) return t("turn.skipped", { name: seatName(table, skipped) });
  return scene.stallIn === undefined ? "" : t("turn.stall", { rounds: scene.stallIn });
}

/** @param {Sight} sight @param {BoardView} view */
function hintOf({ table, scene }, { picker, asking }) {
  if (!scene.choices) return table.you === null ? t("turn.watching") : "";
  if (picker.aimed && asking) return t("turn.confirm");
  return t(picker.held ? "turn.targets" : "turn.pick");
}

/** @param {string} title @param {string} note @param {Element} [sign] @param {boolean} [urgent] */
function lines(title, note, sign, urgent) {
  return [
    h("h1.name", { "aria-live": "polite" }, title),
    h("p", { "aria-live": "polite", class: urgent ? "problem" : "muted" }, note),
    sign,
  ];
}

/** The headline over the board. @param {Sight} sight @param {BoardView} view */
export function status(sight, view) {
  const { table, scene, online, secondsLeft } = sight;
  if (!online) return lines(t("turn.offline"), t("turn.offline.detail"), h("span.spinner"));
  if (table.phase === "waiting") return lines(tableTitle(table.code), roomNote(table));
  if (scene.turn === undefined) return lines(verdictOf(sight), "", h("span.cup", {}, icon("trophy")));

  const mine = table.yours.includes(scene.turn) && !table.resigned.includes(scene.turn);
  const title = mine ? t("turn.yours") : t("turn.other", { name: seatName(table, scene.turn) });
  const warning = warningOf(sight);
  const parts = lines(title, warning || hintOf(sight, view), token(scene.turn), Boolean(warning));
  if (secondsLeft === undefined) return parts;
  const time = `${Math.floor(secondsLeft / 60)}:${String(secondsLeft % 60).padStart(2, "0")}`;
  return [
    ...parts,
    h("span.timer", { role: "timer", class: secondsLeft <= HURRY_SECONDS && "hurry" }, icon("clock"), time),
  ];
}
