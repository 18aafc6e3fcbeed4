import { endOf } from "../board/geometry.js";
import { token } from "../board/pieces.js";
import { button } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { sounds } from "../kit/sound.js";
import { facts } from "../net/facts.js";
import { starRow } from "../progress/faces.js";
import { t } from "../text/text.js";
import { puzzleWords } from "./words.js";

/** @import { Desk } from "./desk.js" */
/** @import { Tutor } from "../net/tutor.js" */

/** How long a wrong try stays on the board, in milliseconds. */
const LOOK_AT_MISS = 1100;

/** One puzzle on the desk, from its first try until it is solved. The relay judges, and decides the help. */
export class Solver {
  /** @type {"open" | "judging" | "wrong" | "solved"} */
  state = "open";
  misses = 0;
  /** A wrong try, whose words stay until the next touch. @type {TriedFrame | undefined} */
  #miss;
  /** What it is worth, where it earns any. @type {number | undefined} */
  #stars;
  /** @type {number[][]} */
  #moves = [];
  /** The relay's last word. @type {TriedFrame | undefined} */
  #tried;
  #stopped = false;
  #desk;
  #tutor;
  #note;

  /** @param {Desk} desk @param {Tutor} tutor @param {PuzzleFrame} puzzle @param {(tried: TriedFrame) => number} [note] Told of each try, and gives its stars. */
  constructor(desk, tutor, puzzle, note) {
    this.#desk = desk;
    this.#tutor = tutor;
    this.puzzle = puzzle;
    this.#note = note;
  }

  begin() {
    const { rules, board, scene } = this.puzzle;
    this.#desk.onPlay = (path) => this.#play(path);
    this.#desk.onTouch = () => {
      if (this.state === "open") this.#miss = undefined;
    };
    this.#desk.lay(rules, board, scene.turn ?? 0);
    this.#desk.show({ ...scene, last: undefined }, this.#pointers());
  }

  stop() {
    this.#stopped = true;
  }

  get showsMiss() {
    return Boolean(this.#miss);
  }

  /** What to say about the puzzle as it stands. */
  get words() {
    const { kind, length, goal = 0, scene } = this.puzzle;
    const { state } = this;
    const { task = "", wrong } = puzzleWords(length, goal)[kind];
    const sign =
      state === "solved" ? h("span.tick", {}, icon("check")) : token(scene.turn ?? 0, kind === "king");
    const stars = this.#stars !== undefined && starRow(this.#stars);
    if (state === "solved")
      return { state, sign, remark: stars, heading: t("Well done!"), text: this.#praise() };
    if (this.#miss) {
      const further =
        this.#miss.gained > 0
          ? t("You can go even further. Try again!")
          : t("Go towards your flag. Try again!");
      return { state, sign, heading: t("Not quite"), text: goal ? further : wrong };
    }
    return { state, sign, heading: task, text: this.#advice() };
  }

  /** Start again, and Help. */
  get actions() {
    const isOpen = this.state === "open";
    const help = {
      none: t("Help"),
      nudge: t("Show the piece"),
      hint: t("Show the answer"),
      answer: t("Show the answer"),
    };
    return [
      this.puzzle.length > 1 &&
        button(t("Start over"), () => this.#restart(), {
          icon: "again",
          disabled: !isOpen || this.#moves.length === 0,
        }),
      button(help[this.#help], () => this.#restart(1), {
        icon: "bulb",
        disabled: !isOpen || this.#help === "answer",
      }),
    ];
  }

  get #help() {
    return this.#tried?.help ?? "none";
  }

  #praise() {
    if ((this.#stars ?? facts.mostStars) < facts.mostStars)
      return t("Come back another day, and try for three stars.");
    if (this.#help === "answer") return t("That is the way.");
    return this.misses === 0 ? t("You found it at the first try.") : t("You kept at it, and found it.");
  }

  #advice() {
    const { kind, length, goal = 0 } = this.puzzle;
    if (this.#tried?.answer) return t("Here is the answer. Follow it to the light bulb.");
    if (this.#tried?.piece !== undefined) return t("Move the piece in the ring.");
    if (this.#moves.length > 0) return t("Moves left: %1", length - this.#moves.length);
    const { nudge, about } = puzzleWords(length, goal)[kind];
    return this.#help === "nudge" ? nudge : about;
  }

  #pointers() {
    const { target, forbidden = [], played } = this.puzzle;
    const { piece = target?.[0], answer } = this.#tried ?? {};
    return {
      piece,
      target: target && endOf(target),
      better: answer,
      worse: played,
      forbidden: [forbidden].flat(),
    };
  }

  async #ask() {
    this.state = "judging";
    const tried = await this.#tutor.ask({
      type: "try",
      id: this.puzzle.id,
      moves: this.#moves,
      misses: this.misses,
    });
    this.#stars = this.#note?.(tried);
    return tried;
  }

  /** @param {Path} path */
  async #play(path) {
    if (this.state !== "open" || this.#stopped) return;
    this.#moves = [...this.#moves, [path[0], endOf(path)]];
    const answer = this.#ask();
    this.#desk.move(path);
    const tried = await answer;
    if (tried.verdict !== "open" && !(await this.#desk.rests(0))) return;
    if (this.#stopped) return;
    [this.state, this.misses, this.#tried] = [tried.verdict, tried.misses, tried];
    this.#miss = tried.verdict === "wrong" ? tried : undefined;
    if (tried.verdict === "solved") this.#desk.celebrate();
    this.#desk.confirm(tried.scene, tried.verdict === "open" ? this.#pointers() : {});
    if (tried.verdict !== "wrong") return;
    sounds.refuse();
    if ((await this.#desk.rests(LOOK_AT_MISS)) && !this.#stopped) this.#restart();
  }

  /** @param {number} [moreMisses] */
  async #restart(moreMisses = 0) {
    this.#moves = [];
    this.misses += moreMisses;
    if (moreMisses > 0) this.#miss = undefined;
    const tried = await this.#ask();
    if (this.#stopped) return;
    [this.state, this.#tried] = ["open", tried];
    this.#desk.show({ ...tried.scene, last: undefined }, this.#pointers());
  }
}
