// What someone meets on a first visit, and when they are interrupted.

import assert from "node:assert/strict";
import { addPerson, familyPhone, HANA, KEN, namesOn, seatOf } from "./support/family.mjs";
import { scenarios } from "./support/scenario.mjs";

async function newcomer(world, address = world.relay.url, options) {
  const phone = await world.phone(options);
  await phone.page.goto(address);
  return phone;
}

const chosenOn = ({ page }) => page.locator('.face-tiles [aria-pressed="true"]').allTextContents();

scenarios("a newcomer", {
  async "one tap leads to a game, Back from any game leads Home, and a result asks for lasting storage"(
    world,
  ) {
    const phone = await newcomer(world);
    await phone.page.evaluate(() => void (navigator.storage.persist = async () => (window.persists = true)));
    await phone.press("Play Chick");
    await phone.playTurn();
    await phone.page.goBack();
    await phone.button(/^Chick/).waitFor();

    await phone.playCpu();
    await phone.reaches({ phase: "playing" });
    await phone.page.goBack();
    await phone.press(/^Rabbit/, "Menu", "Resign", "Resign");
    await phone.page.waitForFunction(() => window.persists);
    await phone.press("Home");
    await phone.button("Play together").waitFor();
  },

  async "Back on Home leaves the page, whichever screens were visited"(world) {
    const phone = await familyPhone(world, [HANA]);
    const { page } = phone;
    await phone.press("Puzzles", /First hops/);
    await phone.reaches({ state: "open" });
    await phone.press("Back");
    await phone.button(/First hops/).waitFor();
    await page.goBack();
    await phone.playCpu();
    await phone.playTurn();
    await page.reload();
    await phone.press("Menu", "Home");
    await page.locator(".home").waitFor();
    await page.evaluate(() => history.back());
    await page.waitForURL("about:blank");
  },

  async "the audio rests in silence, and wakes for a rival's move"(world) {
    const prepare = async ({ page }) => {
      await page.clock.install();
      await page.addInitScript(() => {
        const { start } = OscillatorNode.prototype;
        OscillatorNode.prototype.start = function (time) {
          window.stateAtNote = this.context.state;
          start.call(this, time);
        };
        window.AudioContext = class extends AudioContext {
          kept = (window.audio = this);
        };
      });
    };
    const [rival, { page }] = await world.botGame({ prepare });
    await page.waitForFunction(() => window.audio.currentTime > 0);
    await page.clock.fastForward(5000);
    await page.waitForFunction(() => window.audio.state === "suspended");
    // However slow the machine is, the sound is not too late.
    await page.evaluate(() => {
      performance.now = () => 0;
      delete window.stateAtNote;
    });
    await rival.playTurn();
    await page.waitForFunction(() => window.stateAtNote === "running");
  },

  async "with no connection, Invite friends says so, and Back leads Home"(world) {
    const phone = await familyPhone(world, [HANA]);
    await phone.button("Invite friends").waitFor();
    await phone.page.context().setOffline(true);
    await phone.press("Invite friends");
    await phone.sees("You're offline.");
    await phone.page.goBack();
    await phone.button("Play together").waitFor();
    phone.excuse(/ERR_INTERNET_DISCONNECTED/);
  },

  async "a family that types its names has no Guest among it, and stays chosen over a reload"(world) {
    const phone = await newcomer(world, `${world.relay.url}/#together`);
    const names = ["Papa", "Mama", "Hana"];
    for (const name of [...names, "papa"]) {
      await phone.press("Add a person");
      await phone.page.locator("#name").fill(name);
      await phone.press("Add");
    }
    await phone.page.reload();
    await phone.button("Start").waitFor();
    assert.deepEqual(await chosenOn(phone), names);
    assert.equal(await phone.button("Guest").count(), 0);
    await phone.press("Start", "Menu");
    assert.equal(await phone.page.getByRole("button", { name: /Resign|Your name/ }).count(), 1);
  },

  async "whoever has begun without a name is not taken over by the next child"(world) {
    const phone = await familyPhone(world, [{ ...HANA, name: "", lesson: "hop" }]);
    await addPerson(phone, "Ken");
    assert.deepEqual(await namesOn(phone), ["Guest", "Ken"]);
  },

  async "a result whose time is only its place in the order shows no date"(world) {
    const phone = await familyPhone(world, [HANA], [[seatOf(HANA, 0), seatOf(KEN, 1)]]);
    await phone.press("History");
    await phone.button(/^Ken Hana wins! Small board$/).waitFor();
  },

  async "a name has the face that the core gives it"(world) {
    const people = await (await newcomer(world)).sourceModule("people/people.js");
    assert.equal(await people.evaluate(({ faceByName }) => faceByName("🐰")), (0xd83d + 0xdc30) % 6);
  },

  async "a goal that is full and does not count says why"(world) {
    const phone = await familyPhone(world, [HANA]);
    const bot = await world.bot("Rival");
    for (const [rules, setup, why] of [
      ["king=off hop=long", "red=k1,k2,k3,l1,l2,a1 yellow=m1", "a piece is still in its own half"],
      [
        "players=4 teams=on",
        "red=k1,k2,k3,l1,l2,i5 yellow=g4 green=m1 blue=g5",
        "a partner's piece is still in it",
      ],
    ]) {
      const open = { type: "open", rules: `board=diamond6 ${rules}`, setup };
      const { table } = await bot.send(open, { type: "stand", seat: 0 });
      await phone.page.goto(table.invite);
      await phone.reaches({ phase: "waiting" });
      const cpus = table.seats.slice(1).map((_, index) => ({ type: "seat", seat: index + 1, cpu: "easy" }));
      await bot.send(...cpus, { type: "start" });
      await phone.sees(`The goal is full, but ${why}.`, ".status");
    }
  },
});
