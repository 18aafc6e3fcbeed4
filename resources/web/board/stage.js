import { patch, svg } from "../kit/dom.js";
import { sounds } from "../kit/sound.js";
import { burst, flightTime, fly, landingTime } from "./flight.js";
import { endOf } from "./geometry.js";
import { trail } from "./marks.js";
import { piece, placedAt } from "./pieces.js";

// In milliseconds.
const PAUSE = 200;
/** Of the time that a board allows for one move, this is left for drawing and for late timers. */
const DRAWING = 80;
const ENCORE_PAUSE = 900;
/** With more moves waiting than there are seats, and this many more, the earliest are not replayed. */
const BACKLOG = 1;

export const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @typedef {Pick<SeatScene, "pieces" | "king">[]} Standing */

/** @param {SceneFrame} scene */
const positionOf = (scene) =>
  `${scene.ply} ${scene.seats.map(({ pieces, king }) => [pieces, king]).join("/")} ${scene.last}`;

/** The pieces, and the replay of their moves. The game never waits for it. */
export class Stage {
  trail = svg("g");
  pieces = svg("g");
  sparks = svg("g");
  /** @type {Map<number, { element: SVGElement, look: string }>} */
  #byHole = new Map();
  /** The moves still to be replayed, the first of them now. @type {SceneFrame[]} */
  #queue = [];
  /** @type {SceneFrame | undefined} */
  #latest;
  /** @type {number[]} */
  #timers = [];
  /** The hole whose piece is in the air. @type {number | undefined} */
  #flying;
  #isEncore = false;

  /**
   * @param {BoardFrame} board
   * @param {Point[]} points
   * @param {number[]} own The seats whose moves clear the trails of the others.
   * @param {() => void} rested Called when a replay ends.
   */
  constructor(board, points, own, rested) {
    this.board = board;
    this.points = points;
    this.own = own;
    this.rested = rested;
  }

  get isBusy() {
    return this.#queue.length > 0 || this.#isEncore;
  }

  get isEncore() {
    return this.#isEncore;
  }

  /** @param {SceneFrame} scene @param {boolean} moved Whether one move led here. */
  show(scene, moved) {
    const before = this.#latest;
    this.#latest = scene;
    if (before && positionOf(before) === positionOf(scene)) return;
    const follows = moved && before?.ply === scene.ply - 1 && !this.#isEncore;
    if (!follows || stillness.matches || document.hidden) {
      this.#stop();
      this.#draw(scene);
      if (follows) sounds.land(0);
      return;
    }
    this.#queue.push(scene);
    if (this.#queue.length > scene.seats.length + BACKLOG) this.#next(0);
    else if (this.#queue.length === 1) this.#replay(0);
  }

  /** Goes back to an earlier move, shows it once more, and returns. @param {{ seats: Standing, path: Path }} chain */
  encore({ seats, path }) {
    this.#stop();
    this.#isEncore = true;
    this.#place(seats);
    const mover = seats.findIndex(({ pieces }) => pieces.includes(path[0]));
    patch(this.trail, trail(this.#stopsOf(path), mover));
    if (!stillness.matches) this.#launch(path, ENCORE_PAUSE);
    this.#after(2 * ENCORE_PAUSE + flightTime(path.length - 1), () => this.catchUp());
  }

  /** Jumps to the present, as the player wants to act. */
  catchUp() {
    if (!this.isBusy || !this.#latest) return;
    this.#stop();
    this.#draw(this.#latest);
    this.rested();
  }

  /** Raises the piece in hand, and lowers any other. @param {number} [held] Its hole. */
  lift(held) {
    for (const [hole, { element }] of this.#byHole) element.classList.toggle("lifted", hole === held);
  }

  /** Holds a piece away from its hole, or with no point puts it back. @param {number} hole @param {Point} [point] */
  carry(hole, point) {
    const element = this.#byHole.get(hole)?.element;
    if (point && element?.nextSibling) this.pieces.append(element);
    element?.setAttribute("transform", placedAt(point ?? this.points[hole]));
  }

  /** @param {Path} path */
  #stopsOf = (path) => path.map((hole) => this.points[hole]);

  /** @param {number} delay @param {() => void} act */
  #after(delay, act) {
    this.#timers.push(setTimeout(act, delay));
  }

  #ground() {
    for (const timer of this.#timers.splice(0)) clearTimeout(timer);
    if (this.#flying === undefined) return;
    this.#byHole.get(this.#flying)?.element.remove();
    this.#byHole.delete(this.#flying);
    this.#flying = undefined;
  }

  #stop() {
    this.#ground();
    this.#queue = [];
    this.#isEncore = false;
  }

  /** @param {number} pause */
  #next(pause) {
    this.#ground();
    this.#draw(/** @type {SceneFrame} */ (this.#queue.shift()));
    if (this.isBusy) this.#replay(pause);
    else this.rested();
  }

  /** @param {number} pause */
  #replay(pause) {
    const { last: path = [] } = this.#queue[0];
    const time = pause + flightTime(path.length - 1);
    const haste = Math.max(1, time / ((this.board.moveMs ?? Infinity) - DRAWING));
    this.#launch(path, pause, haste);
    this.#after(time / haste, () => this.#next(PAUSE));
  }

  /** @param {Path} path @param {number} pause */
  #launch(path, pause, haste = 1) {
    const element = this.#byHole.get(path[0])?.element;
    if (!element) return;
    this.#flying = path[0];
    this.pieces.append(element);
    fly(element, this.#stopsOf(path), pause, haste);
    path.slice(1).forEach((hole, hop) =>
      this.#after((pause + landingTime(hop + 1)) / haste, () => {
        sounds.land(hop, hole === endOf(path));
        if (path.length > 2) this.sparks.append(burst(this.points[hole], hop + 1));
      }),
    );
  }

  /** Pieces that have not moved are left alone, so that little is painted again. @param {Standing} seats */
  #place(seats) {
    const stale = this.#byHole;
    this.#byHole = new Map();
    seats.forEach(({ pieces, king }, seat) => {
      for (const hole of pieces) {
        const look = `${seat} ${hole === king}`;
        let drawn = stale.get(hole);
        if (drawn?.look === look) stale.delete(hole);
        else {
          drawn = { element: piece(seat, hole === king, this.points[hole]), look };
          drawn.element.dataset.at = this.board.holes[hole][0];
          // A crown reaches over the row behind it.
          this.pieces[hole === king ? "append" : "prepend"](drawn.element);
        }
        this.#byHole.set(hole, drawn);
      }
    });
    for (const { element } of stale.values()) element.remove();
  }

  /** @param {SceneFrame} scene */
  #draw({ seats, last, earlier = [], movers, ply }) {
    this.#place(seats);
    const trails = [];
    for (const [age, path] of (last ? [...earlier, last] : [])
      .reverse()
      .slice(0, seats.length - 1)
      .entries()) {
      const mover = Number(movers[ply - 1 - age]);
      if (!this.own.includes(mover) || age === 0) trails.unshift(trail(this.#stopsOf(path), mover));
      if (this.own.includes(mover)) break;
    }
    patch(this.trail, trails);
  }
}
