import { nearest } from "../../board/geometry.js";
import { crown, token } from "../../board/pieces.js";
import { boardPreview } from "../../board/preview.js";
import { COLOURS } from "../../board/colours.js";
import { button, iconButton, select } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { askFirst, closeSheet, refreshSheet, showSheet } from "../../kit/overlays.js";
import { optionRows } from "../../rules/editor.js";
import { changed, optionsOf } from "../../rules/options.js";
import { colourName } from "../../text/names.js";
import { t } from "../../text/text.js";
import { remarkText } from "./words.js";

/** @import { Desk } from "../desk.js" */
/** @import { Tutor } from "../../net/tutor.js" */

/**
 * @typedef {object} EditorListener
 * @property {(draft: Arrangement | undefined) => void} changed With nothing when the work is given up.
 * @property {(arranged: ArrangeFrame) => void} analyse
 * @property {(arranged: ArrangeFrame) => void} practise
 */

/** Where each arrow key leads from a hole. Up and down lean opposite ways, so that one undoes the other. @type {Record<string, Point | undefined>} */
const WAYS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: -0.1, y: -0.87 },
  ArrowDown: { x: 0.1, y: 0.87 },
};

/** Places pieces by hand. The core says what is wrong with the position. */
export class Editor {
  /** @type {ArrangeFrame | undefined} */
  #arranged;
  /** What a tap puts down. */
  #brush = { seat: 0, king: false };
  /** The hole that the keyboard is at. @type {number | undefined} */
  #cursor;
  /** @type {Promise<void>} */
  #last = Promise.resolve();
  #hasChanged = false;
  #life = new AbortController();
  #desk;
  #tutor;
  #draft;
  #listener;

  /** @param {Desk} desk @param {Tutor} tutor @param {Arrangement} draft @param {EditorListener} listener */
  constructor(desk, tutor, draft, listener) {
    this.#desk = desk;
    this.#tutor = tutor;
    this.#draft = draft;
    this.#listener = listener;
    this.#hasChanged = "id" in draft;
  }

  enter() {
    const { view } = this.#desk;
    view.onHole = (hole) => this.#change({ tap: hole, ...this.#brush });
    view.element.addEventListener("keydown", (event) => this.#press(event), { signal: this.#life.signal });
    this.#arrange({});
  }

  leave() {
    this.#life.abort();
    this.#desk.view.onHole = undefined;
  }

  /** @param {() => void} leave */
  askToLeave(leave) {
    const giveUp = () => {
      this.#listener.changed(undefined);
      leave();
    };
    if (!this.#hasChanged) giveUp();
    else askFirst(t("Leave this position?"), t("What you have set up will be lost."), t("Leave"), giveUp);
  }

  describe() {
    const arranged = this.#arranged;
    const frame = { title: t("Set up a position"), state: "editing" };
    if (!arranged) return { ...frame, heading: "" };
    const { remarks, record, seats, turn, rules } = arranged;
    const { seat: held, king } = this.#brush;
    /** @param {string} label @param {Element} sign @param {boolean} isOn @param {object} brush */
    const pick = (label, sign, isOn, brush) => {
      const onclick = () => {
        Object.assign(this.#brush, brush);
        this.#desk.draw();
      };
      const props = { "aria-label": label, "aria-pressed": String(isOn), "data-repeats": true };
      return h("button", { type: "button", onclick, ...props }, sign);
    };
    const notes = remarks.map((remark) => h("p", { class: remark.fault && "problem" }, remarkText(remark)));
    return {
      ...frame,
      tool: iconButton("menu", t("Menu"), () => this.#showMenu()),
      heading: remarks.some(({ fault }) => fault) ? t("This can't be played yet") : "",
      text: t("Choose a colour, and tap a hole to put a piece there. Tap it again to take it away."),
      detail: notes.length > 0 && h("div.remarks", {}, notes),
      strip: h(
        "div.brushes",
        { "data-key": "brushes" },
        seats.map((_, seat) => pick(colourName(seat), token(seat), seat === held, { seat })),
        optionsOf(rules).king === "on" && pick(t("King"), crown(), king, { king: !king }),
        select(
          t("To move"),
          seats.map((_, seat) => [String(seat), t("%1's turn", colourName(seat))]),
          String(turn),
          (seat) => this.#change({ turn: Number(seat) }),
        ),
      ),
      actions: [
        button(t("Practise from here"), () => this.#listener.practise(arranged), { disabled: !record }),
        button(t("Analysis"), () => this.#listener.analyse(arranged), {
          class: "primary",
          disabled: !record,
        }),
      ],
    };
  }

  #showMenu() {
    const lay = (/** @type {[] | undefined} */ seats) => () => {
      closeSheet();
      this.#change({ seats });
    };
    const chooseRules = (/** @type {string} */ words) => {
      const rules = changed(this.#draft.rules, words);
      const [before, after] = [optionsOf(this.#draft.rules), optionsOf(rules)];
      // The pieces stay unless their holes or their seats change.
      const isSame = before.board === after.board && before.players === after.players;
      if (!isSame) this.#brush.seat = 0;
      this.#cursor = undefined;
      this.#change(isSame ? { rules } : { rules, seats: undefined, turn: 0 });
    };
    showSheet(t("Set up a position"), () => [
      h("div.pair", {}, button(t("Empty the board"), lay([])), button(t("The usual start"), lay(undefined))),
      boardPreview(this.#draft.rules, COLOURS),
      optionRows(this.#draft.rules, chooseRules),
      button(t("Done"), closeSheet, { icon: "check", class: "primary" }),
    ]);
  }

  /** @param {KeyboardEvent} event */
  #press({ key }) {
    const { points } = this.#desk.view.picker;
    const way = WAYS[key];
    if (this.#cursor !== undefined && (key === "Enter" || key === " "))
      this.#desk.view.onHole?.(this.#cursor);
    if (!way) return;
    const { x, y } = points[this.#cursor ?? -1] ?? { x: -way.x, y: -way.y };
    this.#cursor = nearest(points, points.keys(), { x: x + way.x, y: y + way.y }, 0.7) ?? this.#cursor;
    this.#desk.point(this.#pointers());
  }

  #pointers() {
    return { piece: this.#cursor, forbidden: this.#arranged?.remarks.flatMap(({ holes }) => holes) };
  }

  /** @param {object} fields */
  #change(fields) {
    this.#hasChanged = true;
    this.#arrange(fields);
  }

  /** Each tap waits for the answer to the one before it. @param {object} fields */
  #arrange(fields) {
    this.#last = this.#last.then(async () => {
      const arranged = await this.#tutor.ask({ ...this.#draft, ...fields, type: "arrange" });
      if (this.#life.signal.aborted) return;
      const { rules, board, seats, turn } = (this.#arranged = arranged);
      this.#draft = { rules, seats, turn };
      if (this.#hasChanged) this.#listener.changed(this.#draft);
      this.#desk.lay(rules, board, 0, []);
      this.#desk.show(/** @type {SceneFrame} */ ({ ply: 0, movers: "", seats }), this.#pointers());
      refreshSheet();
    });
  }
}
