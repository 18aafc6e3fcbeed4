// Four and six players, teams and long hops. tests/ui/screens/six_seats_test.cpp has a whole game with desktops.

import assert from "node:assert/strict";
import { familyPhone, HANA, KEN, seatOf } from "./support/family.mjs";
import { faultsOfLayout } from "./support/fit.mjs";
import { followPointers } from "./support/pupil.mjs";
import { scenarios } from "./support/scenario.mjs";

const viewport = { width: 360, height: 640 };
const FAMILY = [
  HANA,
  KEN,
  ...["Grandmother Wilhelmina", "Grandpa", "Yui"].map((name, at) => ({ id: `c${at}`, name, face: at })),
];

/** Against Easy, from any screen. */
async function playCpus(phone, url, rules) {
  await phone.page.evaluate((text) => localStorage.setItem("diamond:/rules", JSON.stringify(text)), rules);
  await phone.page.goto(`${url}/#ladder`);
  await phone.page.locator(".level").first().tap();
  await phone.reaches({ "your-turn": true });
}

/** Runs in the page: the parts that are not wholly in the window, or that lie over the board's holes. */
function misplaced(selector) {
  const holes = [...document.querySelectorAll(".results, [data-hole]")];
  const boxes = holes.some((part) => part.matches(".results"))
    ? []
    : holes.map((hole) => hole.getBoundingClientRect());
  return [...document.querySelectorAll(selector)]
    .filter((part) => {
      const { left, top, right, bottom } = part.getBoundingClientRect();
      const covers = (box) => box.left < right && box.right > left && box.top < bottom && box.bottom > top;
      return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight || boxes.some(covers);
    })
    .map((part) => part.textContent);
}

const textsOf = ({ page }, selector) => page.locator(selector).allTextContents();

