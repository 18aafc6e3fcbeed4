// Games that ended while the guest was away. The relay keeps them, whatever has become of their table.

import { keepResult } from "../progress/ledger.js";
import { catchUp } from "../progress/standings.js";

/** @import { Link } from "./link.js" */

/**
 * @param {Link} link
 * @param {string} code
 * @param {number} [since] The epoch that the guest last saw there.
 * @returns {boolean} Whether it went out.
 */
export const askForEndings = (link, code, since) => link.send({ type: "games", code, since });

/** @param {GamesFrame} frame @returns {GameResult[]} Those that are new to this browser. */
export function fileEndings({ facts, records }) {
  const fresh = facts.flatMap(({ yours, result }, index) =>
    yours.length > 0 && keepResult(result, records[index]) ? result : [],
  );
  if (fresh.length > 0) catchUp();
  return fresh;
}
