import { keptGames } from "../../memory/games.js";
import { isInPage } from "../../net/address.js";
import { Link } from "../../net/link.js";
import { WHEN_BUSY } from "../../net/tutor.js";
import { hasCompany } from "../../screens/calls.js";

/** Whoever is playing now: changing the person must not be a way round it. */
export const isInOnlineGame = () =>
  keptGames().some(({ code, picture, hasEnded }) => {
    if (hasEnded || isInPage(code) || picture?.table.phase !== "playing") return false;
    const { yours, resigned } = picture.table;
    return hasCompany(picture.table) && yours.some((seat) => !resigned.includes(seat));
  });

/** Thinks about one position, ever deeper, on a link of its own. */
export class Engine {
  /** @type {AnalysisFrame | undefined} */
  findings;
  /** Why there are none. @type {string | undefined} */
  trouble;
  /** @type {{ record: string, at: number } | undefined} */
  #place;
  /** Answers to an earlier question may still be on their way. */
  #id = 0;
  #retry = 0;
  #life = new AbortController();
  #changed;
  #link = new Link(
    {
      up: () => this.#ask(),
      down: (reason = "unreachable") => this.#clear(reason),
      receive: (frame) => this.#hear(frame),
    },
    undefined,
    "either",
  );

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
    const check = () => isInOnlineGame() !== (this.trouble === "in-a-game") && this.#ask();
    for (const event of ["games", "storage"]) addEventListener(event, check, { signal: this.#life.signal });
  }

  /** @param {{ record: string, at: number }} [place] Without it, the engine stops. */
  lookAt(place) {
    this.#place = place;
    this.#ask();
  }

  close() {
    this.#life.abort();
    clearTimeout(this.#retry);
    this.#link.close();
  }

  #ask() {
    clearTimeout(this.#retry);
    const request = { type: "analyse", ...this.#place, id: ++this.#id };
    const objection = isInOnlineGame()
      ? "in-a-game"
      : this.#link.hasRoomFor(request)
        ? undefined
        : "too-large";
    const isSent = this.#link.send(objection ? { type: "analyse" } : request);
    this.#clear(objection ?? (isSent || this.trouble === "in-a-game" ? undefined : this.trouble));
  }

  /** @param {string | undefined} trouble */
  #clear(trouble) {
    [this.findings, this.trouble] = [undefined, trouble];
    this.#changed();
  }

  /** @param {Frame} frame */
  #hear(frame) {
    if (frame.type === "analysis" && frame.id === this.#id) {
      this.findings = frame;
      this.#changed();
    } else if (frame.type !== "refused") return;
    else if (frame.reason === "too-fast") this.#retry = setTimeout(() => this.#ask(), WHEN_BUSY);
    else this.#clear(frame.reason);
  }
}
