// Figures that follow from the ledger's games.

import { isAided, isWinner, racerOf } from "../progress/standing.js";

/** @param {GameResult[]} results @param {string} person */
export function recordOf(results, person) {
  /** By board, without help or a head start. @type {Map<string, number>} */
  const fewestMoves = new Map();
  let [wins, chain] = [0, 0];
  for (const result of results) {
    const racer = racerOf(result, person);
    if (racer && isWinner(result, racer)) wins++;
    if (racer && racer.chain > chain) chain = racer.chain;
    if (racer?.moves && !isAided(racer))
      fewestMoves.set(result.board, Math.min(racer.moves, fewestMoves.get(result.board) ?? Infinity));
  }
  return { wins, chain, fewestMoves };
}

/** How often each of two people has finished ahead of the other; the most played pair first. @param {GameResult[]} results */
export function familyTally(results) {
  /** @type {Map<string, { pair: string[], wins: number[] }>} */
  const tally = new Map();
  for (const { racers } of results) {
    const people = racers.flatMap(({ person, ...racer }) =>
      person === undefined ? [] : { ...racer, person },
    );
    for (const ahead of people)
      for (const behind of people) {
        if (ahead.place >= behind.place || ahead.person === behind.person || !(ahead.here || behind.here))
          continue;
        const pair = [ahead.person, behind.person].sort();
        const line = tally.get(JSON.stringify(pair)) ?? { pair, wins: [0, 0] };
        line.wins[pair.indexOf(ahead.person)]++;
        tally.set(JSON.stringify(pair), line);
      }
  }
  return [...tally.values()].sort((a, b) => b.wins[0] + b.wins[1] - a.wins[0] - a.wins[1]);
}
