// What a finished game gives its reader to be proud of.

import { isCrowd } from "../board/lineup.js";
import { countByCpu } from "../net/mirror.js";
import { hasOnePerson } from "../people/seats.js";
import { winnersOf } from "../text/names.js";
import { t, tn } from "../text/text.js";

/** The seats whose figures are shown, the best placed first. A watcher is told of the winner. @param {Sight} sight */
export function heroesOf({ table, scene }) {
  const order = scene.places?.flat() ?? [];
  const own = order.filter((seat) => table.yours.includes(seat));
  if (own.length === 0) return order.slice(0, 1);
  // The podium of four or six leaves room for few.
  return own.slice(0, hasOnePerson(table) || (own.length > 2 && isCrowd(order)) ? 1 : undefined);
}

/** The longest chain that was played at this screen, or for a watcher anyone's. @param {Sight} sight */
export const bestChain = ({ table, scene }) =>
  scene.chains
    ?.flatMap((chain, seat) =>
      chain && (table.you === null || table.yours.includes(seat)) ? { ...chain, seat } : [],
    )
    .sort((a, b) => b.path.length - a.path.length)[0];

/** @param {Sight} sight */
export function cheerOf(sight) {
  const { table, scene, board } = sight;
  if (!hasOnePerson(table)) return t("Good game!");
  const [seat] = table.yours;
  const { home, finished } = scene.seats[seat];
  if (winnersOf(sight).includes(seat)) return t("Congratulations!");
  if (finished) return t("Every piece is home. Well played!");
  return 3 * (board.set - home) <= home ? t("So close!") : home > 0 ? t("Well played!") : t("Nice try!");
}

/** @param {Sight} sight @param {number} seat */
export function figuresOf(sight, seat) {
  const { scene, board } = sight;
  const moves = scene.movers.split(String(seat)).length - 1 - countByCpu(sight, [seat]);
  return [
    [String(moves), tn("move", "moves", moves)],
    // Whoever has lost is shown how far they came, not how far behind they were.
    winnersOf(sight).includes(seat) && scene.margin
      ? [`+${scene.margin}`, tn("piece ahead", "pieces ahead", scene.margin)]
      : [`${scene.seats[seat].home}/${board.set}`, tn("piece home", "pieces home", board.set)],
  ];
}
