import { Link } from "./link.js";

const ENTRIES = ["join", "open", "quick"];
/** Refusals of a greeting that dialling again would not cure. */
const FINAL = ["unsupported-protocol", "bad-name", "name-too-long"];

/**
 * @typedef {object} SessionListener
 * @property {(moved: boolean) => void} changed `moved` is false for a resync, which is shown silently.
 * @property {(frame: Frame) => void} heard Chat, refusals and declined proposals.
 * @property {(reason: string) => void} ended The guest is not, or no longer, at the table.
 */

/** One guest's stay at one table, across any number of lost links. */
export class Session {
  /** Why the link is down, once it has failed. @type {string | undefined} */
  trouble;
  /** @type {Pick<Sight, "table" | "board" | "scene"> | undefined} */
  #known;
  /** What waits for its scene, so that the two are shown together. @type {TableFrame | undefined} */
  #nextTable;
  /** @type {BoardFrame | undefined} */
  #nextBoard;
  #nextIsMove = false;
  /** @type {{ request: Outgoing, path: Path } | undefined} */
  #unconfirmed;
  /** @type {number | undefined} */
  #turnEnds;
  #entry;
  #listener;
  #link;

  /** @param {Outgoing} entry The request that leads to the table. @param {SessionListener} listener */
  constructor(entry, listener) {
    this.#entry = entry;
    this.#listener = listener;
    this.#link = new Link({
      up: () => this.#resync(),
      down: (reason = "unreachable") => {
        this.trouble = reason;
        if (FINAL.includes(reason)) this.#end(reason);
        else listener.changed(false);
      },
      receive: (frame) => this.#receive(frame),
    });
  }

  /** @returns {Sight | undefined} */
  get sight() {
    if (!this.#known) return undefined;
    const sight = { ...this.#known, online: !this.trouble };
    if (this.#unconfirmed) return { ...sight, scene: sceneAfter(sight.scene, this.#unconfirmed.path) };
    if (this.#turnEnds === undefined || this.trouble) return sight;
    return { ...sight, secondsLeft: Math.max(0, Math.ceil((this.#turnEnds - Date.now()) / 1000)) };
  }

  /** @param {Outgoing} request */
  send(request) {
    return this.#link.send(request);
  }

  /** Shows the move at once; it is sent again after a lost link, or taken back if refused. @param {Path} path */
  play(path) {
    if (!this.#known || this.#unconfirmed) return;
    const { table, board, scene } = this.#known;
    const move = [path[0], path[path.length - 1]].map((hole) => board.holes[hole][0]).join("-");
    this.#unconfirmed = { request: { type: "move", ply: scene.ply, move, epoch: table.epoch }, path };
    this.send(this.#unconfirmed.request);
    this.#listener.changed(true);
  }

  close() {
    this.#link.close();
  }

  #resync() {
    const table = this.#known?.table;
    this.send(table ? { type: "join", code: table.code, watch: table.you === null } : this.#entry);
  }

  /** @param {Frame} frame */
  #receive(frame) {
    const known = this.#known;
    switch (frame.type) {
      case "board":
        this.#nextBoard = frame;
        return;
      case "table":
        return this.#expect(frame, false);
      case "moved": {
        if (frame.ply !== known?.table.moves.length) return this.#resync();
        const moves = [...known.table.moves, `${frame.path[0]}-${frame.path[frame.path.length - 1]}`];
        return this.#expect({ ...known.table, moves, timeLeft: frame.timeLeft }, true);
      }
      case "scene":
        return this.#accept(frame);
      case "watchers":
        if (known) known.table.watchers = frame.watchers;
        return this.#listener.changed(false);
      case "left":
        return this.#end(frame.why);
      case "refused":
        return this.#refused(frame);
      default:
        return this.#listener.heard(frame);
    }
  }

  /** @param {TableFrame} table @param {boolean} isMove */
  #expect(table, isMove) {
    this.#nextTable = table;
    this.#nextIsMove = isMove;
  }

  /** @param {SceneFrame} scene */
  #accept(scene) {
    const [table, board] = [this.#nextTable, this.#nextBoard];
    if (!table || !board) return;
    this.#known = { table, board, scene };
    this.#nextTable = this.trouble = undefined;
    this.#turnEnds = table.timeLeft === undefined ? undefined : Date.now() + table.timeLeft;

    // A move that the table has not seen yet stays on show. Sending it twice is harmless.
    const pending = this.#unconfirmed?.request;
    if (pending?.epoch === table.epoch && pending.ply === scene.ply && scene.choices) this.send(pending);
    else this.#unconfirmed = undefined;
    this.#listener.changed(this.#nextIsMove);
  }

  /** @param {RefusedFrame} refusal */
  #refused(refusal) {
    if (ENTRIES.includes(refusal.request ?? "") || !this.#known) return this.#end(refusal.reason);
    if (this.#unconfirmed && (refusal.request ?? "move") === "move") {
      this.#unconfirmed = undefined;
      this.#resync();
    }
    this.#listener.heard(refusal);
    this.#listener.changed(false);
  }

  /** @param {string} reason */
  #end(reason) {
    this.close();
    this.#listener.ended(reason);
  }
}

/**
 * The scene with one piece carried along a path; what follows from that is the relay's to say.
 * @param {SceneFrame} scene
 * @param {Path} path
 * @returns {SceneFrame}
 */
function sceneAfter(scene, path) {
  const carry = (/** @type {number} */ hole) => (hole === path[0] ? path[path.length - 1] : hole);
  const seats = scene.seats.map((seat) => ({
    ...seat,
    pieces: seat.pieces.map(carry),
    king: seat.king === undefined ? undefined : carry(seat.king),
  }));
  return {
    ...scene,
    seats,
    ply: scene.ply + 1,
    movers: scene.movers + scene.turn,
    last: path,
    choices: undefined,
  };
}
