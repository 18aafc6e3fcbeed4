// The finished games of the people at this browser. Each has a key of its own, which follows from its id: two
// tabs lose nothing of each other's, and nothing is counted twice.

import { keys, read, write } from "../memory/storage.js";
import { folded, personWith } from "../people/people.js";
import { admit } from "../people/seats.js";

const GAME = "progress:game:";
const RECORD = "progress:record:";
const STANDING = "progress:standing:";
/** Entries of a later version are left as they are. */
const VERSIONS = { [GAME]: 2, [RECORD]: 1, [STANDING]: 1 };
/** A browser stores some 5 MB. Older games keep their results, which are much smaller. */
const KEPT_RECORDS = 300;

/** @typedef {keyof typeof VERSIONS} Kind */

/** What storage would not take lasts as long as the page. @type {Map<string, unknown>} */
const unstored = new Map();

/** @param {Kind} kind */
const keysOf = (kind) =>
  [...new Set([...keys(), ...unstored.keys()])].flatMap((key) =>
    key.startsWith(kind) ? key.slice(kind.length) : [],
  );

/** @param {Kind} kind @param {string} key @returns {any} */
function entryAt(kind, key) {
  const entry = unstored.get(kind + key) ?? read(kind + key);
  return entry?.version === VERSIONS[kind] ? entry : undefined;
}

/** @param {Kind} kind @param {string} key @param {object | undefined} fields */
function store(kind, key, fields, lasts = true) {
  const entry = fields && { ...fields, version: VERSIONS[kind] };
  if ((lasts && write(kind + key, entry)) || !entry) unstored.delete(kind + key);
  else unstored.set(kind + key, entry);
}

/** The key is the one that release 1.1 gave the same game. @param {string} id */
const keyOf = (id) => id.replace("-", ":");

/** Nothing if it is damaged. @param {string} key @returns {GameResult | undefined} */
function resultAt(key) {
  const result = entryAt(GAME, key)?.result;
  const isSound = (/** @type {SeatResult} */ seat) => seat?.place >= 0;
  return Array.isArray(result?.seats) && result.seats.every(isSound) ? result : undefined;
}

/** The earliest first. Storage lists its keys in no fixed order. */
const results = () =>
  keysOf(GAME)
    .sort()
    .flatMap((key) => resultAt(key) ?? [])
    .sort((a, b) => (a.at ?? 0) - (b.at ?? 0));

/** @param {string} id */
export const resultWith = (id) => resultAt(keyOf(id));

/** @param {string} id @returns {string | undefined} */
export const recordWith = (id) => entryAt(RECORD, keyOf(id))?.record;

/** @param {GameResult} result @param {boolean} [lasts] Otherwise it is kept only as long as the page. */
export const replaceResult = (result, lasts) => store(GAME, keyOf(result.id), { result }, lasts);

/** @param {{ person?: string }} seat @param {Person} person */
export const isSeatOf = ({ person: id = "" }, person) => id === person.id || person.also.includes(id);

/** The games that they played, the earliest first. @param {Person} person */
export const resultsOf = (person) =>
  results().filter(({ seats }) => seats.some((seat) => seat.here && isSeatOf(seat, person)));

/** What a standing calls a player: a person's present id, or a distant friend's name. @param {{ person?: string, name?: string }} seat */
export const friendKey = ({ person, name }) =>
  personWith(person)?.id ?? person ?? (name ? `@${folded(name)}` : undefined);

/** @param {string} id @param {string} record */
function keepRecord(id, record) {
  store(RECORD, keyOf(id), { record });
  const oldestFirst = results().filter((result) => recordWith(result.id));
  for (const old of oldestFirst.slice(0, -KEPT_RECORDS)) store(RECORD, keyOf(old.id), undefined);
}

/** Games that arrive in one instant still keep their order. */
let keptAt = 0;

/** @param {GameResult} result As the relay gave it. @param {string} [record] @returns {boolean} Whether it is new. */
export function keepResult(result, record) {
  const isNew = !unstored.has(GAME + keyOf(result.id)) && !read(GAME + keyOf(result.id));
  if (isNew) {
    const seats = result.seats.map((seat) => (seat.here ? { ...seat, person: admit(seat).id } : seat));
    replaceResult({ ...result, seats, at: (keptAt = Math.max(Date.now(), keptAt + 1)) });
    // Asks the browser not to clear this storage by itself. Over plain http there is no way to ask.
    navigator.storage?.persist?.();
  }
  // The record of an erased person's game would bring their name back.
  const isWhole =
    resultWith(result.id)?.seats.filter(({ name, rung }) => name ?? rung).length === result.seats.length;
  // A game in which the others were let finish ends again, and its last ending counts.
  const kept = recordWith(result.id);
  if (record && isWhole && record !== kept && (!kept || record.includes("[PlayedOn ")))
    keepRecord(result.id, record);
  return isNew;
}

/** Takes in a person's games from another device. One that is here already counts once. @param {Person} person @param {GameResult[]} games */
export function addGames(person, games) {
  for (const game of games) {
    const theirs = game.seats.map((seat) => ({ ...seat, here: seat.here && isSeatOf(seat, person) }));
    const own = resultWith(game.id);
    if (!theirs.some(({ here }) => here)) continue;
    if (own?.seats.length !== theirs.length) replaceResult({ ...game, seats: theirs });
    else {
      const seats = own.seats.map((seat, index) => (theirs[index].here && !seat.here ? theirs[index] : seat));
      replaceResult({ ...own, seats });
    }
  }
}

/** @param {Person} person @returns {Reckoning | undefined} */
export function reckoningOf({ id }) {
  const entry = entryAt(STANDING, id);
  return entry?.standing?.friends ? entry : undefined;
}

/** @param {Person} person @param {Reckoning} reckoning */
export const keepReckoning = ({ id }, reckoning) => store(STANDING, id, reckoning);

/** @param {Person} person */
export function eraseGamesOf(person) {
  for (const result of results().filter(({ seats }) => seats.some((seat) => isSeatOf(seat, person)))) {
    const seats = result.seats.map((seat) =>
      isSeatOf(seat, person) ? { ...seat, name: undefined, person: undefined, here: false } : seat,
    );
    // An emptied entry stays, or a look at the finished table would count its game again.
    replaceResult({ ...result, seats: seats.some(({ here }) => here) ? seats : [] });
    store(RECORD, keyOf(result.id), undefined);
  }
  // The others' standings name them too.
  for (const key of keysOf(STANDING)) store(STANDING, key, undefined);
}
