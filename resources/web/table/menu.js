// The table's buttons: the bar under the board, and the sheet behind its last one.

import { askToNotify, mayAskToNotify } from "../kit/attention.js";
import { button } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { askFirst, closeSheet, refreshSheet, showSheet, toast } from "../kit/overlays.js";
import { soundButton } from "../kit/sound.js";
import { originOf } from "../memory/studies.js";
import { hasFrontPage } from "../net/facts.js";
import { hasOnePerson } from "../people/seats.js";
import { seatFace } from "../progress/faces.js";
import { showRules } from "../rules/page.js";
import { summaryOf } from "../rules/words.js";
import { hasCompany } from "../screens/calls.js";
import { easyKanaButton } from "../text/easy.js";
import { seatName, tableTitle } from "../text/names.js";
import { language, t, tn } from "../text/text.js";
import { inviteButton } from "./invite.js";

/**
 * @typedef {object} Commands
 * @property {Send} send
 * @property {() => void} home Keeps the seat.
 * @property {() => void} leave
 * @property {() => void} zoom
 * @property {() => void} menu
 * @property {() => void} people
 * @property {() => void} options
 * @property {(seat: number) => void} seat
 * @property {() => void} rename
 * @property {() => void} pass
 * @property {() => void} results
 * @property {() => void} encore
 * @property {() => void} hint
 * @property {() => void} review
 * @property {(place: string) => void} open
 * @property {() => void} look
 * @property {(person: Person, rung: number, rules: string) => void} playCpu
 * @property {(tab: "moves" | "chat") => void} panel
 */

/** @param {Sight} sight @param {Commands} commands @param {{ zoomed: boolean, unread: number, showsResults: boolean }} state */
export function toolbar(sight, commands, { zoomed, unread, showsResults }) {
  const { table } = sight;
  const chat = chatButton(table, commands, unread);
  const rules = button(t("Rules"), () => showRules(table.rules), { icon: "help" });
  if (table.phase === "waiting") return [homeButton(commands), chat, menuButton(commands)];

  const takeBack = () => commands.send({ type: "propose", topic: "takeback" });
  const first =
    table.phase === "over"
      ? button(t("Results"), commands.results, { icon: "list" })
      : table.you === null
        ? rules
        : button(t("Take back"), takeBack, { icon: "undo", disabled: !table.may.takeback });
  const zoom = button(t("Zoom"), commands.zoom, {
    icon: zoomed ? "zoomOut" : "zoomIn",
    "aria-pressed": String(zoomed),
    "data-repeats": true,
  });
  // The result has a Review of its own.
  const afterwards = showsResults ? homeButton(commands) : reviewButton(table, commands);
  const second = table.phase === "over" ? afterwards : hintButton(sight, commands);
  return [first, second, zoom, chat, menuButton(commands)];
}

/** A table inside the page has nobody to talk to. @param {TableFrame} table @param {Commands} commands @param {number} unread */
export const chatButton = ({ invite }, commands, unread) =>
  invite &&
  button(t("Chat"), () => commands.panel("chat"), {
    icon: "chat",
    class: "opens-panel",
    "data-unread": unread || undefined,
  });

/** Among CPUs it keeps its place between turns. @param {Sight} sight @param {Commands} commands */
function hintButton({ table, hint }, commands) {
  const alone = table.seats.every(({ kind }, seat) => kind === "cpu" || table.yours.includes(seat));
  if (!table.may.hint && !(alone && table.you !== null)) return undefined;
  const busy = hint && !hint.path && "true";
  return button(t("Hint"), commands.hint, { icon: "bulb", disabled: !table.may.hint, "aria-busy": busy });
}

/** @param {TableFrame} table @param {Commands} commands */
export const reviewButton = (table, commands) =>
  table.moves.length > 0 && button(t("Review"), commands.review, { icon: "review" });

/** Only a practice game has one. @param {TableFrame} table @param {Commands} commands @param {string} [look] A class. */
export function originButton({ code }, commands, look) {
  const origin = originOf(code);
  return (
    origin && button(t("Back to the analysis"), () => commands.open(origin), { icon: "branch", class: look })
  );
}

/** @param {Commands} commands */
const menuButton = (commands) => button(t("Menu"), commands.menu, { icon: "menu" });

/** @param {Commands} commands */
const homeButton = (commands) =>
  hasFrontPage && button(t("Home"), commands.home, { icon: "home", "data-key": "home" });

