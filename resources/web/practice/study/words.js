// Words for what the review and the engine have found.

import { sideOf } from "../../board/lineup.js";
import { colourName, sideName } from "../../text/names.js";
import { t, tn } from "../../text/text.js";

/** @param {Mistake} mistake @param {boolean} isOwn @param {string} rival */
export function flawText({ reason }, isOwn, rival) {
  /** @type {Words} */
  const words = {
    "longer-chain": t("A longer chain was there."),
    shorter: t("Another move went farther."),
    "went-back": t("This move went backwards."),
    "left-behind": t("This left a piece behind."),
    "broke-ladder": isOwn ? t("This broke your own ladder.") : t("This broke their own ladder."),
    "missed-ladder": t("There was a ladder to build first."),
    "gave-bridge": t("This gave %1 a bridge.", rival),
    "opened-way": t("This opened the way for %1.", rival),
    "missed-block": t("There was a way to stop %1's chain.", rival),
    "blocked-goal": isOwn ? t("This blocked your goal.") : t("This blocked their own goal."),
    "took-throne": t("This took the King's throne."),
  };
  return words[reason] ?? t("Another move gets the pieces home sooner.");
}

/** @param {number} saves */
export const savingText = (saves) =>
  saves
    ? tn("The light bulb's move saves about a move.", "The light bulb's move saves about %n moves.", saves)
    : t("The light bulb's move is a little quicker.");

/** @param {Praise} praise @param {string} rival */
export function praiseText({ reason, hops }, rival) {
  if (reason === "built-ladder") return t("A clever ladder! It made way for a long chain.");
  if (reason === "blocked") return t("A good block! It stopped %1's long chain.", rival);
  return tn("A great hop!", "A great chain of %n hops!", hops);
}

/** @param {Account} account */
export function marginText({ margin, counted }) {
  const moves = Math.abs(margin);
  if (margin === 0) return t("Neck and neck.");
  if (counted)
    return margin > 0
      ? tn("Won by a move", "Won by %n moves", moves)
      : tn("Lost by a move", "Lost by %n moves", moves);
  return margin > 0
    ? tn("About a move ahead at the end", "About %n moves ahead at the end", moves)
    : tn("About a move behind at the end", "About %n moves behind at the end", moves);
}

/** Each part of the game, with what it gained. @param {Account} account @returns {[string, number][]} */
export const partsOf = ({ start, opening, crossing, homecoming }) => [
  .../** @type {[string, number][]} */ (start ? [[t("Starting position"), start]] : []),
  [t("Opening"), opening],
  [t("Crossing"), crossing],
  [t("Homecoming"), homecoming],
];

/** @param {number} moves */
export function gainText(moves) {
  if (moves === 0) return t("Even");
  return moves > 0
    ? tn("A move gained", "%n moves gained", moves)
    : tn("A move lost", "%n moves lost", -moves);
}

/** @param {BoardFrame} board @param {number[]} standings Each seat's lead, in moves. */
export function leadText(board, standings) {
  const lead = Math.max(...standings);
  const leader = sideName(sideOf(board, standings.indexOf(lead)).map(colourName));
  return lead > 0 ? t("%1: %2 moves ahead", leader, lead.toFixed(1)) : t("Neck and neck.");
}

/** @param {ArrangeFrame["remarks"][0]} remark */
export function remarkText({ kind, seat }) {
  const colour = colourName(seat);
  /** @type {Words} */
  const words = {
    "no-pieces": t("%1 needs at least one piece.", colour),
    "too-many-pieces": t("%1 has too many pieces.", colour),
    "already-finished": t("%1 has already finished.", colour),
    "cannot-move": t("It is %1's turn, but no move is possible.", colour),
    "fewer-pieces": t("%1 has less than a full set, so the engine's lead is only rough.", colour),
    "no-king": t("%1 has no King.", colour),
    "other-camp": t("%1 has a piece in another colour's camp, where no move can end.", colour),
  };
  return words[kind];
}

/** Why a record was refused. @param {Pick<RefusedFrame, "reason" | "line">} refusal */
export function unreadableText({ reason, line }) {
  if (reason === "too-large") return t("This record is too large to open here.");
  if (reason === "bad-rules") return t("This record comes from a newer version. Update the game to open it.");
  return line
    ? t("Line %1 of this record can't be read.", line)
    : t("This is not a game's record, or it is incomplete.");
}
