import { sidesOf } from "../../board/lineup.js";
import { h, patch, svg } from "../../kit/dom.js";
import { t } from "../../text/text.js";

/** A lead of fewer moves than this never fills the graph. */
const LEAST_SCALE = 3;

/** Who led when. A slider lies over it, and chooses the moment. */
export class Graph {
  #lines = svg("svg", { preserveAspectRatio: "none", "aria-hidden": "true" });
  #slider = /** @type {HTMLInputElement} */ (
    h("input", { type: "range", min: 0, "aria-label": t("Moment of the game") })
  );
  element = h("div.graph.card", { "data-key": "graph" }, this.#lines, this.#slider);

  /** @param {(ply: number) => void} choose */
  constructor(choose) {
    this.#slider.oninput = () => choose(this.#slider.valueAsNumber);
  }

  /** @param {ReviewFrame} review As far as it has come. @param {number} reader The seat whose line is enough for two sides. */
  draw({ board, standings, plies, mistakes, yours, percent }, reader) {
    const scale = standings.flat().reduce((most, lead) => Math.max(most, Math.abs(lead)), LEAST_SCALE);
    const sides = sidesOf(board).map(([seat]) => seat);
    const lineOf = (/** @type {number} */ seat) =>
      svg(`polyline.seat${seat}`, {
        points: standings.map((leads, ply) => `${ply},${-leads[seat] / scale}`).join(" "),
      });
    const flags = mistakes.map(
      ({ ply, seat }) => yours.includes(seat) && svg("path.slip", { d: `M${ply + 1} -1v2` }),
    );
    this.#lines.setAttribute("viewBox", `0 -1.1 ${plies} 2.2`);
    patch(
      this.#lines,
      svg("path.even", { d: `M0 0H${plies}` }),
      flags,
      (sides.length > 2 ? sides : [reader]).map(lineOf),
    );
    this.#slider.max = String(plies);
    this.element.setAttribute("aria-busy", String(percent < 100));
  }

  /** @param {number} ply */
  pointAt(ply) {
    this.#slider.valueAsNumber = ply;
  }
}