scenarios("four and six players", {
  async "six cards and their race cost the board less than a tenth"(world, context) {
    const phone = await familyPhone(world, [HANA], [], { viewport });
    // The narrowest star and the widest.
    for (const board of ["diamond15", "diamond6"]) {
      const gaps = [];
      for (const players of [3, 6]) {
        await playCpus(phone, world.relay.url, `board=${board} players=${players}`);
        const [left, right] = await phone.pixelsOf("b1", "b2");
        gaps.push(right.x - left.x);
      }
      context.diagnostic(`${board}: holes ${gaps.map((gap) => gap.toFixed(1)).join(" and ")} px apart`);
      assert.ok(gaps[1] >= 0.9 * gaps[0], String(gaps));
    }
    assert.equal(await phone.page.locator(".player .runner:visible").count(), 6);
    const marbles = await phone.page.$$eval(".player use", (all) => all.map((use) => use.href.baseVal));
    assert.equal(new Set(marbles).size, 6);
    for (const size of [viewport, { width: 640, height: 360 }, { width: 800, height: 600 }]) {
      await phone.page.setViewportSize(size);
      assert.deepEqual(await phone.page.evaluate(misplaced, ".player"), []);
    }
  },

  async "five CPUs' moves are all replayed, in flights that add up to under 4 s, and stay drawn"(world) {
    const phone = await familyPhone(world, [HANA], [], { reducedMotion: "no-preference" });
    await playCpus(phone, world.relay.url, "players=6");
    await phone.page.evaluate(() => {
      const { animate } = Element.prototype;
      window.flights = [];
      Element.prototype.animate = function (keyframes, timing) {
        if (this.matches(".piece")) window.flights.push(timing.delay + timing.duration);
        return animate.call(this, keyframes, timing);
      };
    });
    await phone.playTurn();
    await phone.page.locator('[data-ply="6"] .movable').first().waitFor();
    const flights = await phone.page.evaluate(() => window.flights);
    assert.equal(flights.length, 6);
    assert.ok(flights.reduce((sum, time) => sum + time) < 4000, String(flights));
    const trails = await phone.page.$$eval(".trail", (all) => all.map((trail) => trail.classList[1]));
    assert.deepEqual(trails, ["seat1", "seat2", "seat3", "seat4", "seat5"]);
  },

  async "five people leave a boxed board for six seats and a CPU, and their result is kept and carried"(
    world,
  ) {
    const phone = await familyPhone(world, FAMILY, [], { viewport });
    await phone.page.evaluate(() => localStorage.setItem("diamond:/rules", '"board=boxed10"'));
    await phone.press("Play together", ...FAMILY.slice(1).map(({ name }) => name));
    await phone.sees("Chick, a CPU, plays the rest.");
    await phone.press("Start");
    await phone.reaches({ "your-turn": true });
    assert.deepEqual(await textsOf(phone, ".player .name"), [...FAMILY.map(({ name }) => name), "Chick"]);
    for (const { name } of FAMILY) {
      await phone.press("Menu", "Resign", name, `Resign: ${name}`);
      if (name === FAMILY[0].name) await phone.reaches({ ply: 1 });
    }
    await phone.sees("Chick wins!", ".results");
    assert.doesNotMatch(await phone.page.locator(".results").innerText(), /for you/);
    assert.deepEqual(await textsOf(phone, ".plinth b"), ["1st", "2nd", "3rd", "4th", "5th", "6th"]);
    assert.deepEqual(await phone.page.evaluate(misplaced, ".results :is(li, button)"), []);
    assert.deepEqual(await phone.page.evaluate(faultsOfLayout, []), []);

    const parcel = await phone.sourceModule("practice/carry/parcel.js");
    const games = [
      {
        id: "A-1",
        board: "classic",
        teams: true,
        at: 1,
        seats: [0, 1, 2, 0, 1, 2].map((place) => seatOf(KEN, place)),
      },
    ];
    const carried = await parcel.evaluate(
      async ({ readFile }, text) => JSON.stringify(await readFile(new Blob([text]))),
      JSON.stringify({ format: 1, person: { ...KEN, colour: 5 }, games }),
    );
    assert.deepEqual([JSON.parse(carried).person.colour, JSON.parse(carried).games], [5, games]);
  },

  async "one person plays both colours of a team, is called you in both, and resigns once"(world) {
    const phone = await familyPhone(world, [HANA], [], { viewport });
    const choose = (name, value) =>
      phone.page.getByRole("combobox", { name, exact: true }).selectOption(value);
    await phone.press("Play a CPU", /2 players/);
    assert.deepEqual(await textsOf(phone, ".option > span"), [
      "Board",
      "Players",
      "King",
      "The King's throne",
      "Head start",
    ]);
    await choose("Players", "4");
    await choose("Teams", "on");
    await choose("Partner", "self");
    await phone.press("Done", "Easy");
    await phone.sees("Your turn: Red");
    const [red, green] = await Promise.all(
      ["Red, with Green", "Green, with Red"].map((name) =>
        phone.page.getByRole("listitem", { name }).boundingBox(),
      ),
    );
    assert.ok(red.x === green.x && Math.abs(red.y + red.height - green.y) < 1, "Partners' cards are joined.");
    await phone.playTurn();
    await phone.sees("Your turn: Green");
    await phone.playTurn();
    await phone.press("Menu", "Resign", "Resign");
    await phone.sees(/^\w+ wins!$/, ".results");
    assert.equal(await phone.playOut(), "yellow=blue red=green");
    await phone.press("Menu", "Home", "History", /wins! Today · Diamond Game · 4 players · In teams/);
  },

  async "Quick play seats strangers by their rules, partners side by side"(world) {
    const rules = "players=4 teams=on";
    const stranger = await world.bot("Stranger");
    await stranger.send({ type: "quick", rules });
    await (await world.bot("Other")).send({ type: "open", listed: true });
    const phone = await familyPhone(world, [HANA], []);
    await phone.page.evaluate((text) => localStorage.setItem("diamond:/rules", JSON.stringify(text)), rules);
    await phone.press("Join");
    await phone.sees("4 players · In teams");
    await phone.press("Quick play with your own rules…", "Quick play");
    await phone.reaches({ phase: "waiting" });
    assert.deepEqual(await textsOf(phone, ".seat .name"), ["Stranger", "Empty", "Hana (you)", "Empty"]);
  },

  async "after the first finisher, the others may finish, and History keeps the whole game"(world) {
    const bot = await world.bot("Aya");
    await bot.send(
      { type: "open", rules: "board=diamond6 players=3" },
      ...["Ken", "Yui"].map((name, at) => ({ type: "sit", seat: at + 1, name })),
      { type: "start" },
    );
    while (bot.heard.scene.seats.every(({ home }) => home < 5)) await bot.playTurn();
    const phone = await world.phone();
    await phone.takeSeat((await bot.send({ type: "pass" })).pass.link);
    await phone.playOut();
    await phone.press("Review", "Analysis", "Comment");
    await phone.page.getByRole("textbox").fill("First home");
    await phone.press("Done");
    await phone.sees("First home", ".tree");
    await phone.press("Back", "Let the others finish");
    await phone.reaches({ phase: "playing" });
    await phone.sees("Finished", ".players");
    await phone.playOut();
    const { moves } = phone.heard.table;
    await phone.page.waitForFunction(
      (end) =>
        Object.entries(localStorage).some(
          ([key, text]) =>
            key.includes("record:") &&
            new RegExp(`PlayedOn.*${end}\\W*$`).test(JSON.parse(text).record.replace(/\s+/g, " ")),
        ),
      moves.at(-1).split("-")[1],
    );

    await phone.press("Review", "Analysis");
    await phone.reaches({ state: "analysis" });
    assert.equal(phone.heard.explore.rows.length, moves.length);
    assert.match(await phone.page.evaluate(() => JSON.stringify(localStorage)), /First home/);
    await phone.page.keyboard.press("ArrowLeft");
    await phone.page.locator(".movable").first().waitFor();
    const { seats } = phone.heard.explore.scene;
    await phone.press("Menu", "Practise from here", "Easy");
    await phone.reaches({ "your-turn": true, ply: moves.length - 1 });
    await phone.sees("Finished", ".players");
    assert.deepEqual([phone.heard.scene.seats, phone.heard.table.practice], [seats, true]);
  },

  async "the rules page leads to the lesson, where a long hop shows its bridge and gaps, and a refusal says why"(
    world,
  ) {
    const host = await world.host({ "Long hops": "long" });
    await host.sees("No King · With long hops");
    await host.press("Menu", "Rules");
    await host.sees("Leave nobody behind");
    await host.page.getByRole("link", { name: "Learn long hops" }).tap();
    const reasons = {
      "long-gaps": "A long hop lands as far behind",
      "long-blocked": "A long hop passes over only one piece.",
    };
    await host.reaches({ state: "open" });
    for (const step of host.heard.lesson.steps) {
      await host.reaches({ state: "open" });
      const { board, target, forbidden } = host.heard.puzzle;
      const name = (hole) => board.holes[hole][0];
      if (step in reasons) {
        await host.tapHoles(name(target[0]), name(forbidden));
        await host.sees(reasons[step]);
        await host.page.locator(".board").press("Escape");
      }
      if (step === "long-hop") {
        await host.tapHoles(name(target[0]), name(target[1]));
        const gaps = await textsOf(host, ".bridge .numeral");
        assert.ok(
          gaps.length > 0 && String(gaps.slice(0, gaps.length / 2)) === String(gaps.slice(gaps.length / 2)),
        );
        const [from, to] = await host.pixelsOf(...target.map(name));
        const pier = await host.page.locator(".pier").boundingBox();
        assert.ok(
          Math.hypot(
            pier.x + pier.width / 2 - (from.x + to.x) / 2,
            pier.y + pier.height / 2 - (from.y + to.y) / 2,
          ) < 1,
        );
        await host.page.locator(".board").press("Escape");
      }
      await followPointers(host);
      await host.reaches({ state: "solved" });
      await host.press("Next");
    }
    await host.press("Play Chick");
    await host.reaches({ phase: "playing" });
    assert.match(host.heard.table.rules, /hop=long/);
  },
});
