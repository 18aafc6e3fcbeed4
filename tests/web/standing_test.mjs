// The rules of progress, without a browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { familyTally, recordOf } from "../../resources/web/practice/tally.js";
import { runningScore, starsOf, suggestedRung } from "../../resources/web/progress/standing.js";

const person = (name, place, rest) => ({
  person: name,
  here: true,
  place,
  helped: false,
  headStart: 0,
  ...rest,
});
const cpu = (rung, place, progress = 90) => ({ rung, here: false, place, progress });
const game = (...racers) => ({ board: "diamond6", racers });
const win = (rung, progress, rest) => game(person("Aya", 1, rest), cpu(rung, 2, progress));
const loss = (rung) => game(person("Aya", 2), cpu(rung, 1));
const stars = (...games) => Object.fromEntries(starsOf(games, "Aya"));

test("a win earns two stars, three if it is clear, and one with any aid; the best is kept", () => {
  assert.deepEqual(stars(win(1, 81), win(2, 80), loss(3)), { 1: 2, 2: 3, 3: 0 });
  assert.deepEqual(stars(win(1, 50, { helped: true }), win(2, 50, { headStart: 1 })), { 1: 1, 2: 1 });
  assert.deepEqual(stars(win(1, 80), win(1, 99), loss(1)), { 1: 3 });
  assert.deepEqual(stars(game(person("Aya", 2), cpu(4, 1), cpu(7, 3))), { 4: 0, 7: 2 });
  assert.deepEqual(stars(game(person("Aya", 1), cpu(4, 1))), { 4: 0 });
  assert.deepEqual(stars(win(1, 50, { here: false })), {});
});

test("the suggestion goes up after a win, and down after two losses in a row", () => {
  const after = (...games) => suggestedRung(games, "Aya", 15);
  assert.equal(after(), 1);
  assert.equal(after(win(9), win(4)), 5);
  assert.equal(after(win(4), loss(5)), 5);
  assert.equal(after(loss(5), game(person("Aya", 1), person("Ken", 2)), loss(5)), 4);
  assert.equal(after(loss(5), win(5), loss(6)), 6);
  assert.equal(after(loss(5), loss(5), loss(4)), 4);
  assert.equal(after(loss(5), loss(5), loss(4), loss(4)), 3);
  assert.equal(after(loss(1), loss(1)), 1);
  assert.equal(after(win(15)), 15);
});

test("the running score is that of the latest games among the same players, whatever their colours", () => {
  const games = [
    game(person("Aya", 1), person("Ken", 2)),
    game(person("Ken", 2), person("Aya", 3), cpu(3, 1)),
    game(person("Aya", 1), person("Ken", 2)),
    game(person("Ken", 1), person("Aya", 2)),
    game(person("Ken", 2), person("Aya", 1)),
  ];
  const { games: count, sides } = runningScore(games, games[0].racers);
  assert.deepEqual([count, ...sides.map(({ wins }) => wins)], [3, 2, 1]);
  assert.deepEqual(familyTally(games), [{ pair: ["Aya", "Ken"], wins: [3, 2] }]);
});

test("the fewest moves are those of a game without aid", () => {
  const games = [
    win(1, 90, { moves: 30, chain: 5 }),
    win(1, 90, { moves: 9, headStart: 3 }),
    win(1, 90, { moves: 25, chain: 3 }),
    loss(1),
  ];
  assert.deepEqual(recordOf(games, "Aya"), { wins: 3, chain: 5, fewestMoves: new Map([["diamond6", 25]]) });
});
