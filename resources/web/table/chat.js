import { button, iconButton, lineForm } from "../kit/controls.js";
import { h, patch } from "../kit/dom.js";
import { recall, rememberInTab } from "../kit/memory.js";
import { toast } from "../kit/overlays.js";
import { chatText } from "../text/names.js";
import { t } from "../text/text.js";

const CHAT_LENGTH = 200;
const KEPT_LINES = 60;
const BUBBLE_MILLISECONDS = 4500;
const PHRASES = /** @type {const} */ ([
  "hello",
  "good-luck",
  "nice-move",
  "oops",
  "thanks",
  "one-moment",
  "good-game",
  "once-more",
]);

/** @typedef {(typeof PHRASES)[number]} Phrase */

/** What has been said at the table, and the means to say more. The relay keeps none of it, so the tab does. */
export class Chat {
  /** What each seat has said in the last moments. @type {Map<number, ChatFrame>} */
  speech = new Map();
  unread = 0;
  muted = false;
  /** @type {ChatFrame[]} */
  #lines = [];
  #log = h("div.log", { role: "log" });
  /** @type {TableFrame | undefined} */
  #table;
  #lastSent = "";
  #field;
  #send;
  #changed;

  /** @param {(request: Outgoing) => boolean} send @param {() => void} changed @param {() => void} spoke After a phrase. */
  constructor(send, changed, spoke) {
    this.#send = send;
    this.#changed = changed;
    const props = {
      maxlength: CHAT_LENGTH,
      placeholder: t("chat.write"),
      "aria-label": t("chat.write"),
      enterkeyhint: "send",
      autocomplete: "off",
    };
    this.#field = lineForm(
      props,
      iconButton("send", t("chat.send"), undefined, { class: "primary" }),
      (text) => {
        if (!text || !send({ type: "chat", text })) return;
        this.#lastSent = text;
        this.#field.input.value = "";
      },
    );
    this.#field.form.classList.add("row");
    const phrases = h("div.phrases", { onclick: spoke }, this.#buttons([...PHRASES]));
    this.element = h("div.chat", {}, this.#log, phrases, this.#field.form);
  }

  /** The phrases that suit this moment, where there is anyone to hear them. @param {Sight} sight */
  suggestions({ table, scene }) {
    if (table.seats.filter(({ kind }) => kind === "person").length + table.watchers.length < 2) return [];
    if (scene.places) return this.#buttons(["good-game", "once-more"]);
    return this.#buttons(
      scene.ply < 2 * table.seats.length ? ["hello", "good-luck"] : ["nice-move", "oops", "thanks"],
    );
  }

  /** @param {Phrase[]} phrases */
  #buttons(phrases) {
    return phrases.map((phrase) => button(t(`phrase.${phrase}`), () => this.#send({ type: "chat", phrase })));
  }

  /** @param {TableFrame} table */
  follow(table) {
    const isFirst = !this.#table;
    this.#table = table;
    this.#field.form.hidden = table.listed;
    if (!isFirst) return;
    const kept = recall("chat");
    if (kept?.code === table.code) [this.#lines, this.muted] = [kept.lines, kept.muted];
    this.#draw();
  }

  /** @param {ChatFrame} line @param {boolean} inView Whether the log is on the screen. */
  hear(line, inView) {
    const mine = line.guest === this.#table?.guest;
    if (this.muted && !mine) return;
    this.#lines = [...this.#lines, line].slice(-KEPT_LINES);
    if (!inView && !mine) this.unread++;
    const { seat } = line;
    if (seat !== undefined && this.#table?.phase !== "waiting") {
      this.speech.set(seat, line);
      setTimeout(
        () => this.speech.get(seat) === line && this.speech.delete(seat) && this.#changed(),
        BUBBLE_MILLISECONDS,
      );
    } else if (!inView) toast(`${line.name}: ${chatText(line)}`);
    this.#keep();
  }

  /** Puts a refused message back into its field. */
  restore() {
    this.#field.input.value ||= this.#lastSent;
  }

  toggleMute() {
    this.muted = !this.muted;
    this.speech.clear();
    this.#keep();
  }

  #keep() {
    if (this.#table) rememberInTab("chat", { code: this.#table.code, lines: this.#lines, muted: this.muted });
    this.#draw();
    this.#changed();
  }

  #draw() {
    const shown = this.#lines.filter(({ guest }) => !this.muted || guest === this.#table?.guest);
    const lines = shown.map((line) =>
      h(
        "p.line",
        { class: line.seat !== undefined && `seat${line.seat}` },
        h("b", {}, h("bdi", {}, line.name)),
        h("bdi", {}, chatText(line)),
      ),
    );
    patch(this.#log, h("div", {}, lines.length > 0 ? lines : h("p.empty", {}, t("chat.none"))));
  }
}
