import {
  forgetGame,
  isUnfinished,
  keepGame,
  keptGame,
  lastSightOf,
  waitsInQuickPlay,
} from "../memory/games.js";
import { recallInTab, rememberInTab } from "../memory/memory.js";
import { ownerOf, welcome } from "../people/seats.js";
import { recordResult } from "../progress/standings.js";
import { askForEndings, fileEndings } from "./endings.js";
import { Hint } from "./hint.js";
import { answererAt, Link } from "./link.js";
import { countByCpu, Mirror, sceneAfter } from "./mirror.js";
import { Outbox } from "./outbox.js";
import { keepOfflineCopy } from "./offline-copy.js";

const ENTRIES = ["join", "open", "quick"];
/** Refusals of a greeting that dialling again would not cure. */
const FINAL = ["unsupported-protocol", "bad-name", "name-too-long", "cannot-run"];
/** Why a guest has no game at a table any more. */
const GONE = ["unknown-code", "removed"];
/** Why nothing that the guest has done there can arrive any more. */
const UNSEATED = [...GONE, "seat-moved", "left"];
/** How long the first link may take, in milliseconds, before the last known board is shown. */
const SLOW = 3000;
/** How long a stay outlives its screen, in milliseconds, to deliver what is left. */
const LINGER = 10_000;
/** After this long without a link, the table may well have another address. */
const LONG_LOST = 30_000;

/**
 * @typedef {object} StayListener
 * @property {(moved: boolean) => void} changed `moved` is false for a resync, which is shown silently.
 * @property {(frame: Frame) => void} heard All that is not the table's state.
 * @property {(reason: string) => void} ended The guest is not, or no longer, at the table.
 * @property {() => void} notSent Something that the guest did will never arrive.
 * @property {(results: GameResult[], byCpu: number) => void} missed Games that ended, and moves that a CPU played, while they were away.
 */

/**
 * Someone else who talks over the stay's link while the game is over.
 * @typedef {object} Sharer
 * @property {() => void} up The link is back.
 * @property {() => void} down
 * @property {(frame: Frame) => boolean} takes Whether the frame was for it.
 * @property {() => void} close
 */

/** The stays that have outlived their screens, by table. @type {Map<unknown, Stay>} */
const lingering = new Map();

/** @param {() => void} notSent @returns {StayListener} */
function unattended(notSent) {
  const ignore = () => {};
  const heard = (/** @type {Frame} */ { type }) => type === "refused" && notSent();
  return { changed: ignore, ended: ignore, missed: ignore, heard, notSent };
}

/** One guest's stay at one table, across any number of lost links. */
export class Stay {
  /** Why the link is down, once it has failed. @type {string | undefined} */
  trouble;
  /** @type {Sharer | undefined} */
  sharer;
  #hint = new Hint();
  #mirror = new Mirror();
  /** @type {Outbox | undefined} */
  #outbox;
  /** Whether this socket has entered the table, so that requests can go out. */
  #entered = false;
  #leaving = false;
  #lingers = 0;
  #lostAt = 0;
  #slow = 0;
  /** Whether the relay has shown the table to this stay. Until then, what is known comes from storage. */
  #hasArrived = false;
  /** Games that have been filed, and not yet told of. @type {GameResult[]} */
  #endings = [];
  /** @type {Seen} */
  seen;
  /** Whether the guest has chosen to have no seat. */
  watches;
  #entry;
  #listener;
  #link;

  /** Sends what waits for a table that no screen shows. @param {string} code @param {() => void} notSent */
  static deliver(code, notSent) {
    if (lingering.has(code) || new Outbox(code).entries.length === 0) return;
    new Stay({ type: "join", code, watch: true, again: true }, unattended(notSent)).close();
  }

  /**
   * @param {Outgoing} entry The request that leads to the table. An `open` that is `alone` needs no other device.
   * @param {StayListener} listener
   */
  constructor(entry, listener) {
    this.#entry = entry;
    this.#listener = listener;
    // What that one has left is stored, and goes out with this one.
    const earlier = lingering.get(entry.code);
    if (earlier) earlier.#hangUp();
    const visit = recallInTab("visit");
    const kept = keptGame(String(entry.code));
    this.seen = kept?.seen ?? {};
    this.watches = Boolean(entry.watch);
    if (typeof entry.code === "string") this.#outbox = new Outbox(entry.code);
    const token = kept?.token ?? (visit?.code === entry.code ? visit?.token : undefined);
    const down = (reason = "unreachable") => {
      if (!this.trouble) this.#lostAt = Date.now();
      this.trouble = reason;
      this.#entered = false;
      this.#recollect();
      this.#hint.giveUp();
      this.sharer?.down();
      if (FINAL.includes(reason)) this.#end(reason);
      else this.#listener.changed(false);
    };
    this.#link = new Link(
      { up: () => this.#enter(), down, receive: (frame) => this.#receive(frame) },
      token,
      entry.alone ? "either" : answererAt(entry.code),
    );
    this.#link.person = ownerOf(kept?.picture?.table);
    if (kept?.last) this.#slow = setTimeout(() => this.#link.isUp || down(this.trouble), SLOW);
  }

