import { colourOf } from "../board/colours.js";
import { facts } from "../net/facts.js";
import { lookUp, t } from "./text.js";

/** @type {Level[]} */
export const LEVELS = ["easy", "normal", "hard"];

/** @param {Level} level */
export const rungOfLevel = (level) => facts.ladder.findIndex((row) => row.level === level) + 1;

/** Nothing unless a CPU has the seat. A game that an earlier release listed has only a level. @param {SeatView} seat */
export const rungOf = ({ kind, rung, level }) =>
  kind === "cpu" ? (rung ?? rungOfLevel(level ?? "normal")) : undefined;

/** @param {number} rung */
export const rungNumber = (rung) => t("rung", { rung });

/** @param {number} rung */
export const rungName = (rung) =>
  lookUp(`character.${facts.ladder[rung - 1]?.character}`) ?? rungNumber(rung);

/** Easy, Normal or Hard where the rung is one of them. @param {number} rung */
export const rungTitle = (rung) => lookUp(`level.${facts.ladder[rung - 1]?.level}`) ?? rungNumber(rung);

/** @param {string | undefined} person As the ledger knows them. */
export const personName = (person) => person || t("name.default");

/** @param {number} steps */
export const headStartName = (steps) => lookUp(`headStart.${steps}`) ?? String(steps);

/** @param {Pick<TableFrame, "seats">} table @param {number} seat */
export function seatName(table, seat) {
  const { kind, name } = table.seats[seat];
  if (kind === "empty") return t("room.empty");
  const rung = rungOf(table.seats[seat]);
  return rung ? rungName(rung) : name;
}

/** A seat's name, marked where it is the reader's own. @param {TableFrame} table @param {number} seat */
export function markedName(table, seat) {
  return table.yours.includes(seat)
    ? t("seat.youNamed", { name: seatName(table, seat) })
    : seatName(table, seat);
}

/** @param {number} seat */
export const colourName = (seat) => lookUp(`colour.${colourOf(seat)}`) ?? "";

/** `K7MQ-2XPD`, for reading aloud. @param {string} code */
export const tableTitle = (code) => t("room.title", { code: `${code.slice(0, 4)}-${code.slice(4)}` });

/** @param {{ text?: string, phrase?: string }} line */
export const chatText = (line) => line.text ?? lookUp(`phrase.${line.phrase}`) ?? "…";

/** Nothing for a notice that is newer than this page. @param {NoticeFrame} notice @param {TableFrame} table */
export function noticeText({ what, seat, name, you, move = "" }, table) {
  const values = { move, name: name ?? (seat === undefined ? "" : seatName(table, seat)) };
  return (you && lookUp(`news.${what}.you`, values)) || lookUp(`news.${what}`, values);
}

/** @param {Pick<Picture, "table" | "scene">} sight */
export function hasWon({ table, scene }) {
  const first = scene.places?.[0] ?? [];
  return first.length === 1 && table.yours.includes(first[0]);
}

/** @param {Pick<Picture, "table" | "scene">} sight */
export function verdictOf(sight) {
  const first = sight.scene.places?.[0] ?? [];
  if (first.length !== 1) return t("result.draw");
  return hasWon(sight) ? t("result.won") : t("result.winner", { name: seatName(sight.table, first[0]) });
}
