import { endOf } from "../../board/geometry.js";
import { token } from "../../board/pieces.js";
import { button, iconButton } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { askFirst, closeSheet, showSheet } from "../../kit/overlays.js";
import { colourName } from "../../text/names.js";
import { reasonText } from "../../text/reasons.js";
import { t } from "../../text/text.js";
import { stepButton } from "../parts.js";
import { Engine } from "./engine.js";
import { MoveTree } from "./tree.js";
import { leadText } from "./words.js";

/** @import { Desk } from "../desk.js" */
/** @import { Workbook } from "./workbook.js" */

/** @type {Record<string, "back" | "forward" | "above" | "below" | "end" | undefined>} */
const STEPS = { ArrowLeft: "back", ArrowRight: "forward", ArrowUp: "above", ArrowDown: "below", End: "end" };

/** Any move may be tried, and is kept as a variation. The engine says what it makes of each position. */
export class Analysis {
  #engine;
  #tree = new MoveTree((at) => this.#explore(() => ({ at })));
  #isOn = false;
  #showsThreats = false;
  /** What is on the board. @type {ExploreFrame | undefined} */
  #shown;
  /** The moves to the position that the engine has. @type {string | undefined} */
  #position;
  #desk;
  #workbook;
  #bottom;
  #arrived;

  /** @param {Desk} desk @param {Workbook} workbook @param {number} bottom A seat. @param {(at: number) => void} arrived */
  constructor(desk, workbook, bottom, arrived) {
    this.#engine = new Engine(() => this.#isOn && this.#desk.point(this.#pointers()));
    this.#desk = desk;
    this.#workbook = workbook;
    this.#bottom = bottom;
    this.#arrived = arrived;
  }

  enter() {
    this.#isOn = true;
    this.#desk.onPlay = (path) => this.#play(path);
    this.show();
  }

