import { sideOf } from "../../board/lineup.js";
import { token } from "../../board/pieces.js";
import { button } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
import { keepReview, keptReview } from "../../memory/studies.js";
import { fitsFrame } from "../../net/facts.js";
import { Tutor } from "../../net/tutor.js";
import { colourName } from "../../text/names.js";
import { t, tc, tn } from "../../text/text.js";
import { stepButton } from "../parts.js";
import { Solver } from "../solver.js";
import { Graph } from "./graph.js";
import { flawText, gainText, marginText, partsOf, praiseText, savingText } from "./words.js";

/** @import { Desk } from "../desk.js" */

/**
 * @typedef {object} Subject
 * @property {string} id Under which the review is kept.
 * @property {string} [record] Without it, the game is that of the tutor's table.
 * @property {string[]} names By seat.
 * @property {number[]} you The seats that are spoken to.
 * @property {number[]} yours The first is at the bottom.
 * @property {{ board: BoardFrame, scene: SceneFrame }} [end] If it is known before the review.
 */

// In milliseconds.
const BEFORE_SHOW = 900;
const BETWEEN_MOVES = 450;
const AFTER_SHOW = 1300;

/** Where a game was won and lost. Of the reader's own mistakes it asks before it tells. */
export class Review {
  /** The number of moves after which the board stands, or soon will. A move's mistake or praise goes with it. */
  ply;
  /** @type {ReviewFrame | undefined} */
  #review;
  #graph = new Graph((ply) => this.#goTo(ply));
  /** The ply of the scene that was last fetched. @type {number | undefined} */
  #shownPly;
  /** Counts what the reader has asked for, so that whatever was waiting can tell that it is out of date. */
  #wishes = 0;
  #isFetching = false;
  #isOn = false;
  /** Whether the board stands before the move, to show what it was about. */
  #isExplaining = false;
  /** The plies of the reader's mistakes whose answers they have seen. @type {Set<number>} */
  #told = new Set();
  /** While the player learns from their mistakes. @type {Solver | undefined} */
  #solver;
  /** The seat whose account is shown. */
  #reader;
  #desk;
  #subject;
  #tutor;

  /** @param {Desk} desk @param {Subject} subject @param {Tutor} [tutor] By default one of its own. */
  constructor(desk, subject, tutor = Tutor.dial(desk.troubled)) {
    const { id, record, yours, end } = subject;
    this.#desk = desk;
    this.#subject = subject;
    this.#tutor = tutor;
    this.#reader = this.bottom = yours[0] ?? 0;
    this.ply = end?.scene.ply ?? 0;
    tutor.onReview = (review) => this.#grow(review);
    const request = { type: /** @type {const} */ ("review"), record, yours, stream: true };
    const withKept = { ...request, kept: keptReview(id) };
    tutor.ask(record || fitsFrame(withKept) ? withKept : request);
  }

