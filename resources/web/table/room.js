// The waiting room.

import { COLOURS } from "../board/colours.js";
import { isCrowd, sidesOf } from "../board/lineup.js";
import { token } from "../board/pieces.js";
import { boardPreview } from "../board/preview.js";
import { button, select } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { closeSheet, showSheet } from "../kit/overlays.js";
import { remember } from "../memory/memory.js";
import { appAddress } from "../net/address.js";
import { facts } from "../net/facts.js";
import { everyone } from "../people/people.js";
import { greetingOf, personAt } from "../people/seats.js";
import { faceTiles } from "../people/switcher.js";
import { seatFace } from "../progress/faces.js";
import { optionRow, optionRows } from "../rules/editor.js";
import { changed, partnersIn } from "../rules/options.js";
import { summaryOf, timerText } from "../rules/words.js";
import { levelButtons } from "../screens/levels.js";
import { evenButton, headStartRow } from "../screens/setup.js";
import { colourName, headStartName, markedName, rungName, rungOf, seatName } from "../text/names.js";
import { t, tc } from "../text/text.js";
import { inviteButton, inviteOf } from "./invite.js";
import { askToRemove } from "./people.js";

/** @import { Evener } from "../progress/even.js" */
/** @import { Commands } from "./menu.js" */

/** The three levels, and then the whole ladder. @param {SeatView} view @param {(fields: object) => void} choose */
function cpuChoices(view, choose) {
  /** @type {[string, string][]} */
  const rungs = facts.ladder.map((_, index) => [
    String(index + 1),
    tc("a level and its opponent", "%1. %2", index + 1, rungName(index + 1)),
  ]);
  return [
    h("h3", {}, t("Add a CPU")),
    levelButtons((cpu) => choose({ cpu })),
    select(
      t("Add a CPU"),
      [["", t("Another CPU…")], ...rungs],
      String(rungOf(view) ?? ""),
      (rung) => rung && choose({ rung: Number(rung) }),
    ),
  ];
}

/** All that can be done with one seat. @param {TableFrame} table @param {Send} send @param {number} seat */
export function seatActions(table, send, seat) {
  const view = table.seats[seat];
  if (!view) return [];
  const may = (/** @type {"seat" | "sit" | "both" | "stand"} */ action) => table.may[action]?.includes(seat);
  /** @param {string} type @param {object} [fields] */
  const ask = (type, fields) => {
    closeSheet();
    send({ type, seat, ...fields });
  };
  const standing = everyone().filter(({ id }) => table.yours.every((own) => personAt(table, own)?.id !== id));
  const chooseCompanion = () =>
    showSheet(t("Who is playing?"), () => [faceTiles(standing, ({ id }) => ask("sit", greetingOf(id)))]);
  return [
    may("both") && button(t("Play both colours"), () => ask("sit", { both: true }), { icon: "link" }),
    ...(may("seat") ? cpuChoices(view, (fields) => ask("seat", fields)) : []),
    may("seat") && view.kind === "cpu" && button(t("Empty this seat"), () => ask("seat"), { icon: "close" }),
    may("sit") &&
      table.you !== null &&
      button(t("Add a second person at this screen"), chooseCompanion, { icon: "people" }),
    may("sit") && button(t("Sit here"), () => ask("sit"), { icon: "person" }),
    may("stand") && button(t("Watch"), () => ask("stand"), { icon: "eye" }),
    table.may.remove?.includes(view.guest ?? -1) &&
      button(t("Remove %1", view.name), () => askToRemove(send, view), { icon: "close" }),
  ].filter(Boolean);
}

/** @param {TableFrame} table @param {Send} send @param {Evener} evener */
function evenOffer(table, send, evener) {
  const { seats, may } = table;
  if (!may.headStart?.length || seats.some(({ kind }) => kind === "empty")) return undefined;
  const given = seats.map(({ headStart = 0 }) => headStart);
  const players = seats.map((view, seat) => ({
    name: view.name,
    rung: rungOf(view),
    person: personAt(table, seat)?.id,
    partner: partnersIn(table.rules)[seat],
  }));
  const give = (/** @type {number[]} */ all) =>
    all.forEach((steps, seat) => steps !== given[seat] && send({ type: "head-start", seat, steps }));
  return evenButton(
    seats.map((_, seat) => seatName(table, seat)),
    evener.stepsFor(players),
    given,
    give,
  );
}

/** @param {TableFrame} table @param {Send} send */
const headStartRows = (table, send) =>
  (table.may.headStart ?? []).map((seat) =>
    headStartRow(
      table.seats[seat].kind === "empty" ? colourName(seat) : seatName(table, seat),
      table.seats[seat].headStart ?? 0,
      (steps) => send({ type: "head-start", seat, steps }),
    ),
  );

