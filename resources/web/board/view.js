import { patch, svg } from "../kit/dom.js";
import { hasOnePerson } from "../people/seats.js";
import { t } from "../text/text.js";
import { Camera } from "./camera.js";
import { COLOURS, colourOf } from "./colours.js";
import { endOf, layOut, nearest } from "./geometry.js";
import { watchGestures } from "./gestures.js";
import { aim, bridges, cross, suggestion, targets } from "./marks.js";
import { Picker } from "./picker.js";
import { extentOf, holeNames, ownGoal, plate } from "./plate.js";
import { Stage } from "./stage.js";

/** How far a tap may miss, in pixels; but never less or more than these many holes. */
const REACH = { mouse: 14, finger: 30, least: 0.7, most: 1.4 };

/**
 * @typedef {object} BoardListener
 * @property {(path: Path) => void} play
 * @property {(reason: string) => void} refuse
 * @property {() => void} changed The selection, the zoom, or whether a move is being replayed.
 */

/** The board on the screen: it is given scenes, and reports the moves that the player chooses. */
export class BoardView {
  element = svg("svg.board", {
    tabindex: 0,
    role: "application",
    "aria-label": t("Board. Left and right choose a piece, up and down a target, and Enter moves."),
  });
  picker = new Picker([], [], []);
  /** Whether the path on show waits for a second tap. */
  asking = false;
  /** While it is set, a tap only names its hole to this. @type {((hole: number) => void) | undefined} */
  onHole;
  #names = svg("g.hole-names");
  #under = svg("g");
  #over = svg("g");
  #refusal = svg("g");
  #suggestion = svg("g");
  /** The hint as it last came. @type {Path | undefined} */
  #hint;
  #viewKey = "";
  /** @type {Stage | undefined} */
  #stage;
  /** @type {Sight | undefined} */
  #sight;
  #turnKey = "";
  #listener;
  #camera;

  /** @param {BoardListener} listener */
  constructor(listener) {
    this.#listener = listener;
    this.#camera = new Camera(this.element, listener.changed);
    watchGestures(this.#camera, {
      press: () => this.#stage?.catchUp(),
      tap: (point, mouse, quick) => this.#tap(point, mouse, quick),
      hover: (point) => this.#aimAt(point),
      grab: (point) => this.#grab(point),
      carry: (point) => {
        if (this.picker.held) this.#stage?.carry(this.picker.held.from, point);
        this.#aimAt(point);
      },
      drop: (point, mouse) => this.#drop(point, mouse),
    });
    this.element.addEventListener("keydown", (event) => this.#press(event));
  }

  get isReplaying() {
    return this.#stage?.isBusy ?? false;
  }

  get isEncore() {
    return this.#stage?.isEncore ?? false;
  }

  /** Whether the path on show is the hint's. */
  get followsHint() {
    const [hint, { aimed }] = [this.#hint, this.picker];
    return Boolean(hint && aimed && hint[0] === aimed[0] && endOf(hint) === endOf(aimed));
  }

  get isZoomed() {
    return this.#camera.zoom > 1;
  }

  /** @param {Sight} sight @param {boolean} moved */
  show(sight, moved) {
    const { table, board, scene } = sight;
    this.#sight = sight;
    // A new link brings the same board again, which is no reason to lose the zoom or the piece in hand.
    const viewKey = `${table.rules} ${table.you} ${table.yours.length} ${COLOURS.map(colourOf)}`;
    const sameView = viewKey === this.#viewKey;
    this.#viewKey = viewKey;
    const stage = sameView && this.#stage ? this.#stage : this.#build(board, table);
    const turnKey = `${table.epoch} ${scene.ply} ${Boolean(scene.choices)}`;
    if (!sameView || turnKey !== this.#turnKey) {
      if (this.picker.held) stage.carry(this.picker.held.from);
      this.picker = new Picker(stage.points, board.reasons, scene.choices ?? []);
    }
    this.#turnKey = turnKey;
    stage.show(scene, moved);
    if (sight.hint?.path !== this.#hint || !sameView) this.#suggest(sight.hint?.path);
    scene.seats.forEach(({ waitsForKing }, seat) =>
      this.element.querySelector(`.throne.seat${seat}`)?.classList.toggle("usurped", Boolean(waitsForKing)),
    );
    this.#drawMarks();
  }

  /** Writes each hole's name in its place, while moves are written beside the board. @param {boolean} isOn */
  showNames(isOn) {
    this.element.classList.toggle("named", isOn);
    if (isOn && this.#stage && !this.#names.firstChild)
      this.#names.append(...holeNames(this.#stage.board, this.#stage.points));
  }

  /** Shows an earlier move once more. @param {Parameters<Stage["encore"]>[0]} chain */
  encore(chain) {
    this.#camera.look(1, { x: 0, y: 0 });
    this.#stage?.encore(chain);
  }

  /** Picks the piece up, so that one tap on the light bulb plays it. @param {Path | undefined} path */
  #suggest(path) {
    const { picker } = this;
    this.#hint = path;
    this.#suggestion.replaceChildren(...(path ? [suggestion(path.map((hole) => picker.points[hole]))] : []));
    if (!path) return;
    if (picker.held) this.#stage?.carry(picker.held.from);
    picker.hold(picker.choices.find(({ from }) => from === path[0]));
    picker.aimed = picker.paths.find((each) => endOf(each) === endOf(path));
    this.#camera.look(1, { x: 0, y: 0 });
  }

  /** Zooms in on the piece in hand, else on the player's pieces; or out again. */
  toggleZoom() {
    const { points, held } = this.picker;
    const holes = held ? [held.from] : (this.#sight?.scene.seats[this.#sight.table.you ?? -1]?.pieces ?? []);
    const mean = (/** @type {"x" | "y"} */ axis) =>
      holes.reduce((sum, hole) => sum + points[hole][axis] / holes.length, 0);
    this.#camera.look(this.isZoomed ? 1 : 1.8, { x: mean("x"), y: mean("y") - 1 });
  }

  /** @param {BoardFrame} board @param {TableFrame} table */
  #build(board, table) {
    const { you: seat, yours } = table;
    const points = layOut(board, seat ?? 0);
    const stage = (this.#stage = new Stage(board, points, hasOnePerson(table) ? yours : [], () =>
      this.#refresh(),
    ));
    // With several colours at this screen, no one goal is "yours".
    const goal = seat === null || yours.length !== 1 ? [] : ownGoal(board, points, seat);
    const layers = [
      stage.trail,
      this.#under,
      stage.pieces,
      this.#suggestion,
      this.#over,
      stage.sparks,
      this.#refusal,
    ];
    this.element.replaceChildren(svg("g.plate", {}, plate(board, points), goal, this.#names), ...layers);
    this.#names.replaceChildren();
    this.showNames(this.element.matches(".named"));
    this.#camera.frame(extentOf(points));
    return stage;
  }

  /** @param {boolean} mouse */
  #reach(mouse) {
    const holes = (mouse ? REACH.mouse : REACH.finger) / this.#camera.scale;
    return Math.max(REACH.least, Math.min(REACH.most, holes));
  }

  /** @param {Point} point @param {boolean} mouse @param {boolean} [quick] */
  #tap(point, mouse, quick) {
    if (this.onHole) {
      const hole = nearest(this.picker.points, this.picker.points.keys(), point, REACH.least);
      return hole === undefined ? undefined : this.onHole(hole);
    }
    // The light bulb plays the hint even if its piece was put down.
    const bulb = this.#hint && nearest(this.picker.points, [endOf(this.#hint)], point, REACH.least);
    if (bulb !== undefined && !this.picker.held) this.#suggest(this.#hint);
    const wasHolding = this.picker.held;
    const { play, refused } = this.picker.tap(point, this.#reach(mouse), mouse, quick);
    this.asking = true;
    if (play) return this.#listener.play(play);
    this.#refresh();
    if (refused) this.#refuse(refused.hole, refused.reason);
    else if (!wasHolding && !this.picker.held) this.#refuseIdleTap(point);
  }

  /** @param {Point} point */
  #refuseIdleTap(point) {
    const { scene, table } = this.#sight ?? {};
    if (!scene || table?.phase !== "playing") return;
    const pieces = scene.seats.flatMap((seat) => seat.pieces);
    const hole = nearest(this.picker.points, pieces, point, REACH.least);
    if (hole === undefined) return;
    this.#refuse(
      hole,
      scene.choices ? "not-your-piece" : table.you === null ? "not-seated" : "not-your-turn",
    );
  }