  leave() {
    [this.#isOn, this.#shown, this.#position] = [false, undefined, undefined];
    this.#engine.lookAt();
  }

  close() {
    this.#engine.close();
  }

  /** Puts the workbook's place on the board. */
  show() {
    const [before, shown] = [this.#shown, this.#workbook.shown];
    if (!this.#isOn || !shown) return;
    const { record, at, rules, board, scene, moves } = (this.#shown = shown);
    this.#desk.lay(rules, board, this.#bottom, []);
    if (String(moves) !== this.#position)
      this.#engine.lookAt(scene.turn === undefined ? undefined : { record, at });
    this.#position = String(moves);
    this.#desk.show(
      { ...scene, earlier: [] },
      this.#pointers(),
      before !== undefined && shown.back === before.at,
    );
    this.#tree.show(shown);
    this.#arrived(at);
  }

  /** @param {string} key @returns {boolean} Whether it is one of those that step. */
  press(key) {
    const step = STEPS[key];
    if (step) this.#step(step);
    else if (key === "Home") this.#explore(() => ({ at: 0 }));
    return Boolean(step) || key === "Home";
  }

  /** For the menu. */
  get tiles() {
    const { at = 0, rows = [], scene } = this.#shown ?? {};
    const edit = (/** @type {object} */ fields) => {
      closeSheet();
      this.#explore(() => fields);
    };
    const remove = () =>
      askFirst(
        t("Delete from here?"),
        t("%1 goes, with all the moves and comments after it.", rows[at - 1].move),
        t("Delete"),
        () => edit({ remove: true }),
      );
    const turn = () =>
      showSheet(t("Turn the board"), () => [
        h(
          "div.tiles",
          {},
          scene?.seats.map((_, seat) => {
            const onclick = () => {
              closeSheet();
              this.#bottom = seat;
              this.show();
            };
            return h("button", { type: "button", onclick }, token(seat), colourName(seat));
          }),
        ),
      ]);
    return [
      button(t("Promote this variation"), () => edit({ promote: true }), {
        icon: "send",
        disabled: !rows[at - 1]?.depth,
      }),
      button(t("Delete from here"), remove, { icon: "bin", disabled: at === 0 }),
      button(t("Turn the board"), turn, { icon: "again" }),
    ];
  }

  describe() {
    const { back, forward, scene } = this.#shown ?? {};
    const toggle = () => {
      this.#showsThreats = !this.#showsThreats;
      this.#desk.point(this.#pointers());
    };
    const isOff = scene?.turn === undefined || Boolean(this.#engine.trouble);
    return {
      title: t("Analysis"),
      state: "analysis",
      ...this.#words(),
      strip: [
        stepButton("back", back !== undefined && (() => this.#step("back"))),
        this.#tree.element,
        stepButton("next", forward !== undefined && (() => this.#step("forward"))),
      ],
      actions: [
        button(t("What do they threaten?"), toggle, {
          "aria-pressed": String(this.#showsThreats),
          "data-repeats": true,
          disabled: isOff,
        }),
        iconButton("pen", t("Comment"), () => this.#askForComment()),
      ],
    };
  }

  /** @param {(shown: ExploreFrame | undefined) => object | undefined} fieldsAt */
  async #explore(fieldsAt) {
    if (await this.#workbook.explore(fieldsAt)) this.show();
  }

  /** @param {NonNullable<STEPS[string]>} step */
  #step(step) {
    this.#explore((shown) => (shown?.[step] === undefined ? undefined : { at: shown[step] }));
  }

  /** @param {Path} path */
  #play(path) {
    const at = this.#shown?.at;
    this.#explore((shown) => (shown?.at === at ? { play: [[path[0], endOf(path)]] } : undefined));
  }

  /** It is stored as it is typed, however the sheet is closed. */
  #askForComment() {
    const { at = 0, rows = [], intro } = this.#shown ?? {};
    const field = /** @type {HTMLTextAreaElement} */ (
      h("textarea", { rows: 5, "aria-label": t("Comment"), dir: "auto" })
    );
    let stored = (field.value = (at === 0 ? intro : rows[at - 1].comment) ?? "");
    field.oninput = () =>
      this.#explore(() => (field.value === stored ? undefined : { at, comment: (stored = field.value) }));
    showSheet(t("%1: %2", t("Comment"), rows[at - 1]?.move ?? t("The start")), () => [
      field,
      button(t("Done"), closeSheet, { icon: "check", class: "primary" }),
    ]);
    field.focus();
  }

  #pointers() {
    const { lines = [], threats = [] } = this.#engine.findings ?? {};
    return this.#showsThreats
      ? { threats: threats.map(({ path }) => path) }
      : { lines: lines.map(({ moves }) => moves[0].path) };
  }

  #words() {
    const { findings, trouble } = this.#engine;
    const { board, scene } = this.#shown ?? {};
    if (!board || scene?.turn === undefined) return { heading: t("The game is over.") };
    const turn = { sign: token(scene.turn), heading: t("%1's turn", colourName(scene.turn)) };
    if (!findings) return { ...turn, text: trouble && reasonText(trouble) };
    const { standings, lines, threats, looks, final } = findings;
    const rank = (/** @type {number} */ index) => h("i", {}, String(index + 1));
    const choices = this.#showsThreats
      ? threats.map(({ seat, move }, index) =>
          h(
            "span.threatened",
            {},
            rank(index),
            token(seat),
            h("b", { "aria-label": t("%1: %2", colourName(seat), move) }, move),
          ),
        )
      : lines.map(({ lead, moves: [first, ...rest] }, index) =>
          h(
            "button",
            { type: "button", onclick: () => this.#play(first.path) },
            h("b", {}, rank(index), first.move),
            h("span", {}, `${lead < 0 ? "−" : "+"}${Math.abs(lead).toFixed(1)}`),
            h("small.name", {}, rest.map(({ move }) => move).join(" ")),
          ),
        );
    return {
      ...turn,
      remark: h("small", {}, ` ${leadText(board, standings)}`),
      detail: h("div.lines", { "aria-busy": String(!final), "data-looks": looks }, choices),
    };
  }
}
