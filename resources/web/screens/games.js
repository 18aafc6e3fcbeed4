// Your games, on the front page.

import { miniature } from "../board/miniature.js";
import { iconButton } from "../kit/controls.js";
import { h, patch } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { askFirst, toast } from "../kit/overlays.js";
import { forgetGame, keptGames, waitsInQuickPlay } from "../memory/games.js";
import { isInPage } from "../net/address.js";
import { Glances } from "../net/glances.js";
import { Outbox } from "../net/outbox.js";
import { everyone } from "../people/people.js";
import { personAt } from "../people/seats.js";
import { personFace } from "../progress/faces.js";
import { askToClose, wouldClose } from "../table/leaving.js";
import { dayText } from "../text/days.js";
import { seatName, turnText, verdictOf, verdictOfResult } from "../text/names.js";
import { reasonText } from "../text/reasons.js";
import { t, tn } from "../text/text.js";
import { caller, isYourTurn, rivalsOf, showTitle } from "./calls.js";
import { logo } from "./frame.js";

/** @param {EndedGame} game @param {boolean} hasEnded */
function stateOf(game, hasEnded) {
  const { code, picture, result } = game;
  if (!picture && !hasEnded) return t("Tap to return");
  if (!picture) return result ? verdictOfResult(result) : t("This table has closed");
  const { table, scene } = picture;
  if (!hasEnded && new Outbox(code).entries.length > 0) return t("Not sent yet");
  if (table.phase === "waiting") return t("Waiting to start");
  if (scene.turn === undefined) return verdictOf(picture);
  return isYourTurn(game) ? turnText(table, scene.turn) : t("%1's turn", seatName(table, scene.turn));
}

/** Whose it is, where that could be anyone else, and when it was last played. @param {KeptGame} game */
function ownerLine({ picture, played, since }) {
  const table = picture?.table;
  const day = (played ?? since) > 0 && dayText(played ?? since);
  if (!table?.yours.length || everyone().length < 2) return day && h("small.owner", {}, day);
  const people = [...new Set(table.yours.map((seat) => personAt(table, seat) ?? table.seats[seat]))];
  const whose = t("%1's game", seatName(table, table.yours[0]));
  const words = [...(people.length > 1 ? [] : [whose]), day].filter(Boolean).join(" · ");
  return h("small.owner", {}, people.map(personFace), h("span", {}, words));
}

/** @param {KeptGame} game */
const unreadOf = ({ last, seen }) => Math.max(0, (last?.table.said ?? 0) - (seen?.said ?? 0));

/** @param {Routes} routes @returns {View} */
export function yourGames(routes) {
  const element = h("section.games.stack", { "aria-label": t("Your games") });
  /** They have left the list, and are shown this once, so that no row moves under a finger. @type {Map<string, EndedGame>} */
  const ended = new Map();

  /** @param {KeptGame} game */
  function dismiss(game) {
    const table = game.picture?.table;
    const forget = () => {
      ended.delete(game.code);
      new Outbox(game.code).discard();
      forgetGame(game.code);
    };
    const leave = () => (glances.leave(game) ? forget() : toast(reasonText("offline")));
    if (ended.has(game.code)) forget();
    else if (isInPage(game.code))
      askFirst(t("Take this game off the list?"), t("The game goes for good."), t("Take it off"), forget);
    else if (table?.phase !== "waiting" || glances.isOutOfReach)
      askFirst(
        t("Take this game off the list?"),
        t("Your seat stays, but you will need the invite link to get back to it."),
        t("Take it off"),
        forget,
      );
    else if (wouldClose(table)) askToClose(leave);
    else askFirst(t("Leave the table?"), t("You give up your seat in the waiting room."), t("Leave"), leave);
  }

  /** @param {KeptGame} game */
  function row(game) {
    const { code, picture } = game;
    const isGone = ended.has(code) && !picture;
    const state = stateOf(game, ended.has(code));
    const unread = ended.has(code) ? 0 : unreadOf(game);
    const watch = picture?.table.you === null;
    const open = h(
      "button.game.grow",
      { type: "button", disabled: isGone, onclick: () => routes.table({ type: "join", code, watch }) },
      picture ? miniature(picture) : logo(),
      h("span.grow", {}, h("b.name", {}, rivalsOf(game)), h("small", {}, state), ownerLine(game)),
      unread > 0 &&
        h(
          "span.unread",
          { role: "img", "aria-label": tn("%n unread message", "%n unread messages", unread) },
          icon("chat"),
          String(unread),
        ),
    );
    return h(
      "li.card.row",
      {
        "data-key": code,
        "data-your-turn": String(isYourTurn(game)),
        "data-ended": ended.has(code),
      },
      open,
      iconButton("close", t("Take off the list: %1", rivalsOf(game)), () => dismiss(game)),
    );
  }

  function draw() {
    // A place in the queue of quick play is kept only in case its game has begun.
    const open = keptGames().filter(
      ({ code, picture }) => !ended.has(code) && !(picture && waitsInQuickPlay(picture.table)),
    );
    const games = [...open, ...ended.values()];
    const waiting = open.filter((game) => isYourTurn(game) || unreadOf(game) > 0).length;
    showTitle();
    element.hidden = games.length === 0;
    patch(
      element,
      h(
        "header.row",
        {},
        h("h2", {}, t("Your games")),
        waiting > 0 &&
          h(
            "b.waiting",
            {
              role: "img",
              "aria-label": tn("%n game is waiting for you", "%n games are waiting for you", waiting),
            },
            String(waiting),
          ),
        h("span.grow"),
        glances.isOutOfReach && h("small", {}, t("Offline: as last seen")),
      ),
      h("ul.stack", {}, games.sort((a, b) => b.since - a.since).map(row)),
    );
  }

  const glances = new Glances({
    ...caller(routes),
    changed: draw,
    ended: (game) => ended.set(game.code, game),
  });
  const life = new AbortController();
  // This tab's changes, and the other tabs'.
  for (const event of ["games", "storage"]) addEventListener(event, draw, { signal: life.signal });
  draw();
  const close = () => {
    life.abort();
    glances.close();
  };
  return { element, close };
}
