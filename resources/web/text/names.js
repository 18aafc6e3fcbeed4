import { lookUp, t } from "./text.js";

/** @type {Level[]} */
export const LEVELS = ["easy", "normal", "hard"];

/** @param {Level} level */
export const cpuName = (level) => t("seat.cpu", { level: t(`level.${level}`) });

/** @param {TableFrame} table @param {number} seat */
export function seatName(table, seat) {
  const { kind, name, level } = table.seats[seat];
  if (kind === "empty") return t("room.empty");
  return level ? cpuName(level) : name;
}

/** A seat's name, marked where it is the reader's own. @param {TableFrame} table @param {number} seat */
export function markedName(table, seat) {
  return table.yours.includes(seat)
    ? t("seat.youNamed", { name: seatName(table, seat) })
    : seatName(table, seat);
}

/** @param {number} seat */
export const colourName = (seat) => lookUp(`colour.${seat}`) ?? "";

/** `K7MQ-2XPD`, for reading aloud. @param {string} code */
export const tableTitle = (code) => t("room.title", { code: `${code.slice(0, 4)}-${code.slice(4)}` });

/** @param {ChatFrame} line */
export const chatText = (line) => line.text ?? lookUp(`phrase.${line.phrase}`) ?? "…";
