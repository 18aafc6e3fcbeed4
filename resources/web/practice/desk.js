import { BoardView } from "../board/view.js";
import { iconButton } from "../kit/controls.js";
import { confetti } from "../kit/confetti.js";
import { h, patch, svg } from "../kit/dom.js";
import { sounds } from "../kit/sound.js";
import { sceneAfter } from "../net/mirror.js";
import { reasonText } from "../text/reasons.js";
import { t } from "../text/text.js";
import { topBar, troubleText } from "./parts.js";
import { drawPointers } from "./pointers.js";

/** @import { Child } from "../kit/dom.js" */
/** @import { Pointers } from "./pointers.js" */

/**
 * All that stands around the board.
 * @typedef {object} Surround
 * @property {Child} title
 * @property {Child} [tool] In the top bar.
 * @property {string} state For styles and tests.
 * @property {string} heading
 * @property {string} [text]
 * @property {Child} [detail] In place of the text.
 * @property {Child} [remark] After the heading.
 * @property {Child} [sign] Beside the words.
 * @property {Child | Child[]} [strip] Under the board.
 * @property {Child[]} [actions]
 */

/** @param {SceneFrame} scene @param {Path} path */
const carried = (scene, path) =>
  sceneAfter({ ...scene, turn: scene.seats.findIndex(({ pieces }) => pieces.includes(path[0])) }, path);

/** A board away from any table, with a few words over it and buttons under it. */
export class Desk {
  element = h("main.desk");
  /** Told of the move that the player chooses. @type {(path: Path) => void} */
  onPlay = () => {};
  /** Told when the player begins anything on the board. @type {() => void} */
  onTouch = () => {};
  /** Why the last tap was no move. It stays until the next. @type {string | undefined} */
  #refusal;
  view = new BoardView({
    play: (path) => this.onPlay(path),
    refuse: (reason) => this.#refuse(reason),
    changed: () => this.#viewChanged(),
  });
  #pointers = svg("g.pointers");
  #regions = {
    top: h("div.desk-top"),
    speech: h("section.speech.card.row", { "aria-live": "polite" }),
    strip: h("div.desk-strip"),
    actions: h("nav.desk-actions.pair"),
  };
  /** @type {{ rules: string, board: BoardFrame, seat: number, yours: number[] } | undefined} */
  #setting;
  /** @type {SceneFrame | undefined} */
  #scene;
  /** Counts what has been shown, so that whatever was waiting can tell that it is out of date. */
  #shown = 0;
  /** @type {(() => void)[]} */
  #awaitingRest = [];
  /** @type {string | undefined} */
  #trouble;
  #closed = false;
  #describe;
  #back;

  /** @param {() => Surround} describe @param {() => void} back */
  constructor(describe, back) {
    this.#describe = describe;
    this.#back = back;
    const { top, speech, strip, actions } = this.#regions;
    this.element.append(top, speech, h("div.desk-board", {}, this.view.element), strip, actions);
    const touch = () => {
      this.#refusal = undefined;
      this.onTouch();
      this.draw();
    };
    for (const type of ["pointerdown", "keydown"]) this.view.element.addEventListener(type, touch, true);
  }

  /** @param {string} [reason] Why the tutor does not answer. */
  troubled = (reason) => {
    this.#trouble = reason;
    this.draw();
  };

  /** @param {string} rules @param {BoardFrame} board @param {number} seat At the bottom. */
  lay(rules, board, seat, yours = [seat]) {
    this.#setting = { rules, board, seat, yours };
  }

  /** @param {SceneFrame} scene @param {Pointers} [pointers] @param {boolean} [moved] */
  show(scene, pointers = {}, moved = false) {
    if (!this.#setting || this.#closed) return;
    const { rules, board, seat, yours } = this.#setting;
    const phase = scene.choices ? "playing" : "over";
    const table = /** @type {TableFrame} */ (
      /** @type {unknown} */ ({
        rules,
        you: seat,
        yours,
        seats: [],
        epoch: ++this.#shown,
        phase,
      })
    );
    this.#scene = scene;
    this.#refusal = undefined;
    this.view.show({ table, board, scene, online: true, pending: [] }, moved);
    this.view.element.append(this.#pointers);
    this.point(pointers);
  }

  /** Leaves the piece in hand where it is. @param {Pointers} pointers */
  point(pointers) {
    if (this.#setting && this.#scene)
      patch(
        this.#pointers,
        drawPointers(pointers, this.view.picker.points, this.#setting.board, this.#scene),
      );
    this.draw();
  }

  /** Carries a piece along a path, whoever's it is. @param {Path} path @param {Pointers} [pointers] */
  move(path, pointers) {
    if (!this.#scene) return;
    this.show(carried(this.#scene, path), pointers, true);
  }

  /** Goes straight to where these moves lead. @param {Path[]} paths */
  skip(paths) {
    if (this.#scene) this.show(paths.reduce(carried, this.#scene));
  }

  /** Takes the relay's word for the move just made, and lets its replay run on. @param {SceneFrame} scene @param {Pointers} pointers */
  confirm(scene, pointers) {
    const { ply, movers, last } = this.#scene ?? scene;
    this.show({ ...scene, ply, movers, last }, pointers);
  }

  /** Waits until the pieces lie still, and then some milliseconds. @param {number} pause @returns {Promise<boolean>} False if something else was shown meanwhile. */
  async rests(pause) {
    const shown = this.#shown;
    if (this.view.isReplaying) await new Promise((rested) => this.#awaitingRest.push(() => rested(true)));
    await new Promise((done) => setTimeout(done, pause));
    return shown === this.#shown && !this.#closed;
  }

  /** @param {boolean} close On the player's pieces; else the whole board. */
  zoom(close) {
    if (this.view.isZoomed) this.view.toggleZoom();
    if (close) this.view.toggleZoom();
  }

  celebrate() {
    sounds.win();
    this.element.querySelector(".confetti")?.remove();
    this.element.append(confetti());
  }

  close() {
    this.#closed = true;
  }

  draw() {
    if (this.#closed) return;
    const { title, tool, state, heading, text, detail, sign, remark, strip, actions = [] } = this.#describe();
    const { view } = this;
    const zoom = iconButton(view.isZoomed ? "zoomOut" : "zoomIn", t("Zoom"), () => view.toggleZoom(), {
      disabled: !this.#scene,
      "data-repeats": true,
    });
    const problem = this.#trouble ? troubleText(this.#trouble) : this.#refusal && reasonText(this.#refusal);
    const prompt = view.picker.aimed && view.asking && h("p", {}, t("Tap it again to move."));
    const note = problem ? h("p.problem", {}, problem) : prompt || detail || h("p", {}, text);
    this.element.dataset.state = state;
    patch(this.#regions.top, topBar(title, this.#back, zoom, tool));
    patch(this.#regions.speech, sign, h("div.grow", {}, h("h2", {}, heading, remark), note));
    patch(this.#regions.strip, strip);
    patch(this.#regions.actions, actions);
  }

  /** @param {string} reason */
  #refuse(reason) {
    sounds.refuse();
    this.#refusal = reason;
    this.draw();
  }

  #viewChanged() {
    if (!this.view.isReplaying) for (const wake of this.#awaitingRest.splice(0)) wake();
    this.draw();
  }
}
