import { h } from "../../kit/dom.js";
import { t } from "../../text/text.js";

/** Deeper variations are indented no further. */
const MOST_INDENTS = 4;

/** The moves as running text, with a paragraph for each variation. A tap on one goes there. */
export class MoveTree {
  element = h("div.tree.card", { "data-key": "tree", role: "group", "aria-label": t("Moves") });
  /** By their places. @type {HTMLElement[]} */
  #buttons = [];
  #record = "";
  #goTo;

  /** @param {(at: number) => void} goTo */
  constructor(goTo) {
    this.#goTo = goTo;
  }

  /** @param {ExploreFrame} shown */
  show(shown) {
    if (shown.record !== this.#record) this.#build(shown);
    this.element.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const current = this.#buttons[shown.at];
    current.setAttribute("aria-current", "true");
    // Its comment and its variations follow it.
    this.element.scrollTop =
      current.offsetTop - Math.max(0, this.element.clientHeight / 2 - 2 * current.offsetHeight);
  }

  /** @param {ExploreFrame} shown */
  #build({ record, intro, rows }) {
    this.#record = record;
    this.#buttons = [];
    this.element.replaceChildren();
    let line = this.element;
    const start = { move: t("The start"), depth: 0, opens: true, comment: intro };
    /** @type {(Partial<ExploreFrame["rows"][0]> & { depth: number })[]} */
    const all = [start, ...rows];
    all.forEach(({ move, seat, depth, opens, number, comment }, at) => {
      if (opens || depth !== all[at - 1].depth)
        this.element.append(
          (line = h("p", { "data-depth": depth, "--indent": Math.min(depth, MOST_INDENTS) })),
        );
      const props = { type: "button", onclick: () => this.#goTo(at), "data-repeats": true, tabindex: -1 };
      this.#buttons[at] = h(
        "button",
        { ...props, class: seat !== undefined && `seat${seat}` },
        number && h("small", {}, `${number} `),
        move,
      );
      line.append(this.#buttons[at], ...(comment ? [h("bdi.comment", {}, comment)] : []));
    });
  }
}
