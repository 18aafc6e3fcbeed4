import { fetchNet, startModule } from "./module.js";
import { newCode, randomLetters, storedTable, storeTable } from "./tables.js";

// In milliseconds.
const INTERRUPT_AFTER = 150;
/** About what it costs to start another worker. */
const INTERRUPT_ANALYSIS_AFTER = 20;
const NET_RETRY = 8000;

/** Requests that are answered only after some thought, and those after which nobody wants that answer. */
const QUESTIONS = ["hint", "review", "analyse"];
const MOVING_ON = ["move", "propose", "redo", "resign", "analyse"];

/** @typedef {{ request?: Outgoing, think?: boolean, again?: boolean }} Step */
/** @typedef {{ code: string, stored: string, frames: string[], hasWork: boolean, wakeAt?: number }} Report */

/**
 * What Link needs of a WebSocket, with a host in a worker at its other end (core/host/page_host.h).
 *
 * A worker hears nothing while it thinks. So a request that has waited a moment ends the worker, and a new one
 * takes up the table from storage.
 */
export class PageSocket {
  /** @type {number} */
  readyState = WebSocket.CONNECTING;
  /** @type {(() => void) | null} */
  onopen = null;
  /** @type {((event: { data: string }) => void) | null} */
  onmessage = null;
  /** @type {(() => void) | null} */
  onclose = null;

  #id = randomLetters(8);
  #seed = crypto.getRandomValues(new Uint32Array(1))[0];
  /** @type {Step[]} */
  #waiting = [];
  /** What the worker is doing; an empty step while it starts. @type {Step | undefined} */
  #doing = {};
  #worker = startModule((answer) => this.#hear(answer));
  #hasWork = false;
  #lacksNet = false;
  // What a new worker has to be told.
  /** @type {Outgoing | undefined} */
  #hello;
  /** @type {Outgoing | undefined} */
  #question;
  #code = "";
  /** The question that waits for its net. @type {Outgoing | undefined} */
  #heldBack;
  #interruption = 0;
  #alarm = 0;
  #netRetry = 0;

  constructor() {
    addEventListener("storage", this.#checkHolder);
  }

  /** @param {string} text */
  send(text) {
    const request = JSON.parse(text);
    if (MOVING_ON.includes(request.type)) this.#question = this.#heldBack = undefined;
    this.#waiting.push({ request });
    // As over a network, no answer comes from inside this call.
    queueMicrotask(() => this.#goOn());
  }

  close() {
    this.readyState = WebSocket.CLOSED;
    removeEventListener("storage", this.#checkHolder);
    for (const timer of [this.#interruption, this.#alarm, this.#netRetry]) clearTimeout(timer);
    this.#worker.stop();
  }

  /** @param {string | object} frame */
  #tell(frame) {
    const data = typeof frame === "string" ? frame : JSON.stringify(frame);
    if (this.readyState === WebSocket.OPEN) this.onmessage?.({ data });
  }

  /** As at a relay, the tab that came last has the table. @returns {boolean} Whether that is this one. */
  #checkHolder = () => {
    if (!this.#code || (storedTable(this.#code)?.holder ?? this.#id) === this.#id) return true;
    this.#tell({ type: "left", why: "replaced" });
    this.#fail();
    return false;
  };

  #fail() {
    this.close();
    this.onclose?.();
  }

  #goOn() {
    // A receipt must not cost the CPU its thoughts.
    while (!this.#doing?.request && this.#waiting[0]?.request?.type === "ping")
      this.#tell({ type: "pong", id: this.#waiting.shift()?.request?.id });
    if (this.readyState !== WebSocket.OPEN) return;
    if (!this.#doing) this.#begin(this.#waiting.shift() ?? this.#thought());
    // A review comes in short pieces, and a new worker would have to begin it again.
    else if (this.#doing.think && this.#question?.type !== "review") {
      const { type } = this.#waiting.find(({ request }) => request)?.request ?? {};
      const patience = type === "analyse" ? INTERRUPT_ANALYSIS_AFTER : INTERRUPT_AFTER;
      if (type) this.#interruption ||= setTimeout(() => this.#restart(), patience);
    }
  }

  #thought() {
    return this.#hasWork && !this.#lacksNet ? { think: true } : undefined;
  }

  /** @param {Step | undefined} step */
  #begin(step) {
    this.#doing = step;
    if (!step) return;
    const { request, think = false, again } = step;
    if (request?.type === "hello") this.#hello = request;
    if (request && QUESTIONS.includes(request.type)) this.#question = request;
    const asked = {
      now: Math.round(performance.now()),
      seed: this.#seed,
      frame: request && JSON.stringify(request),
      newCode: request?.type === "open" ? newCode() : undefined,
      stored: typeof request?.code === "string" ? storedTable(request.code)?.table : undefined,
    };
    this.#worker.ask(JSON.stringify({ ...asked, think, again }), think);
  }

  /** @param {import("./module.js").Answer} answer */
  #hear({ compiled, text, lacks }) {
    if (lacks) return void this.#fetchNet(lacks);
    if (!compiled && !text) return this.#fail();
    this.#doing = undefined;
    clearTimeout(this.#interruption);
    this.#interruption = 0;
    if (text) this.#take(JSON.parse(text));
    else if (this.readyState === WebSocket.CONNECTING) {
      this.readyState = WebSocket.OPEN;
      this.onopen?.();
    }
    this.#goOn();
  }

  /** @param {Report} report */
  #take({ code, stored, frames, hasWork, wakeAt }) {
    const isNew = code && code !== this.#code;
    if (!isNew && !this.#checkHolder()) return;
    if (isNew || stored) storeTable(code, stored || (storedTable(code)?.table ?? ""), this.#id);
    this.#code = code || this.#code;
    this.#hasWork = hasWork;
    if (!hasWork) this.#question = undefined;
    clearTimeout(this.#alarm);
    if (wakeAt !== undefined) this.#alarm = setTimeout(() => this.#wake(), wakeAt - performance.now());
    for (const frame of frames) this.#tell(frame);
  }

  #wake() {
    this.#waiting.push({});
    this.#goOn();
  }

  #restart() {
    this.#worker.stop();
    this.#worker = startModule((answer) => this.#hear(answer));
    this.#doing = {};
    const join = this.#code ? { type: "join", code: this.#code, watch: true } : undefined;
    const past = [this.#hello, join, this.#question].filter(Boolean);
    this.#waiting.unshift(...past.map((request) => ({ request, again: true })));
  }

  /** The table goes on answering meanwhile. @param {string} name */
  async #fetchNet(name) {
    this.#lacksNet = true;
    // Held back, so that no worker is left with a question that is then refused.
    const question = (this.#heldBack = this.#question);
    this.#question = undefined;
    this.#restart();
    const hasCome = await fetchNet(name).then(
      () => true,
      () => false,
    );
    if (this.readyState !== WebSocket.OPEN) return;
    const goOn = () => {
      this.#lacksNet = false;
      this.#goOn();
    };
    if (!hasCome) this.#tell({ type: "refused", reason: "needs-download", request: question?.type });
    else if (question && question === this.#heldBack) this.#waiting.push({ request: question, again: true });
    this.#netRetry = setTimeout(goOn, hasCome || question ? 0 : NET_RETRY);
  }
}
