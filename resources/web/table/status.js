import { token } from "../board/pieces.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { seatName, tableTitle, verdictOf } from "../text/names.js";
import { t } from "../text/text.js";

/** @import { BoardView } from "../board/view.js" */

/** From here on, the timer is shown as a warning. */
const HURRY_SECONDS = 10;
/** A request that has waited this many milliseconds for its receipt is shown as waiting. */
const LATE = 1000;

/** @param {TableFrame} table */
function roomNote(table) {
  const full = table.seats.every(({ kind }) => kind !== "empty");
  if (table.quick && !full) return t("room.quick");
  if (table.may.start) return t("room.ready");
  if (table.may.seat && !full) return t("room.needsPlayers");
  const host = table.seats.find((seat) => seat.host);
  return host && !table.youHost ? t("room.waitsForHost", { name: host.name }) : "";
}

/** @param {Sight} sight */
function waitNote({ table, pending, longLost }) {
  if (longLost && !table.youHost && !table.quick) return t("turn.offline.long");
  return t(pending.length > 0 ? "turn.offline.pending" : "turn.offline.detail");
}

/** What must not be missed, if anything. @param {Sight} sight */
function warningOf({ table, scene }) {
  if (table.yours.some((seat) => scene.seats[seat].waitsForKing)) return t("turn.throne.you");
  if (scene.stallIn !== undefined) return t("turn.stall", { rounds: scene.stallIn });
  const waiting = scene.seats.findIndex((seat) => seat.waitsForKing);
  return waiting < 0 ? "" : t("turn.throne", { name: seatName(table, waiting) });
}

/** @param {Sight} sight @param {BoardView} view */
function hintOf({ table, scene, hint }, { picker, asking, followsHint }) {
  if (!scene.choices) return table.you === null ? t("turn.watching") : "";
  if (hint && !hint.path) return t("hint.working");
  if (followsHint) return t("hint.shown");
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
  const { table, scene, online, pending, secondsLeft } = sight;
  if (!online) return lines(t("turn.offline"), waitNote(sight), h("span.spinner"));
  if (pending.some(({ at }) => Date.now() - at > LATE))
    return lines(t("turn.sending"), "", h("span.spinner"));
  if (table.phase === "waiting") return lines(tableTitle(table.code), roomNote(table));
  if (scene.turn === undefined)
    return lines(verdictOf(sight), view.isEncore ? t("feat.encore") : "", h("span.cup", {}, icon("trophy")));

  const title = table.may.move ? t("turn.yours") : t("turn.other", { name: seatName(table, scene.turn) });
  const warning = warningOf(sight);
  const parts = lines(title, warning || hintOf(sight, view), token(scene.turn), Boolean(warning));
  if (secondsLeft === undefined) return parts;
  const time = `${Math.floor(secondsLeft / 60)}:${String(secondsLeft % 60).padStart(2, "0")}`;
  return [
    ...parts,
    h("span.timer", { role: "timer", class: secondsLeft <= HURRY_SECONDS && "hurry" }, icon("clock"), time),
  ];
}
