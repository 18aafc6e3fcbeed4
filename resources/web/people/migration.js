// Releases 1.0 and 1.1 knew a person only by name. This turns what they stored into people.

import { inTab } from "../kit/history.js";
import { keptGames } from "../memory/games.js";
import { remember } from "../memory/memory.js";
import { keys, read, write } from "../memory/storage.js";
import { facts } from "../net/facts.js";
import { replaceResult } from "../progress/ledger.js";
import { EASY_KANA } from "../text/easy.js";
import {
  addPerson,
  changePerson,
  everyone,
  faceByName,
  isStored,
  personNamed,
  personWith,
  showsNothing,
  switchTo,
} from "./people.js";

/** What those releases stored for someone who gave no name. */
const GUESTS = ["Guest", "ゲスト"];
const SETTINGS = ["name", "easyKana", "colour", "textSize", "headStart", "lesson", "claimed"];
const GAME = "progress:game:";
const FEAT = "progress:feat:";

/** A tab had copies of its own. @param {string} key */
const setting = (key) => read(key) ?? inTab[key] ?? undefined;

/** The settings were everyone's. @param {string} given */
function personCalled(given) {
  const name = GUESTS.includes(given) || showsNothing(given) ? "" : given;
  return (
    personNamed(name) ??
    addPerson({
      name,
      oldNames: name ? [name] : GUESTS,
      face: faceByName(given || GUESTS[0]),
      language: setting("easyKana") ? EASY_KANA : undefined,
      colour: setting("colour"),
      textSize: setting("textSize") ?? 100,
      headStart: setting("headStart"),
    })
  );
}

/** @param {string} key @param {{ at: number, board: string, racers: any[] }} entry */
function migrateGame(key, { at, board, racers }) {
  const seats = racers.map(({ person: name, place, helped, ...rest }) => ({
    ...rest,
    name: name === "" ? GUESTS[0] : name,
    person: rest.here && typeof name === "string" ? personCalled(name).id : undefined,
    place: place - 1,
    helped: helped || rest.headStart > 0,
  }));
  const people = seats.flatMap(({ person }) => personWith(person) ?? []);
  replaceResult({ id: key.slice(GAME.length).replace(":", "-"), board, at, seats }, people.every(isStored));
}

/** @param {string} key @param {{ kind: string, id: string, person: string }} feat */
function migrateFeat(key, { kind, id, person: name }) {
  const person = personCalled(name);
  const note = { stars: facts.mostStars, most: facts.mostStars };
  changePerson(person.id, { puzzles: { ...person.puzzles, [kind === "daily" ? `day-${id}` : id]: note } });
  if (isStored(person)) write(key, undefined);
}

/** An old entry goes only once storage holds what replaces it, so this may run any number of times. */
export function migratePeople() {
  const isFirst = everyone().length === 0;
  const name = setting("name");
  const hasSettings = SETTINGS.some((key) => setting(key) !== undefined);
  const player = isFirst && hasSettings ? personCalled(typeof name === "string" ? name : "") : undefined;
  if (player) {
    changePerson(player.id, { lesson: setting("lesson") });
    switchTo(player);
    if (name && !player.name) remember("nameless", true);
  }
  for (const key of keys().sort()) {
    const entry = key.startsWith(GAME) || key.startsWith(FEAT) ? read(key) : undefined;
    if (entry?.version !== 1) continue;
    if (key.startsWith(FEAT) && typeof entry.person === "string") migrateFeat(key, entry);
    else if (
      Array.isArray(entry.racers) &&
      entry.racers.every((/** @type {any} */ racer) => racer?.place > 0)
    )
      migrateGame(key, entry);
  }
  for (const { picture } of isFirst ? keptGames() : [])
    for (const seat of picture?.table.yours ?? []) personCalled(picture?.table.seats[seat].name ?? "");
  for (const key of player && isStored(player) ? SETTINGS : []) {
    write(key, undefined);
    delete inTab[key];
  }
}
