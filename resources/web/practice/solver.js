import { endOf } from "../board/geometry.js";
import { token } from "../board/pieces.js";
import { button } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { sounds } from "../kit/sound.js";
import { say, sayOf } from "./text/words.js";

/** @import { Desk } from "./desk.js" */
/** @import { Tutor } from "./tutor.js" */

/** How long a wrong try stays on the board, in milliseconds. */
const LOOK_AT_MISS = 1100;

/** One puzzle on the desk, from its first try until it is solved. The relay judges, and decides the help. */
export class Solver {
  /** @type {"open" | "judging" | "wrong" | "solved"} */
  state = "open";
  misses = 0;
  /** @type {number[][]} */
  #moves = [];
  /** The relay's last word. @type {TriedFrame | undefined} */
  #tried;
  #stopped = false;
  #desk;
  #tutor;
  #solved;

  /** @param {Desk} desk @param {Tutor} tutor @param {PuzzleFrame} puzzle @param {() => void} [solved] */
  constructor(desk, tutor, puzzle, solved) {
    this.#desk = desk;
    this.#tutor = tutor;
    this.puzzle = puzzle;
    this.#solved = solved;
  }

  begin() {
    const { rules, board, scene } = this.puzzle;
    this.#desk.onPlay = (path) => this.#play(path);
    this.#desk.lay(rules, board, scene.turn ?? 0);
    this.#desk.show({ ...scene, last: undefined }, this.#pointers());
  }

  stop() {
    this.#stopped = true;
  }

  /** What to say about the puzzle as it stands. */
  get words() {
    const { kind, length, goal = 0, scene } = this.puzzle;
    const { state } = this;
    const sign =
      state === "solved" ? h("span.tick", {}, icon("check")) : token(scene.turn ?? 0, kind === "king");
    if (state === "solved") return { state, sign, heading: say("solved"), text: this.#praise() };
    if (state === "wrong") {
      const text = goal
        ? say("wrong.gained", { gained: this.#tried?.gained ?? 0, goal })
        : sayOf(`wrong.${kind}`);
      return { state, sign, heading: say("wrong"), text };
    }
    const heading = sayOf(`task.${kind}.${length}`) || sayOf(`task.${kind}`, { length });
    return { state, sign, heading, text: this.#advice() };
  }

  /** Start again, and Help. */
  get actions() {
    const isOpen = this.state === "open";
    const help = {
      none: say("help"),
      nudge: say("help.hint"),
      hint: say("help.answer"),
      answer: say("help.answer"),
    };
    return [
      this.puzzle.length > 1 &&
        button(say("again"), () => this.#restart(), {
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
    if (this.#help === "answer") return say("solved.shown");
    return this.misses === 0 ? say("solved.first") : say("solved.later");
  }

  #advice() {
    const { kind, length, goal = 0 } = this.puzzle;
    if (this.#tried?.answer) return say("advice.answer");
    if (this.#tried?.piece !== undefined) return say("advice.hint");
    if (this.#moves.length > 0) return say("advice.left", { left: length - this.#moves.length });
    return sayOf(`${this.#help === "nudge" ? "nudge" : "about"}.${kind}`, { goal });
  }

  #pointers() {
    const { target, forbidden, played } = this.puzzle;
    const { piece = target?.[0], answer } = this.#tried ?? {};
    return { piece, star: target && endOf(target), better: answer, worse: played, forbidden };
  }

  #ask() {
    this.state = "judging";
    return this.#tutor.ask({ type: "try", id: this.puzzle.id, moves: this.#moves, misses: this.misses });
  }

  /** @param {Path} path */
  async #play(path) {
    if (this.state !== "open" || this.#stopped) return;
    this.#moves = [...this.#moves, [path[0], endOf(path)]];
    const answer = this.#ask();
    this.#desk.move(path);
    const tried = await answer;
    if (tried.verdict === "solved") this.#solved?.();
    if (tried.verdict !== "open" && !(await this.#desk.rests(0))) return;
    if (this.#stopped) return;
    [this.state, this.misses, this.#tried] = [tried.verdict, tried.misses, tried];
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
    const tried = await this.#ask();
    if (this.#stopped) return;
    [this.state, this.#tried] = ["open", tried];
    this.#desk.show({ ...tried.scene, last: undefined }, this.#pointers());
  }
}
