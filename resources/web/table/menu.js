// The table's buttons: the bar under the board, and the sheet behind its last one.

import { token } from "../board/pieces.js";
import { button } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { recall, remember } from "../kit/memory.js";
import { askFirst, closeSheet, refreshSheet } from "../kit/overlays.js";
import { allowSound } from "../kit/sound.js";
import { summaryOf } from "../screens/options.js";
import { showRules } from "../screens/rules.js";
import { markedName, tableTitle } from "../text/names.js";
import { t } from "../text/text.js";
import { shareInvite } from "./invite.js";
import { removeButton } from "./room.js";

/**
 * @typedef {object} Commands
 * @property {Send} send
 * @property {() => void} leave
 * @property {() => void} zoom
 * @property {() => void} menu
 * @property {() => void} people
 * @property {() => void} results
 * @property {(tab: "moves" | "chat") => void} panel
 */

/** @param {Sight} sight */
function isRacing({ table, scene }) {
  const seat = table.you;
  if (seat === null || table.phase !== "playing" || table.resigned.includes(seat)) return false;
  return !scene.seats[seat].finished && !scene.seats[seat].out;
}

/** @param {Sight} sight @param {Commands} commands @param {{ zoomed: boolean, unread: number }} state */
export function toolbar(sight, commands, { zoomed, unread }) {
  const { table, scene } = sight;
  const chat = button(t("chat"), () => commands.panel("chat"), {
    icon: "chat",
    class: "opens-panel",
    "data-unread": unread || undefined,
  });
  const rules = button(t("rules"), () => showRules(table.rules), { icon: "help" });
  if (table.phase === "waiting")
    return [button(t("leave"), commands.leave, { icon: "leave" }), rules, chat, menuButton(commands)];

  const canTakeBack = isRacing(sight) && !table.vote && scene.movers.includes(String(table.you));
  const takeBack = () => commands.send({ type: "propose", topic: "takeback" });
  const first =
    table.phase === "over"
      ? button(t("result.title"), commands.results, { icon: "trophy" })
      : table.you === null
        ? rules
        : button(t("takeback"), takeBack, { icon: "undo", disabled: !canTakeBack });
  const zoom = button(t("zoom"), commands.zoom, {
    icon: zoomed ? "zoomOut" : "zoomIn",
    "aria-pressed": String(zoomed),
  });
  return [first, zoom, chat, menuButton(commands)];
}

/** @param {Commands} commands */
const menuButton = (commands) => button(t("menu"), commands.menu, { icon: "menu" });

/** The table's code and link. @param {Sight} sight */
export function tableCard({ table, online }) {
  const count = table.watchers.length;
  const notes = [
    t(online ? "link.online" : "seat.offline"),
    ...(count ? [t("link.watchers", { count })] : []),
  ];
  return [
    h("span.grow", {}, h("b", {}, tableTitle(table.code)), h("small", {}, notes.join(" · "))),
    button(t("invite"), () => shareInvite(table), { class: "primary" }),
  ];
}

/** @param {Sight} sight @param {Commands} commands */
export function menu(sight, commands) {
  const { table } = sight;
  const silent = recall("silent");
  const toggleSound = () => {
    remember("silent", !silent);
    allowSound();
    refreshSheet();
  };
  const showMoves = () => {
    closeSheet();
    commands.panel("moves");
  };
  const resign = () =>
    askFirst(t("resign.ask"), t("resign.detail"), t("resign"), () => commands.send({ type: "resign" }));
  const leave = () => askFirst(t("leave.ask"), t("leave.detail"), t("leave"), commands.leave);
  return [
    h("div.row", {}, tableCard(sight)),
    h(
      "div.tiles",
      {},
      button(t("rules"), () => showRules(table.rules), { icon: "help" }),
      button(t("moves"), showMoves, { icon: "list" }),
      button(t("menu.people"), commands.people, { icon: "people" }),
      button(t(silent ? "menu.soundOff" : "menu.soundOn"), toggleSound, { icon: silent ? "quiet" : "sound" }),
      button(t("resign"), resign, { icon: "flag", disabled: !isRacing(sight) }),
      button(t("leave"), isRacing(sight) ? leave : commands.leave, { icon: "leave" }),
    ),
    h("small.summary", {}, summaryOf(table.rules, table.timer)),
  ];
}

/** Everyone at the table. @param {TableFrame} table @param {Send} send */
export function people(table, send) {
  /** @param {Element} sign @param {string} name @param {string} note @param {{ guest?: number, name: string }} person */
  const row = (sign, name, note, person) =>
    h(
      "li.seat.row",
      {},
      sign,
      h("span.grow", {}, h("b.name", {}, name), h("small", {}, note)),
      removeButton(table, send, person),
    );
  const seated = table.seats.map((seat, at) =>
    row(token(at), markedName(table, at), seat.host ? t("seat.host") : "", seat),
  );
  const watching = table.watchers.map((watcher) =>
    row(h("span.cup", {}, icon("eye")), watcher.name, t("menu.watching"), watcher),
  );
  return [h("ul.seats", {}, seated, watching)];
}
