// The waiting room.

import { token } from "../board/pieces.js";
import { button, select } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { closeSheet } from "../kit/overlays.js";
import { remember } from "../memory/memory.js";
import { appAddress } from "../net/address.js";
import { facts } from "../net/facts.js";
import { optionRow, optionRows } from "../rules/editor.js";
import { changed } from "../rules/options.js";
import { summaryOf, timerText } from "../rules/words.js";
import { colourName, cpuName, LEVELS, markedName } from "../text/names.js";
import { t } from "../text/text.js";
import { inviteOf, shareInvite } from "./invite.js";
import { removeButton } from "./people.js";

/** @import { Commands } from "./menu.js" */

/** @param {TableFrame} table @param {Send} send @param {number} seat */
function seatRow(table, send, seat) {
  const { kind, host, connected } = table.seats[seat];
  const level = kind === "cpu" ? table.seats[seat].level : undefined;
  const may = (/** @type {"seat" | "sit" | "stand"} */ action) => table.may[action]?.includes(seat);
  const notes = [
    colourName(seat),
    host && t("seat.host"),
    kind === "person" && !connected && t("seat.offline"),
  ];
  /** @type {[string, string][]} */
  const levels = LEVELS.map((each) => [each, level ? t(`level.${each}`) : cpuName(each)]);
  const cpu = () =>
    select(
      t("room.addCpu"),
      [["", t(level ? "room.empty" : "room.addCpu")], ...levels],
      level ?? "",
      (chosen) => send({ type: "seat", seat, cpu: chosen || undefined }),
    );
  return h(
    "li.seat.row",
    { class: kind },
    token(seat),
    h(
      "span.grow",
      {},
      h("b.name", {}, level && may("seat") ? t("cpu") : markedName(table, seat)),
      h("small", {}, notes.filter(Boolean).join(" · ")),
    ),
    may("sit") && button(t("room.sit"), () => send({ type: "sit", seat }), { class: "quiet" }),
    may("stand") && button(t("room.stand"), () => send({ type: "stand", seat }), { class: "quiet" }),
    may("seat") && cpu(),
    removeButton(table, send, table.seats[seat]),
  );
}

/** The table's settings with the changes that are still on their way. @param {Sight} sight */
function settingsOf({ table, pending }) {
  let { rules, timer, listed } = table;
  for (const { request } of pending) {
    if (request.type !== "configure") continue;
    rules = changed(rules, String(request.change ?? ""));
    timer = Number(request.timer ?? timer);
    listed = Boolean(request.listed ?? listed);
  }
  return { rules, timer, listed };
}

/** The host's sheet. @param {Sight} sight @param {Send} send */
export function tableOptions(sight, send) {
  if (!sight.table.may.configure) return [h("p", {}, t("why.not-host"))];
  const { rules, timer, listed } = settingsOf(sight);
  const configure = (/** @type {object} */ fields) => send({ type: "configure", ...fields });
  return [
    optionRows(rules, (change) => {
      remember("rules", changed(rules, change));
      configure({ change });
    }),
    optionRow(
      t("about.timer"),
      t("setup.timer"),
      facts.timers.map((seconds) => [String(seconds), timerText(seconds)]),
      String(timer),
      (value) => configure({ timer: Number(value) }),
    ),
    optionRow(
      t("about.listed"),
      t("setup.listed"),
      [
        ["false", t("listed.false")],
        ["true", t("listed.true")],
      ],
      String(listed),
      (value) => configure({ listed: value === "true" }),
    ),
    button(t("setup.done"), closeSheet, { class: "primary" }),
  ];
}

/** What moves things on, if this guest can. @param {TableFrame} table @param {Commands} commands */
function mainButton({ may, invite }, { send, pass }) {
  const large = { icon: /** @type {const} */ ("play"), class: "primary large" };
  if (may.fill) return button(t("room.fill"), () => send({ type: "fill" }), large);
  if (may.start || may.configure)
    return button(t("room.start"), () => send({ type: "start" }), { ...large, disabled: !may.start });
  return may.pass && appAddress(invite) && button(t("app"), pass, { icon: "app", class: "quiet" });
}

/** @param {TableFrame} table @param {Commands} commands */
export function room(table, commands) {
  const full = table.seats.every(({ kind }) => kind !== "empty");
  const summary = summaryOf(table.rules, table.timer);
  return [
    h(
      "section.card.stack.invite",
      {},
      button(t("invite"), () => shareInvite(table), { icon: "share", class: !full && "primary" }),
      h("p.link", {}, inviteOf(table)),
    ),
    h(
      "ul.card.seats",
      {},
      table.seats.map((_, seat) => seatRow(table, commands.send, seat)),
    ),
    table.may.configure
      ? button(summary, commands.options, { icon: "sliders", class: "summary" })
      : h("p.summary.muted", {}, summary),
    mainButton(table, commands),
  ];
}
