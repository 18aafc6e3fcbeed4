// The head starts that make a game even. The core works out each pair's.

import { Tutor } from "../net/tutor.js";
import { personWith } from "../people/people.js";
import { friendKey } from "./ledger.js";
import { accountOf, ratingOf } from "./standings.js";

/** @typedef {{ person?: string, name?: string, rung?: number, partner?: number }} Player */

/** Gives the head starts for any players, as far as it knows them, and tells when it knows more. */
export class Evener {
  /** By the question. @type {Map<string, number>} */
  #answers = new Map();
  /** @type {Tutor | undefined} */
  #tutor;
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
  }

  /** Each player's steps: enough against the strongest of their rivals. @param {Player[]} players */
  stepsFor(players) {
    const standings = players.map(({ person }) => {
      const known = personWith(person);
      return known && accountOf(known).standing;
    });
    const steps = players.map(() => 0);
    standings.forEach((own, first) => {
      players.forEach((rival, second) => {
        // Two people of this browser are compared once.
        if (!own || (standings[second] && second <= first) || rival.partner === first) return;
        const lead = own.friends[friendKey(rival) ?? ""]?.lead ?? 0;
        const even = rival.rung
          ? own.evenStarts[rival.rung - 1]
          : this.#ask({ rating: ratingOf(own), other: ratingOf(standings[second]), lead });
        const weaker = even > 0 ? first : second;
        steps[weaker] = Math.max(steps[weaker], Math.abs(even));
      });
    });
    return steps;
  }

  close() {
    this.#tutor?.close();
  }

  /** @param {{ rating?: number, other?: number, lead: number }} question */
  #ask(question) {
    const key = JSON.stringify(question);
    const isKnown = question.lead !== 0 || (question.rating !== undefined && question.other !== undefined);
    if (isKnown && !this.#answers.has(key)) {
      this.#answers.set(key, 0);
      (this.#tutor ??= Tutor.dial(() => {})).ask({ type: "even", ...question }).then(({ steps }) => {
        this.#answers.set(key, steps);
        this.#changed();
      });
    }
    return this.#answers.get(key) ?? 0;
  }
}
