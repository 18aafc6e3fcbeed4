// The people who play at this browser.

import { recall, recallInTab, remember, rememberInTab } from "../memory/memory.js";
import { Shelf } from "../memory/shelf.js";
import { facts, MOST_SEATS } from "../net/facts.js";
import { t } from "../text/text.js";

const VERSION = 1;
const shelf = new Shelf("person:", "people");

/** @typedef {Person & { version: number, since: number }} Kept */

/** Screens ask at every move. @type {Kept[] | undefined} */
let cached;
addEventListener("storage", () => (cached = undefined));
addEventListener("pageshow", () => (cached = undefined));

/** In the order in which they came. @returns {Person[]} */
export function everyone() {
  if (cached) return cached;
  /** @type {Kept[]} */
  const all = shelf.ids().map((id) => shelf.get(id));
  return (cached = all
    .filter((kept) => kept?.version === VERSION && typeof kept.name === "string")
    .filter(({ also, puzzles }) => Array.isArray(also) && puzzles)
    .sort((a, b) => a.since - b.since));
}

/** @param {string} id @param {Person | undefined} person */
function store(id, person) {
  const since = Math.max(Date.now(), ...(cached ?? []).map((other) => other.since + 1));
  shelf.put(id, person && { since, ...person, version: VERSION });
  cached = undefined;
}

/** Whether they will outlast this tab. @param {Person} person */
export const isStored = ({ id }) => !shelf.isOnlyInTab(id);

/** @param {string | undefined} id Theirs, or that of someone who was merged into them. */
export const personWith = (id = "") =>
  everyone().find((person) => person.id === id || person.also.includes(id));

/** What is the same in all the ways to type a name. @param {string} name */
export const folded = (name) => name.normalize("NFKC").toUpperCase().toLowerCase().normalize("NFKC").trim();

/** @param {string} name */
export const showsNothing = (name) => /^[\s\p{Cc}\p{Cf}\p{Default_Ignorable_Code_Point}\u2800]*$/u.test(name);

/** As a relay would keep it. @param {string} name */
export const cleanName = (name) =>
  [...name.replace(/[\p{Cc}\p{Bidi_Control}\ufeff]/gu, "").trim()].slice(0, facts.nameLength).join("");

/** @param {{ name?: string }} person */
export const nameOf = ({ name }) => name || t("Guest");

/** @param {string} name */
export const personNamed = (name) => everyone().find((person) => folded(person.name) === folded(name));

/** The face of someone who has chosen none, as in core/record/persona.h. @param {string} name */
export const faceByName = (name) => name.split("").reduce((sum, unit) => sum + unit.charCodeAt(0), 0) % 6;

/** One that nobody here has, while there is any. */
function freshFace() {
  const all = Array.from({ length: facts.faces }, (_, face) => face);
  const free = all.filter((face) => everyone().every((person) => person.face !== face));
  const among = free.length > 0 ? free : all;
  return among[Math.floor(Math.random() * among.length)];
}

const newId = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) => byte.toString(16).padStart(2, "0")).join(
    "",
  );

/** @param {Partial<Person>} [fields] @returns {Person} */
export function addPerson({ id = newId(), face = freshFace(), ...fields } = {}) {
  const person = { id, name: "", face, also: [], textSize: 100, puzzles: {}, ...fields };
  store(id, person);
  return person;
}

/** @param {string} id @param {Partial<Person>} fields */
export function changePerson(id, fields) {
  cached = undefined;
  const person = personWith(id);
  if (person) store(person.id, { ...person, ...fields });
}

/** Their games are the ledger's to erase. @param {Person} person */
export const removePerson = ({ id }) => store(id, undefined);

/** Whoever is playing in this tab. There is always someone. */
export function currentPerson() {
  const person =
    personWith(recallInTab("player")) ?? personWith(recall("playing")) ?? everyone()[0] ?? addPerson();
  rememberInTab("player", person.id);
  return person;
}

/** @param {Partial<Person>} fields */
export const changeCurrent = (fields) => changePerson(currentPerson().id, fields);

/** Other tabs go on with whom they have greeted. @param {Person} person */
export function switchTo({ id }) {
  remember("playing", id);
  rememberInTab("player", id);
}

/** Whether they have given a name, or have chosen to go without. */
export const isIntroduced = () => Boolean(currentPerson().name || recall("nameless"));

/** A name and choices from a link or a file, with whatever is out of range brought back into it. @param {any} given */
export function checkedChoices({ name, face, colour, language, textSize, headStart }) {
  /** @param {any} value @param {number} least @param {number} most @returns {number | undefined} */
  const within = (value, least, most) =>
    Number.isInteger(value) && value >= least && value <= most ? value : undefined;
  const mostSteps = Math.max(...facts.headStarts);
  const shown = typeof name === "string" && !showsNothing(name) ? cleanName(name) : "";
  return {
    name: shown,
    face: within(face, 0, facts.faces - 1) ?? faceByName(shown),
    colour: within(colour, 0, MOST_SEATS - 1),
    language: typeof language === "string" && /^[a-z]{2,3}(-\w{2,8})*$/.test(language) ? language : undefined,
    textSize: within(textSize, 100, 200) ?? 100,
    headStart: within(headStart, -mostSteps, mostSteps),
  };
}