  get isLearning() {
    return Boolean(this.#solver);
  }

  /** The number of moves that have been played on the board. */
  get positionPly() {
    return this.#isExplaining ? this.ply - 1 : this.ply;
  }

  enter() {
    const { end } = this.#subject;
    this.#isOn = true;
    if (this.#review) this.#goTo(this.ply);
    else if (end) {
      this.#lay(end.board);
      this.#desk.show(end.scene);
    } else this.#desk.draw();
  }

  leave() {
    this.#drop();
    [this.#isOn, this.#shownPly] = [false, undefined];
  }

  close() {
    this.#tutor.close();
  }

  stopLearning() {
    this.#goTo(Infinity);
  }

  /** @param {string} key @returns {boolean} Whether it is one of those that step. */
  press(key) {
    const ply = { ArrowLeft: this.ply - 1, ArrowRight: this.ply + 1, Home: 0, End: Infinity }[key];
    if (ply === undefined || this.#solver) return false;
    this.#goTo(ply);
    return true;
  }

  describe() {
    const waiting = { state: "loading", sign: h("span.spinner"), heading: t("Looking through the game…") };
    const review = this.#review;
    if (!review) return { title: t("Review"), ...waiting };
    if (this.#solver) return { title: t("Review"), ...this.#learning(this.#solver) };
    const isSummary = this.ply === review.plies || (this.ply === 0 && review.yours.length > 0);
    const moment = this.#moments.find(({ ply }) => ply + 1 === this.ply);
    // The last move has the whole game's account, unless it is asked about.
    const isMoment = moment && (!isSummary || this.#isExplaining);
    return {
      title: t("Review"),
      strip: [
        stepButton("back", this.ply > 0 && (() => this.#goTo(this.ply - 1))),
        this.#graph.element,
        stepButton("next", this.ply < review.plies && (() => this.#goTo(this.ply + 1))),
      ],
      ...(isMoment
        ? this.#aboutMoment(moment)
        : {
            ...((isSummary ? this.#account(review) : this.#lead(review)) ?? waiting),
            actions: this.#offers(review),
          }),
    };
  }

  /** @param {ReviewFrame} review */
  #grow(review) {
    const isFirst = !this.#review;
    if (review.kept) keepReview(this.#subject.id, review.kept);
    this.#review = review;
    this.#graph.draw(review, this.#reader);
    this.#graph.pointAt(this.ply);
    if (!this.#isOn) return;
    if (isFirst && this.ply !== this.#subject.end?.scene.ply) this.#goTo(this.ply);
    else this.#desk.draw();
  }

  get #own() {
    return this.#review?.mistakes.filter(({ seat }) => this.#review?.yours.includes(seat)) ?? [];
  }

  /** The mistakes and the praise: the reader's first, and otherwise in the order of play. */
  get #moments() {
    const { mistakes = [], praise = [], yours = [] } = this.#review ?? {};
    const isOthers = (/** @type {Mistake | Praise} */ { seat }) => Number(!yours.includes(seat));
    return [
      ...mistakes,
      ...praise.filter(({ ply }) => mistakes.every((mistake) => mistake.ply !== ply)),
    ].sort((a, b) => isOthers(a) - isOthers(b) || a.ply - b.ply);
  }

  /** Several CPUs of one kind go by their colours. @param {number | undefined} seat */
  #nameOf(seat = 0) {
    const { names } = this.#subject;
    return names.filter((name) => name === names[seat]).length > 1 ? colourName(seat) : names[seat];
  }

  /** @param {BoardFrame} board */
  #lay(board) {
    this.#desk.lay("", board, this.bottom, this.#subject.yours);
  }

  /** Ends whatever is being shown or tried. @returns {() => boolean} Whether nothing else has been asked for since. */
  #drop() {
    const wish = ++this.#wishes;
    this.#solver?.stop();
    [this.#solver, this.#isExplaining] = [undefined, false];
    return () => wish === this.#wishes;
  }

  /** A slider asks for many moments, of which only the latest is worth fetching. @param {number} wanted */
  async #goTo(wanted) {
    const review = this.#review;
    if (!review) return;
    const isLatest = this.#drop();
    const ply = (this.ply = Math.max(0, Math.min(review.plies, wanted)));
    this.#graph.pointAt(ply);
    if (this.#isFetching) return;
    this.#isFetching = true;
    const { scene } = await this.#tutor.ask({ type: "moment", ply });
    this.#isFetching = false;
    if (!this.#isOn || this.#solver || this.#isExplaining) return;
    this.#lay(review.board);
    this.#desk.show(scene, {}, ply - 1 === this.#shownPly);
    this.#shownPly = ply;
    if (!isLatest()) this.#goTo(this.ply);
  }

  /** Goes back to before the move, and plays out the moves that show what it was about. @param {Mistake | Praise} moment */
  async #explain(moment) {
    const desk = this.#desk;
    const isLatest = this.#drop();
    [this.ply, this.#isExplaining, this.#shownPly] = [moment.ply + 1, true, undefined];
    this.#told.add(moment.ply);
    this.#graph.pointAt(this.ply);
    const { scene } = await this.#tutor.ask({ type: "moment", ply: moment.ply });
    if (!isLatest() || !this.#review) return;
    const before = { ...scene, last: undefined, earlier: [] };
    const pointers = "better" in moment ? { better: moment.better, worse: moment.played } : {};
    const waits = async (/** @type {number} */ pause) => (await desk.rests(pause)) && isLatest();
    this.#lay(this.#review.board);
    desk.show(before, pointers);
    for (const [index, { path }] of moment.show.entries()) {
      if (!(await waits(index === 0 ? BEFORE_SHOW : BETWEEN_MOVES))) return;
      desk.move(path);
    }
    if ("better" in moment && (await waits(AFTER_SHOW))) desk.show(before, pointers);
  }

  /** @param {Mistake} mistake */
  async #learnFrom({ id, ply }) {
    const wish = ++this.#wishes;
    const puzzle = await this.#tutor.ask({ type: "puzzle", id });
    if (wish !== this.#wishes) return;
    this.#drop();
    [this.ply, this.#shownPly] = [ply + 1, undefined];
    this.#solver = new Solver(this.#desk, this.#tutor, puzzle);
    this.#solver.begin();
  }

  /** @param {Mistake} mistake */
  #reasonFor(mistake) {
    return flawText(mistake, this.#subject.you.includes(mistake.seat), this.#nameOf(mistake.rival));
  }

  /** @param {Solver} solver */
  #learning(solver) {
    const own = this.#own;
    const index = own.findIndex(({ id }) => id === solver.puzzle.id);
    const [mistake, next] = [own[index], own[index + 1]];
    const isSolved = Boolean(mistake) && solver.state === "solved";
    if (isSolved) this.#told.add(mistake.ply);
    const onward = () => (next ? this.#learnFrom(next) : this.stopLearning());
    return {
      ...solver.words,
      ...(isSolved && { text: t("The move that was played: %1", this.#reasonFor(mistake)) }),
      strip: h("b.pager", {}, t("%1 / %2", index + 1, own.length)),
      actions: [
        ...(isSolved
          ? [button(t("Show me"), () => this.#explain(mistake), { icon: "eye" })]
          : solver.actions),
        button(next ? t("Next") : t("Done"), onward, { icon: "next", class: isSolved && "primary" }),
      ],
    };
  }

  /** The last move cannot be visited, since the account stands there. @param {Mistake | Praise | undefined} moment */
  #visit(moment) {
    if (!moment || moment.ply + 1 !== this.#review?.plies) this.#goTo((moment?.ply ?? Infinity) + 1);
    else if ("id" in moment && this.#isToAsk(moment)) this.#learnFrom(moment);
    else this.#explain(moment);
  }

  /** @param {Mistake} mistake */
  #isToAsk(mistake) {
    return this.#own.includes(mistake) && !this.#told.has(mistake.ply);
  }

  /** @param {Mistake | Praise} moment */
  #aboutMoment(moment) {
    const { seat, round } = moment;
    const moments = this.#moments;
    const onward = () => this.#visit(moments[moments.indexOf(moment) + 1]);
    const show = button(this.#isExplaining ? t("Watch again") : t("Show me"), () => this.#explain(moment));
    const words = {
      sign: token(seat),
      heading: this.#subject.you.includes(seat)
        ? t("Your move in round %1", round)
        : t("%1's move in round %2", this.#nameOf(seat), round),
      actions: [show, button(t("Next"), onward, { icon: "next", class: "primary" })],
    };
    if (!("better" in moment))
      return {
        ...words,
        state: "praise",
        sign: icon("star"),
        text: praiseText(moment, this.#nameOf(moment.rival)),
      };
    if (this.#isToAsk(moment)) {
      const tryIt = button(t("Try it"), () => this.#learnFrom(moment), { class: "primary" });
      const actions = [show, tryIt, button(t("Skip"), onward)];
      return { ...words, state: "asking", text: t("Can you find a better move?"), actions };
    }
    const reason = this.#reasonFor(moment);
    const text = this.#isExplaining ? tc("two sentences", "%1 %2", reason, savingText(moment.saves)) : reason;
    return { ...words, state: "mistake", text };
  }

  /** @param {ReviewFrame} review */
  #account(review) {
    const seat = this.#reader;
    const account = review.accounts[seat];
    if (!account) return undefined;
    const turn = () => {
      this.#reader = (seat + 1) % review.accounts.length;
      this.#grow(review);
    };
    const isYou = this.#subject.you.includes(seat);
    const parts = partsOf(account).map(([name, moves]) =>
      h("div", { "data-gain": Math.sign(moves) }, h("dt", {}, name), h("dd", {}, gainText(moves))),
    );
    return {
      state: "account",
      sign:
        this.#subject.you.length === 0 &&
        h(
          "button.round",
          { type: "button", onclick: turn, "aria-label": t("Next player"), "data-repeats": true },
          token(seat),
        ),
      heading: isYou ? marginText(account) : t("%1: %2", this.#nameOf(seat), marginText(account)),
      detail: h("dl.account", {}, parts),
    };
  }

  /** @param {ReviewFrame} review */
  #lead({ board, standings }) {
    const leads = standings[this.ply];
    if (!leads) return undefined;
    const leader = leads.indexOf(Math.max(...leads));
    const lead = Math.round(leads[leader]);
    const words = {
      state: "moment",
      heading: this.ply === 0 ? t("The start") : t("After move %1", this.ply),
    };
    if (lead < 1) return { ...words, text: t("Neck and neck.") };
    const by = tn("about a move", "about %n moves", lead);
    const isOwn = sideOf(board, leader).some((seat) => this.#subject.you.includes(seat));
    const text = isOwn ? t("You are ahead by %1.", by) : t("%1 is ahead by %2.", this.#nameOf(leader), by);
    return { ...words, sign: token(leader), text };
  }

  /** @param {ReviewFrame} review */
  #offers({ percent, yours }) {
    const [[moment], [mistake]] = [this.#moments, this.#own];
    const isFlawless = percent === 100 && yours.length > 0 && !mistake;
    return [
      moment && button(t("Key moments"), () => this.#visit(moment)),
      mistake && button(t("Learn from your mistakes"), () => this.#learnFrom(mistake), { class: "primary" }),
      isFlawless && h("p.flawless", {}, t("No slips worth a mention. Well played!")),
    ];
  }
}
