// The daily puzzle, and the packs.

import { button } from "../kit/controls.js";
import { h, patch } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { Tutor } from "../net/tutor.js";
import { currentPerson } from "../people/people.js";
import { personFace } from "../progress/faces.js";
import { dailyKey, isDue, starsAt } from "../progress/puzzles.js";
import { t, tn } from "../text/text.js";
import { dateOf, goldStar, topBar, troubleText, watchDate } from "./parts.js";
import { packNames } from "./words.js";

const WEEK = 7;

/** An unsolved one, else one that has come back. @param {string[]} ids @param {Person} person */
export const firstDue = (ids, person) =>
  ids.find((id) => starsAt(person, id) === 0) ?? ids.find((id) => isDue(person, id, dateOf()));

/** The puzzles that needed help on an earlier day. @param {Routes} routes @param {Pack[]} packs */
function comebacks(routes, packs) {
  const person = currentPerson();
  const due = packs
    .flatMap(({ ids }) => ids)
    .filter((id) => starsAt(person, id) > 0 && isDue(person, id, dateOf()));
  const label = tn("Try %n puzzle again for more stars", "Try %n puzzles again for more stars", due.length);
  return (
    due.length > 0 &&
    button(label, () => routes.open(`puzzles/${due[0]}`), { icon: "again", class: "comebacks" })
  );
}

/** @param {Routes} routes */
function dailyCard(routes) {
  const days = Array.from(
    { length: WEEK },
    (_, day) => starsAt(currentPerson(), dailyKey(dateOf(WEEK - 1 - day))) > 0,
  );
  const isDone = days[WEEK - 1];
  return h(
    "section.daily.card.stack",
    {},
    h("h2", {}, t("Today's puzzle")),
    h(
      "div.week",
      {
        role: "img",
        "aria-label": tn(
          "Solved on %n of the last 7 days",
          "Solved on %n of the last 7 days",
          days.filter(Boolean).length,
        ),
      },
      days.map((done) => h("i", { class: done && "tick" }, done && icon("check"))),
    ),
    button(isDone ? t("Solved! Look again") : t("Solve it"), () => routes.open("puzzles/daily"), {
      class: !isDone && "primary",
    }),
  );
}

/** @param {Routes} routes @param {Pack[]} packs */
function packRows(routes, packs) {
  const person = currentPerson();
  return packs.map(({ key, ids }, index) => {
    const done = ids.filter((id) => starsAt(person, id) > 0).length;
    const stars = ids.reduce((sum, id) => sum + starsAt(person, id), 0);
    const open = () => routes.open(`puzzles/${firstDue(ids, person) ?? ids[0]}`);
    return h(
      "button.way.pack",
      { type: "button", onclick: open, "--hue": 140 - (140 * index) / packs.length },
      done === ids.length ? h("span.tick", {}, icon("check")) : h("span.grade", {}, String(index + 1)),
      h(
        "span.grow",
        {},
        h("b", {}, packNames()[key] ?? key),
        h("span.meter", { "--done": `${(100 * done) / ids.length}%` }),
      ),
      h(
        "small",
        {},
        t("%1 / %2", done, ids.length),
        stars > 0 && h("span.total", {}, goldStar(), String(stars)),
      ),
    );
  });
}

/** @param {Routes} routes @returns {View} */
export function packsScreen(routes) {
  const list = h("div.packs");
  /** @param {string} [trouble] */
  const wait = (trouble) => {
    if (!list.querySelector(".pack"))
      patch(list, h("p.empty", { role: "status" }, trouble ? troubleText(trouble) : t("Connecting…")));
  };
  wait();
  const tutor = Tutor.dial(wait);
  /** @type {Pack[] | undefined} */
  let packs;
  const daily = h("div.stack");
  const draw = () => {
    patch(daily, dailyCard(routes), packs && comebacks(routes, packs));
    if (packs) patch(list, packRows(routes, packs));
  };
  draw();
  tutor.ask({ type: "puzzles", date: dateOf() }).then((shelf) => {
    packs = shelf.packs;
    draw();
  });
  const stopWatching = watchDate(draw);
  const close = () => {
    stopWatching();
    tutor.close();
  };
  const column = h(
    "div.stack",
    {},
    topBar(t("Puzzles"), routes.home, personFace(currentPerson())),
    daily,
    list,
  );
  return { element: h("main.listing", {}, column), close };
}
