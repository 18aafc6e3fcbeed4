import { button, iconButton } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { replaceAddress } from "../../kit/history.js";
import { closeSheet, showSheet, toast } from "../../kit/overlays.js";
import { recallInTab, rememberInTab } from "../../memory/memory.js";
import { keptAnalyses } from "../../memory/studies.js";
import { Tutor } from "../../net/tutor.js";
import { currentPerson } from "../../people/people.js";
import { isSeatOf, recordWith, resultWith } from "../../progress/ledger.js";
import { colourName, playerName } from "../../text/names.js";
import { reasonText } from "../../text/reasons.js";
import { t } from "../../text/text.js";
import { Desk } from "../desk.js";
import { Analysis } from "./analysis.js";
import { Editor } from "./editor.js";
import { mainLineOf, rowsAlong } from "./lines.js";
import { askToPractise } from "./practising.js";
import { Review } from "./review.js";
import { sharingTiles } from "./sharing.js";
import { newId } from "./sources.js";
import { unreadableText } from "./words.js";
import { Workbook } from "./workbook.js";

/** @import { Subject } from "./review.js" */

/** @param {ExploreFrame} shown */
const arrangementOf = ({ rules, scene }) => ({
  rules,
  seats: scene.seats.map(({ pieces, king }) => ({ pieces, king })),
  turn: scene.turn ?? 0,
});

