import { svg } from "../kit/dom.js";
import { sounds } from "../kit/sound.js";
import { alongArc } from "./geometry.js";
import { trail } from "./marks.js";
import { piece, placedAt } from "./pieces.js";

// In milliseconds.
const HOP = 230;
const PAUSE = 320;
/** With more moves than this waiting, the earliest are not replayed. */
const BACKLOG = 4;

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {SceneFrame} scene */
const positionOf = (scene) => `${scene.ply} ${scene.seats.map(({ pieces }) => pieces).join("/")}`;
/** @param {SceneFrame} scene */
const moverOf = (scene) => Number(scene.movers[scene.ply - 1]);

/** The pieces, and the replay of their moves. The game never waits for it. */
export class Stage {
  trail = svg("g");
  pieces = svg("g");
  /** @type {Map<number, SVGElement>} */
  #byHole = new Map();
  /** The moves still to be replayed, the first of them now. @type {SceneFrame[]} */
  #queue = [];
  /** @type {SceneFrame | undefined} */
  #latest;
  #frame = 0;

  /** @param {BoardFrame} board @param {Point[]} points @param {() => void} rested Called when a replay ends. */
  constructor(board, points, rested) {
    this.board = board;
    this.points = points;
    this.rested = rested;
  }

  get isBusy() {
    return this.#queue.length > 0;
  }

  /** @param {SceneFrame} scene @param {boolean} moved Whether one move led here. */
  show(scene, moved) {
    const before = this.#latest;
    this.#latest = scene;
    if (before && positionOf(before) === positionOf(scene)) return;
    const follows = moved && before?.ply === scene.ply - 1;
    if (!follows || stillness.matches || document.hidden) {
      this.#stop();
      this.#draw(scene);
      if (follows) sounds.land(0);
      return;
    }
    this.#queue.push(scene);
    if (this.#queue.length > BACKLOG) this.#next(0);
    else if (this.#queue.length === 1) this.#replay(0);
  }

  /** Jumps to the present, as the player wants to act. */
  catchUp() {
    if (!this.isBusy || !this.#latest) return;
    this.#stop();
    this.#draw(this.#latest);
    this.rested();
  }

  /** Holds a piece away from its hole, or with no point puts it back. @param {number} hole @param {Point} [point] @param {number} [lift] */
  carry(hole, point, lift = 1) {
    const element = this.#byHole.get(hole);
    if (!element) return;
    if (point && element.nextSibling) this.pieces.append(element);
    element.setAttribute("transform", point ? placedAt(point, 1 + 0.28 * lift) : placedAt(this.points[hole]));
  }

  #stop() {
    cancelAnimationFrame(this.#frame);
    this.#queue = [];
  }

  /** @param {number} pause */
  #next(pause) {
    cancelAnimationFrame(this.#frame);
    this.#draw(/** @type {SceneFrame} */ (this.#queue.shift()));
    if (this.isBusy) this.#replay(pause);
    else this.rested();
  }

  /** @param {number} pause */
  #replay(pause) {
    const path = this.#queue[0].last ?? [];
    const start = performance.now() + pause;
    let landed = 0;
    const step = () => {
      const hops = Math.max(0, performance.now() - start) / HOP;
      const hop = Math.floor(hops);
      if (hop > landed) sounds.land((landed = hop) - 1);
      if (hop >= path.length - 1) return this.#next(PAUSE);
      const share = (1 - Math.cos((hops - hop) * Math.PI)) / 2;
      const point = alongArc(this.points[path[hop]], this.points[path[hop + 1]], share);
      this.carry(path[0], point, Math.sin(share * Math.PI));
      this.#frame = requestAnimationFrame(step);
    };
    this.#frame = requestAnimationFrame(step);
  }

  /** @param {SceneFrame} scene */
  #draw(scene) {
    this.#byHole.clear();
    scene.seats.forEach(({ pieces, king }, seat) => {
      for (const hole of pieces) {
        const element = piece(seat, hole === king, this.points[hole]);
        element.dataset.at = this.board.holes[hole][0];
        this.#byHole.set(hole, element);
      }
    });
    this.pieces.replaceChildren(...this.#byHole.values());
    const stops = scene.last?.map((hole) => this.points[hole]);
    this.trail.replaceChildren(...(stops ? [trail(stops, moverOf(scene))] : []));
  }
}
