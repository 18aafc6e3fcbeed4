import {
  forgetGame,
  isUnfinished,
  keepGame,
  keptGame,
  keptGames,
  noteEnded,
  pictureOf,
  waitsInQuickPlay,
} from "../memory/games.js";
import { recordResult } from "../progress/standings.js";
import { isInPage } from "./address.js";
import { askForEndings, fileEndings } from "./endings.js";
import { answererAt, Link } from "./link.js";
import { Outbox } from "./outbox.js";
import { Stay } from "./stay.js";

// In milliseconds.
const LOOK_EVERY = 4000;
const UNSEEN_EVERY = 20_000;

/** The games in the page share one link, and so do those with one token. @param {KeptGame} game */
const lineOf = ({ code, token }) => (isInPage(code) ? "page" : token);

/** A host in the page cannot see the other tabs. @param {TableFrame} table */
const mayBeOpen = ({ code, yours, seats }) => isInPage(code) || yours.some((seat) => seats[seat].connected);

/**
 * @typedef {object} GlanceListener
 * @property {(game: KeptGame) => void} saw After each look at a game that stays in the list.
 * @property {() => void} notSent Something that the guest did will never arrive.
 * @property {(code: string) => boolean} [skips] Whether a table is looked after by someone else.
 * @property {() => void} [changed] Whether the relay can be reached.
 * @property {(game: EndedGame) => void} [ended] It has left the list. Without this, it stays for the list to show.
 */

/** Keeps the pictures of the guest's games fresh, and sits down at one only to deliver what waits for it. */
export class Glances {
  isOutOfReach = false;
  /** Usually one; a game has a token of its own where two tabs were welcomed at once. @type {Map<unknown, Link>} */
  #links = new Map();
  /** The tables whose finished games have been asked for since the link came up. @type {Set<string>} */
  #asked = new Set();
  #lookedAt = Date.now();
  #listener;
  #timer = setInterval(() => {
    if ((this.#listener.ended && !document.hidden) || Date.now() - this.#lookedAt >= UNSEEN_EVERY)
      this.#look();
  }, LOOK_EVERY);

  /** @param {GlanceListener} listener */
  constructor(listener) {
    this.#listener = listener;
    if (listener.ended) this.#look();
  }

  /** Gives up the seat in a waiting room. @param {KeptGame} game @returns {boolean} Whether that went out. */
  leave(game) {
    const { code } = game;
    const link = this.#links.get(lineOf(game));
    return Boolean(link?.send({ type: "join", code, watch: true }) && link.send({ type: "leave" }));
  }

  close() {
    clearInterval(this.#timer);
    for (const link of this.#links.values()) link.close();
  }

  #look() {
    this.#lookedAt = Date.now();
    for (const game of keptGames()) {
      // One in the page changes only in a tab that keeps its picture, so the list looks once.
      const isFresh = isInPage(game.code) && (!this.#listener.ended || this.#asked.has(game.code));
      if (!isFresh && !this.#listener.skips?.(game.code)) this.#peek(game);
    }
  }

  /** @param {KeptGame} game */
  #peek(game) {
    const { code, last } = game;
    const link = this.#links.get(lineOf(game)) ?? this.#dial(game);
    this.#links.set(lineOf(game), link);
    if (!this.#asked.has(code) && askForEndings(link, code, last?.table.epoch)) this.#asked.add(code);
    link.send({ type: "peek", code });
  }

  /** @param {KeptGame} first */
  #dial(first) {
    /** @type {TableFrame | undefined} */
    let table;
    /** @type {BoardFrame | undefined} */
    let board;
    /** The answer that came just before this glance. @type {GamesFrame | undefined} */
    let endings;
    /** @param {string} code @param {Known} [known] */
    const see = (code, known) => {
      const game = keptGame(code);
      const answer = endings?.code === code ? endings : undefined;
      table = endings = undefined;
      if (!game || this.#listener.skips?.(code)) return;
      const mayHaveEnded = !known || (game.last && game.last.table.epoch !== known.table.epoch);
      // This is the last trace of the game, so it is not given up before the result is in.
      if (mayHaveEnded && !answer && this.#asked.delete(code)) this.#peek(game);
      else this.#see(game, known, answer?.facts.filter(({ yours }) => yours.length > 0).pop()?.result);
    };
    /** @param {Frame} frame */
    const receive = (frame) => {
      if (frame.type === "games") fileEndings((endings = frame));
      else if (frame.type === "glance") {
        table = frame.table;
        if (!table) see(frame.code);
      } else if (frame.type === "board") board = frame;
      else if (frame.type === "scene" && table && board) {
        recordResult(frame);
        see(table.code, { table, board, scene: frame });
      }
    };
    /** @param {boolean} up */
    const reach = (up) => () => {
      if (!isInPage(first.code)) this.isOutOfReach = !up;
      for (const code of this.#asked) if (isInPage(code) === isInPage(first.code)) this.#asked.delete(code);
      if (up) this.#look();
      this.#listener.changed?.();
    };
    return new Link({ up: reach(true), down: reach(false), receive }, first.token, answererAt(first.code));
  }

  /** @param {KeptGame} game @param {Known} [known] @param {GameResult} [result] Of their last game there. */
  #see(game, known, result) {
    const { code } = game;
    const { saw, notSent, ended } = this.#listener;
    const goesOn = known && isUnfinished(known.table);
    if (!known) {
      if (new Outbox(code).discard()) notSent();
    } else if (!goesOn || !mayBeOpen(known.table))
      // Joining would take the seat from a tab that has it, and that tab delivers anyway.
      Stay.deliver(code, notSent);

    if (goesOn) keepGame(code, game.token, known);
    else if (!ended) noteEnded(game);
    if (goesOn || !ended) return saw(keptGame(code) ?? game);
    // A wait in quick play was never a game, so its end is no news.
    if (!game.picture || !waitsInQuickPlay(game.picture.table))
      ended({ ...game, picture: known?.table.phase === "over" ? pictureOf(known) : undefined, result });
    forgetGame(code);
  }
}
