import { fileURLToPath } from "node:url";
import { PATIENCE } from "./patience.mjs";
import { choosePath } from "./strategy.mjs";

const COLOURS = ["red", "yellow", "green", "blue", "white", "purple"];

export const DEAD_LINK = /WebSocket connection .* failed/;

/** Runs in the page, and logs what it says to its own host, and hears from it. */
function overhearWorkers() {
  const log = (kind, frames) => console.debug("overheard", kind, `[${frames.join()}]`);
  window.Worker = class extends Worker {
    constructor(...given) {
      super(...given);
      this.addEventListener("message", ({ data }) => {
        if (data.text && this.isHost && !this.glances) log("heard", JSON.parse(data.text).frames);
      });
    }

    postMessage(message) {
      this.isHost = message.call === "host";
      const { frame, again } = this.isHost ? JSON.parse(message.text) : {};
      if (frame && !again) log("sent", [frame]);
      this.glances ||= frame?.includes('"type":"peek"');
      super.postMessage(message);
    }
  };
}

/** A guest with a touch screen. It acts only as a person could, and overhears the relay to know the moves. */
export class Phone {
  /** Console errors and uncaught exceptions. */
  errors = [];
  /** The relay's latest frame of each type. */
  heard = {};
  /** All that the page has asked, and all that was refused. */
  sent = [];
  refusals = [];
  #loads = 0;

  /**
   * `options` are those of a Playwright context. Unless it is `inPage`, the browser has no WebAssembly, as in
   * iOS's Lockdown Mode, and so asks the relay for everything.
   */
  static async open(browser, { inPage = false, ...options } = {}) {
    const context = await browser.newContext({
      viewport: { width: 390, height: 844 },
      hasTouch: true,
      isMobile: true,
      locale: "en-GB",
      reducedMotion: "reduce",
      // A test's routes do not see what a worker fetches.
      serviceWorkers: "block",
      ...options,
    });
    context.setDefaultTimeout(PATIENCE);
    await context.addInitScript(inPage ? overhearWorkers : () => delete window.WebAssembly);
    return new Phone(await context.newPage());
  }

  constructor(page) {
    this.page = page;
    page.on("pageerror", (error) => this.errors.push(error.stack));
    page.on("console", (message) => {
      // Chromium may fetch a page's icon after it was left, and about:blank is refused it.
      if (message.type() === "error" && page.url() !== "about:blank") this.errors.push(message.text());
    });
    page.on("console", (message) => {
      const [, kind, json] = message.text().match(/^overheard (\w+) (.*)/s) ?? [];
      for (const frame of JSON.parse(json ?? "[]")) {
        if (kind === "sent") this.sent.push(frame);
        else this.heard[frame.type] = frame;
        if (frame.type === "refused") this.refusals.push(frame);
      }
    });
    page.on("request", (request) => void (request.isNavigationRequest() && this.#loads++));
    page.on("websocket", (socket) => {
      // A glance at another game must not pass for the table's own frames.
      let glances = false;
      socket.on("framesent", ({ payload }) => {
        this.sent.push(JSON.parse(payload));
        glances ||= this.sent.at(-1).type === "peek";
      });
      socket.on("framereceived", ({ payload }) => {
        const frame = JSON.parse(payload);
        if (!glances) this.heard[frame.type] = frame;
        if (frame.type === "refused") this.refusals.push(frame);
      });
    });
  }

  /** A handle to a module of resources/web/, loaded beside the page's bundle, which exports nothing. */
  async sourceModule(path) {
    await this.page.route("**/source/**", (route) => {
      const file = route.request().url().split("/source/")[1];
      return route.fulfill({
        path: fileURLToPath(new URL(`../../../resources/web/${file}`, import.meta.url)),
      });
    });
    return this.page.evaluateHandle((address) => import(address), `/source/${path}`);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: typeof name === "string" }).last();
  }

  async press(...names) {
    for (const name of names) {
      await this.button(name).tap();
      // The way back to an earlier screen is through the browser's history, which takes a moment.
      await this.page.locator(".outgoing").waitFor({ state: "detached" });
    }
  }

  /** Waits for visible text, inside the elements that a selector names if one is given. */
  async sees(text, within = "body") {
    await this.page.locator(within).getByText(text).filter({ visible: true }).first().waitFor();
  }

  /** Waits for the table to be in a state: `{ phase: "playing", ply: 2 }`. */
  async reaches(state) {
    const selector = Object.entries(state).map(([name, value]) => `[data-${name}="${value}"]`);
    await this.page.locator(`main${selector.join("")}`).waitFor();
  }

  async giveName(name) {
    await this.page.locator("#name").fill(name);
    await this.page.locator("form button").tap();
    await this.page.locator('main.table:not([data-phase="joining"])').waitFor();
  }

  async join(invite, name) {
    await this.page.goto(invite);
    await this.giveName(name);
  }

  /** From Home, in any language. */
  async playCpu(level = "Easy") {
    await this.page.locator(".six button").first().tap();
    await this.page.locator(".level").nth(["Easy", "Normal", "Hard"].indexOf(level)).tap();
  }

  /** In the waiting room: opens a seat's sheet, and presses these there. */
  async atSeat(seat, ...names) {
    await this.page.locator(`.seat:nth-child(${seat + 1}) > button`).tap();
    await this.press(...names);
  }

