import { token } from "../board/pieces.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { chatText, colourName } from "../text/names.js";
import { t } from "../text/text.js";

/** What is out of the ordinary about a seat, if anything. @param {Sight} sight @param {number} seat */
function newsOf({ table, scene }, seat) {
  const { connected, standIn } = table.seats[seat];
  const { finished, out, skipped } = scene.seats[seat];
  if (table.resigned.includes(seat)) return t("seat.resigned");
  if (finished) return t("seat.finished");
  if (out) return t("seat.out");
  if (standIn) return t("seat.standIn");
  if (!connected) return t("seat.offline");
  return skipped ? t("seat.skipped") : "";
}

/**
 * One card for each player, in the order of their turns.
 * @param {Sight} sight
 * @param {Map<number, ChatFrame>} speech What each seat has just said.
 */
export function players(sight, speech) {
  const { table, scene, board } = sight;
  return table.seats.map(({ kind, name, level }, seat) => {
    const { home, progress } = scene.seats[seat];
    const toMove = scene.turn === seat;
    const news = newsOf(sight, seat);
    const usual = kind === "cpu" && level ? t(`level.${level}`) : t(toMove ? "seat.toMove" : "seat.online");
    const said = speech.get(seat);
    return h(
      `li.player.card.seat${seat}`,
      { "aria-current": toMove && "true", "aria-label": colourName(seat), class: news && "has-news" },
      token(seat),
      h("b.name", {}, seat === table.you ? t("seat.you") : kind === "cpu" ? t("cpu") : name),
      h("small.state", {}, news || usual),
      h("span.bar", { "--progress": `${progress}%` }),
      h(
        "small.count",
        { role: "img", "aria-label": t("seat.home", { home, set: board.set }) },
        icon("flag"),
        `${home}/${board.set}`,
      ),
      said && h("p.bubble", { "aria-hidden": "true" }, chatText(said)),
    );
  });
}