/** A tap on it leads to all that can be done with the seat. @param {TableFrame} table @param {Commands} commands @param {number} seat */
function seatRow(table, commands, seat) {
  const { kind, host, connected, headStart } = table.seats[seat];
  const partner = partnersIn(table.rules)[seat];
  const notes = [
    partner === undefined ? colourName(seat) : t("%1, with %2", colourName(seat), colourName(partner)),
    kind === "cpu" && t("CPU"),
    host && t("Host"),
    headStart && t("Head start: %1", headStartName(headStart)),
    kind === "person" && !connected && t("Offline"),
  ];
  const words = [
    h("span.who", {}, seatFace(table, seat), token(seat)),
    h(
      "span.grow",
      {},
      h("b.name", {}, markedName(table, seat)),
      h("small", {}, notes.filter(Boolean).join(" · ")),
    ),
  ];
  const hasActions = seatActions(table, commands.send, seat).length > 0;
  const offer = kind === "empty" && (table.may.seat ? t("Add a CPU") : table.you === null && t("Sit here"));
  return h(
    "li.seat",
    { class: kind, "data-partner": partner !== undefined && (seat < partner ? "follows" : "precedes") },
    hasActions
      ? h(
          "button.row",
          { type: "button", onclick: () => commands.seat(seat) },
          words,
          offer ? h("span.offer", {}, offer) : icon("next"),
        )
      : h("div.row", {}, words),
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
  if (!sight.table.may.configure) return [h("p", {}, t("Only the host can do that."))];
  const { rules, timer, listed } = settingsOf(sight);
  const configure = (/** @type {object} */ fields) => send({ type: "configure", ...fields });
  return [
    boardPreview(rules, COLOURS),
    optionRows(rules, (change) => {
      remember("rules", changed(rules, change));
      configure({ change });
    }),
    headStartRows(sight.table, send),
    optionRow(
      t("When time runs out, a CPU makes that one move."),
      t("Turn timer"),
      facts.timers.map((seconds) => [String(seconds), timerText(seconds)]),
      String(timer),
      (value) => configure({ timer: Number(value) }),
    ),
    optionRow(
      t("Anyone can join a listed table, and chat is phrases only."),
      t("In the lobby"),
      [
        ["false", t("Not listed")],
        ["true", t("Listed for anyone")],
      ],
      String(listed),
      (value) => configure({ listed: value === "true" }),
    ),
    button(t("Done"), closeSheet, { icon: "check", class: "primary" }),
  ];
}

/** What moves things on, if this guest can. @param {TableFrame} table @param {Commands} commands */
function mainButton({ may, invite, seats }, { send, pass }) {
  const large = { icon: /** @type {const} */ ("play"), class: "primary large", "data-key": "main" };
  const isAlone = seats.filter(({ kind }) => kind === "person").length === 1;
  if (may.fill)
    return button(
      isAlone ? t("Play a CPU instead") : t("Start with a CPU"),
      () => send({ type: "fill" }),
      large,
    );
  const empty = (may.seat ?? []).filter((seat) => seats[seat].kind === "empty");
  const fill = () => {
    for (const seat of empty) send({ type: "seat", seat, cpu: "normal" });
    send({ type: "start" });
  };
  if (isCrowd(seats) && empty.length > 0)
    return button(t("Start, with CPUs in the empty seats"), fill, large);
  if (may.start || may.configure)
    return button(t("Start"), () => send({ type: "start" }), { ...large, disabled: !may.start });
  return (
    may.pass && appAddress(invite) && button(t("Open in the app"), pass, { icon: "app", class: "quiet" })
  );
}

/** @param {Sight} sight @param {Commands} commands @param {Evener} evener */
export function room({ table, board }, commands, evener) {
  const full = table.seats.every(({ kind }) => kind !== "empty");
  const summary = summaryOf(table.rules, table.timer);
  return [
    table.invite &&
      h("section.card.stack.invite", {}, inviteButton(table, !full), h("p.link", {}, inviteOf(table))),
    h(
      "ul.card.seats",
      {},
      sidesOf(board)
        .flat()
        .map((seat) => seatRow(table, commands, seat)),
    ),
    evenOffer(table, commands.send, evener),
    table.may.configure
      ? button(summary, commands.options, { icon: "sliders", class: "quiet summary" })
      : h("p.summary.muted", {}, summary),
    mainButton(table, commands),
  ];
}
