// What each person's games add up to. The relay works that out, and is sent only the games that its last
// answer does not cover.

import { facts, fitsFrame } from "../net/facts.js";
import { Tutor } from "../net/tutor.js";
import { everyone } from "../people/people.js";
import { friendKey, keepReckoning, keepResult, reckoningOf, resultsOf } from "./ledger.js";

let isAsking = false;

/** Tells whether games are still those that were sent: another tab, or a clock put back, may change them. @param {GameResult[]} games */
function digestOf(games) {
  const text = JSON.stringify(games);
  let digest = 0;
  for (let index = 0; index < text.length; index++) digest = (digest * 31 + text.charCodeAt(index)) | 0;
  return digest;
}

/** Their games, in which each player goes by one key. @param {Person} person */
const gamesOf = (person) =>
  resultsOf(person).map((game) => ({
    ...game,
    seats: game.seats.map((seat) => (seat.rung ? seat : { ...seat, person: friendKey(seat) })),
  }));

/** The last answer that holds, the games that it has `counted`, and those still `waiting`. @param {Person} person */
export function accountOf(person) {
  const [games, kept] = [gamesOf(person), reckoningOf(person)];
  const holds = kept && kept.digest === digestOf(games.slice(0, kept.covers));
  const { covers, standing } = holds ? kept : { covers: 0, standing: facts.newcomer };
  return { standing, counted: games.slice(0, covers), waiting: games.slice(covers) };
}

/** Nothing until they have played a CPU. @param {Standing | undefined} standing */
export const ratingOf = (standing) => (standing?.ratings.length ? standing.rating.value : undefined);

/**
 * Only the records against these games' rivals go along, since all of them might not fit a frame.
 * @param {Person} person @param {Standing} standing @param {GameResult[]} games
 */
function requestFor({ id }, standing, games) {
  const among = games.flatMap(({ seats }) => seats.map(({ person }) => person));
  const friends = Object.fromEntries(Object.entries(standing.friends).filter(([key]) => among.includes(key)));
  return { type: /** @type {const} */ ("standing"), person: id, from: { ...standing, friends }, games };
}

/** @param {Tutor} tutor @param {Person} person */
async function askAboutNextGames(tutor, person) {
  const { standing: before, counted, waiting } = accountOf(person);
  let count = 1;
  while (count < waiting.length && fitsFrame(requestFor(person, before, waiting.slice(0, count + 1))))
    count++;
  const batch = waiting.slice(0, count);
  const { standing } = await tutor.ask(requestFor(person, before, batch));
  const [covers, digest] = [counted.length + count, digestOf([...counted, ...batch])];
  // They may have been erased meanwhile.
  if (digest !== digestOf(gamesOf(person).slice(0, covers))) return;
  const friends = { ...before.friends, ...standing.friends };
  keepReckoning(person, { covers, digest, standing: { ...standing, friends } });
}

/** Has the relay count every game that waits, as soon as it can be reached. */
export async function catchUp() {
  const whoWaits = () => everyone().find((person) => accountOf(person).waiting.length > 0);
  if (isAsking || whoWaits() === undefined) return;
  isAsking = true;
  const tutor = Tutor.dial(() => {});
  for (let person; (person = whoWaits()) !== undefined;) await askAboutNextGames(tutor, person);
  tutor.close();
  isAsking = false;
  dispatchEvent(new Event("standings"));
}

/** Does nothing before the end, or for a watcher. @param {SceneFrame} scene */
export function recordResult({ result }) {
  if (!result) return;
  keepResult(result);
  catchUp();
}

/** Follows this tab's answers, and the other tabs'. @param {() => void} changed @returns {() => void} Stops it. */
export function watchStandings(changed) {
  const life = new AbortController();
  const { signal } = life;
  addEventListener("standings", changed, { signal });
  addEventListener("storage", ({ key }) => /progress:|person:/.test(key ?? "") && changed(), { signal });
  return () => life.abort();
}
