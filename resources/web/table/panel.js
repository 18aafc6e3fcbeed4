import { token } from "../board/pieces.js";
import { button, iconButton } from "../kit/controls.js";
import { h, patch } from "../kit/dom.js";
import { closeOnBack, forgetOnBack } from "../kit/history.js";
import { clearToast } from "../kit/overlays.js";
import { colourName } from "../text/names.js";
import { t } from "../text/text.js";
import { othersAt } from "./people.js";

/** @import { Chat } from "./chat.js" */

/** The moves by rounds, each under its player; a skipped turn leaves a gap. @param {Sight} sight */
function moveList({ table, scene }) {
  /** @type {HTMLElement[][]} */
  const rounds = [];
  table.moves.forEach((move, ply) => {
    const seat = Number(scene.movers[ply]);
    if (ply === 0 || seat <= Number(scene.movers[ply - 1])) rounds.push(table.seats.map(() => h("td")));
    rounds[rounds.length - 1][seat] = h(
      "td",
      { class: ply === table.moves.length - 1 && "latest" },
      move,
      table.byCpu?.includes(ply) && h("small", {}, ` ${t("CPU")}`),
    );
  });
  if (rounds.length === 0) return h("p.empty", {}, t("No moves yet."));
  return h(
    "table",
    {},
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        h("th"),
        table.seats.map((_, seat) => h("td", { "aria-label": colourName(seat) }, token(seat))),
      ),
    ),
    h(
      "tbody",
      {},
      rounds.map((cells, round) => h("tr", {}, h("th", {}, String(round + 1)), cells)),
    ),
  );
}

/** The moves and the chat: beside the board where there is room, else a sheet over it. The moves wait to be asked for. */
export class Panel {
  /** @type {"moves" | "chat"} */
  #tab = "chat";
  #tabs = h("header");
  #moves = h("div.log.moves");
  /** The moves that the list shows, so that it is built again only when they change. @type {string[] | undefined} */
  #listed;
  #chat;
  #changed;
  #showPeople;

  /** @param {Chat} chat @param {() => void} changed @param {() => void} showPeople */
  constructor(chat, changed, showPeople) {
    this.#showPeople = showPeople;
    this.#chat = chat;
    this.#changed = changed;
    this.element = h(
      "aside.panel",
      {},
      h("div.sheet", { tabindex: -1 }, this.#tabs, this.#moves, chat.element),
    );
    this.element.onclick = (event) => void (event.target === this.element && this.close());
    this.element.onkeydown = (event) => void (event.key === "Escape" && !event.isComposing && this.close());
  }

  get showsChat() {
    return this.#tab === "chat" && this.element.offsetWidth > 0;
  }

  get showsMoves() {
    return this.#tab === "moves" && this.element.offsetWidth > 0;
  }

  /** @param {"moves" | "chat"} tab */
  open(tab) {
    clearToast();
    this.#tab = tab;
    this.element.classList.add("open");
    if (getComputedStyle(this.element).position === "fixed") closeOnBack(this.close);
    if (tab === "chat") this.#chat.unread = 0;
    this.#changed();
    if (!this.element.contains(document.activeElement))
      this.#tabs.parentElement?.focus({ preventScroll: true });
  }

  close = () => {
    forgetOnBack(this.close);
    this.element.classList.remove("open");
    if (this.#tab === "moves") this.#changed();
  };

  /** With one other person here it mutes them; with more it asks whom. @param {TableFrame} table */
  #muteButton(table) {
    const [first, second] = othersAt(table);
    if (first === undefined) return undefined;
    if (second !== undefined) return iconButton("quiet", t("Mute"), this.#showPeople);
    const label = this.#chat.isMuted(first) ? t("Unmute") : t("Mute");
    return iconButton(this.#chat.isMuted(first) ? "sound" : "quiet", label, () =>
      this.#chat.toggleMute(first),
    );
  }

  /** @param {Sight} sight */
  draw(sight) {
    const chat = this.#chat;
    /** @param {"moves" | "chat"} tab */
    const tabButton = (tab) =>
      button(tab === "chat" ? t("Chat") : t("Moves"), () => this.open(tab), {
        icon: tab === "chat" ? "chat" : "list",
        class: "tab",
        "aria-pressed": String(tab === this.#tab),
        "data-unread": (tab === "chat" && chat.unread) || undefined,
      });
    patch(
      this.#tabs,
      tabButton("moves"),
      tabButton("chat"),
      h("span.grow"),
      this.#tab === "chat" && this.#muteButton(sight.table),
      iconButton("close", t("Close"), () => this.close(), { class: "closes" }),
    );
    this.#moves.hidden = this.#tab !== "moves";
    chat.element.hidden = this.#tab !== "chat";
    chat.draw(sight);
    if (this.#moves.hidden || this.#listed === sight.table.moves) return;
    this.#listed = sight.table.moves;
    patch(this.#moves, moveList(sight));
  }
}
