// Which person of this browser sits in which seat.

import {
  addPerson,
  changePerson,
  currentPerson,
  everyone,
  faceByName,
  nameOf,
  personNamed,
  personWith,
} from "./people.js";

/** @typedef {{ person?: string, name?: string, face?: number }} Sitter */

/** A seat that was taken before people had ids goes by its name. @param {Sitter} seat */
const sitterOf = ({ person, name = "" }) =>
  personWith(person) ??
  everyone().find(({ oldNames }) => !person && oldNames?.includes(name)) ??
  personNamed(name) ??
  everyone().find((each) => nameOf(each) === name);

/** Nobody unless the seat is the reader's. @param {Pick<TableFrame, "seats" | "yours">} table @param {number} seat */
export const personAt = ({ seats, yours }, seat) =>
  yours.includes(seat) ? sitterOf(seats[seat]) : undefined;

/** What `hello`, `sit` and `rename` say of a person. @param {string} [id] By default whoever is playing. */
export function greetingOf(id) {
  const known = personWith(id);
  const person = known ?? currentPerson();
  return { name: nameOf(person), person: known ? id : person.id, face: person.face };
}

/** The id under which the reader's seat was taken. @param {Picture["table"] | undefined} table */
export function ownerOf(table) {
  const seat = table?.seats[table.you ?? -1];
  return seat && (seat.person ?? sitterOf(seat)?.id);
}

/** Whether one person has all the reader's seats: a single one, or both of a team. @param {Pick<TableFrame, "seats" | "yours">} table */
export const hasOnePerson = ({ seats, yours }) =>
  yours.length === 1 || (yours.length === 2 && Boolean(seats[yours[0]]?.both));

/** Whether a seat may be called "you": nobody else sits at this screen, and its person is playing. @param {Pick<TableFrame, "seats" | "yours">} table @param {number} seat */
export function isYou(table, seat) {
  const { id } = currentPerson();
  return hasOnePerson(table) && table.yours.includes(seat) && (personAt(table, seat)?.id ?? id) === id;
}

/** Finds the person of a seat that was played here, and else adds them. @param {Sitter} seat */
export function admit(seat) {
  const { person: id, name = "", face = faceByName(name) } = seat;
  const known = sitterOf(seat);
  if (!known) return addPerson({ id, name, face });
  if (id && !personWith(id)) changePerson(known.id, { also: [...known.also, id] });
  return known;
}

/** Takes in the person whose seat a pass has brought here. A newcomer to this browser is that person. @param {SeatView} seat */
export function welcome(seat) {
  const { name, face = faceByName(name) } = seat;
  if (!currentPerson().name && !sitterOf(seat)) changePerson(currentPerson().id, { name, face });
  admit(seat);
}
