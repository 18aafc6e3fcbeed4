import { recallInTab, rememberInTab } from "../memory/memory.js";
import { read, write } from "../memory/storage.js";

const VERSION = 1;
const KEY = "unsent:";

/** Requests that mean something else once a move has been played. */
const TIED_TO_PLY = ["move", "vote", "propose", "redo", "hint"];
/** Requests that mean the same whatever has happened. */
const TIMELESS = ["chat", "rename"];
/** Requests that are still wanted when the guest has gone elsewhere. */
const LASTING = ["move", "chat", "resign", "vote", "propose"];

/** What the guest has asked of a table and the relay has not yet acknowledged. It outlives the page. */
export class Outbox {
  /** @type {Unsent[]} */
  entries;
  #lastId = 0;

  /** @param {string} code */
  constructor(code) {
    this.code = code;
    const stored = read(KEY + code);
    /** @type {Unsent[]} */
    const shared = stored?.version === VERSION && Array.isArray(stored.entries) ? stored.entries : [];
    // Whoever has come back no longer wants to leave.
    this.entries = (recallInTab("unsent")?.[code] ?? shared).filter(
      (entry) => entry?.request && entry.request.type !== "leave",
    );
  }

  /**
   * @param {Outgoing} request
   * @param {TableFrame} table As the guest saw it.
   * @param {Path} [path] Of a move.
   * @returns {Unsent | undefined} Nothing if it only repeats the request before it.
   */
  add(request, table, path) {
    const last = this.entries[this.entries.length - 1];
    if (JSON.stringify(last?.request) === JSON.stringify(request)) return undefined;
    const id = (this.#lastId = Math.max(this.#lastId, last?.id ?? 0) + 1);
    const entry = { id, request, epoch: table.epoch, ply: table.moves.length, at: Date.now(), path };
    this.#keep([...this.entries, entry]);
    return entry;
  }

  /** Forgets all up to this id. @param {number} id */
  acknowledge(id) {
    this.#keep(this.entries.filter((entry) => entry.id > id));
  }

  /** Drops what no longer fits the table. @param {TableFrame} table @returns {boolean} Whether any of it was lost. */
  sift(table) {
    const open = this.entries.filter((entry) => !hasArrived(entry, table));
    this.#keep(open.filter((entry) => stillFits(entry, table)));
    return this.entries.length < open.length;
  }

  /** @returns {boolean} Whether anything was lost. */
  discard() {
    const lost = this.entries.length > 0;
    this.#keep([]);
    return lost;
  }

  /** Keeps for another stay what can wait. @returns {boolean} Whether anything was lost. */
  putAside() {
    const { length } = this.entries;
    if (length > 0) this.#keep(this.entries.filter(({ request }) => LASTING.includes(request.type)));
    return this.entries.length < length;
  }

  /** @param {Unsent[]} entries */
  #keep(entries) {
    this.entries = entries;
    const isStored = write(KEY + this.code, entries.length > 0 ? { version: VERSION, entries } : undefined);
    const unsent = { ...recallInTab("unsent"), [this.code]: entries };
    if (isStored || entries.length === 0) delete unsent[this.code];
    rememberInTab("unsent", unsent);
  }
}

/** Whether the table shows that only the receipt was lost. @param {Unsent} entry @param {TableFrame} table */
function hasArrived({ request, epoch, ply }, table) {
  if (epoch !== table.epoch) return false;
  if (request.type === "resign") return table.resigned.includes(Number(request.seat));
  return request.type === "move" && table.moves[ply] === request.move;
}

/** @param {Unsent} entry @param {TableFrame} table */
function stillFits({ request, epoch, ply }, table) {
  if (TIMELESS.includes(request.type)) return true;
  return epoch === table.epoch && (ply === table.moves.length || !TIED_TO_PLY.includes(request.type));
}
