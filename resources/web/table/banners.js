// Questions that wait for an answer without stopping the game.

import { button } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { seatName } from "../text/names.js";
import { listed, t } from "../text/text.js";

/** @param {string} key @param {string} text @param {HTMLElement[]} answers */
function banner(key, text, ...answers) {
  return h(
    "div.banner",
    { role: "alert", "data-key": key },
    h("p.grow", {}, text),
    answers.length > 0 && h("div.pair", {}, answers),
  );
}

/** @param {TableFrame} table */
export const isAsked = (table) => Boolean(table.vote?.waitingFor.some((seat) => table.yours.includes(seat)));

/** @param {TableFrame} table @param {Send} send */
export function voteBanner(table, send) {
  if (!table.vote) return undefined;
  const { topic, by, waitingFor } = table.vote;
  const answer = (/** @type {boolean} */ agree) => () => send({ type: "vote", topic, agree });
  if (isAsked(table))
    return banner(
      `asked ${topic}`,
      t(`${topic}.asked`, { name: seatName(table, by) }),
      button(t("no"), answer(false), { icon: "close" }),
      button(t("yes"), answer(true), { icon: "check", class: "primary" }),
    );
  const waiting = t("vote.waiting", { name: listed(waitingFor.map((seat) => seatName(table, seat))) });
  return banner(
    "waiting",
    waiting,
    ...(table.yours.includes(by) ? [button(t("cancel"), answer(false))] : []),
  );
}

/** @param {Sight} sight @param {Send} send */
export function standInBanner({ table, scene }, send) {
  const seat = table.seats.findIndex(
    ({ away, standIn }, at) =>
      away && !standIn && !table.resigned.includes(at) && !scene.seats[at].finished && !scene.seats[at].out,
  );
  if (seat < 0 || table.phase !== "playing" || table.you === null) return undefined;
  const allow = button(t("away.standIn"), () => send({ type: "stand-in", seat }), { class: "primary" });
  return banner(`away ${seat}`, t("away.notice", { name: seatName(table, seat) }), allow);
}
