import { Link } from "./link.js";

/** How long to wait after `too-fast`, in milliseconds. */
export const WHEN_BUSY = 1500;

/** @typedef {{ request: Outgoing, settle: (answer: any) => void, refused?: (refusal: RefusedFrame) => void }} Question */
/** @typedef {{ puzzles: PuzzlesFrame, lesson: LessonFrame, puzzle: PuzzleFrame, try: TriedFrame, review: ReviewFrame, moment: MomentFrame, standing: StandingFrame, even: EvenFrame, explore: ExploreFrame, arrange: ArrangeFrame }} Answers */

/** Asks one question at a time, and again after a lost link. */
export class Tutor {
  /** Told each time that a review has grown. @type {(review: ReviewFrame) => void} */
  onReview = () => {};
  /** @type {Question[]} */
  #questions = [];
  #retry = 0;
  /** The request for the last review. @type {Outgoing | undefined} */
  #review;
  #send;
  #troubled;
  #hangUp = () => {};

  /**
   * @param {Send} send
   * @param {(reason?: string) => void} troubled With the reason why no answer comes, and with none once that is over.
   */
  constructor(send, troubled) {
    this.#send = send;
    this.#troubled = troubled;
  }

  /** One with a link of its own, to the page's host if that runs. @param {(reason?: string) => void} troubled */
  static dial(troubled) {
    /** @type {Send} */
    const send = (asked) => {
      // A kept review only spares work.
      const request = [asked, { ...asked, kept: undefined }].find((each) => link.hasRoomFor(each));
      if (!request) tutor.takes({ type: "refused", reason: "too-large", request: asked.type });
      else if (link.send(request)) link.askReceipt(0);
    };
    const tutor = new Tutor(send, troubled);
    /** @type {Link} */
    const link = new Link(
      {
        up: () => tutor.up(),
        down: (reason = "unreachable") => troubled(reason),
        receive: (frame) => tutor.takes(frame),
      },
      undefined,
      "either",
    );
    tutor.#hangUp = () => link.close();
    return tutor;
  }

  /**
   * A question that is refused, or outlives the tutor, is never answered.
   * @template {keyof Answers} Type
   * @param {{ type: Type } & Outgoing} request
   * @param {Question["refused"]} [refused] Without it, a refusal is a trouble.
   * @returns {Promise<Answers[Type]>}
   */
  ask(request, refused) {
    return new Promise((settle) => {
      if (this.#questions.push({ request, settle, refused }) === 1) this.#askFirst();
    });
  }

  up() {
    // The relay keeps a review only as long as the connection.
    if (this.#review) this.#questions.unshift({ request: this.#review, settle: () => {} });
    this.#review = undefined;
    this.#troubled();
    this.#askFirst();
  }

  /** @param {Frame} frame @returns {boolean} Whether it was an answer. */
  takes(frame) {
    const asked = this.#questions[0]?.request.type;
    if (frame.type === "review") this.onReview(frame);
    const refusal = frame.type === "refused" && frame.request === asked ? frame.reason : undefined;
    if (!asked || (!refusal && frame.type !== (asked === "try" ? "tried" : asked))) return false;
    if (refusal === "too-fast") {
      this.#retry = setTimeout(() => this.#askFirst(), WHEN_BUSY);
      return true;
    }
    const question = this.#questions.shift();
    if (frame.type === "review") this.#review = question?.request;
    this.#askFirst();
    if (frame.type !== "refused") question?.settle(frame);
    else if (question?.refused) question.refused(frame);
    else this.#troubled(refusal);
    return true;
  }

  close() {
    clearTimeout(this.#retry);
    this.#questions = [];
    this.#hangUp();
  }

  #askFirst() {
    clearTimeout(this.#retry);
    if (this.#questions.length > 0) this.#send(this.#questions[0].request);
  }
}
