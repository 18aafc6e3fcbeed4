import assert from "node:assert/strict";
import { scenarios } from "./support/scenario.mjs";

const TOO_SOON = 450;
/** What the page sends with no press. */
const UNASKED = ["hello", "ping", "games", "join", "standing"];
const asked = (phone) => phone.sent.filter(({ type }) => !UNASKED.includes(type));

/** Holds the guard's clock, so that however slow this machine is, the next tap is the second of two. */
const freezeGuard = ({ page }) =>
  page.evaluate(() => {
    for (const shield of document.querySelectorAll(".shield"))
      shield.animate = (frames) => Element.prototype.animate.call(shield, frames, 1e9);
  });

const thawGuard = ({ page }) =>
  page.$$eval(
    ".shield",
    async (shields, tooSoon) => {
      // The taps' own times count as well.
      await new Promise((done) => setTimeout(done, tooSoon));
      for (const shield of shields) {
        delete shield.animate;
        for (const animation of shield.getAnimations()) animation.cancel();
      }
    },
    TOO_SOON,
  );

scenarios("nothing is done by accident", {
  async "a double tap reaches neither the next question nor what lay under the sheet"(world) {
    const [rival, phone] = await world.botGame();
    await phone.press("Menu", "Resign");
    const confirm = await phone.spotOf("Resign");
    await freezeGuard(phone);
    await phone.page.touchscreen.tap(confirm.x, confirm.y);
    await phone.sees("Rival wins!", ".results");
    await phone.page.touchscreen.tap(confirm.x, confirm.y);
    assert.equal(await phone.page.getByRole("dialog").count(), 0);

    // A finger on its way to the board lands on the results that have just covered it.
    const { x, y } = await phone.button("See the board").boundingBox();
    await phone.page.touchscreen.tap(x + 20, y + 20);
    assert.equal(await phone.page.locator(".results").count(), 1);
    await thawGuard(phone);

    const again = await phone.spotOf("Play again");
    await freezeGuard(phone);
    await phone.page.touchscreen.tap(again.x, again.y);
    await phone.sees("Waiting for Rival");
    await phone.page.touchscreen.tap(again.x, again.y);
    await phone.reaches({ pending: 0 });
    assert.deepEqual(asked(phone), [
      { type: "resign", seat: 1 },
      { type: "propose", topic: "rematch" },
    ]);
    await thawGuard(phone);
    await phone.press("Cancel");
    await rival.until(({ table }) => !table.vote);
    await phone.button("Play again").waitFor();
  },

  async "a double tap is judged by its own times, however late a stalled page hears of it"(world) {
    const [, phone] = await world.botGame();
    const device = await phone.page.context().newCDPSession(phone.page);
    const tap = async (spot, timestamp) => {
      await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [spot], timestamp });
      await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
    };
    const spot = await phone.spotOf("Menu");
    const first = Date.now() / 1000;
    await tap(spot, first);
    await phone.page.getByRole("dialog").waitFor();
    await phone.pause();
    await phone.page.evaluate(() => {
      window.presses = 0;
      document.body.addEventListener("pointerdown", () => window.presses++);
    });
    await tap(spot, first + 0.2);
    await tap(spot, first + 0.9);
    await phone.page.waitForFunction(() => window.presses > 0);
    assert.equal(await phone.page.evaluate(() => window.presses), 1);
  },

  async "Back on the name screen returns to the screen before it"(world) {
    const phone = await world.phone();
    await phone.page.goto(world.relay.url);
    await phone.press("Invite friends");
    await phone.page.locator("#name").waitFor();
    await phone.page.evaluate(() => history.back());
    await phone.button("Play together").waitFor();
  },

  async "a held Enter presses one control"(world) {
    const [, phone] = await world.botGame();
    await phone.press("Menu", "Resign");
    await phone.button("Cancel").focus();
    for (let repeats = 0; repeats < 4; repeats++) await phone.page.keyboard.down("Enter");
    await phone.page.keyboard.up("Enter");
    assert.equal(await phone.page.evaluate(() => document.activeElement.textContent), "Menu");
    assert.equal(await phone.page.getByRole("dialog").count(), 0);
  },

  async "Back closes a sheet or the chat before it leaves the table, and passes over closed ones"(world) {
    const phone = await world.phone();
    await phone.page.goto(world.relay.url);
    await phone.press("Play a CPU", "Easy");
    await phone.reaches({ phase: "playing" });
    const table = phone.page.url();
    const back = () => phone.page.evaluate(() => history.back());
    for (const presses of [["Menu", "Rules"], ["Chat"]]) {
      await phone.press(...presses);
      await back();
      await phone.page.locator(".sheet:visible").waitFor({ state: "hidden" });
      assert.equal(phone.page.url(), table);
    }
    assert.equal(phone.sent.filter(({ type }) => type === "hello").length, 1);
    await phone.press("Menu", "Close", "Chat", "Close");
    await back();
    await phone.page.locator(".home").waitFor();
  },

  async "no banner, prompt or warning moves the board, or covers a hole"(world) {
    for (const locale of ["en-GB", "ja-JP"]) {
      const host = await world.bot("Grandmother Wilhelmina");
      const other = await world.bot("Great-uncle Bartholomew");
      const { code } = (await host.send({ type: "open", rules: "players=3", timer: 120 })).table;
      const wire = await world.wire();
      const phone = await world.phone({ locale });
      await phone.join(`${wire.url}/t/${code}`, "Aya");
      await other.send({ type: "join", code });
      await host.send({ type: "start" });
      await phone.reaches({ phase: "playing" });

      const measure = async () => {
        const boxes = [];
        for (const [width, height] of [
          [800, 600],
          [390, 844],
          [360, 640],
        ]) {
          await phone.page.setViewportSize({ width, height });
          boxes.push(
            await phone.page.evaluate(() => {
              const covered = [...document.querySelectorAll("[data-hole]")].filter((hole) => {
                const { x, y } = hole.getBoundingClientRect();
                return document.elementsFromPoint(x, y).some((over) => over.closest(".banners"));
              });
              return {
                ...document.querySelector(".rim").getBoundingClientRect().toJSON(),
                covered: covered.length,
              };
            }),
          );
        }
        return boxes;
      };
      const atRest = await measure();
      const holdsStill = async (state) => {
        await phone.reaches(state);
        assert.deepEqual(await measure(), atRest, `${locale} ${JSON.stringify(state)}`);
      };
      await host.playTurn();
      await holdsStill({ "your-turn": true });
      await host.send({ type: "propose", topic: "takeback" });
      await holdsStill({ asks: true });
      await host.send({ type: "vote", topic: "takeback", agree: false });
      await phone.reaches({ asks: false });
      await other.send({ type: "leave" });
      await phone.playTurn();
      await holdsStill({ asks: true });
      await (await world.bot("Second cousin Maximilian")).send({ type: "join", code });
      await phone.sees("Maximilian", ".banner");
      await holdsStill({ asks: true });
      wire.down();
      await holdsStill({ online: false });
      world.excuseDeadLinks();
      await phone.page.close();
    }
    world.excuseDeadLinks();
  },
});
