import { token } from "../board/pieces.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { isYou } from "../people/seats.js";
import { seatName, tableTitle, turnText, verdictOf } from "../text/names.js";
import { t } from "../text/text.js";

/** @import { BoardView } from "../board/view.js" */

/** From here on, the timer is shown as a warning. */
const HURRY_SECONDS = 10;
/** A request that has waited this many milliseconds for its receipt is shown as waiting. */
const LATE = 1000;

/** @param {TableFrame} table */
function roomNote(table) {
  const full = table.seats.every(({ kind }) => kind !== "empty");
  if (table.quick && !full) return t("The game starts when the table is full.");
  if (table.may.start) return t("Everyone is here.");
  if (table.may.seat && !full) return t("Invite a friend, or add a CPU.");
  const host = table.seats.find((seat) => seat.host);
  return host && !table.youHost ? t("Waiting for %1 to start.", host.name) : "";
}

/** @param {Sight} sight */
function waitNote({ table, scene, pending, longLost }) {
  if (pending.length > 0) return t("What you did is waiting to be sent.");
  if (scene.choices) return t("You can move now. It will be sent later.");
  return longLost && !table.youHost && !table.quick
    ? t("Come back later, or ask for a new link.")
    : t("The game will carry on from here.");
}

/** What must not be missed, if anything. @param {Sight} sight */
function warningOf({ table, scene }) {
  if (table.yours.some((seat) => scene.seats[seat].waitsForKing && isYou(table, seat)))
    return t("Your goal is full, but the throne is the King's. Make room for it.");
  if (scene.stallIn !== undefined) return t("No progress. Rounds left: %1 (house rule)", scene.stallIn);
  const own = table.yours.filter((seat) => seat === scene.turn || isYou(table, seat));
  const heldBy = own.map((seat) => scene.seats[seat].heldBy);
  if (heldBy.includes("own-half")) return t("The goal is full, but a piece is still in its own half.");
  if (heldBy.includes("partner")) return t("The goal is full, but a partner's piece is still in it.");
  const waiting = scene.seats.findIndex((seat) => seat.waitsForKing);
  return waiting < 0 ? "" : t("%1 has not finished: the throne is the King's.", seatName(table, waiting));
}

/** @param {Sight} sight @param {BoardView} view */
function hintOf({ table, scene, hint }, { picker, asking, followsHint }) {
  if (!scene.choices) return table.you === null ? t("You are watching.") : "";
  if (hint && !hint.path) return t("Looking for a good move…");
  if (followsHint) return t("Try this! Tap the light bulb to move.");
  if (picker.aimed && asking) return t("Tap it again to move.");
  return picker.held ? t("Dots are hops, rings are steps.") : t("Pick a piece.");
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
  if (!online) return lines(t("Reconnecting…"), waitNote(sight), h("span.spinner"));
  if (pending.some(({ at }) => Date.now() - at > LATE)) return lines(t("Sending…"), "", h("span.spinner"));
  if (table.phase === "waiting") return lines(tableTitle(table.code), roomNote(table));
  if (scene.turn === undefined)
    return lines(
      verdictOf(sight),
      view.isEncore ? t("The best chain, once more!") : "",
      h("span.cup", {}, icon("trophy")),
    );

  const title = table.may.move ? turnText(table, scene.turn) : t("%1's turn", seatName(table, scene.turn));
  const warning = warningOf(sight);
  const parts = lines(title, warning || hintOf(sight, view), token(scene.turn), Boolean(warning));
  if (secondsLeft === undefined) return parts;
  const time = `${Math.floor(secondsLeft / 60)}:${String(secondsLeft % 60).padStart(2, "0")}`;
  return [
    ...parts,
    h("span.timer", { role: "timer", class: secondsLeft <= HURRY_SECONDS && "hurry" }, icon("clock"), time),
  ];
}