  /** @returns {Sight | undefined} */
  get sight() {
    const { known, turnEnds } = this.#mirror;
    if (!known) return undefined;
    const pending = this.#outbox?.entries ?? [];
    /** @type {Sight} */
    const sight = { ...known, online: !this.trouble, pending };
    if (this.trouble) sight.longLost = Date.now() - this.#lostAt > LONG_LOST;
    const move = pending.find(
      ({ path, epoch, ply }) => path && epoch === known.table.epoch && ply === known.scene.ply,
    );
    if (move?.path) return { ...sight, scene: sceneAfter(sight.scene, move.path) };
    sight.hint = this.#hint.at(known.table);
    if (turnEnds === undefined || this.trouble) return sight;
    return { ...sight, secondsLeft: Math.max(0, Math.ceil((turnEnds - Date.now()) / 1000)) };
  }

  /** Sends it now, or else once the link is back. @param {Outgoing} request @param {Path} [path] Of a move. */
  send(request, path) {
    const table = this.#mirror.known?.table;
    const entry = table && this.#outbox?.add(request, table, path);
    if (!entry) return;
    if (this.#entered) this.#transmit(entry);
    this.#listener.changed(Boolean(path));
  }

  /** Shows the move at once; it is taken back if refused. @param {Path} path */
  play(path) {
    const request = this.sight?.scene.choices && this.#mirror.moveAlong(path);
    if (request) this.send(request, path);
  }

  /** The answer appears in `sight.hint`. */
  askHint() {
    const table = this.#mirror.known?.table;
    if (!table?.may.hint) return;
    if (this.#hint.ask(table)) this.send({ type: "hint" });
    else this.#listener.changed(false);
  }

  /** Sends it now or never. @param {Outgoing} request */
  tell(request) {
    if (this.#entered) this.#link.send(request);
  }

  /** @param {number} unread The lines of chat that the guest has yet to read. */
  noteUnread(unread) {
    const said = (this.#mirror.known?.table.said ?? 0) - unread;
    if (said === this.seen.said) return;
    this.seen = { ...this.seen, said };
    this.#keep();
  }

  /** Before the start this gives up the seat, and with it the game. */
  leave() {
    const table = this.#mirror.known?.table;
    this.#leaving = table?.phase === "waiting";
    if (table && this.#leaving) forgetGame(table.code);
    this.send({ type: "leave" });
  }

  /** Ends the stay as soon as nothing is left to deliver. The listener hears only if that fails. */
  close() {
    this.sharer?.close();
    if (!this.#outbox?.entries.length) return this.#hangUp();
    this.#listener = unattended(this.#listener.notSent);
    lingering.set(this.#outbox.code, this);
    this.#lingers = setTimeout(() => this.#end("unreachable"), LINGER);
  }

  #hangUp() {
    clearTimeout(this.#lingers);
    clearTimeout(this.#slow);
    for (const [code, stay] of lingering) if (stay === this) lingering.delete(code);
    this.#link.close();
  }

  /** Shows the game as it was last seen, to look at and to move on. */
  #recollect() {
    const last = lastSightOf(keptGame(String(this.#entry.code)));
    if (last?.table.phase === "playing" && !this.#entry.pass) this.#mirror.known ??= last;
  }

  /** @param {Outgoing} request */
  #join(request) {
    const code = String(request.code);
    askForEndings(this.#link, code, (this.#mirror.known ?? keptGame(code)?.last)?.table.epoch);
    this.#link.send({ ...request, heard: this.seen.news });
  }

  #enter() {
    const table = this.#hasArrived ? this.#mirror.known?.table : undefined;
    if (!table && this.#entry.type === "join") this.#join(this.#entry);
    else if (!table) this.#link.send(this.#entry);
    else if (!waitsInQuickPlay(table))
      this.#join({ type: "join", code: table.code, watch: table.you === null, again: true });
    // A lost link has freed that seat already.
    else if (this.#leaving) this.#end("left");
    else this.#link.send({ type: "quick", rules: this.#entry.rules });
  }

  /** @param {Unsent} entry */
  #transmit({ request, id }) {
    this.#link.send(request);
    this.#link.askReceipt(id);
  }

  /** @param {Frame} frame */
  #receive(frame) {
    if (this.sharer?.takes(frame)) return;
    const before = this.#mirror.known?.table;
    if (this.#hint.take(frame, this.#mirror.known)) this.#listener.changed(false);
    const change = this.#mirror.take(frame);
    if (change === "gap") this.#enter();
    else if (change) this.#accept(before, change === "moved");
    else if (frame.type === "pong") this.#acknowledge(frame.id);
    else if (frame.type === "left") this.#end(frame.why);
    else if (frame.type === "refused") this.#refused(frame);
    else if (frame.type === "games") this.#endings.push(...fileEndings(frame));
    else if (frame.type === "chat" && this.#lingers && frame.guest === before?.guest)
      // A line of their own is not one to read.
      this.noteUnread((before.said ?? 0) - (this.seen.said ?? 0));
    else this.#listener.heard(frame);
  }

  /** @param {TableFrame | undefined} before @param {boolean} moved */
  #accept(before, moved) {
    const { known } = this.#mirror;
    if (!known) return;
    const { table } = known;
    recordResult(known.scene);
    if (table.phase !== "over") this.sharer?.close();
    if (this.#outbox?.code !== table.code) {
      // Quick play may lead back to another table.
      if (this.#outbox?.discard()) this.#listener.notSent();
      this.#outbox = new Outbox(table.code);
    }
    if (!before && this.#entry.pass && table.you !== null) welcome(table.seats[table.you]);
    this.#link.person = ownerOf(table);
    this.#link.answerer = answererAt(table.code);
    // Not sooner, so that an invite loads quickly.
    if (table.phase !== "waiting") keepOfflineCopy();
    // That brings the game's record.
    if (table.phase === "over" && before?.phase === "playing" && table.you !== null)
      askForEndings(this.#link, table.code, (table.playedOn ?? table).epoch);
    this.#hasArrived = true;
    const hasStood = table.phase === "waiting" && typeof before?.you === "number";
    this.watches = table.you === null && (this.watches || hasStood);
    const byCpu = countByCpu(known);
    const missedByCpu = this.#entered ? 0 : Math.max(0, byCpu - (this.seen.byCpu ?? 0));
    // What comes with no screen to show it is still news at the next visit.
    if (!this.#lingers) {
      const { token } = this.#link;
      rememberInTab("visit", {
        code: table.code,
        token,
        quick: waitsInQuickPlay(table),
        rules: /** @type {string | undefined} */ (this.#entry.rules),
        watch: this.watches,
      });
      this.seen = { ...this.seen, news: table.news ?? 0, byCpu };
    }
    this.#keep();
    if (!this.#entered) {
      this.#entered = true;
      this.trouble = undefined;
      if (this.#outbox.sift(table)) this.#listener.notSent();
      for (const entry of this.#outbox.entries) this.#transmit(entry);
      if (this.#lingers && this.#outbox.entries.length === 0) this.#hangUp();
      this.sharer?.up();
    }
    this.#listener.changed(moved);
    const endings = this.#endings
      .splice(0)
      .filter(({ id }) => id !== `${table.code}-${(table.playedOn ?? table).epoch}`);
    if (endings.length > 0 || missedByCpu > 0) this.#listener.missed(endings, missedByCpu);
  }

  #keep() {
    const { known } = this.#mirror;
    if (!known || this.#leaving) return;
    if (isUnfinished(known.table)) keepGame(known.table.code, this.#link.token, known, this.seen);
    else forgetGame(known.table.code);
  }

  /** @param {number | undefined} id */
  #acknowledge(id) {
    if (id === undefined || !this.#outbox) return;
    this.#outbox.acknowledge(id);
    if (this.#lingers && this.#outbox.entries.length === 0) this.#hangUp();
    this.#listener.changed(false);
  }

  /** @param {RefusedFrame} refusal */
  #refused(refusal) {
    if (ENTRIES.includes(refusal.request ?? "") || !this.#entered) this.#end(refusal.reason);
    // A receipt that came too fast for the relay still shows that the request before it was read.
    else if (refusal.request === "ping") this.#acknowledge(this.#outbox?.entries[0]?.id);
    else this.#listener.heard(refusal);
  }

  /** @param {string} reason */
  #end(reason) {
    this.#hangUp();
    const hasLost = UNSEATED.includes(reason) ? this.#outbox?.discard() : this.#outbox?.putAside();
    if (hasLost && reason !== "left") {
      this.#listener.notSent();
      this.#leaving = false;
      this.#keep();
    }
    if (GONE.includes(reason)) forgetGame(this.#mirror.known?.table.code ?? String(this.#entry.code));
    this.#listener.ended(reason);
    if (this.#endings.length > 0) this.#listener.missed(this.#endings.splice(0), 0);
  }
}
