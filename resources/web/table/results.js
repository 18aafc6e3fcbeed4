import { token } from "../board/pieces.js";
import { button } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { hasWon, markedName, verdictOf } from "../text/names.js";
import { lookUp, t } from "../text/text.js";
import { banner, voteQuestion } from "./banners.js";

const CONFETTI = 28;

/** Scattered by steps that share no factor with their range, so that every drawing is the same. */
const confetti = () =>
  Array.from({ length: CONFETTI }, (_, index) =>
    h(`i.seat${index % 3}`, { "--x": `${(index * 37) % 100}%`, "--wait": `${(index * 271) % 900}ms` }),
  );

/** @param {Sight} sight @param {Send} send @param {() => void} dismiss */
export function results(sight, send, dismiss) {
  const { table, scene, board } = sight;
  const places = scene.places ?? [];
  const rows = places.flatMap((seats, index) => {
    const place = places.slice(0, index).flat().length + 1;
    return seats.map((seat) =>
      h(
        "li.row",
        { "data-seat": seat, "data-place": place },
        h("b.place", {}, lookUp(`place.${place}`)),
        token(seat, place === 1),
        h("span.name.grow", {}, markedName(table, seat)),
        h(
          "small",
          {},
          table.resigned.includes(seat)
            ? t("seat.resigned")
            : t("seat.home", { home: scene.seats[seat].home, set: board.set }),
        ),
      ),
    );
  });
  const again = () => send({ type: "propose", topic: "rematch" });
  const vote = voteQuestion(table, send);
  const card = h(
    "section.results.card.stack",
    { "aria-label": t("result.title"), "data-sudden": true },
    h("h2", {}, verdictOf(sight)),
    h("ol", {}, rows),
    scene.stalled && h("small", {}, t("result.stalled")),
    table.stopped && h("small", {}, t("news.stopped")),
    vote && banner(vote),
    h(
      "div.pair",
      {},
      button(t("result.board"), dismiss),
      table.may.rematch &&
        !table.may.answer &&
        button(t("rematch"), again, { icon: "again", class: "primary" }),
    ),
  );
  return [card, hasWon(sight) && h("div.confetti", {}, confetti())];
}
