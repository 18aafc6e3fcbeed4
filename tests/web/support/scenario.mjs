import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { launchBrowser } from "./browser.mjs";
import { Phone } from "./phone.mjs";
import { startRelay } from "./relay.mjs";
import { startWire } from "./wire.mjs";

/** What one test has running. */
class World {
  #phones = [];
  #endings = [];

  constructor(browser) {
    this.browser = browser;
  }

  async startRelay(...options) {
    this.relay = await startRelay(...options);
    this.#endings.push(this.relay.kill);
    return this.relay;
  }

  async wire(prefix) {
    const wire = await startWire(this.relay, prefix);
    this.#endings.push(wire.close);
    return wire;
  }

  async phone(options) {
    const phone = await Phone.open(this.browser, options);
    this.#phones.push(phone);
    this.#endings.push(() => phone.page.context().close());
    return phone;
  }

  /** A phone in the waiting room of a table that it has opened. `choices` are by the labels of the options. */
  async host(choices = {}, { name = "Host", ...options } = {}) {
    const host = await this.phone(options);
    await host.page.goto(this.relay.url);
    await host.press(/Open a table/);
    await host.giveName(name);
    await host.configure(choices);
    return host;
  }

  /** A host as red and a guest as yellow, at the start of a game. `via` is the relay's address for the guest. */
  async game({ choices, via = this.relay.url, prepare, ...options } = {}) {
    const host = await this.host(choices);
    const guest = await this.phone(options);
    await prepare?.(guest);
    await guest.join(`${via}/t/${host.heard.table.code}`, "Guest");
    await host.press("Start");
    await Promise.all([host, guest].map((phone) => phone.reaches({ phase: "playing" })));
    return [host, guest];
  }

  get errors() {
    return this.#phones.flatMap((phone) => phone.errors);
  }

  async end() {
    for (const ending of this.#endings.reverse()) await ending();
  }
}

/** Runs each of `tests` with a relay of its own, and fails it on any error in a phone's console. */
export function scenarios(title, tests) {
  describe(title, () => {
    let browser;
    before(async () => (browser = await launchBrowser()));
    after(() => browser?.close());
    for (const [name, test] of Object.entries(tests)) {
      it(name, async () => {
        const world = new World(browser);
        try {
          await world.startRelay();
          await test(world);
          assert.deepEqual(world.errors, []);
        } finally {
          await world.end();
        }
      });
    }
  });
}
