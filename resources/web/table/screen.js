import { paintSeats } from "../board/colours.js";
import { isCrowd } from "../board/lineup.js";
import { stillness } from "../board/stage.js";
import { BoardView } from "../board/view.js";
import { keepAwake } from "../kit/attention.js";
import { confetti } from "../kit/confetti.js";
import { button } from "../kit/controls.js";
import { h, patch } from "../kit/dom.js";
import { closeOnBack, forgetOnBack, pushAddress, replaceAddress } from "../kit/history.js";
import { showLook } from "../kit/look.js";
import { announce, clearToast, closeSheet, refreshSheet, showSheet } from "../kit/overlays.js";
import { waitsInQuickPlay } from "../memory/games.js";
import { recallInTab, rememberInTab } from "../memory/memory.js";
import { keepOrigin } from "../memory/studies.js";
import { codeInAddress, tableAddress } from "../net/address.js";
import { hasFrontPage } from "../net/facts.js";
import { Stay } from "../net/stay.js";
import { currentPerson, personWith, switchTo } from "../people/people.js";
import { greetingOf, ownerOf } from "../people/seats.js";
import { Evener } from "../progress/even.js";
import { watchStandings } from "../progress/standings.js";
import { callInTitle } from "../screens/calls.js";
import { openReview } from "../screens/demand.js";
import { askToRename } from "../screens/name.js";
import { colourName, hasWon, verdictOfResult } from "../text/names.js";
import { reasonText } from "../text/reasons.js";
import { t } from "../text/text.js";
import { Banners, isNudged } from "./banners.js";
import { Chat } from "./chat.js";
import { bestChain } from "./feats.js";
import { askToLeave } from "./leaving.js";
import { menu, tableCard, toolbar } from "./menu.js";
import { followRelocation, PassSheet } from "./moving.js";
import { byCpuText, callOf, isLive, missedText, refuse, signal, tellDeclined, tellNotice } from "./news.js";
import { Panel } from "./panel.js";
import { people } from "./people.js";
import { players } from "./players.js";
import { results } from "./results.js";
import { room, seatActions, tableOptions } from "./room.js";
import { status } from "./status.js";

/** @import { Child } from "../kit/dom.js" */
/** @import { Commands } from "./menu.js" */

const SET_UP = /^#(ladder|together|lesson)/;

