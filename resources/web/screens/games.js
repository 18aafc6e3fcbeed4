// Your games, on the front page.

import { miniature } from "../board/miniature.js";
import { iconButton } from "../kit/controls.js";
import { h, patch } from "../kit/dom.js";
import { askFirst, toast } from "../kit/overlays.js";
import { forgetGame, keptGames } from "../memory/games.js";
import { Glances } from "../net/glances.js";
import { askToClose, wouldClose } from "../table/leaving.js";
import { seatName, tableTitle, verdictOf } from "../text/names.js";
import { listed, reasonText, t } from "../text/text.js";
import { logo } from "./frame.js";

/** @param {KeptGame} game */
function rivalsOf({ code, picture }) {
  const names = picture?.table.seats.flatMap(({ kind }, seat) =>
    kind === "empty" || picture.table.yours.includes(seat) ? [] : seatName(picture.table, seat),
  );
  return names?.length ? listed(names) : tableTitle(code);
}

/** @param {Picture} picture */
const isYourTurn = ({ table, scene: { turn } }) =>
  turn !== undefined && table.yours.includes(turn) && !table.resigned.includes(turn);

/** @param {Picture} picture */
function stateOf(picture) {
  const { table, scene } = picture;
  if (table.phase === "waiting") return t("games.waiting");
  if (scene.turn === undefined) return verdictOf(picture);
  return isYourTurn(picture) ? t("turn.yours") : t("turn.other", { name: seatName(table, scene.turn) });
}

/** @param {Routes} routes @returns {View} */
export function yourGames(routes) {
  const element = h("section.games.stack", { "aria-label": t("games") });
  /** They have left the list, and are shown this once, so that no row moves under a finger. @type {Map<string, KeptGame>} */
  const ended = new Map();

  /** @param {KeptGame} game */
  function dismiss(game) {
    const table = game.picture?.table;
    const forget = () => {
      ended.delete(game.code);
      forgetGame(game.code);
    };
    const leave = () => (glances.leave(game) ? forget() : toast(reasonText("offline")));
    if (ended.has(game.code)) forget();
    else if (table?.phase !== "waiting" || glances.isOutOfReach)
      askFirst(t("games.dismiss.ask"), t("games.dismiss.detail"), t("games.dismiss.yes"), forget);
    else if (wouldClose(table)) askToClose(leave);
    else askFirst(t("leave.ask"), t("games.leave.detail"), t("leave"), leave);
  }

  /** @param {KeptGame} game */
  function row(game) {
    const { code, picture } = game;
    const isGone = ended.has(code) && !picture;
    const state = picture ? stateOf(picture) : t(isGone ? "games.gone" : "games.unknown");
    const open = h(
      "button.game.grow",
      { type: "button", disabled: isGone, onclick: () => routes.table({ type: "join", code }) },
      picture ? miniature(picture) : logo(),
      h("span.grow", {}, h("b.name", {}, rivalsOf(game)), h("small", {}, state)),
    );
    return h(
      "li.card.row",
      {
        "data-key": code,
        "data-your-turn": String(Boolean(picture && isYourTurn(picture))),
        "data-ended": ended.has(code),
      },
      open,
      iconButton("close", t("games.dismiss", { name: rivalsOf(game) }), () => dismiss(game)),
    );
  }

  function draw() {
    const games = [...keptGames().filter(({ code }) => !ended.has(code)), ...ended.values()];
    element.hidden = games.length === 0;
    patch(
      element,
      h(
        "header.row",
        {},
        h("h2.grow", {}, t("games")),
        glances.isOutOfReach && h("small", {}, t("games.stale")),
      ),
      h("ul.stack", {}, games.sort((a, b) => b.since - a.since).map(row)),
    );
  }

  const glances = new Glances({ changed: draw, ended: (game) => ended.set(game.code, game) });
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
