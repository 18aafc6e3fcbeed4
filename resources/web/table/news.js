// How the table catches the guest's attention: toasts, sounds and the tab's title.

import { notify } from "../kit/attention.js";
import { announce, toast } from "../kit/overlays.js";
import { sounds } from "../kit/sound.js";
import { tableAddress } from "../net/address.js";
import { hasCompany, rivalsOf } from "../screens/calls.js";
import { hasWon, seatName, turnText } from "../text/names.js";
import { noticeText } from "../text/notices.js";
import { reasonText } from "../text/reasons.js";
import { t, tn } from "../text/text.js";
import { isNudged } from "./banners.js";

/** @param {string} reason */
export function refuse(reason) {
  sounds.refuse();
  toast(reasonText(reason));
}

/** @param {NoticeFrame} notice @param {TableFrame} table */
export function tellNotice(notice, table) {
  const text = noticeText(notice, table);
  const resigns = notice.what === "resigned";
  // The podium says so, and a toast would push its buttons about.
  if (resigns && table.phase === "over") return;
  if (text) announce(resigns ? `${text} ${noticeText({ ...notice, what: "stand-in" }, table)}` : text);
  if (notice.what !== "nudge" || !notice.you) return;
  sounds.nudge();
  // Chrome complains of a vibration in a page that has never been touched.
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([200, 100, 200]);
}

/** @param {{ topic: Topic, by: number }} declined @param {TableFrame} table */
export function tellDeclined({ topic, by }, table) {
  if (table.yours.includes(by)) return;
  const name = seatName(table, by);
  announce(
    topic === "rematch" ? t("%1 said no to another game.", name) : t("%1 said no to the takeback.", name),
  );
}

/** Nothing if it is no longer news. @param {NoticeFrame} notice @param {TableFrame} table */
export function missedText(notice, table) {
  const { what, you, seat = -1 } = notice;
  const isStale = what === "stand-in" ? !table.seats[seat]?.standIn : what === "declined" && you;
  return isStale ? undefined : noticeText(notice, table);
}

/** @param {number} count */
export const byCpuText = (count) =>
  tn("A CPU played %n move for you.", "A CPU played %n moves for you.", count);

/** Sounds what is new and concerns this guest; catching up after a lost link is silent. @param {Sight} before @param {Sight} sight */
export function signal(before, sight) {
  const { table, scene } = sight;
  if (scene.choices && !before.scene.choices && hasCompany(table))
    notify(
      turnText(table, scene.turn ?? 0),
      rivalsOf({ code: table.code, picture: sight }),
      tableAddress(table.code),
    );
  if (!before.online) return;
  const began = before.table.phase !== "playing" && sight.table.phase === "playing";
  const called = document.hidden && sight.scene.choices && !before.scene.choices;
  if (hasWon(sight) && !hasWon(before)) sounds.win();
  else if (before.table.phase === "playing" && sight.table.phase === "over") sounds.applause();
  else if (began || called || (sight.table.may.answer && !before.table.may.answer)) sounds.notice();
}

/** Whether a move may come at any moment. @param {Sight} sight */
export const isLive = ({ table, online }) =>
  online &&
  table.phase === "playing" &&
  table.seats.every(
    ({ kind, connected, standIn }, seat) =>
      kind !== "person" || connected || standIn || table.resigned.includes(seat),
  );

/** @param {Sight} sight */
export function callOf({ table, scene, online }) {
  if (!online || !scene.choices) return "";
  return isNudged(table) ? t("The others are waiting for your move.") : turnText(table, scene.turn ?? 0);
}