/** A table from its waiting room to its results. It joins the stay to the parts that draw it. */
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
    confetti: h("div.party"),
    dock: h("div.dock"),
  };
  /** As last drawn. @type {Sight | undefined} */
  #sight;
  #resultsSeen = false;
  /** Whether the best chain is to be shown once the last move has landed. */
  #owesEncore = false;
  #tick = 0;
  /** Unlike a timer, a message is not held back while the tab is hidden. */
  #later = new MessageChannel();
  /** @type {string | undefined} */
  #call;
  #isZoomed = false;
  #closed = false;
  #routes;
  #entry;
  #setup;
  #stay;

  /** @param {Outgoing} request */
  #send = (request) => this.#stay.send(request);
  #redraw = () => {
    this.#draw();
    refreshSheet();
  };
  #board = new BoardView({
    play: (path) => this.#stay.play(path),
    refuse,
    changed: () => this.#boardChanged(),
  });
  /** @type {Chat} */
  #chat = new Chat(this.#send, this.#redraw, () => this.#panel.close());
  /** @type {Panel} */
  #panel = new Panel(this.#chat, this.#redraw, () => this.#commands.people());
  #stopWatching = watchStandings(() => this.#draw());
  #banners = new Banners(this.#redraw);
  #pass = new PassSheet(this.#send);
  #evener = new Evener(() => this.#draw());
  /** @type {Commands} */
  #commands = {
    send: this.#send,
    home: () => this.#routes.home(),
    leave: () => this.#sight && askToLeave(this.#sight.table, () => this.#leave()),
    zoom: () => this.#board.toggleZoom(),
    menu: () => this.#showSheet(t("Menu"), (sight) => menu(sight, this.#commands)),
    people: () => this.#showSheet(t("People"), ({ table }) => people(table, this.#send, this.#chat)),
    options: () => this.#showSheet(t("Game options"), (sight) => tableOptions(sight, this.#send)),
    seat: (seat) => this.#showSheet(colourName(seat), ({ table }) => seatActions(table, this.#send, seat)),
    rename: () => {
      const owner = ownerOf(this.#sight?.table);
      askToRename(personWith(owner) ?? currentPerson(), () =>
        this.#send({ type: "rename", ...greetingOf(owner) }),
      );
    },
    pass: () => this.#pass.show(),
    results: () => this.#seeResults(!this.#resultsSeen),
    encore: () => {
      this.#encore();
      this.#draw();
    },
    hint: () => this.#stay.askHint(),
    review: () => openReview(this.#routes, this.#stay),
    open: (place) => this.#routes.open(place),
    look: () => showLook(() => this.#update(false)),
    playCpu: (person, rung, rules) => {
      switchTo(person);
      this.#routes.playCpu(rung, rules);
    },
    panel: (tab) => this.#panel.open(tab),
  };

  /** @param {Routes} routes @param {Outgoing} entry @param {Outgoing[]} setup Sent once the table is there. */
  constructor(routes, entry, setup) {
    this.#routes = routes;
    this.#entry = entry;
    this.#setup = setup;
    this.#later.port1.onmessage = this.#redraw;
    // Until the table has an address, Back would leave the screen that it was opened from.
    if (!codeInAddress()) closeOnBack(this.#commands.home);
    this.#stay = new Stay(entry, {
      changed: (moved) => this.#update(moved),
      heard: (frame) => this.#hear(frame),
      ended: (reason) => this.#end(reason),
      notSent: () => announce(reasonText("not-sent")),
      missed: (endings, byCpu) => {
        for (const result of endings) this.#tellMissed(t("A game has ended: %1", verdictOfResult(result)));
        if (byCpu > 0) this.#tellMissed(byCpuText(byCpu));
      },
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
    forgetOnBack(this.#commands.home);
    clearTimeout(this.#tick);
    this.#stopWatching();
    this.#evener.close();
    this.#later.port1.close();
    this.#panel.close();
    this.#stay.close();
    keepAwake(false);
    paintSeats();
  }

  /** @param {boolean} moved */
  #update(moved) {
    const [before, sight] = [this.#sight, this.#stay.sight];
    if (!sight) return this.#draw();
    this.#sight = sight;
    const { table } = sight;
    if (before) signal(before, sight);
    if (table.phase !== before?.table.phase || table.you !== before.table.you) {
      this.#resultsSeen = false;
      this.#owesEncore =
        before?.table.phase === "playing" && sight.scene.margin !== undefined && !stillness.matches;
      closeSheet();
    }
    if (moved) clearToast();
    // Whoever moves has caught up.
    if (moved && before?.scene.choices) this.#banners.missed = [];
    keepAwake(isLive(sight));
    paintSeats(table);
    this.#board.show(sight, moved);
    this.#chat.follow(table, this.#stay.seen.said);
    // A move sets off first. What stands around the board follows in a task of its own, so that neither is long.
    if (moved) this.#later.port2.postMessage("");
    else this.#redraw();
    if (before?.table.code !== table.code) this.#arrive(table);
  }

  /** @param {TableFrame} table */
  #arrive(table) {
    forgetOnBack(this.#commands.home);
    // Back passes over the screens that set a game up, since only Home lists the game again.
    const takesItsPlace = codeInAddress() || SET_UP.test(location.hash);
    (takesItsPlace ? replaceAddress : pushAddress)(tableAddress(table.code));
    if (typeof this.#entry.origin === "string") keepOrigin(table.code, this.#entry.origin);
    for (const request of this.#setup) this.#send(request);
    if (recallInTab("reviewed") === `${table.code}-${table.epoch}`) this.#commands.review();
  }

  /** @param {Frame} frame */
  #hear(frame) {
    const sight = this.#sight;
    if (!sight) return;
    if (frame.type === "chat") this.#chat.hear(frame, this.#panel.showsChat);
    else if (frame.type === "recent-chat") this.#chat.catchUp(frame.lines);
    else if (frame.type === "notice" && frame.missed) this.#tellMissed(missedText(frame, sight.table));
    else if (frame.type === "notice") tellNotice(frame, sight.table);
    else if (frame.type === "declined") tellDeclined(frame, sight.table);
    else if (frame.type === "pass" || frame.type === "qr") this.#pass.hear(frame);
    else if (frame.type === "relocated") followRelocation(frame.link, sight);
    else if (frame.type === "refused") {
      if (frame.request === "chat") this.#chat.restore();
      this.#setup = [];
      const isCrowded = frame.request === "configure" && frame.reason === "seat-taken";
      refuse(isCrowded ? "too-many-people" : (frame.rule ?? frame.reason));
    }
  }

  /** It stays in sight, where there is a place for it. @param {string | undefined} text */
  #tellMissed(text) {
    if (!text) return;
    if (this.#closed || this.#sight?.table.phase === "over") return announce(text);
    this.#banners.missed.push(text);
    this.#draw();
  }

  #leave() {
    this.#stay.leave();
    if (!hasFrontPage) this.#end("left");
    else this.#routes.home();
  }

  /** @param {string} reason */
  #end(reason) {
    const table = this.#sight?.table;
    let retry = this.#entry;
    if (table)
      retry = waitsInQuickPlay(table)
        ? { type: "quick", rules: this.#entry.rules }
        : { type: "join", code: table.code, watch: this.#stay.watches };
    else if (reason === "bad-pass") {
      rememberInTab("visit", undefined);
      retry = { type: "join", code: retry.code };
    }
    this.#routes.notice(reason, retry);
  }

  #encore() {
    const chain = this.#sight && bestChain(this.#sight);
    this.#owesEncore = false;
    if (chain) this.#board.encore(chain);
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

  /** A piece in hand changes only the words over the board, and the zoom only its button. */
  #boardChanged() {
    const { sight } = this.#stay;
    if (sight?.table.phase !== "playing" || this.#board.isZoomed !== this.#isZoomed) this.#draw();
    else patch(this.#regions.status, status(sight, this.#board));
  }

  #draw() {
    this.#isZoomed = this.#board.isZoomed;
    if (this.#closed) return;
    const { sight, trouble } = this.#stay;
    const regions = this.#regions;
    // A game against the CPU passes through its waiting room unseen.
    if (sight && (sight.table.phase !== "waiting" || trouble)) this.#setup = [];
    if (!sight || this.#setup.length > 0) {
      this.element.dataset.phase = "joining";
      const note = h("p.muted", { role: "status" }, trouble ? reasonText(trouble) : t("Connecting…"));
      return patch(
        regions.joining,
        h("span.spinner"),
        note,
        trouble && hasFrontPage && button(t("Home"), this.#routes.home),
      );
    }
    const { table, scene } = sight;
    const send = this.#send;
    if (this.#owesEncore && !this.#board.isReplaying) this.#encore();
    const showsResults = Boolean(scene.places) && !this.#resultsSeen && !this.#board.isReplaying;
    const banner = !showsResults && this.#banners.current(sight, send, this.#stay.watches);
    Object.assign(this.element.dataset, {
      phase: table.phase,
      ply: table.moves.length,
      seats: table.seats.length,
      crowd: isCrowd(table.seats),
      yourTurn: Boolean(scene.choices),
      online: sight.online,
      pending: sight.pending.length,
      asks: Boolean(banner),
      podium: showsResults,
      nudged: isNudged(table),
    });
    if (callOf(sight) !== this.#call) callInTitle((this.#call = callOf(sight)));
    if (this.#chat.unread > 0 && !document.hidden && this.#panel.showsChat) this.#chat.unread = 0;
    if (this.#sight) this.#stay.noteUnread(this.#chat.unread);

    patch(regions.status, status(sight, this.#board));
    patch(regions.card, tableCard(sight));
    patch(regions.players, players(sight, this.#chat.speech));
    patch(regions.room, table.phase === "waiting" && room(sight, this.#commands, this.#evener));
    patch(regions.banner, banner);
    patch(regions.phrases, !showsResults && this.#chat.suggestions(sight));
    patch(
      regions.toolbar,
      toolbar(sight, this.#commands, {
        zoomed: this.#board.isZoomed,
        unread: this.#chat.unread,
        showsResults,
      }),
    );
    patch(regions.results, showsResults && results(sight, this.#commands, this.#chat));
    patch(regions.confetti, showsResults && hasWon(sight) && confetti());
    this.#panel.draw(sight);
    const { showsMoves } = this.#panel;
    this.element.dataset.names = String(showsMoves);
    this.#board.showNames(showsMoves);

    clearTimeout(this.#tick);
    if (sight.secondsLeft || sight.pending.length > 0) this.#tick = setTimeout(() => this.#draw(), 500);
  }
}
