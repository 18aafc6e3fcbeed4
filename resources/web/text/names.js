import { colourOf } from "../board/colours.js";
import { sidesOf } from "../board/lineup.js";
import { facts } from "../net/facts.js";
import { currentPerson, nameOf, personWith } from "../people/people.js";
import { isYou } from "../people/seats.js";
import { t } from "./text.js";

/** @type {Level[]} */
export const LEVELS = ["easy", "normal", "hard"];

/** @param {Level} level */
export const rungOfLevel = (level) => facts.ladder.findIndex((row) => row.level === level) + 1;

/** Nothing unless a CPU has the seat. A stored picture may have only its level. @param {SeatView} seat */
export const rungOf = ({ kind, rung, level }) =>
  kind === "cpu" ? (rung ?? rungOfLevel(level ?? "normal")) : undefined;

/** @param {number} rung */
export const rungNumber = (rung) => t("Level %1", rung);

/** @returns {Words} */
const characters = () => ({
  chick: t("Chick"),
  frog: t("Frog"),
  rabbit: t("Rabbit"),
  turtle: t("Turtle"),
  cat: t("Cat"),
  tanuki: t("Tanuki"),
  monkey: t("Monkey"),
  fox: t("Fox"),
  owl: t("Owl"),
  crane: t("Crane"),
  tiger: t("Tiger"),
  wolf: t("Wolf"),
  bear: t("Bear"),
  dragon: t("Dragon"),
  phoenix: t("Phoenix"),
});

/** @param {Level} level */
export const levelName = (level) => ({ easy: t("Easy"), normal: t("Normal"), hard: t("Hard") })[level];

/** @param {number} rung */
export const rungName = (rung) => characters()[facts.ladder[rung - 1]?.character] ?? rungNumber(rung);

/** Easy, Normal or Hard where the rung is one of them. @param {number} rung */
export function rungTitle(rung) {
  const level = facts.ladder[rung - 1]?.level;
  return level ? levelName(level) : rungNumber(rung);
}

/** Someone of this browser goes by their present name. @param {{ person?: string, name?: string, rung?: number }} player */
export const playerName = ({ person, name, rung }) =>
  rung ? rungName(rung) : nameOf(personWith(person) ?? { name });

/** @param {number} steps */
export const headStartName = (steps) => [t("None"), t("Small"), t("Medium"), t("Large")][steps];

/** @param {Pick<TableFrame, "seats">} table @param {number} seat */
export function seatName(table, seat) {
  const view = table.seats[seat];
  return view.kind === "empty" ? t("Empty") : playerName({ ...view, rung: rungOf(view) });
}

/** A seat's name, marked where it is the reader's own. @param {TableFrame} table @param {number} seat */
export function markedName(table, seat) {
  return isYou(table, seat) ? t("%1 (you)", seatName(table, seat)) : seatName(table, seat);
}

/** @param {number} colour */
export const nameOfColour = (colour) =>
  [t("Red"), t("Yellow"), t("Green"), t("Blue"), t("White"), t("Purple")][colour];

/** @param {number} seat */
export const colourName = (seat) => nameOfColour(colourOf(seat));

/** `K7MQ-2XPD`, for reading aloud. @param {string} code */
export const tableTitle = (code) => t("Table %1", `${code.slice(0, 4)}-${code.slice(4)}`);

/** @returns {Words} */
const phrases = () => ({
  hello: t("Hello!"),
  "good-luck": t("Good luck!"),
  "nice-move": t("Nice move!"),
  oops: t("Oops!"),
  thanks: t("Thanks!"),
  "one-moment": t("One moment"),
  "good-game": t("Good game!"),
  "once-more": t("One more?"),
});

/** @param {{ text?: string, phrase?: string }} line */
export const chatText = ({ text, phrase = "" }) => text ?? phrases()[phrase] ?? "…";

/** The seats of the one player or team in first place; none after a tie. @param {Picture} sight */
export function winnersOf({ board, scene }) {
  const [first = [], second] = sidesOf(board, scene.places?.[0] ?? []);
  return second ? [] : first;
}

/** @param {Picture} sight */
export const hasWon = (sight) => winnersOf(sight).some((seat) => sight.table.yours.includes(seat));

/** @param {string[]} names Of a player, or of partners. */
export const sideName = ([one, other = one]) => (one === other ? one : t("%1 and %2", one, other));

/** @param {string[]} names Of a player, or of partners. */
const winsText = (names) =>
  new Set(names).size > 1 ? t("%1 win!", sideName(names)) : t("%1 wins!", names[0]);

/** @param {Picture} sight */
export function verdictOf(sight) {
  const { table } = sight;
  const winners = winnersOf(sight);
  const own = winners.filter((seat) => isYou(table, seat));
  if (winners.length === 0) return t("A tie!");
  if (own.length > 0) return own.length === winners.length ? t("You win!") : t("Your team wins!");
  const names = table.seats.map((_, seat) => seatName(table, seat));
  const hasNamesakes = winners.some((seat) => names.filter((name) => name === names[seat]).length > 2);
  return winsText(winners.map((seat) => (hasNamesakes ? colourName(seat) : names[seat])));
}

/** The same, of a game whose table is not at hand. @param {GameResult} result */
export function verdictOfResult({ seats, teams }) {
  const winners = seats.filter(({ place }) => place === 0);
  if (winners.length !== (teams ? 2 : 1)) return t("A tie!");
  const [own, ...others] = seats.filter(({ here }) => here);
  const isAlone = own?.place === 0 && others.every((other) => other.person === own.person);
  if (!isAlone || (personWith(own.person) ?? currentPerson()).id !== currentPerson().id)
    return winsText(winners.map(playerName));
  return winners.every(({ here }) => here) ? t("You win!") : t("Your team wins!");
}

/** @param {Picture["table"]} table @param {number} seat */
export function turnText(table, seat) {
  if (!isYou(table, seat)) return t("%1's turn", seatName(table, seat));
  return table.yours.length > 1 ? t("Your turn: %1", colourName(seat)) : t("Your turn");
}
