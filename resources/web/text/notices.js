import { isYou } from "../people/seats.js";
import { seatName } from "./names.js";
import { t } from "./text.js";

/** @param {string} name @param {string} move @returns {Words} */
const aboutAnyone = (name, move) => ({
  timeout: t("%1 ran out of time, so %2 was played for them.", name, move),
  takeback: t("%1 took a move back.", name),
  resigned: t("%1 has resigned.", name),
  departed: t("%1 has left the table.", name),
  returned: t("%1 is back.", name),
  "new-host": t("%1 is the host now.", name),
  "stand-in": t("A CPU is playing for %1.", name),
  resumed: t("%1 is playing again.", name),
  skipped: t("%1 can't move, so their turn is skipped.", name),
  resting: t("%1 is home, and waits for their partner.", name),
  out: t("%1 can't move, and is out.", name),
  nudge: t("%1 has been reminded to move.", name),
  reseated: t("%1 has taken the seat.", name),
  removed: t("The host has removed %1.", name),
  stopped: t("Only CPUs were left racing, so the game has ended."),
  declined: t("%1 said no to a request.", name),
  "game-begun": t("The game has begun, so you are watching."),
  "no-seat": t("Every seat is taken, so you are watching."),
});

/** @param {string} move @returns {Words} */
const aboutYou = (move) => ({
  timeout: t("Your time ran out, so %1 was played for you.", move),
  takeback: t("Your move was taken back."),
  resigned: t("You have resigned."),
  returned: t("You are back at the table."),
  "new-host": t("You are the host now."),
  "stand-in": t("A CPU is playing for you."),
  resumed: t("You are playing again."),
  skipped: t("You can't move, so your turn is skipped."),
  resting: t("That colour is home. Now it waits for its partner."),
  out: t("You can't move, so you are out."),
  nudge: t("The others are waiting for your move."),
  reseated: t("The seat is yours."),
});

/** @param {NoticeFrame} notice @param {TableFrame} table */
export function noticeText({ what, seat, name, you, move = "" }, table) {
  const who = name ?? (seat === undefined ? "" : seatName(table, seat));
  const isTheirs = you && (table.yours.length === 0 || isYou(table, table.yours[0]));
  return (isTheirs && aboutYou(move)[what]) || aboutAnyone(who, move)[what];
}
