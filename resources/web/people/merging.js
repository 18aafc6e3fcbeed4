// Making two people one, and making one none.

import { forgetGame, keptGames } from "../memory/games.js";
import { keepAnalysis, keptAnalyses } from "../memory/studies.js";
import { dropSpentTables } from "../net/tables.js";
import { addGames, eraseGamesOf, isSeatOf, resultsOf, resultWith } from "../progress/ledger.js";
import { mergedNotes } from "../progress/puzzles.js";
import {
  addPerson,
  changePerson,
  currentPerson,
  everyone,
  personNamed,
  personWith,
  removePerson,
} from "./people.js";
import { personAt } from "./seats.js";

/** The heir takes over the other's ids and achievements, and keeps their own name and choices. @param {Person} heir @param {Person} other */
function absorb(heir, other) {
  changePerson(heir.id, {
    also: [...new Set([...heir.also, other.id, ...other.also])].filter((id) => id !== heir.id),
    oldNames: [...(heir.oldNames ?? []), ...(other.oldNames ?? [])],
    lesson: !heir.lesson || other.lesson === "done" ? other.lesson : heir.lesson,
    puzzles: mergedNotes(heir.puzzles, other.puzzles),
  });
}

/** @param {Person} heir @param {Person} other */
export function merge(heir, other) {
  absorb(heir, other);
  removePerson(other);
}

/** @param {Person} person */
export function erase(person) {
  for (const { code, picture } of keptGames()) {
    const people = picture?.table.yours.map((seat) => personAt(picture.table, seat)) ?? [];
    if (people.length > 0 && people.every((each) => each?.id === person.id)) forgetGame(code);
  }
  dropSpentTables();
  // An analysis of their game has their name, whoever made it.
  for (const analysis of keptAnalyses())
    if ([analysis, ...(resultWith(analysis.id)?.seats ?? [])].some((each) => isSeatOf(each, person)))
      keepAnalysis(analysis.id, undefined);
  eraseGamesOf(person);
  removePerson(person);
}

/** Who here is the person from another device. @param {Person} person */
export const counterpartOf = ({ id, also, name }) =>
  [id, ...also].map(personWith).find(Boolean) ?? (name ? personNamed(name) : undefined);

/** The person whom a new browser begins with, while nobody has named them or played a game as them. */
export function placeholder() {
  const person = currentPerson();
  const hasPlayed = resultsOf(person).length + keptGames().length > 0;
  return everyone().length === 1 && !person.name && !hasPlayed ? person : undefined;
}

/** @param {CarriedProgress} carried */
export function takeIn({ person, games }) {
  const heir = counterpartOf(person);
  const unused = placeholder();
  if (!heir) addPerson(person);
  else {
    // Two who were merged over there are one here too.
    for (const id of [person.id, ...person.also]) {
      const twin = personWith(id);
      if (twin && twin.id !== heir.id) merge(personWith(heir.id) ?? heir, twin);
    }
    absorb(personWith(heir.id) ?? heir, person);
  }
  if (unused && !heir) merge(person, unused);
  addGames(person, games);
  return personWith(person.id) ?? person;
}