/** Only in a waiting room does leaving give up the seat, and there the bar has Home. @param {TableFrame} table @param {Commands} commands */
const exitButton = ({ phase }, commands) =>
  (phase !== "waiting" && homeButton(commands)) || button(t("Leave"), commands.leave, { icon: "leave" });

/** @param {Sight} sight @param {Send} send @param {number} seat */
function askToResign({ table, board }, send, seat) {
  const { partner = -1 } = board.seats[seat];
  const label = hasOnePerson(table) ? t("Resign") : t("Resign: %1", seatName(table, seat));
  const detail =
    partner < 0 ||
    table.seats[seat].both ||
    table.seats[partner].kind === "cpu" ||
    table.resigned.includes(partner)
      ? t("Whoever resigns is placed below those who play on.")
      : t("A CPU takes your place, and your partner plays on.");
  askFirst(t("Resign this game?"), detail, label, () => send({ type: "resign", seat }));
}

/** Where several people share the screen, it asks which of them. @param {Sight} sight @param {Send} send */
function resignButton(sight, send) {
  const { table, board } = sight;
  const { resign = [] } = table.may;
  // Someone who plays both colours resigns them together.
  const seats = resign.filter(
    (seat, index) =>
      !(table.seats[seat].both && resign.slice(0, index).includes(board.seats[seat].partner ?? -1)),
  );
  const tile = (/** @type {number} */ seat) =>
    h(
      "button",
      { type: "button", onclick: () => askToResign(sight, send, seat) },
      seatFace(table, seat),
      h("bdi.name", {}, seatName(table, seat)),
    );
  const ask = () =>
    hasOnePerson(table)
      ? askToResign(sight, send, seats[0])
      : showSheet(t("Who resigns?"), () => [h("div.face-tiles", {}, seats.map(tile))]);
  return seats.length > 0 && button(t("Resign"), ask, { icon: "flag" });
}

/** @param {TableFrame} table @param {Send} send */
const standInButtons = (table, send) =>
  (table.may.standIn ?? []).map((seat) => {
    const standIn = () => {
      closeSheet();
      send({ type: "stand-in", seat });
    };
    return button(t("Let a CPU play for %1", seatName(table, seat)), standIn, { icon: "app" });
  });

/** @param {TableFrame} table */
function notifyButton(table) {
  if (table.you === null || !hasCompany(table) || !mayAskToNotify()) return undefined;
  const ask = async () => {
    if (await askToNotify()) toast(t("You will be told of your turn while this page is open."));
    refreshSheet();
  };
  return button(t("Notify me of my turn"), ask, { icon: "clock" });
}

/** The table's code and link. @param {Sight} sight */
export function tableCard({ table, online }) {
  if (!table.invite) return [];
  const count = table.watchers.length;
  const notes = [
    online ? t("Connected") : t("Offline"),
    ...(count ? [tn("%n watching", "%n watching", count)] : []),
  ];
  return [
    h("span.grow", {}, h("b", {}, tableTitle(table.code)), h("small", {}, notes.join(" · "))),
    inviteButton(table),
  ];
}

/** @param {Sight} sight @param {Commands} commands */
export function menu(sight, commands) {
  const { table } = sight;
  const showMoves = () => {
    closeSheet();
    commands.panel("moves");
  };
  const redo = () => {
    closeSheet();
    commands.send({ type: "redo" });
  };
  return [
    table.invite && h("div.row", {}, tableCard(sight)),
    h(
      "div.tiles",
      {},
      button(t("Rules"), () => showRules(table.rules), { icon: "help" }),
      button(t("Moves"), showMoves, { icon: "list" }),
      table.invite && button(t("People"), commands.people, { icon: "people" }),
      soundButton(refreshSheet),
      button(t("Colour and text"), commands.look, { icon: "palette" }),
      (language === "ja" || document.documentElement.lang.startsWith("ja")) && easyKanaButton(),
      (table.you === null || hasOnePerson(table)) &&
        button(t("Your name"), commands.rename, { icon: "person" }),
      table.invite &&
        button(t("Continue on another device"), commands.pass, { icon: "device", disabled: !table.may.pass }),
      notifyButton(table),
      originButton(table, commands),
      exitButton(table, commands),
      standInButtons(table, commands.send),
      resignButton(sight, commands.send),
      table.may.redo && button(t("Redo"), redo, { icon: "redo" }),
    ),
    h("small.summary", {}, summaryOf(table.rules, table.timer)),
  ];
}