/** One board for a game's review, its analysis and the setting up of a position. */
export class Study {
  /** @type {Desk} */
  #desk = new Desk(
    () => this.#describe(),
    () => this.#goBack(),
  );
  element = this.#desk.element;
  troubled = this.#desk.troubled;
  /** @type {Review | Analysis | Editor | undefined} */
  #mode;
  /** @type {Review | undefined} */
  #review;
  /** @type {Analysis | undefined} */
  #analysis;
  /** @type {Workbook | undefined} */
  #workbook;
  /** @type {Tutor | undefined} */
  #tutor;
  /** The moves that the review is of, where an analysis can change them. @type {string | undefined} */
  #reviewedLine;
  /** The moves of a game of History, wherever its analysis has put them. @type {string[] | undefined} */
  #playedLine;
  /** A table's record comes a moment after its result. @type {() => Source | undefined} */
  #findSource = () => undefined;
  /** @type {string | undefined} */
  #failure;
  #life = new AbortController();
  #routes;
  #leave;
  #hasAddress;

  /** @param {Routes} routes @param {(from?: string) => void} leave @param {boolean} [hasAddress] */
  constructor(routes, leave, hasAddress = true) {
    this.#routes = routes;
    this.#leave = leave;
    this.#hasAddress = hasAddress;
    const { element } = this;
    const { signal } = this.#life;
    element.classList.add("study");
    element.tabIndex = -1;
    // The board takes the arrow keys only from someone who has come to it by Tab.
    this.#desk.view.element.addEventListener("pointerup", () => element.focus({ preventScroll: true }));
    addEventListener("keydown", (event) => this.#press(event), { signal });
    addEventListener(
      "storage",
      () => this.#workbook?.catchUp().then((shown) => shown && this.#analysis?.show()),
      { signal },
    );
    this.#desk.draw();
  }

  /** For what is answered at once. The review and the engine think on links of their own. */
  get tutor() {
    return (this.#tutor ??= Tutor.dial(this.troubled));
  }

  /** @param {Source} source @param {number} [at] A place to analyse. Without it, a finished game without notes is reviewed. */
  async open(source, at) {
    if (this.#life.signal.aborted) return;
    this.#findSource = () => source;
    const workbook = /** @type {Workbook} */ (this.#openWorkbook());
    const fail = (/** @type {RefusedFrame} */ refusal) => this.fail(unreadableText(refusal));
    const start = await workbook.explore(() => ({}), fail);
    if (!start) return;
    if (at) await workbook.explore(() => ({ at: Math.min(at, start.rows.length) }));
    const hasNotes = start.intro || start.rows.some(({ depth, comment }) => depth > 0 || comment);
    const draft = recallInTab("draft");
    if (draft?.id === source.id) this.#edit(draft);
    else if (at === undefined && (recordWith(source.id) || (start.over && !hasNotes))) this.#showReview();
    else this.#showAnalysis();
  }

  /** @param {Subject} subject @param {Tutor | undefined} shared The table's own link, if the review needs it. @param {() => Source | undefined} findSource */
  lieOver(subject, shared, findSource) {
    this.#findSource = findSource;
    this.#enter((this.#review = new Review(this.#desk, subject, shared)));
  }

  /** @param {string} text */
  fail(text) {
    this.#failure = text;
    this.#desk.draw();
  }

  close() {
    this.#life.abort();
    this.#mode?.leave();
    this.#review?.close();
    this.#analysis?.close();
    this.#desk.close();
    // A change that is on its way is still stored.
    Promise.resolve(this.#workbook?.settled).then(() => this.#tutor?.close());
  }

  #openWorkbook() {
    const source = !this.#workbook && this.#findSource();
    if (source) this.#workbook = new Workbook(source, this.tutor, ({ reason }) => toast(reasonText(reason)));
    return this.#workbook;
  }

  /** @param {Review | Analysis | Editor} mode */
  #enter(mode) {
    if (this.#life.signal.aborted) return;
    this.#mode?.leave();
    this.#mode = mode;
    this.#desk.view.showNames(mode !== this.#review);
    mode.enter();
  }

  /** @param {string} place */
  #setAddress(place) {
    if (this.#hasAddress && !this.#life.signal.aborted && !location.hash.startsWith("#replay="))
      replaceAddress(`#${place}`);
  }

  get #canReview() {
    const workbook = this.#workbook;
    return Boolean(
      !this.#hasAddress || (workbook && (recordWith(workbook.source.id) || workbook.shown?.over)),
    );
  }

  #showReview() {
    const { source, shown } = this.#workbook ?? {};
    if (!source || !shown) return;
    // A game of History is reviewed as it was played, whatever its analysis has made of it.
    const played = recordWith(source.id);
    if (!this.#review || (this.#hasAddress && !played && this.#reviewedLine !== String(mainLineOf(shown)))) {
      const seats = resultWith(source.id)?.seats ?? [];
      const yours = seats.flatMap(({ here }, seat) => (here ? seat : []));
      const subject = {
        id: source.id,
        record: played ?? source.record,
        names: shown.players.map((player, seat) =>
          player.name || player.rung ? playerName(seats[seat] ?? player) : colourName(seat),
        ),
        you: yours.every((seat) => isSeatOf(seats[seat], currentPerson())) ? yours : [],
        yours,
      };
      this.#review?.close();
      this.#review = new Review(this.#desk, subject);
      this.#reviewedLine = String(mainLineOf(shown));
    }
    if (this.#mode && this.#reviewedRows(shown).includes(shown.at)) this.#review.ply = shown.scene.ply;
    this.#enter(this.#review);
    this.#setAddress(`review/${source.id}`);
  }

  /** @param {ExploreFrame} shown */
  #reviewedRows(shown) {
    return rowsAlong(shown, this.#playedLine ?? mainLineOf(shown));
  }

  async #showAnalysis() {
    const workbook = this.#openWorkbook();
    const ply = this.#mode === this.#review ? this.#review?.positionPly : undefined;
    const shown = workbook && (workbook.shown ?? (await workbook.explore(() => ({}))));
    if (!workbook || !shown) return;
    const { id } = workbook.source;
    const record = recordWith(id);
    if (record) this.#playedLine ??= mainLineOf(await this.tutor.ask({ type: "explore", record }));
    if (ply !== undefined)
      await workbook.explore((now = shown) => ({
        at: this.#reviewedRows(now)
          .slice(0, ply + 1)
          .pop(),
      }));
    if (this.#life.signal.aborted) return;
    const bottom = this.#review?.bottom ?? resultWith(id)?.seats.findIndex(({ here }) => here) ?? 0;
    this.#analysis ??= new Analysis(this.#desk, workbook, Math.max(0, bottom), (at) =>
      this.#setAddress(`analysis/${id}/${at}`),
    );
    this.#enter(this.#analysis);
  }

  /** @param {Arrangement} arrangement */
  #edit(arrangement) {
    const { id = "", from } = this.#workbook?.source ?? {};
    /** A position that was set up by hand is work too. @param {ArrangeFrame} arranged */
    const keep = async ({ record = "" }) => {
      const same = keptAnalyses().find((kept) => kept.record === record && isSeatOf(kept, currentPerson()));
      const workbook = new Workbook({ id: same?.id ?? newId(), record, from }, this.tutor, () => {});
      await workbook.explore(() => ({}));
      workbook.keep();
      rememberInTab("draft", undefined);
      return `analysis/${workbook.source.id}/0`;
    };
    closeSheet();
    this.#enter(
      new Editor(this.#desk, this.tutor, arrangement, {
        changed: (draft) => rememberInTab("draft", draft && { ...draft, id }),
        analyse: async (arranged) => this.#routes.open(await keep(arranged)),
        practise: (arranged) => askToPractise(this.#routes, arranged, () => keep(arranged)),
      }),
    );
  }

  #goBack() {
    const mode = this.#mode;
    if (mode instanceof Editor) mode.askToLeave(() => this.#showAnalysis());
    else if (mode instanceof Review && mode.isLearning) mode.stopLearning();
    else this.#leave(this.#workbook?.source.from);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const isTaken = event.target instanceof Element && event.target.closest(".layer, input, select");
    if (isTaken || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    if (this.#mode && !(this.#mode instanceof Editor) && this.#mode.press(event.key)) event.preventDefault();
  }

  /** @param {Workbook} workbook */
  #positionTiles(workbook) {
    const { shown, source } = workbook;
    if (!shown || this.#mode !== this.#analysis) return [];
    const { setup, moves, at, scene } = shown;
    const { rules, seats, turn } = arrangementOf(shown);
    const practise = () =>
      askToPractise(this.#routes, { rules, setup, moves, turn }, async () => {
        workbook.keep();
        return `analysis/${source.id}/${at}`;
      });
    return [
      ...(this.#analysis?.tiles ?? []),
      button(t("Practise from here"), practise, { icon: "play", disabled: scene.turn === undefined }),
      button(t("Set up a position"), () => this.#edit({ rules, seats, turn }), { icon: "sliders" }),
    ];
  }

  #showMenu() {
    const workbook = this.#openWorkbook();
    if (!workbook) return;
    showSheet(t("Menu"), () => [
      h("div.tiles", {}, this.#positionTiles(workbook), sharingTiles(workbook, this.#desk)),
    ]);
  }

  #describe() {
    const mode = this.#mode;
    if (!mode) {
      const words = this.#failure
        ? { state: "failed", heading: t("That couldn't be opened"), text: this.#failure }
        : { state: "loading", sign: h("span.spinner"), heading: "" };
      return { title: t("Diamond Game"), ...words };
    }
    const surround = mode.describe();
    const isBusy = mode instanceof Editor || (mode instanceof Review && mode.isLearning);
    if (isBusy || !(this.#workbook ?? this.#findSource())) return surround;
    /** @param {string} label @param {boolean} isOn @param {() => void} show */
    const tab = (label, isOn, show) =>
      button(label, isOn ? undefined : show, { "aria-pressed": String(isOn) });
    const tabs = h(
      "span.tabs",
      {},
      tab(t("Review"), mode === this.#review, () => this.#showReview()),
      tab(t("Analysis"), mode === this.#analysis, () => this.#showAnalysis()),
    );
    return {
      ...surround,
      title: this.#canReview ? tabs : surround.title,
      tool: iconButton("menu", t("Menu"), () => this.#showMenu()),
    };
  }
}
