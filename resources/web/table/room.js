// The waiting room.

import { token } from "../board/pieces.js";
import { button, iconButton, select } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { remember } from "../kit/memory.js";
import { askFirst, closeSheet } from "../kit/overlays.js";
import { appAddress } from "../net/address.js";
import { optionRow, optionRows, summaryOf, timerText } from "../screens/options.js";
import { colourName, cpuName, LEVELS, markedName } from "../text/names.js";
import { t } from "../text/text.js";
import { inviteOf, shareInvite } from "./invite.js";

const TIMERS = [0, 30, 60, 120];

/** @param {TableFrame} table @param {Send} send @param {{ guest?: number, name: string }} person */
export function removeButton(table, send, { guest, name }) {
  if (!table.youHost || guest === undefined || guest === table.guest) return undefined;
  const remove = () => send({ type: "remove", guest });
  const ask = () =>
    askFirst(t("room.remove.ask", { name }), t("room.remove.detail"), t("room.remove.yes"), remove);
  return iconButton("close", t("room.remove", { name }), ask);
}

/** @param {TableFrame} table @param {Send} send @param {number} seat */
function seatRow(table, send, seat) {
  const { kind, level, host, connected } = table.seats[seat];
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
      h("b.name", {}, level && table.youHost ? t("cpu") : markedName(table, seat)),
      h("small", {}, notes.filter(Boolean).join(" · ")),
    ),
    kind === "empty" && button(t("room.sit"), () => send({ type: "sit", seat }), { class: "quiet" }),
    kind === "person" ? removeButton(table, send, table.seats[seat]) : table.youHost && cpu(),
  );
}

/** The host's sheet. @param {TableFrame} table @param {Send} send */
export function tableOptions(table, send) {
  const configure = (/** @type {object} */ change) => send({ type: "configure", ...change });
  const timers = TIMERS.map(
    (seconds) => /** @type {[string, string]} */ ([String(seconds), timerText(seconds)]),
  );
  /** @type {[string, string][]} */
  const listings = [
    ["false", t("listed.false")],
    ["true", t("listed.true")],
  ];
  return [
    optionRows(table.rules, (rules) => {
      remember("rules", rules);
      configure({ rules });
    }),
    optionRow(t("setup.timer"), timers, String(table.timer), (timer) => configure({ timer: Number(timer) })),
    optionRow(t("setup.listed"), listings, String(table.listed), (value) =>
      configure({ listed: value === "true" }),
    ),
    button(t("setup.done"), closeSheet, { class: "primary" }),
  ];
}

/** @param {TableFrame} table @param {Send} send @param {() => void} chooseOptions */
export function room(table, send, chooseOptions) {
  const full = table.seats.every(({ kind }) => kind !== "empty");
  const summary = summaryOf(table.rules, table.timer);
  // The app arrives as another guest, and needs a seat to be free.
  const freeSeat = () => void (table.you !== null && send({ type: "stand", seat: table.you }));
  // A phone has no app, so there the link would only cost the seat.
  const toApp =
    matchMedia("(pointer: fine)").matches &&
    h("a.button.quiet", { href: appAddress(table.code), onclick: freeSeat }, icon("app"), t("app"));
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
      table.seats.map((_, seat) => seatRow(table, send, seat)),
    ),
    table.youHost
      ? button(summary, chooseOptions, { icon: "sliders", class: "summary" })
      : h("p.summary.muted", {}, summary),
    table.youHost
      ? button(t("room.start"), () => send({ type: "start" }), {
          icon: "play",
          class: "primary large",
          disabled: !full,
        })
      : toApp,
  ];
}
