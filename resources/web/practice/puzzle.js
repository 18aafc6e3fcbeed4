import { button, iconButton } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { replaceAddress } from "../kit/history.js";
import { Tutor } from "../net/tutor.js";
import { currentPerson } from "../people/people.js";
import { dailyKey, noteTry, starsAt } from "../progress/puzzles.js";
import { t } from "../text/text.js";
import { Desk } from "./desk.js";
import { firstDue } from "./packs.js";
import { dateOf, watchDate } from "./parts.js";
import { Solver } from "./solver.js";
import { openAnalysis } from "./study/sources.js";
import { packNames } from "./words.js";

/** A pack's puzzles one after another, or the daily one. */
export class PuzzleScreen {
  /** @type {Desk} */
  #desk = new Desk(
    () => this.#describe(),
    () => this.#leave(),
  );
  element = this.#desk.element;
  #tutor = Tutor.dial(this.#desk.troubled);
  #date = dateOf();
  #stopWatching = watchDate(() => this.#id === "daily" && this.#fetchShelf());
  /** @type {PuzzlesFrame | undefined} */
  #shelf;
  /** @type {Solver | undefined} */
  #solver;
  #routes;
  #id;

  /** @param {Routes} routes @param {string} id A puzzle's, or `daily`. */
  constructor(routes, id) {
    this.#routes = routes;
    this.#id = id;
    this.#desk.draw();
    this.#fetchShelf();
  }

  async #fetchShelf() {
    const date = dateOf();
    this.#shelf = await this.#tutor.ask({ type: "puzzles", date });
    this.#date = date;
    this.#open(this.#id);
  }

  close() {
    this.#stopWatching();
    this.#desk.close();
    this.#tutor.close();
  }

  get #pack() {
    return this.#shelf?.packs.find(({ ids }) => ids.includes(this.#id));
  }

  #leave() {
    this.#routes.open("puzzles");
  }

  /** @param {string} id */
  async #open(id) {
    this.#id = id;
    this.#solver?.stop();
    this.#solver = undefined;
    replaceAddress(`#puzzles/${id}`);
    this.#desk.draw();
    const puzzle = await this.#tutor.ask({ type: "puzzle", id: id === "daily" ? this.#shelf?.daily : id });
    if (id !== this.#id) return;
    const keys = [puzzle.id, ...(puzzle.id === this.#shelf?.daily ? [dailyKey(this.#date)] : [])];
    const person = currentPerson().id;
    this.#solver = new Solver(this.#desk, this.#tutor, puzzle, (tried) =>
      noteTry(person, keys, tried, dateOf()),
    );
    this.#solver.begin();
  }

  /** @param {Pack} pack */
  #pager({ ids }) {
    const index = ids.indexOf(this.#id);
    /** @param {"back" | "next"} way @param {string | undefined} id */
    const arrow = (way, id) =>
      iconButton(way, way === "back" ? t("Previous puzzle") : t("Next puzzle"), () => id && this.#open(id), {
        disabled: !id,
        "data-repeats": true,
      });
    const place = t("%1 / %2", index + 1, ids.length);
    return h(
      "div.pager",
      {},
      arrow("back", ids[index - 1]),
      h("b", { class: starsAt(currentPerson(), this.#id) > 0 && "done" }, place),
      arrow("next", ids[index + 1]),
    );
  }

  #onward() {
    const ids = this.#pack?.ids ?? [];
    const after = ids.indexOf(this.#id) + 1;
    const next = firstDue([...ids.slice(after), ...ids], currentPerson()) ?? ids[after];
    return next
      ? button(t("Next"), () => this.#open(next), { icon: "next", class: "primary" })
      : button(t("More puzzles"), () => this.#leave(), { icon: "puzzle", class: "primary" });
  }

  /** @param {PuzzleFrame} puzzle */
  #analysisButton({ id, rules, scene }) {
    const seats = scene.seats.map(({ pieces, king }) => ({ pieces, king }));
    const analyse = async () => {
      const { record } = await this.#tutor.ask({ type: "arrange", rules, seats, turn: scene.turn });
      if (record) openAnalysis(this.#routes, { id: `puzzle-${id}`, record, from: `puzzles/${this.#id}` });
    };
    return iconButton("branch", t("Analysis"), analyse);
  }

  #describe() {
    const [pack, solver] = [this.#pack, this.#solver];
    return {
      title: pack
        ? (packNames()[pack.key] ?? pack.key)
        : this.#id === "daily"
          ? t("Today's puzzle")
          : t("Puzzles"),
      ...(solver?.words ?? { state: "loading", heading: "" }),
      strip: pack && this.#pager(pack),
      actions:
        solver?.state === "solved" ? [this.#analysisButton(solver.puzzle), this.#onward()] : solver?.actions,
    };
  }
}
