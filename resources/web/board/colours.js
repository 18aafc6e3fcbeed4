// Which colour this page paints each seat in. A colour is named by the seat that has it in the rules.

import { currentPerson } from "../people/people.js";
import { personAt } from "../people/seats.js";

const NAMES = ["red", "yellow", "green", "blue", "white", "purple"];

export const COLOURS = [...NAMES.keys()];

/** A part of a colour's marble, from the palette. @param {number} colour @param {string} part */
export const shade = (colour, part) => `var(--${NAMES[colour]}-${part})`;

let shown = COLOURS;

/** Each of these people in turn swaps with the seat that has their favourite, if it is still free. @param {[seat: number, person?: Person][]} sitters */
function coloursFor(sitters) {
  let colours = COLOURS;
  const taken = new Set();
  for (const [seat, { colour: wanted = -1 } = {}] of sitters) {
    if (!COLOURS.includes(wanted) || taken.has(wanted)) continue;
    taken.add(wanted);
    const own = colours[seat];
    colours = colours.map((colour) => (colour === own ? wanted : colour === wanted ? own : colour));
  }
  return colours;
}

/** For a game that whoever is playing would begin alone. */
export const ownColours = () => coloursFor([[0, currentPerson()]]);

/** Favourites apply only where everyone is at this screen, so that all screens agree. @param {Picture["table"]} table */
export function coloursAt(table) {
  const { seats, yours, watchers, phase } = table;
  const isPrivate = seats.every(({ kind }, seat) => kind === "cpu" || yours.includes(seat));
  if (!isPrivate || watchers.length > 0 || phase === "waiting") return COLOURS;
  /** @type {[number, Person?][]} */
  const sitters = yours.map((seat) => [seat, personAt(table, seat)]);
  // A rematch moves the seats round, and must not change who gets a colour that two want.
  return coloursFor(sitters.sort(([, a], [, b]) => (a?.id ?? "").localeCompare(b?.id ?? "")));
}

/** The custom properties that give `.seat0` and its like their paint. @param {number[]} colours */
export const paints = (colours) =>
  Object.fromEntries(
    colours.flatMap((colour, seat) =>
      ["", "-camp", "-glass", "-inlay"].map((part) => [
        `--seat${seat}${part}`,
        `var(--${NAMES[colour]}${part})`,
      ]),
    ),
  );

/** Paints the whole page for a table, or for none. @param {Picture["table"]} [table] */
export function paintSeats(table) {
  const colours = table ? coloursAt(table) : COLOURS;
  if (String(colours) === String(shown)) return;
  shown = colours;
  for (const [name, value] of Object.entries(paints(shown)))
    document.documentElement.style.setProperty(name, value);
}

/** @param {number} seat */
export const colourOf = (seat) => shown[seat];
