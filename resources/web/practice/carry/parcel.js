// One person and their games, as a file or a link. The desktop game reads and writes the same.

import { facts, MOST_SEATS } from "../../net/facts.js";
import { checkedChoices } from "../../people/people.js";
import { isSeatOf, resultsOf } from "../../progress/ledger.js";
import { t } from "../../text/text.js";
import { textIn, textInLink, TooLarge } from "./packing.js";

const FORMAT = 1;
const MOST_BYTES = 16 * 1024 * 1024;

/** Its message is for the player. */
class Unreadable extends Error {}

const damaged = () => new Unreadable(t("This is not a player's progress, or it is incomplete."));
const tooLarge = () => new Unreadable(t("This is too large to be a player's progress."));

/** @param {Person} person */
export function parcelOf(person) {
  const { id, also, lesson, puzzles } = person;
  const games = resultsOf(person).map((game) => ({
    ...game,
    seats: game.seats.map((seat) => ({ ...seat, here: (seat.here && isSeatOf(seat, person)) || undefined })),
  }));
  return JSON.stringify({
    format: FORMAT,
    person: { id, ...checkedChoices(person), also, lesson, puzzles },
    games,
  });
}

/** @param {unknown} id */
const isId = (id) => typeof id === "string" && /^[\da-f]{1,32}$/.test(id);

/** @param {any} value @param {number} least @param {number} most */
const isWithin = (value, least, most) => Number.isInteger(value) && value >= least && value <= most;

/** One bad field would have the core refuse all of the person's games. @param {any} seat @returns {SeatResult} */
function checkedSeat({
  name,
  person,
  rung,
  here,
  place = 0,
  helped,
  absent,
  progress,
  moves,
  chain,
  headStart,
}) {
  const isSound =
    [place, progress, moves, chain, headStart].every((count) => isWithin(count ?? 0, 0, 100_000)) &&
    [here, helped, absent].every((flag) => typeof (flag ?? false) === "boolean") &&
    [name, person].every((text) => typeof (text ?? "") === "string" && (text ?? "").length <= 100) &&
    isWithin(rung ?? 1, 1, facts.ladder.length);
  if (!isSound) throw damaged();
  const fields = { name, person, rung, here, place, helped, absent, progress, moves, chain, headStart };
  return /** @type {SeatResult} */ (
    Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null))
  );
}

/** @param {unknown} value */
const flag = (value) => value === true || undefined;

/** @param {any} game @returns {GameResult} */
function checkedGame({ id, board = "", seats, teams, longHops, practice, at = 0 }) {
  const isSound = [id, board].every((text) => typeof text === "string" && text.length <= 200);
  if (!isSound || !isWithin(at, 0, 8e15) || seats.length > MOST_SEATS) throw damaged();
  return {
    id,
    board,
    seats: seats.map(checkedSeat),
    teams: flag(teams),
    longHops: flag(longHops),
    practice: flag(practice),
    at,
  };
}

/** @param {any} note @returns {PuzzleNote} */
const checkedNote = ({ stars, day, most }) => ({
  stars: isWithin(stars, 0, facts.mostStars) ? stars : 0,
  day: typeof day === "string" ? day : undefined,
  most: isWithin(most, 1, facts.mostStars) ? most : facts.mostStars,
});

/** @param {Promise<string>} text @returns {Promise<CarriedProgress>} */
async function read(text) {
  try {
    const { format, person, games } = JSON.parse(await text);
    if (format > FORMAT)
      throw new Unreadable(t("This progress comes from a newer version. Update the game to open it."));
    const { id, also = [], lesson, puzzles = {} } = person;
    if (format !== FORMAT || !isId(id)) throw damaged();
    return {
      format,
      person: {
        id,
        ...checkedChoices(person),
        also: also.filter(isId),
        lesson: typeof lesson === "string" ? lesson : undefined,
        puzzles: Object.fromEntries(Object.entries(puzzles).map(([key, note]) => [key, checkedNote(note)])),
      },
      games: games.map(checkedGame),
    };
  } catch (error) {
    throw error instanceof Unreadable ? error : error instanceof TooLarge ? tooLarge() : damaged();
  }
}

/** @param {Blob} file */
export const readFile = (file) => read(textIn(file.stream(), MOST_BYTES));

/** @param {string} data What followed `#person=`. */
export const readLink = (data) => read(textInLink(data, MOST_BYTES));
