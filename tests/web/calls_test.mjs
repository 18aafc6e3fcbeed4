// How the page says that it is someone's turn.

import assert from "node:assert/strict";
import { until } from "./support/patience.mjs";
import { scenarios } from "./support/scenario.mjs";

/** Runs in the page, in place of what a browser without a screen cannot show. */
function standInForSystem() {
  const system = (window.system = { asked: 0, shown: [], shared: [], locks: 0, hidden: false });
  Object.defineProperty(document, "hidden", { get: () => system.hidden });
  window.Notification = class {
    static permission = "default";
    static async requestPermission() {
      system.asked++;
      return (Notification.permission = "granted");
    }
    constructor(title, options) {
      if (system.isAndroid) throw new TypeError("Illegal constructor");
      system.shown.push(Object.assign(this, { title }, options));
    }
    close() {}
  };
  const request = async () => {
    if (window.grantsOnlyInTap && window.event?.type !== "click")
      throw new DOMException("", "NotAllowedError");
    system.locks++;
    return { release: () => system.locks-- };
  };
  Object.defineProperty(navigator, "wakeLock", { value: { request } });
  ServiceWorkerRegistration.prototype.showNotification = (title, options) =>
    system.shown.push({ title, ...options });
  navigator.share = async (message) => system.shared.push(message);
}

async function prepare({ page }) {
  await page.clock.install();
  await page.addInitScript(standInForSystem);
}

const hide = ({ page }, hidden) =>
  page.evaluate((value) => {
    window.system.hidden = value;
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, hidden);
const shown = ({ page }) =>
  page.evaluate(() => window.system.shown.map(({ title, body }) => `${title}: ${body}`));
const holdsLocks = ({ page }, count) => page.waitForFunction((n) => window.system.locks === n, count);

scenarios("your turn", {
  async "a lock on the screen that was refused, as by Safari, is asked for at the next tap"(world) {
    const [, phone] = await world.botGame({ prepare });
    await phone.page.addInitScript(() => (window.grantsOnlyInTap = true));
    await phone.page.reload();
    await phone.reaches({ phase: "playing" });
    await holdsLocks(phone, 0);
    await phone.press("Zoom");
    await holdsLocks(phone, 1);
  },

  async "permission is asked only by a tap, and a hidden table notifies"(world) {
    const [rival, phone] = await world.botGame({ prepare });
    await phone.press("Menu");
    assert.equal(await phone.page.evaluate(() => window.system.asked), 0);
    await phone.press("Notify me of my turn");
    await phone.sees("You will be told of your turn");
    await phone.press("Close");
    await rival.playTurn();
    await phone.playTurn();
    assert.deepEqual(await shown(phone), []);
    await hide(phone, true);
    await rival.playTurn();
    await phone.reaches({ ply: 3 });
    assert.deepEqual(await shown(phone), ["Your turn: Rival"]);
  },

  async "where a page cannot notify by itself, its worker does, with the table's address"(world) {
    const [rival, phone] = await world.botGame({ prepare, serviceWorkers: "allow" });
    await phone.page.evaluate(() => (window.system.isAndroid = true));
    await phone.press("Menu", "Notify me of my turn");
    await hide(phone, true);
    await rival.playTurn();
    await until(async () => (await shown(phone)).length > 0);
    assert.equal(await phone.page.evaluate(() => window.system.shown[0].data), phone.page.url());
  },

  async "another screen has it in the title, and its notification opens the table"(world) {
    const [rival, phone] = await world.botGame({ prepare });
    await phone.press("Menu", "Notify me of my turn", "Home", "Play a CPU", "Easy");
    await phone.reaches({ "your-turn": true });
    await phone.press("Menu", "Home", "Progress");
    await phone.button("Back").waitFor();
    assert.equal(await phone.page.title(), "Diamond Game");
    await hide(phone, true);
    await rival.playTurn();
    await phone.page.clock.fastForward(25_000);
    await until(async () => (await phone.page.title()) === "● Your turn · Diamond Game");
    assert.deepEqual(await shown(phone), ["Your turn: Rival"]);
    await hide(phone, false);
    await phone.page.evaluate(() => window.system.shown[0].onclick());
    await phone.playTurn();
    await rival.until(({ scene }) => scene.ply === 2);
    assert.equal(await phone.page.title(), "Diamond Game");
  },

  async "the screen stays on while the rival is there, and the page is in sight and in use"(world) {
    const [rival, phone] = await world.botGame({ prepare });
    await holdsLocks(phone, 1);
    await hide(phone, true);
    await holdsLocks(phone, 0);
    await hide(phone, false);
    await holdsLocks(phone, 1);
    await phone.page.clock.fastForward("11:00");
    await holdsLocks(phone, 0);
    await rival.playTurn();
    await holdsLocks(phone, 1);
    await rival.send({ type: "leave" });
    await holdsLocks(phone, 0);
    assert.equal(await phone.page.locator("main").getAttribute("data-phase"), "playing");
  },

  async "after a move against someone who is away, one tap shares the link, and no CPU is urged"(world) {
    const [rival, phone] = await world.botGame({ prepare });
    await rival.playTurn();
    await rival.send({ type: "leave" });
    await phone.sees("Rival has left the table.");
    await phone.reaches({ asks: false });
    await phone.playTurn();
    await phone.sees("Rival isn't here.");
    assert.equal(await phone.button(/Let a CPU play/).count(), 0);
    await phone.press("Tell them");
    assert.deepEqual(await phone.page.evaluate(() => window.system.shared), [
      { title: "Diamond Game", text: "It's your turn in Diamond Game!", url: phone.page.url() },
    ]);
  },
});
