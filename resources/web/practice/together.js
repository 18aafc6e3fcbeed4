// Several people at this screen.

import { button } from "../kit/controls.js";
import { h, patch } from "../kit/dom.js";
import { recall, remember } from "../memory/memory.js";
import { MOST_SEATS, SEAT_COUNTS } from "../net/facts.js";
import { currentPerson, everyone, nameOf, personWith } from "../people/people.js";
import { faceTiles } from "../people/switcher.js";
import { Evener } from "../progress/even.js";
import { accountOf, watchStandings } from "../progress/standings.js";
import { changed, optionsOf, partnersIn, wordsToChoose } from "../rules/options.js";
import { seating } from "../screens/seating.js";
import { chooseRules, chosenRules, evenButton, headStartRow, optionsButton } from "../screens/setup.js";
import { rungName, sideName } from "../text/names.js";
import { t } from "../text/text.js";
import { topBar } from "./parts.js";

/** The chosen rules with just enough seats, on the usual board if theirs has too few. @param {number} people */
function rulesFor(people) {
  const seats = `players=${SEAT_COUNTS.find((count) => count >= people)}`;
  const rules = changed(chosenRules(), seats);
  if (partnersIn(rules).length >= people) return rules;
  return changed(rules, `${wordsToChoose(rules, "board", optionsOf("").board)} ${seats}`);
}

/** Who plays with whom, or against which CPU, where the choice of people does not show it. @param {string} rules @param {string[]} names @param {number} rung */
function lineupText(rules, names, rung) {
  const bySeat = seating(rules, names.length).map((sitter = -1) => names[sitter] ?? rungName(rung));
  const teams = partnersIn(rules).flatMap((partner = -1, seat) =>
    seat < partner ? sideName([bySeat[seat], bySeat[partner]]) : [],
  );
  if (teams.length > 0) return t("Teams: %1", teams.join(" / "));
  return bySeat.length > names.length ? t("%1, a CPU, plays the rest.", rungName(rung)) : "";
}

/** @param {Routes} routes @returns {View} */
export function togetherScreen(routes) {
  const column = h("div.stack");
  const evener = new Evener(draw);
  const last = (recall("together") ?? []).flatMap((id) => personWith(id)?.id ?? []);
  const usual = last.includes(currentPerson().id)
    ? last
    : [currentPerson().id, ...(everyone().length === 2 ? everyone() : []).map(({ id }) => id)];
  /** In the order of their turns. */
  let ids = [...new Set(usual)];
  /** Head starts, by person. @type {Record<string, number>} */
  let steps = {};
  let rules = rulesFor(ids.length);

  /** @param {Person} person */
  function toggle({ id }) {
    ids = ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id].slice(-MOST_SEATS);
    remember("together", ids);
    steps = {};
    rules = rulesFor(ids.length);
    draw();
  }

  /** @param {string} words */
  function change(words) {
    rules = changed(rules, words);
    // The number of seats goes with the people, and not to the next game against a CPU.
    if (!words.startsWith("players=")) chooseRules(words);
  }

  function draw() {
    const people = ids.flatMap((id) => personWith(id) ?? []);
    const isReady = people.length > 1;
    const rung = accountOf(people[0] ?? currentPerson()).standing.suggested;
    const lineup = isReady && lineupText(rules, people.map(nameOf), rung);
    const given = () => ids.map((id) => steps[id] ?? 0);
    const even = isReady ? evener.stepsFor(ids.map((person) => ({ person }))) : [];
    const give = (/** @type {number[]} */ all) => {
      steps = Object.fromEntries(ids.map((id, seat) => [id, all[seat]]));
      draw();
    };
    const headStartRows = (/** @type {() => void} */ refresh) =>
      people.map((person) =>
        headStartRow(nameOf(person), steps[person.id] ?? 0, (size) => {
          steps[person.id] = size;
          refresh();
        }),
      );
    const start = () => {
      remember("together", ids);
      routes.playTogether(people, rules, given(), rung);
    };
    patch(
      column,
      topBar(t("Play together"), routes.home),
      h(
        "section.card.stack",
        {},
        h("h2", {}, t("Who is playing?")),
        h("p.muted", {}, lineup || t("Choose two to six people.")),
        faceTiles(everyone(), toggle, {
          chosen: people,
          added: (person) => (ids.includes(person.id) ? draw() : toggle(person)),
        }),
      ),
      evenButton(people.map(nameOf), even, given(), give),
      optionsButton(draw, {
        people: people.length,
        rules: () => rules,
        change,
        headStartRows,
        hasHeadStart: given().some(Boolean),
      }),
      button(t("Start"), start, {
        icon: "play",
        class: "primary large",
        disabled: !isReady,
        "data-key": "start",
      }),
    );
  }

  draw();
  const stopWatching = watchStandings(draw);
  const close = () => {
    stopWatching();
    evener.close();
  };
  return { element: h("main.listing", {}, column), close };
}
