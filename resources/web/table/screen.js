import { BoardView } from "../board/view.js";
import { button } from "../kit/controls.js";
import { h, patch } from "../kit/dom.js";
import { recall, remember, setAddress } from "../kit/memory.js";
import { clearToast, closeSheet, refreshSheet, showSheet, toast } from "../kit/overlays.js";
import { sounds } from "../kit/sound.js";
import { relayRoot, tableAddress } from "../net/address.js";
import { Session } from "../net/session.js";
import { seatName } from "../text/names.js";
import { reasonText, t } from "../text/text.js";
import { isAsked, standInBanner, voteBanner } from "./banners.js";
import { Chat } from "./chat.js";
import { menu, people, tableCard, toolbar } from "./menu.js";
import { Panel } from "./panel.js";
import { players } from "./players.js";
import { hasWon, results } from "./results.js";
import { room, tableOptions } from "./room.js";
import { status } from "./status.js";

/** @import { Child } from "../kit/dom.js" */
/** @import { Commands } from "./menu.js" */

/** A table from its waiting room to its results. It joins the session to the parts that draw it. */
export class TableScreen {
  element = h("main.table");
  #regions = {
    joining: h("div.joining"),
    status: h("header.status"),
    card: h("div.table-card.card.row"),
    players: h("ul.players"),
    room: h("div.room.stack"),
    banner: h("div.banners"),
    phrases: h("div.quick.phrases"),
    toolbar: h("nav.toolbar"),
    results: h("div.finale"),
  };
  /** As last drawn. @type {Sight | undefined} */
  #sight;
  #resultsSeen = false;
  #tick = 0;
  #closed = false;
  #routes;
  #setup;
  #session;

  /** @param {Outgoing} request */
  #send = (request) => this.#session.send(request) || (toast(reasonText("offline")), false);
  #board = new BoardView({
    play: (path) => this.#session.play(path),
    refuse: (reason) => this.#refuse(reason),
    changed: () => this.#draw(),
  });
  /** @type {Chat} */
  #chat = new Chat(
    this.#send,
    () => this.#draw(),
    () => this.#panel.close(),
  );
  #panel = new Panel(this.#chat, () => this.#draw());
  /** @type {Commands} */
  #commands = {
    send: this.#send,
    leave: () => this.#leave(),
    zoom: () => this.#board.toggleZoom(),
    menu: () => this.#showSheet(t("menu"), (sight) => menu(sight, this.#commands)),
    people: () => this.#showSheet(t("menu.people"), ({ table }) => people(table, this.#send)),
    results: () => this.#seeResults(!this.#resultsSeen),
    panel: (tab) => this.#panel.open(tab),
  };

  /** @param {Routes} routes @param {Outgoing} entry @param {Outgoing[]} setup Sent once the table is there. */
  constructor(routes, entry, setup) {
    this.#routes = routes;
    this.#setup = setup;
    this.#session = new Session(entry, {
      changed: (moved) => this.#update(moved),
      heard: (frame) => this.#hear(frame),
      ended: (reason) =>
        this.#end(reason, this.#sight ? { type: "join", code: this.#sight.table.code } : entry),
    });
    const { status: headline, card, players: cards, ...rest } = this.#regions;
    this.element.append(
      headline,
      card,
      cards,
      h("div.arena", {}, this.#board.element),
      ...Object.values(rest),
      this.#panel.element,
    );
    this.#draw();
  }

  close() {
    this.#closed = true;
    clearTimeout(this.#tick);
    this.#session.close();
  }

  /** @param {boolean} moved */
  #update(moved) {
    const [before, sight] = [this.#sight, this.#session.sight];
    if (!sight) return this.#draw();
    this.#sight = sight;
    const { table } = sight;
    if (!before) this.#arrive(table);
    else this.#signal(before, sight);
    const unfinished = table.you !== null && table.phase !== "over";
    if (table.phase !== before?.table.phase || table.you !== before.table.you) {
      if (unfinished || recall("table") === table.code)
        remember("table", unfinished ? table.code : undefined);
      this.#resultsSeen = false;
      closeSheet();
    }
    if (moved) clearToast();
    this.#chat.follow(table);
    this.#board.show(sight, moved);
    this.#draw();
    refreshSheet();
  }

  /** @param {TableFrame} table */
  #arrive(table) {
    const cameByLink = location.pathname !== relayRoot.pathname;
    setAddress(tableAddress(table.code), cameByLink ? "replaceState" : "pushState");
    this.#setup.forEach(this.#send);
  }

  /** Sounds what is new and concerns this guest; catching up after a lost link is silent. @param {Sight} before @param {Sight} sight */
  #signal(before, sight) {
    if (!before.online) return;
    const began = before.table.phase !== "playing" && sight.table.phase === "playing";
    const called = document.hidden && sight.scene.choices && !before.scene.choices;
    if (hasWon(sight) && !hasWon(before)) sounds.win();
    else if (began || called || (isAsked(sight.table) && !isAsked(before.table))) sounds.notice();
  }

  /** @param {Frame} frame */
  #hear(frame) {
    if (frame.type === "chat") this.#chat.hear(frame, this.#panel.showsChat);
    else if (frame.type === "declined" && this.#sight && frame.by !== this.#sight.table.you)
      toast(t(`${frame.topic}.declined`, { name: seatName(this.#sight.table, frame.by) }));
    else if (frame.type === "refused") {
      if (frame.request === "chat") this.#chat.restore();
      this.#setup = [];
      this.#refuse(frame.rule ?? frame.reason);
    }
  }

  /** @param {string} reason */
  #refuse(reason) {
    sounds.refuse();
    toast(reasonText(reason));
  }

  #leave() {
    this.#session.send({ type: "leave" });
    if (this.#sight?.table.phase === "waiting" && recall("table") === this.#sight.table.code)
      remember("table", undefined);
    this.#routes.home();
  }

  /** @param {string} reason @param {Outgoing} retry */
  #end(reason, retry) {
    if (["unknown-code", "removed"].includes(reason) && recall("table") === retry.code)
      remember("table", undefined);
    this.#routes.notice(reason, retry);
  }

  /** @param {boolean} seen */
  #seeResults(seen) {
    this.#resultsSeen = seen;
    this.#draw();
  }

  /** @param {string} title @param {(sight: Sight) => (Child | Child[])[]} content */
  #showSheet(title, content) {
    showSheet(title, () => (this.#sight ? content(this.#sight) : []));
  }

  #draw() {
    if (this.#closed) return;
    const { sight, trouble } = this.#session;
    const regions = this.#regions;
    // A game against the CPU passes through its waiting room unseen.
    if (sight && (sight.table.phase !== "waiting" || trouble)) this.#setup = [];
    if (!sight || this.#setup.length > 0) {
      this.element.dataset.phase = "joining";
      const note = h("p.muted", { role: "status" }, trouble ? reasonText(trouble) : t("connecting"));
      return patch(
        regions.joining,
        h("span.spinner"),
        note,
        trouble && button(t("notice.home"), this.#routes.home),
      );
    }
    const { table, scene } = sight;
    const send = this.#send;
    const showsResults = Boolean(scene.places) && !this.#resultsSeen && !this.#board.isReplaying;
    const chooseOptions = () => this.#showSheet(t("setup"), (now) => tableOptions(now.table, send));
    Object.assign(this.element.dataset, {
      phase: table.phase,
      ply: table.moves.length,
      yourTurn: Boolean(scene.choices),
      online: sight.online,
    });
    document.title = scene.choices ? `● ${t("turn.yours")} · ${t("title")}` : t("title");

    patch(regions.status, status(sight, this.#board));
    patch(regions.card, tableCard(sight));
    patch(regions.players, players(sight, this.#chat.speech));
    patch(regions.room, table.phase === "waiting" && room(table, send, chooseOptions));
    patch(regions.banner, !showsResults && voteBanner(table, send), standInBanner(sight, send));
    patch(regions.phrases, this.#chat.suggestions(sight));
    patch(
      regions.toolbar,
      toolbar(sight, this.#commands, { zoomed: this.#board.isZoomed, unread: this.#chat.unread }),
    );
    patch(regions.results, showsResults && results(sight, send, () => this.#seeResults(true)));
    this.#panel.draw(sight);

    clearTimeout(this.#tick);
    if (sight.secondsLeft) this.#tick = setTimeout(() => this.#draw(), 500);
  }
}
