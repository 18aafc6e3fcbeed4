// Calling the guest to a game that is not the one on the screen.

import { notify } from "../kit/attention.js";
import { announce } from "../kit/overlays.js";
import { keptGames } from "../memory/games.js";
import { codeInAddress, tableAddress } from "../net/address.js";
import { Outbox } from "../net/outbox.js";
import { hasOnePerson } from "../people/seats.js";
import { seatName, tableTitle, turnText } from "../text/names.js";
import { reasonText } from "../text/reasons.js";
import { listed, t } from "../text/text.js";

/** @import { GlanceListener } from "../net/glances.js" */

/** @param {{ code: string, picture?: Pick<Picture, "table"> }} game */
export function rivalsOf({ code, picture }) {
  const names = picture?.table.seats.flatMap(({ kind }, seat) =>
    kind === "empty" || (hasOnePerson(picture.table) && picture.table.yours.includes(seat))
      ? []
      : seatName(picture.table, seat),
  );
  return names?.length ? listed([...new Set(names)]) : tableTitle(code);
}

/** @param {KeptGame} game */
export function isYourTurn({ code, picture, hasEnded }) {
  const turn = picture?.scene.turn;
  if (hasEnded || turn === undefined || !picture?.table.yours.includes(turn)) return false;
  const hasActed = new Outbox(code).entries.some(({ request }) => ["move", "resign"].includes(request.type));
  return !hasActed && !picture.table.resigned.includes(turn);
}

/** @param {Picture["table"]} table */
export const hasCompany = ({ seats, yours }) =>
  seats.some(({ kind }, seat) => kind === "person" && !yours.includes(seat));

/** A CPU waits for ever, so its games call nobody. @param {KeptGame} game */
const calls = (game) => Boolean(game.picture && hasCompany(game.picture.table) && isYourTurn(game));

/** @param {string} code */
const isOpen = (code) => codeInAddress() === code;

/** What the open table has to say in the title. */
let ownCall = "";

export function showTitle() {
  const call = ownCall || (keptGames().some((game) => !isOpen(game.code) && calls(game)) && t("Your turn"));
  document.title = call ? `● ${call} · ${t("Diamond Game")}` : t("Diamond Game");
}

/** @param {string} call */
export function callInTitle(call) {
  ownCall = call;
  showTitle();
}

/** The turn that each game has last called for. @type {Map<string, string>} */
const called = new Map();

/** @param {Routes} routes @returns {GlanceListener} */
export const caller = (routes) => ({
  skips: isOpen,
  notSent: () => announce(reasonText("not-sent")),
  saw(game) {
    const { code, last } = game;
    const turn = `${last?.table.epoch} ${last?.scene.ply}`;
    showTitle();
    if (!calls(game) || called.get(code) === turn) return;
    called.set(code, turn);
    const call =
      game.picture?.scene.turn === undefined
        ? t("Your turn")
        : turnText(game.picture.table, game.picture.scene.turn);
    notify(call, rivalsOf(game), tableAddress(code), () => routes.table({ type: "join", code }));
  },
});
