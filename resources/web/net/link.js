import { recall, remember } from "../memory/memory.js";
import { greetingOf } from "../people/seats.js";
import { isInPage, relayRoot, socketAddress } from "./address.js";
import { canHost, fitsFrame, isStatic, playsInPage } from "./facts.js";
import { PageSocket } from "./page-socket.js";

// In milliseconds.
const PING_EVERY = 12_000;
const ANSWER_WITHIN = 10_000;
const AFTER_REQUEST = 6_000;
const AFTER_WAKING = 4_000;
const FIRST_REDIAL = 250;
const LONGEST_REDIAL = 8_000;

/**
 * @typedef {object} LinkListener
 * @property {() => void} up
 * @property {(reason?: string) => void} down With the relay's reason, if it refused the greeting.
 * @property {(frame: Frame) => void} receive
 */

/**
 * Who can answer: only the relay, only the host in the page, or `either`.
 * @typedef {"relay" | "page" | "either"} Answerer
 */

/** @param {unknown} code A table's. @returns {Answerer} */
export const answererAt = (code) => (isInPage(code) ? "page" : "relay");

/** A greeted socket, to the relay or to the host in the page, that comes back by itself, until it is closed. */
export class Link {
  isUp = false;
  /** Whom the next greeting names; by default whoever is playing. @type {string | undefined} */
  person;
  /** @type {WebSocket | PageSocket | undefined} */
  #socket;
  #listener;
  #attempts = 0;
  #heartbeat = 0;
  #deadline = 0;
  #answerDue = Infinity;
  #redial = 0;
  #life = new AbortController();

  /**
   * @param {LinkListener} listener
   * @param {string} [token] Whom to greet as; by default this browser's guest.
   * @param {Answerer} [answerer] It may be changed, and holds from the next dialling.
   */
  constructor(listener, token = recall("token"), answerer = "relay") {
    this.#listener = listener;
    this.token = token;
    this.answerer = answerer;
    const { signal } = this.#life;
    for (const event of ["online", "offline", "pageshow", "visibilitychange"])
      addEventListener(event, () => this.#wake(), { signal });
    this.#dial();
  }

  /** A relay hangs up on a request that is too large, and the page's host has no limit. @param {Outgoing} request */
  hasRoomFor(request) {
    return !(this.#socket instanceof WebSocket) || fitsFrame(request);
  }

  /** @param {Outgoing} request @returns {boolean} Whether it went out. */
  send(request) {
    return this.isUp && this.#write(request);
  }

  /** Asks for a pong with this id, which shows that all that was sent before has arrived. @param {number} id */
  askReceipt(id) {
    this.#ping(AFTER_REQUEST, id);
  }

  close() {
    this.#life.abort();
    this.#hangUp();
  }

  /** @param {Outgoing} request */
  #write(request) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(request));
    return true;
  }

  #dial() {
    this.#hangUp();
    // Where the module fails to come or to run, the relay is tried by turns.
    const prefersPage = playsInPage && (!canHost || this.#attempts % 2 === 0);
    const isHere = this.answerer === "either" ? prefersPage : this.answerer === "page";
    if (isHere ? !playsInPage : isStatic) {
      this.#redial = setTimeout(() => this.#listener.down("cannot-run"));
      return;
    }
    const socket = (this.#socket = isHere ? new PageSocket() : new WebSocket(socketAddress));
    socket.onopen = () => {
      const relay = relayRoot.href.slice(0, -1);
      const greeting = greetingOf(this.person);
      this.#write({ type: "hello", protocol: 1, ...greeting, token: this.token, scene: true, relay });
    };
    socket.onmessage = (/** @type {{ data: string }} */ event) => this.#hear(JSON.parse(event.data));
    socket.onclose = () => this.#lose();
    this.#expectAnswer(ANSWER_WITHIN);
  }

  /** @param {Frame} frame */
  #hear(frame) {
    this.#expectNothing();
    if (this.isUp) this.#listener.receive(frame);
    else if (frame.type === "refused") this.#lose(frame.reason);
    else if (frame.type === "welcome") {
      if (this.#socket instanceof WebSocket) this.#keepToken(frame.token);
      this.isUp = true;
      this.#attempts = 0;
      this.#heartbeat = setTimeout(() => this.#ping(ANSWER_WITHIN), PING_EVERY);
      this.#listener.up();
    }
  }

  /** @param {string} token */
  #keepToken(token) {
    // Another tab may have been welcomed meanwhile, and its seats hang on its token.
    if ([undefined, this.token].includes(recall("token"))) remember("token", token);
    this.token = token;
  }

  /** Scripts cannot see the relay's own pings. @param {number} patience @param {number} [id] */
  #ping(patience, id) {
    this.#write({ type: "ping", id });
    this.#expectAnswer(patience);
    clearTimeout(this.#heartbeat);
    this.#heartbeat = setTimeout(() => this.#ping(ANSWER_WITHIN), PING_EVERY);
  }

  /** Asking again and again does not put off the verdict. @param {number} patience */
  #expectAnswer(patience) {
    if (Date.now() + patience >= this.#answerDue) return;
    this.#expectNothing();
    this.#answerDue = Date.now() + patience;
    this.#deadline = setTimeout(() => this.#lose(), patience);
  }

  #expectNothing() {
    clearTimeout(this.#deadline);
    this.#answerDue = Infinity;
  }

  /** After a locked screen or a change of network, a socket may look open and be dead. */
  #wake() {
    if (document.hidden) return;
    if (this.isUp) this.#ping(AFTER_WAKING);
    else if (!this.#socket) this.#dial();
  }

  /** @param {string} [reason] */
  #lose(reason) {
    this.#hangUp();
    // Spread out, so that a restarted relay does not meet all its guests in one instant.
    const wait = Math.min(FIRST_REDIAL * 2 ** this.#attempts++, LONGEST_REDIAL) * (1 + Math.random() / 2);
    this.#redial = setTimeout(() => this.#dial(), wait);
    this.#listener.down(reason);
  }

  #hangUp() {
    this.#expectNothing();
    for (const timer of [this.#heartbeat, this.#redial]) clearTimeout(timer);
    if (this.#socket) this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket?.close();
    this.#socket = undefined;
    this.isUp = false;
  }
}
