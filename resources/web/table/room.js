// The waiting room.

import { token } from "../board/pieces.js";
import { boardPreview } from "../board/preview.js";
import { button, select } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { closeSheet, showSheet } from "../kit/overlays.js";
import { remember } from "../memory/memory.js";
import { appAddress } from "../net/address.js";
import { facts } from "../net/facts.js";
import { seatFace } from "../progress/faces.js";
import { optionRow, optionRows } from "../rules/editor.js";
import { changed } from "../rules/options.js";
import { summaryOf, timerText } from "../rules/words.js";
import { nameForm } from "../screens/name.js";
import { colourName, headStartName, LEVELS, markedName, rungName, rungOf, seatName } from "../text/names.js";
import { t } from "../text/text.js";
import { inviteOf, shareInvite } from "./invite.js";
import { removeButton } from "./people.js";

/** @import { Commands } from "./menu.js" */

/** The three levels come first, and then the whole ladder. @param {TableFrame} table @param {Send} send @param {number} seat */
function cpuChoice(table, send, seat) {
  const rung = rungOf(table.seats[seat]);
  /** @type {[string, string][]} */
  const levels = LEVELS.map((level) => [level, t(`level.${level}`)]);
  /** @type {[string, string][]} */
  const rungs = facts.ladder.map((_, index) => [
    String(index + 1),
    t("room.rung", { rung: index + 1, name: rungName(index + 1) }),
  ]);
  return select(
    t("room.addCpu"),
    [["", t(rung ? "room.empty" : "room.addCpu")], ...levels, ...rungs],
    rung ? (facts.ladder[rung - 1].level ?? String(rung)) : "",
    (chosen) =>
      send({
        type: "seat",
        seat,
        ...(Number(chosen) ? { rung: Number(chosen) } : { cpu: chosen || undefined }),
      }),
  );
}

/** For someone who has a seat, while another is free. @param {TableFrame} table @param {Send} send */
function companionButton({ may, you }, send) {
  const seat = may.sit?.[0];
  if (seat === undefined || you === null) return undefined;
  const ask = () => {
    const { form, input } = nameForm(t("name.join"), (name) => {
      closeSheet();
      send({ type: "sit", seat, name });
    });
    input.value = "";
    // `patch` leaves an element alone that it is given again, and with it what has been typed.
    showSheet(t("room.companion"), () => [form]);
  };
  return button(t("room.companion"), ask, { icon: "person", class: "quiet companion" });
}

/** @param {TableFrame} table @param {Send} send */
const headStartRows = (table, send) =>
  (table.may.headStart ?? []).map((seat) =>
    optionRow(
      t("about.headStart"),
      t("headStart.of", {
        name: table.seats[seat].kind === "empty" ? colourName(seat) : seatName(table, seat),
      }),
      facts.headStarts.map((steps) => [String(steps), headStartName(steps)]),
      String(table.seats[seat].headStart ?? 0),
      (steps) => send({ type: "head-start", seat, steps: Number(steps) }),
    ),
  );

/** @param {TableFrame} table @param {Send} send @param {number} seat */
function seatRow(table, send, seat) {
  const { kind, host, connected, headStart } = table.seats[seat];
  const may = (/** @type {"seat" | "sit" | "stand"} */ action) => table.may[action]?.includes(seat);
  const notes = [
    colourName(seat),
    kind === "cpu" && t("cpu"),
    host && t("seat.host"),
    headStart && t("headStart.of", { name: headStartName(headStart) }),
    kind === "person" && !connected && t("seat.offline"),
  ];
  return h(
    "li.seat.row",
    { class: kind },
    h("span.who", {}, seatFace(table, seat), token(seat)),
    h(
      "span.grow",
      {},
      h("b.name", {}, markedName(table, seat)),
      h("small", {}, notes.filter(Boolean).join(" · ")),
    ),
    may("sit") && button(t("room.sit"), () => send({ type: "sit", seat }), { class: "quiet" }),
    may("stand") && button(t("room.stand"), () => send({ type: "stand", seat }), { class: "quiet" }),
    may("seat") && cpuChoice(table, send, seat),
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
    boardPreview(rules),
    optionRows(rules, (change) => {
      remember("rules", changed(rules, change));
      configure({ change });
    }),
    headStartRows(sight.table, send),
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
    button(t("setup.done"), closeSheet, { icon: "check", class: "primary" }),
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
    companionButton(table, commands.send),
    table.may.configure
      ? button(summary, commands.options, { icon: "sliders", class: "summary" })
      : h("p.summary.muted", {}, summary),
    mainButton(table, commands),
  ];
}