  /** @param {number} hole @param {string} reason */
  #refuse(hole, reason) {
    const mark = cross(this.picker.points[hole]);
    this.#refusal.replaceChildren(mark);
    setTimeout(() => mark.remove(), 900);
    this.#listener.refuse(reason);
  }

  /** @param {Point} point */
  #aimAt(point) {
    const path = this.picker.pathAt(point, this.#reach(true));
    this.element.classList.toggle("pointing", Boolean(path ?? this.picker.pieceAt(point, this.#reach(true))));
    if (path === this.picker.aimed) return;
    this.picker.aimed = path;
    this.asking = false;
    this.#refresh();
  }

  /** @param {Point} point */
  #grab(point) {
    const choice = this.picker.pieceAt(point, REACH.least);
    if (!choice) return false;
    this.picker.hold(choice);
    this.#refresh();
    return true;
  }

  /** A finger hides where it lets go, so its drop counts as a first tap. @param {Point | undefined} point @param {boolean} mouse */
  #drop(point, mouse) {
    const { held } = this.picker;
    if (!held) return;
    this.#stage?.carry(held.from);
    this.picker.aimed = undefined;
    const reach = this.#reach(mouse);
    if (point && (this.picker.pathAt(point, reach) || !this.picker.pieceAt(point, reach)))
      this.#tap(point, mouse);
    else this.#refresh();
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { key } = event;
    this.#stage?.catchUp();
    if (key === "ArrowLeft" || key === "ArrowRight") this.picker.cycle(false, key === "ArrowLeft" ? -1 : 1);
    else if (key === "ArrowUp" || key === "ArrowDown") this.picker.cycle(true, key === "ArrowUp" ? -1 : 1);
    else if (key === "Escape") this.picker.hold();
    else if ((key === "Enter" || key === " ") && this.picker.aimed) this.#listener.play(this.picker.aimed);
    else return;
    event.preventDefault();
    this.asking = false;
    this.#refresh();
  }

  #refresh() {
    this.#drawMarks();
    this.#listener.changed();
  }

  #drawMarks() {
    if (!this.#sight) return;
    const { board, scene } = this.#sight;
    const { aimed, points } = this.picker;
    const seat = scene.turn ?? 0;
    patch(this.#under, this.isReplaying ? [] : targets(this.picker, board));
    this.#stage?.lift(this.isReplaying ? undefined : this.picker.held?.from);
    const stops = aimed?.map((hole) => points[hole]);
    patch(
      this.#over,
      stops && board.longHops && bridges(stops),
      stops && !this.followsHint && aim(stops, seat, scene.seats[seat].king === aimed?.[0], this.asking),
    );
    this.element.dataset.aim = aimed ? board.holes[endOf(aimed)][0] : "";
  }
}
