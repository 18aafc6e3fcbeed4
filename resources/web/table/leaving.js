// The questions before leaving a table. Going to the front page asks none, as it keeps the seat.

import { askFirst } from "../kit/overlays.js";
import { t } from "../text/text.js";

/** Whether the invite link dies with this guest's leaving. @param {Picture["table"]} table */
export function wouldClose({ phase, quick, seats, watchers, guest }) {
  const isAlone = [...seats, ...watchers].every((other) => (other.guest ?? guest) === guest);
  return phase === "waiting" && !quick && isAlone;
}

/** @param {() => void} leave */
export const askToClose = (leave) => askFirst(t("close.ask"), t("close.detail"), t("close.yes"), leave);

/** @param {TableFrame} table @param {() => void} leave */
export function askToLeave(table, leave) {
  if (wouldClose(table)) askToClose(leave);
  else if (table.phase === "playing" && table.you !== null)
    askFirst(t("leave.ask"), t("leave.detail"), t("leave"), leave);
  else leave();
}
