import { endOf, nearest } from "./geometry.js";

/** A tap this close to a hole's centre was meant for it, and for no target nearby. */
const DEAD_ON = 0.3;
/** Reasons that teach nothing, so that a target nearby is the likelier meaning. */
const PLAIN = ["out-of-reach", "occupied"];

/** @typedef {{ play?: Path, refused?: { hole: number, reason: string } }} Verdict */

/** Turns taps into a move among those that the relay offers. It knows no rules and no screen. */
export class Picker {
  /** The piece in hand. @type {Choice | undefined} */
  held;
  /** The path on show, which one more tap on its end plays. @type {Path | undefined} */
  aimed;

  /** @param {Point[]} points @param {string[]} reasons @param {Choice[]} choices */
  constructor(points, reasons, choices) {
    this.points = points;
    this.reasons = reasons;
    this.choices = choices;
  }

  get paths() {
    return this.held ? pathsOf(this.held) : [];
  }

  get movable() {
    return this.choices.filter((choice) => pathsOf(choice).length > 0);
  }

  /** @param {Choice} [choice] */
  hold(choice) {
    this.held = choice;
    this.aimed = undefined;
  }

  /** @param {Point} point @param {number} reach */
  pieceAt(point, reach) {
    const pieces = this.choices.map(({ from }) => from);
    const hole = nearest(this.points, pieces, point, reach);
    return this.choices.find(({ from }) => from === hole);
  }

  /** The path to the target that a tap here would mean. @param {Point} point @param {number} reach */
  pathAt(point, reach) {
    const holes = [...this.choices.map(({ from }) => from), ...this.paths.map(endOf)];
    const hole = nearest(this.points, holes, point, reach);
    return this.paths.find((path) => endOf(path) === hole);
  }

  /**
   * @param {Point} point
   * @param {number} reach How far the tap may be from what it means.
   * @param {boolean} sure Whether a target is played at once, as with a mouse.
   * @param {boolean} [quick] Whether it may be the second half of a double tap, which puts no piece down.
   * @returns {Verdict}
   */
  tap(point, reach, sure, quick) {
    const exact = this.#refusalAt(point, DEAD_ON);
    if (exact && !PLAIN.includes(exact.reason)) return { refused: exact };

    const path = this.pathAt(point, reach);
    if (path) {
      if (sure || path === this.aimed) return { play: path };
      this.aimed = path;
      return {};
    }
    const choice = this.pieceAt(point, reach);
    if (choice) {
      this.hold(choice === this.held && !quick ? undefined : choice);
      return pathsOf(choice).length > 0 ? {} : { refused: { hole: choice.from, reason: "blocked" } };
    }
    const refused = this.#refusalAt(point, 1);
    if (!refused) this.hold();
    return { refused };
  }

  /** @param {Point} point @param {number} reach */
  #refusalAt(point, reach) {
    const hole = nearest(this.points, this.points.keys(), point, reach);
    if (hole === undefined || !this.held || hole === this.held.from) return undefined;
    const reason = this.reasons[this.held.refusals.charCodeAt(hole) - "0".charCodeAt(0)];
    return reason ? { hole, reason } : undefined;
  }

  /** For the keyboard: the next piece, or the next target, in reading order. @param {boolean} target @param {number} by */
  cycle(target, by) {
    /** @template T @param {T[]} items @param {T | undefined} now @param {(item: T) => number} holeOf */
    const next = (items, now, holeOf) => {
      const order = (/** @type {T} */ item) =>
        this.points[holeOf(item)].y * 100 + this.points[holeOf(item)].x;
      const sorted = [...items].sort((a, b) => order(a) - order(b));
      return sorted[now ? (sorted.indexOf(now) + by + sorted.length) % sorted.length : 0];
    };
    if (target && this.held) this.aimed = next(this.paths, this.aimed, endOf);
    else this.hold(next(this.movable, this.held, ({ from }) => from));
  }
}

/** @param {Choice} choice */
const pathsOf = (choice) => [...choice.steps, ...choice.hops];
