import { button } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { Tutor } from "../net/tutor.js";
import { changePerson, currentPerson } from "../people/people.js";
import { rungFace } from "../progress/faces.js";
import { hasLongHops } from "../rules/options.js";
import { chosenRules } from "../screens/setup.js";
import { rungName } from "../text/names.js";
import { t, tc } from "../text/text.js";
import { Desk } from "./desk.js";
import { Solver } from "./solver.js";
import { lessonWords } from "./words.js";

// In milliseconds.
const BEFORE_SHOW = 700;
const BETWEEN_MOVES = matchMedia("(prefers-reduced-motion: reduce)").matches ? 450 : 60;
const AFTER_SHOW = 900;

/** The course that the chosen rules call for after the basics, if any. */
const sequel = () => (hasLongHops(chosenRules()) ? "long-hops" : undefined);

/** Each step is first played out, then put into words, and then the player's to try. */
export class LessonScreen {
  /** @type {Desk} */
  #desk = new Desk(
    () => this.#describe(),
    () => this.#routes.home(),
  );
  element = this.#desk.element;
  #tutor = Tutor.dial(this.#desk.troubled);
  /** @type {LessonFrame | undefined} */
  #lesson;
  #index = 0;
  #person = currentPerson();
  /** @type {PuzzleFrame | undefined} */
  #step;
  /** The paths that are still to be played out, while a step is being shown. @type {Path[] | undefined} */
  #toShow;
  /** @type {Solver | undefined} */
  #solver;
  #routes;

  #course;

  /** @param {Routes} routes @param {string} [course] By default the basics, or what follows them under the chosen rules. */
  constructor(routes, course) {
    this.#routes = routes;
    this.#course = course ?? (this.#person.lesson === "done" ? sequel() : undefined);
    this.#desk.draw();
    this.#tutor.ask({ type: "lesson", course: this.#course }).then((lesson) => {
      this.#lesson = lesson;
      this.#open(Math.max(0, lesson.steps.indexOf(this.#person.lesson ?? "")));
    });
  }

  close() {
    this.#desk.close();
    this.#tutor.close();
  }

  /** @param {number} index Past the last step, the lesson is over. */
  async #open(index) {
    const id = this.#lesson?.steps[index];
    this.#solver?.stop();
    [this.#index, this.#step, this.#solver, this.#toShow] = [index, undefined, undefined, undefined];
    if (!this.#course) changePerson(this.#person.id, { lesson: id ?? "done" });
    this.#desk.draw();
    if (!id) return this.#finish();
    const step = await this.#tutor.ask({ type: "puzzle", id });
    if (index === this.#index) this.#show(step);
  }

  #finish() {
    this.#desk.zoom(false);
    this.#desk.celebrate();
  }

  /** @param {PuzzleFrame} step */
  async #show(step) {
    const desk = this.#desk;
    const paths = [...(step.show ?? [])];
    this.#solver?.stop();
    [this.#step, this.#toShow, this.#solver] = [step, paths, undefined];
    desk.lay(step.rules, step.board, 0);
    const pointers = { better: step.target, forbidden: [step.forbidden ?? []].flat() };
    desk.show({ ...step.scene, choices: undefined }, pointers);
    // Long hops need the whole board.
    desk.zoom(Boolean(step.target) && !hasLongHops(step.rules));
    const waits = async (/** @type {number} */ pause) => (await desk.rests(pause)) && this.#toShow === paths;
    if (!(await waits(BEFORE_SHOW))) return;
    for (let path; (path = paths.shift());) {
      desk.move(path, pointers);
      if (!(await waits(paths.length > 0 ? BETWEEN_MOVES : AFTER_SHOW))) return;
    }
    this.#tell(step);
  }

  /** @param {PuzzleFrame} step */
  #tell(step) {
    this.#desk.skip(this.#toShow ?? []);
    this.#toShow = undefined;
    if (step.target) this.#solver = new Solver(this.#desk, this.#tutor, step);
    this.#solver?.begin();
    this.#desk.draw();
  }

  /** @param {string[]} steps */
  #dots(steps) {
    const label = t("Lesson %1 of %2", Math.min(this.#index + 1, steps.length), steps.length);
    const dots = steps.map((_, step) => h("i", { class: step <= this.#index && "taken" }));
    return h("span.dots", { role: "img", "aria-label": label }, dots);
  }

  /** @param {LessonFrame["game"]} game */
  #ending({ rules, rung }) {
    const name = rungName(rung);
    return {
      state: "finished",
      sign: rungFace(rung),
      heading: t("Now you know all the moves!"),
      text: t("%1 would like a short game with you.", name),
      actions: [
        !this.#course && sequel()
          ? button(t("Learn long hops"), () => this.#routes.open(`lesson/${sequel()}`))
          : button(t("Later"), this.#routes.home),
        button(t("Play %1", name), () => this.#routes.playCpu(rung, rules, 0), {
          icon: "play",
          class: "primary",
        }),
      ],
    };
  }

  /** @param {PuzzleFrame} step */
  #stepping(step) {
    const { heading, rule, task = "" } = lessonWords()[step.id];
    const solver = this.#solver;
    if (this.#toShow) {
      const skip = button(t("Skip"), () => this.#tell(step), { icon: "next" });
      return { state: "showing", sign: icon("eye"), heading, text: t("Watch!"), actions: [skip] };
    }
    const isDone = !solver || solver.state === "solved";
    const actions = [
      button(t("Watch again"), () => this.#show(step), { icon: "eye" }),
      button(t("Next"), () => this.#open(this.#index + 1), { icon: "next", class: isDone && "primary" }),
    ];
    if (!solver) return { state: "watched", sign: icon("flag"), heading, text: rule, actions };
    const { state, sign } = solver.words;
    if (state === "solved") return { state, sign, heading: t("Well done!"), text: rule, actions };
    if (solver.showsMiss) return { ...solver.words, actions };
    return {
      state,
      sign,
      heading,
      text: tc("a rule, and then its task", "%1 %2", rule, task),
      actions,
    };
  }

  #describe() {
    const lesson = this.#lesson;
    const frame = {
      title: t("Learn"),
      state: "loading",
      heading: "",
      strip: lesson && this.#dots(lesson.steps),
    };
    if (lesson && this.#index >= lesson.steps.length) return { ...frame, ...this.#ending(lesson.game) };
    return { ...frame, ...(this.#step && this.#stepping(this.#step)) };
  }
}
