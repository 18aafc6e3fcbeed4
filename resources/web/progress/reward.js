// Words for what a finished game has earned.

import { nameOf, personWith } from "../people/people.js";
import { hasOnePerson, isYou } from "../people/seats.js";
import { playerName, rungName, sideName } from "../text/names.js";
import { listed, t } from "../text/text.js";
import { resultWith } from "./ledger.js";
import { accountOf } from "./standings.js";

/**
 * @typedef {object} Reward
 * @property {number} [stars]
 * @property {string} [news]
 * @property {string} [score] From the second game in a row among the same players.
 * @property {string} [scoreCaption]
 * @property {{ rung: number, text: string, person: Person }} [next] Another opponent who would suit now.
 */

/** @param {Earnings} earned @param {Person | undefined} named Unless they are called "you". @returns {Reward} */
function starsIn({ beat, stars }, named) {
  if (!beat) return {};
  const name = rungName(beat);
  const news = [
    t("You beat %1! With a hint, an undo or a head start, a win earns one star.", name),
    t("You beat %1! Win by a longer way for the third star.", name),
    t("You beat %1 by a long way!", name),
  ];
  return { stars, news: named ? t("%1 beat %2!", nameOf(named), name) : news[stars - 1] };
}

/** @param {Earnings} earned @param {boolean} isAlone At this screen. @returns {Reward} */
function scoreIn({ run, score }, isAlone) {
  if (run < 2 || score.length < 2) return {};
  const named = (/** @type {Scorer} */ scorer) => playerName({ ...scorer, person: scorer.key });
  const names = score.map((line) => sideName([line, line.partner ?? line].map(named)));
  return {
    score: score.map(({ wins }) => wins).join(" – "),
    scoreCaption: isAlone ? t("against %1", listed(names.slice(1))) : names.join(" – "),
  };
}

/**
 * Empty for a seat that is not the reader's, and unless this is its person's last game that has been counted.
 * @param {Pick<Sight, "table" | "scene">} sight @param {number} seat @returns {Reward}
 */
export function rewardOf({ table, scene: { result } }, seat) {
  if (result?.practice) return { news: t("This was practice, so it earns nothing.") };
  const own = result && resultWith(result.id)?.seats[seat];
  const person = own?.here && personWith(own.person);
  if (!person) return {};
  const { standing, counted } = accountOf(person);
  if (counted.pop()?.id !== result?.id) return {};
  const { latest } = standing;
  return {
    ...starsIn(latest, isYou(table, seat) ? undefined : person),
    ...scoreIn(latest, hasOnePerson(table)),
    next: latest.next ? { rung: latest.next, text: t("Play %1", rungName(latest.next)), person } : undefined,
  };
}
