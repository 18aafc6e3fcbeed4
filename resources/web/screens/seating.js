// Who takes which seat of a game at this screen, and the requests that follow its `open`.

import { recall, remember } from "../memory/memory.js";
import { currentPerson } from "../people/people.js";
import { greetingOf } from "../people/seats.js";
import { optionRow } from "../rules/editor.js";
import { partnersIn } from "../rules/options.js";
import { t } from "../text/text.js";

/** @typedef {"cpu" | "self" | "people"} Partnering */

/** The ways in which so many people can get partners, the usual one first. @param {string} rules @param {number} people @returns {Partnering[]} */
function partnerings(rules, people) {
  const partners = partnersIn(rules);
  if (partners[0] === undefined || 2 * people > partners.length) return [];
  return people > 1 ? ["people", "cpu", "self"] : ["cpu", "self"];
}

/** @param {string} rules @param {number} people */
function partnering(rules, people) {
  const ways = partnerings(rules, people);
  return ways.find((way) => way === recall("partnering")) ?? ways[0];
}

/** For each seat, which of the people has it; nobody where a CPU plays. @param {string} rules @param {number} people */
export function seating(rules, people) {
  const [partners, way] = [partnersIn(rules), partnering(rules, people)];
  /** @type {(number | undefined)[]} */
  const sitters = partners.map(() => undefined);
  let next = 0;
  partners.forEach((partner = -1, seat) => {
    if (next === people || sitters[seat] !== undefined) return;
    sitters[seat] = next++;
    if (way === "self") sitters[partner] = sitters[seat];
    else if (way === "people" && next < people) sitters[partner] = next++;
  });
  return sitters;
}

/** Only where there is a choice. @param {string} rules @param {number} people @param {() => void} changed */
export function partnerRow(rules, people, changed) {
  const ways = partnerings(rules, people);
  if (ways.length === 0) return undefined;
  const words = {
    cpu: [t("A CPU"), t("A CPU plays the colour opposite yours, and helps you.")],
    self: [t("Play both colours"), t("One person moves both colours of a team.")],
    people: [t("Each other"), t("The people here pair up, in the order in which they were chosen.")],
  };
  const chosen = partnering(rules, people);
  return optionRow(
    words[chosen][1],
    t("Partner"),
    ways.map((way) => [way, words[way][0]]),
    chosen,
    (way) => {
      remember("partnering", way);
      changed();
    },
  );
}

/** @param {(Person | undefined)[]} sitters By seat. @param {number[]} headStarts By seat. @param {number} rung @returns {Outgoing[]} */
const requests = (sitters, headStarts, rung) => [
  ...sitters.map((person, seat) => {
    if (!person) return { type: "seat", seat, rung };
    if (sitters.findIndex((other) => other?.id === person.id) < seat)
      return { type: "sit", seat, both: true };
    return { ...(seat === 0 ? { type: "rename" } : { type: "sit", seat }), ...greetingOf(person.id) };
  }),
  ...headStarts.flatMap((steps, seat) => (steps > 0 ? { type: "head-start", seat, steps } : [])),
  { type: "start" },
];

/** @param {number} rung @param {string} rules @param {number} steps The guest's side's, or below zero the others'. */
export function cpuSetup(rung, rules, steps) {
  const sitters = seating(rules, 1).map((sitter) => (sitter === undefined ? undefined : currentPerson()));
  const headStarts = partnersIn(rules).map((partner, seat) => (seat === 0 || partner === 0 ? steps : -steps));
  // Whoever opens a table has its first seat already.
  return requests(sitters, headStarts, rung).slice(1);
}

/** @param {Person[]} people @param {string} rules @param {number[]} headStarts By person. @param {number} rung */
export function togetherSetup(people, rules, headStarts, rung) {
  const sitters = seating(rules, people.length);
  return requests(
    sitters.map((sitter = -1) => people[sitter]),
    sitters.map((sitter = -1) => headStarts[sitter] ?? 0),
    rung,
  );
}