  /** Opens a link that moves a seat. */
  async takeSeat(link) {
    await this.page.goto(link);
    await this.press("Continue here");
  }

  /** As the host, in the waiting room. */
  async configure(choices) {
    for (const [label, value] of Object.entries(choices)) {
      if (!(await this.page.getByRole("dialog").count())) await this.page.locator("button.summary").tap();
      if (!(await this.page.getByRole("combobox", { name: label, exact: true }).count()))
        await this.press("More rules");
      await this.page.getByRole("combobox", { name: label, exact: true }).selectOption(value);
      await this.page
        .locator(`select[aria-label="${label}"] option[value="${value}"][selected]`)
        .waitFor({ state: "attached" });
    }
    if (Object.keys(choices).length > 0) await this.press("Done");
  }

  /** Goes Home from a game, and sends a `leave` too, which spares a test the wait until the seat counts as away. */
  async goAway() {
    await this.page.evaluate(() => {
      const { close } = WebSocket.prototype;
      WebSocket.prototype.close = function () {
        WebSocket.prototype.close = close;
        this.send('{"type":"leave"}');
        this.close();
      };
    });
    await this.press("Menu", "Home");
    await this.page.locator(".home").waitFor();
  }

  async say(text) {
    await this.page.locator(".chat input").fill(text);
    await this.page.keyboard.press("Enter");
  }

  /** Forgets the errors that a test has caused on purpose. */
  excuse(pattern) {
    this.errors = this.errors.filter((error) => !pattern.test(error));
  }

  /** Where holes are on the screen, by index or by name. */
  pixelsOf(...holes) {
    const names = holes.map((hole) => (typeof hole === "string" ? hole : this.heard.board.holes[hole][0]));
    return this.page.evaluate(
      (wanted) =>
        wanted.map((name) => {
          const { x, y, width, height } = document
            .querySelector(`[data-hole="${name}"]`)
            .getBoundingClientRect();
          return { x: x + width / 2, y: y + height / 2 };
        }),
      names,
    );
  }

  /** Waits until the page no longer takes a tap for the second half of a double tap. */
  async pause() {
    await this.page.locator(".shield:visible").first().waitFor({ state: "hidden" });
  }

  /** Where a button's middle is, once it can be pressed. */
  async spotOf(name) {
    await this.button(name).tap({ trial: true });
    const { x, y, width, height } = await this.button(name).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** Tells the page that the network is back, which spares a test the wait for its next attempt. */
  async wake() {
    await this.page.evaluate(() => dispatchEvent(new Event("online")));
  }

  /** The rows of Your games: `Rival: Your turn`. */
  games() {
    return this.page.$$eval(".game", (rows) =>
      rows.map((row) => `${row.querySelector("b").textContent}: ${row.querySelector("small").textContent}`),
    );
  }

  async tapHoles(...holes) {
    await this.pause();
    for (const hole of holes) {
      const [{ x, y }] = await this.pixelsOf(hole);
      await this.page.touchscreen.tap(x, y);
    }
  }

  /** The pieces as drawn: `seat0 a1`. */
  pieces() {
    return this.page.$$eval(".board [data-at]", (pieces) =>
      pieces.map((piece) => `${piece.classList[1]} ${piece.dataset.at}`).sort(),
    );
  }

  /** Waits for its turn and plays it. False if the game ends instead. */
  async playTurn() {
    const state = await this.page.waitForFunction(
      () => {
        const { yourTurn, phase, ply } = document.querySelector("main")?.dataset ?? {};
        return (yourTurn === "true" || phase === "over") && { phase, ply: Number(ply) };
      },
      null,
      { polling: 10 },
    );
    const { phase, ply } = await state.jsonValue();
    if (phase === "over") return false;
    const { board, scene } = this.heard;
    // The timer or a takeback has moved the game on since.
    if (scene?.ply !== ply || !scene.choices) return this.playTurn();
    const path = choosePath(board, scene);
    const loads = this.#loads;
    try {
      await this.tapHoles(path[0], path.at(-1), path.at(-1));
    } catch (error) {
      if (loads === this.#loads) throw error;
    }
    // The table has moved to a new address between two taps.
    if (loads !== this.#loads) return this.playTurn();
    await this.page.waitForFunction(
      (before) =>
        document.querySelector("main")?.dataset.yourTurn !== "true" ||
        document.querySelector("main")?.dataset.ply !== before,
      String(ply),
      { polling: 10 },
    );
    return true;
  }

  /** Plays to the end, and gives the places as the results show them: `green red=yellow`. */
  async playOut() {
    while (await this.playTurn())
      if (this.errors.some((error) => !DEAD_LINK.test(error))) throw new Error(this.errors.join("\n"));
    await this.page.locator(".results").waitFor();
    const rows = await this.page.$$eval(".results li", (items) => items.map((item) => ({ ...item.dataset })));
    const joint = (index) => (index === 0 ? "" : rows[index].place === rows[index - 1].place ? "=" : " ");
    const colours = (seats) => seats.replace(/\d/g, (seat) => COLOURS[seat]).replace(" ", "=");
    return rows.map(({ seat }, index) => joint(index) + colours(seat)).join("");
  }
}
