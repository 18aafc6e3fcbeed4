import { sideOf, sidesOf } from "../board/lineup.js";
import { token } from "../board/pieces.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { isYou } from "../people/seats.js";
import { seatFace } from "../progress/faces.js";
import { chatText, colourName, rungOf, rungTitle, seatName } from "../text/names.js";
import { t } from "../text/text.js";

/** What is out of the ordinary about a seat, if anything. @param {Sight} sight @param {number} seat */
function newsOf({ table, scene }, seat) {
  const { connected, standIn } = table.seats[seat];
  const { finished, resting, out, skipped } = scene.seats[seat];
  if (table.resigned.includes(seat)) return t("Resigned");
  if (finished) return t("Finished");
  if (resting) return t("All home");
  if (out) return t("Out");
  if (standIn) return t("CPU stands in");
  if (!connected) return t("Offline");
  return skipped ? t("Skipped") : "";
}

/** A seat's face, with its marble. @param {TableFrame} table @param {number} seat */
export const avatar = (table, seat) => h("span.avatar", {}, seatFace(table, seat), token(seat));

/**
 * One card for each player, in the order of their turns, with their lane of the race.
 * @param {Sight} sight
 * @param {Map<number, ChatFrame>} speech What each seat has just said.
 */
export function players(sight, speech) {
  const { table, scene, board } = sight;
  const progressOf = (/** @type {number[]} */ side) =>
    side.every((seat) => table.resigned.includes(seat))
      ? -1
      : side.reduce((sum, seat) => sum + scene.seats[seat].progress, 0);
  return table.seats.map((view, seat) => {
    const { home, progress } = scene.seats[seat];
    const toMove = scene.turn === seat;
    const side = sideOf(board, seat);
    const { partner } = board.seats[seat];
    const leads =
      seat === side[0] &&
      sidesOf(board).every((other) => other[0] === seat || progressOf(other) < progressOf(side));
    const news = newsOf(sight, seat);
    const rung = rungOf(view);
    const usual = rung ? rungTitle(rung) : !table.yours.includes(seat) && t("Online");
    const said = speech.get(seat);
    return h(
      `li.player.card.seat${seat}`,
      {
        "aria-current": toMove && "true",
        "aria-label":
          partner === undefined ? colourName(seat) : t("%1, with %2", colourName(seat), colourName(partner)),
        "data-partner": partner !== undefined && (seat === side[0] ? "follows" : "precedes"),
        "--side": side[0],
        class: news && "has-news",
      },
      seatFace(table, seat) ?? h("span"),
      h("b.name", { dir: "auto" }, isYou(table, seat) ? t("You") : seatName(table, seat)),
      h("small.state", {}, news || usual),
      h("span.lane", { "--progress": progress / 100 }, h("span.runner", {}, token(seat))),
      h(
        "small.count",
        { role: "img", "aria-label": t("%1/%2 home", home, board.set) },
        icon("home"),
        `${home}/${board.set}`,
      ),
      h("span.lead", { role: "img", "aria-label": t("In the lead"), hidden: !leads }, icon("trophy")),
      seat !== side[0] && h("span.bond", {}, icon("link")),
      said && h("p.bubble", { "aria-hidden": "true", dir: "auto" }, chatText(said)),
    );
  });
}
