// The rules of progress, which the desktop game shares: stars, and whom to play next.

export const MOST_STARS = 3;
/** A rival that has come no further than this percentage of its way is beaten clearly. */
const CLEAR_WIN = 80;

/** @param {GameResult} result @param {string} person */
export const racerOf = ({ racers }, person) => racers.find((racer) => racer.here && racer.person === person);

/** The CPUs of a game, the strongest first. @param {GameResult} result */
export const cpusOf = ({ racers }) =>
  racers.flatMap(({ rung, ...racer }) => (rung ? { ...racer, rung } : [])).sort((a, b) => b.rung - a.rung);

/** @param {Racer} racer */
export const isAided = ({ helped, headStart }) => helped || headStart > 0;

/** @param {Racer} racer @param {Racer} cpu */
export function starsAgainst(racer, cpu) {
  if (racer.place >= cpu.place) return 0;
  if (isAided(racer)) return 1;
  return cpu.progress <= CLEAR_WIN ? MOST_STARS : 2;
}

/** The best against each rung that has been met. @param {GameResult[]} results @param {string} person */
export function starsOf(results, person) {
  /** @type {Map<number, number>} */
  const best = new Map();
  for (const result of results) {
    const racer = racerOf(result, person);
    if (!racer) continue;
    for (const cpu of cpusOf(result))
      best.set(cpu.rung, Math.max(best.get(cpu.rung) ?? 0, starsAgainst(racer, cpu)));
  }
  return best;
}

/**
 * One up after a win, and one down after two losses in a row. Of two CPUs, the stronger counts.
 * @param {GameResult[]} results The earliest first.
 * @param {string} person
 * @param {number} top The ladder's last rung.
 */
export function suggestedRung(results, person, top) {
  let [rung, losses] = [1, 0];
  for (const result of results) {
    const [racer, [cpu]] = [racerOf(result, person), cpusOf(result)];
    if (!racer || !cpu) continue;
    const won = racer.place < cpu.place;
    losses = won ? 0 : losses + 1;
    // After a step down, the count begins anew.
    rung = cpu.rung + (won ? 1 : losses % 2 === 0 ? -1 : 0);
  }
  return Math.max(1, Math.min(top, rung));
}

/** @param {GameResult} result @param {Racer} racer */
export const isWinner = ({ racers }, racer) =>
  racers.every((other) => other === racer || other.place > racer.place);

/** Each racer's wins in the latest run of games among just these racers. @param {GameResult[]} results @param {Racer[]} racers */
export function runningScore(results, racers) {
  const who = (/** @type {Racer} */ { person, rung }) => JSON.stringify([person, rung]);
  const company = (/** @type {Racer[]} */ all) => all.map(who).sort().join();
  const isAmongThem = results.map((result) => company(result.racers) === company(racers));
  const games = results.slice(isAmongThem.lastIndexOf(false) + 1);
  const winners = games.flatMap((game) => game.racers.filter((racer) => isWinner(game, racer)).map(who));
  // Two CPUs of one rung, or two people of one name, are one side.
  const sides = [...new Map(racers.map((racer) => [who(racer), racer])).values()];
  return {
    games: games.length,
    sides: sides.map((racer) => ({ racer, wins: winners.filter((winner) => winner === who(racer)).length })),
  };
}
