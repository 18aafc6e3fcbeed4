import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { until } from "./support/patience.mjs";
import { figuresOf, followPointers, solveWithHelp, tapMove } from "./support/pupil.mjs";
import { scenarios } from "./support/scenario.mjs";
import { choosePath } from "./support/strategy.mjs";

/** A step backwards or sideways, which is never the longest leap. */
async function blunder(phone) {
  const { board, scene } = phone.heard.puzzle;
  const gain = (path) => board.holes[path.at(-1)][2] - board.holes[path[0]][2];
  const [path] = scene.choices.flatMap(({ steps }) => steps).sort((a, b) => gain(a) - gain(b));
  await tapMove(phone, path[0], path.at(-1));
  await phone.reaches({ state: "wrong" });
  await phone.reaches({ state: "open" });
  // The message has no figures, and stays until the board is touched.
  assert.match(await phone.page.locator(".speech").textContent(), /^Not quite\D+Try again!$/);
  await phone.page.locator(".board").tap({ position: { x: 20, y: 20 } });
}

scenarios("puzzles, the lesson and the review", {
  async "wrong tries bring a nudge, a hint and the answer, and the solved puzzle is kept"(world) {
    const phone = await world.phone();
    const fetched = [];
    phone.page.on("request", (request) => fetched.push(request.url()));
    await phone.page.goto(world.relay.url);
    await phone.button("Puzzles").waitFor();
    const hasPractice = () => fetched.some((url) => url.endsWith("/practice.js"));
    assert.ok(!hasPractice());
    await phone.press("Puzzles", /First hops/);
    await phone.reaches({ state: "open" });
    assert.ok(hasPractice());
    const pointers = () => phone.page.locator(".pointers :is(.this-piece, .this-hole)").count();
    await blunder(phone);
    await phone.sees("Which one can keep on hopping?");
    assert.equal(await pointers(), 0);
    await blunder(phone);
    await phone.sees("Move the piece in the ring.");
    assert.equal(await pointers(), 1);
    await blunder(phone);
    await followPointers(phone);
    await phone.sees("Well done!");
    await phone.page.getByRole("img", { name: "Stars: 1 of 3" }).waitFor();
    await phone.press("Analysis");
    await phone.page.locator(".engine-line circle").first().waitFor();
    assert.deepEqual(phone.heard.explore.scene.choices, phone.heard.puzzle.scene.choices);
    await phone.press("Back");
    await phone.reaches({ state: "open" });

    await phone.press("Next puzzle");
    await phone.reaches({ state: "open" });
    await phone.page.reload();
    await phone.sees(/^2 \/ \d+$/, ".pager");
    await phone.press("Back");
    await phone.button(/First hops ?1 \//).waitFor();
    await phone.press("Back", "Progress");
    assert.equal((await figuresOf(phone, "Guest")).puzzles, "1");
  },

  async "every pack has its words, and the daily puzzle and one of several moves are solved"(world) {
    const phone = await world.phone();
    await phone.page.clock.install({ time: new Date("2027-01-15T12:00") });
    await phone.page.goto(`${world.relay.url}/#puzzles`);
    await phone.button(/Home in 3/).waitFor();
    for (const { key } of phone.heard.puzzles.packs)
      assert.equal(await phone.page.getByText(key, { exact: true }).count(), 0, key);
    await phone.press(/Home in 3/);
    await solveWithHelp(phone);
    await phone.press("Back", "Solve it");
    await solveWithHelp(phone);
    assert.equal(phone.heard.puzzle.id, phone.heard.puzzles.daily);
    await phone.page.goto(`${world.relay.url}/#puzzles`);
    await phone.page.reload();
    await phone.page.getByRole("img", { name: "Solved on 1 of the last 7 days" }).waitFor();
    await phone.page.goto(`${world.relay.url}/#puzzles/none`);
    await phone.sees("There is no such puzzle here.");
  },

  async "help costs stars for the day, the puzzle comes back, and today's changes at midnight"(world) {
    const phone = await world.phone();
    const { page } = phone;
    await page.clock.install({ time: new Date("2027-01-15T23:00") });
    await page.goto(`${world.relay.url}/#puzzles`);
    await phone.press(/First hops/);
    await solveWithHelp(phone);
    const [{ id }, { path }] = [phone.heard.puzzle, phone.heard.tried];
    const solveAlone = async (stars) => {
      await phone.reaches({ state: "open" });
      assert.equal(phone.heard.puzzle.id, id);
      await tapMove(phone, path[0], path.at(-1));
      await page.getByRole("img", { name: `Stars: ${stars} of 3` }).waitFor();
    };
    await page.reload();
    await solveAlone(1);
    await phone.press("Back");
    await phone.button(/First hops/).waitFor();
    assert.equal(await phone.button(/again for more stars/).count(), 0);
    await phone.press("Solve it");
    await phone.reaches({ state: "open" });
    const yesterdays = phone.heard.puzzle.id;
    await page.clock.fastForward("01:00:05");
    await until(() => phone.heard.puzzle.id !== yesterdays);
    assert.equal(phone.sent.findLast(({ type }) => type === "puzzles").date, "2027-01-16");
    await phone.press("Back", "Try 1 puzzle again for more stars");
    await solveAlone(3);
  },

  async "a finished game is kept, to replay without its table and to share as a record"(world) {
    const [bot, phone] = await world.botGame({ rules: "board=diamond6" });
    await bot.playTurn();
    await phone.playTurn();
    await phone.reaches({ ply: 2, pending: 0 });
    const atEnd = await phone.pieces();
    const { moves } = (await bot.send({ type: "resign" })).table;
    await phone.press("Menu", "Home", "History", /^Rival You win! Today/);
    const [file] = await Promise.all([phone.page.waitForEvent("download"), phone.press("Save a file")]);
    assert.match(file.suggestedFilename(), /\.diamond$/);
    const record = await readFile(await file.path(), "utf8");
    assert.ok(record.includes('[Yellow "Aya"]') && record.includes(moves[0].split("-")[0]), record);
    await phone.press("Replay and review");
    await phone.page.locator("[data-at]").first().waitFor();
    assert.notDeepEqual(await phone.pieces(), atEnd);
    await phone.press("Next move", "Next move");
    await until(async () => String(await phone.pieces()) === String(atEnd));
  },

  async "a try that meets a dead link is judged once the link is back"(world) {
    const wire = await world.wire();
    const phone = await world.phone();
    await phone.page.goto(`${wire.url}/#puzzles`);
    await phone.press(/First hops/, "Help", "Show the piece", "Show the answer");
    await phone.sees("Follow it to the light bulb.");
    wire.down();
    await phone.sees("Can't reach the server.");
    await followPointers(phone);
    wire.up();
    await phone.wake();
    await phone.sees("Well done!");
    world.excuseDeadLinks();
  },

  async "the lesson shows before it tells, keeps its place, and ends in a short game"(world) {
    const phone = await world.phone();
    await phone.page.goto(world.relay.url);
    await phone.press("Learn");
    await phone.reaches({ state: "showing" });
    await phone.sees("A race to the other side");
    assert.equal(await phone.page.getByText("Bring all your pieces").count(), 0);
    await phone.press("Skip");
    await phone.sees("Bring all your pieces");
    for (const step of phone.heard.lesson.steps.slice(1)) {
      await phone.press("Next");
      await phone.reaches({ state: "open" });
      if (step === "chain") {
        await phone.press("Back");
        await phone.page.reload();
        await phone.press("Learn");
        await phone.reaches({ state: "open" });
      }
      assert.equal(phone.heard.puzzle.id, step);
      assert.match(await phone.page.locator(".speech p").textContent(), /\. \w.+[.!]$/);
      await followPointers(phone);
      await phone.reaches({ state: "solved" });
    }
    await phone.press("Next");
    await phone.sees("Now you know all the moves!");
    await phone.press("Play Chick");
    await phone.reaches({ phase: "playing" });
    assert.match(phone.heard.table.rules, /board=diamond6/);
    assert.equal(phone.heard.table.seats[1].rung, 1);
  },

  async "the review accounts for the game, asks before it tells, makes puzzles of mistakes, and is kept"(
    world,
  ) {
    const wire = await world.wire();
    const [bot, phone] = await world.botGame({ rules: "board=diamond6", via: wire.url });
    for (let round = 0; round < 5; round++) {
      await bot.playTurn();
      await phone.reaches({ "your-turn": true, ply: 2 * round + 1 });
      const { board, scene } = phone.heard;
      // The worst move is the best one towards home.
      const backwards = { ...board, seats: board.seats.map(({ start }) => ({ goal: start })) };
      const path = choosePath(backwards, scene);
      await phone.tapHoles(path[0], path.at(-1), path.at(-1));
      await phone.reaches({ ply: 2 * round + 2 });
    }
    await phone.press("Menu", "Resign", "Resign", "Review");
    await phone.page.locator('.graph[aria-busy="false"]').waitFor();
    await phone.sees(/^About \d+ moves behind at the end$/);
    assert.deepEqual(await phone.page.locator(".account dt").allTextContents(), [
      "Opening",
      "Crossing",
      "Homecoming",
    ]);
    assert.equal(await phone.page.locator(".graph polyline").count(), 1);

    await phone.press("Key moments");
    await phone.sees(/^Your move in round \d$/);
    await phone.sees("Can you find a better move?");
    const [{ played, better, show }] = phone.heard.review.mistakes;
    const nameOf = (hole) => phone.heard.board.holes[hole][0];
    await phone.page.locator(".study .trail.seat1").waitFor();
    const [halo, [end]] = [
      await phone.page.locator(".study .arrival").boundingBox(),
      await phone.pixelsOf(played.at(-1)),
    ];
    assert.ok(Math.hypot(halo.x + halo.width / 2 - end.x, halo.y + halo.height / 2 - end.y) < 1);
    assert.equal(await phone.page.locator(".pointers .this-hole").count(), 0);
    await phone.press("Show me");
    await phone.page.locator(`.this-hole[data-on="${nameOf(better.at(-1))}"]`).waitFor();
    assert.match(await phone.page.locator(".speech p").textContent(), /^[^.]+\. The light bulb's move/);
    await phone.page
      .locator(`.study .seat${show[0].seat}[data-at="${nameOf(show[0].path.at(-1))}"]`)
      .waitFor();
    await phone.press("Analysis");
    await phone.reaches({ state: "analysis" });
    assert.equal(phone.heard.explore.scene.ply, phone.heard.review.mistakes[0].ply);
    await phone.press("Review");
    await phone.page.getByRole("slider").fill("1");
    await phone.sees("After move 1");

    // A new connection knows nothing of the review.
    wire.down();
    await phone.sees("Can't reach the server.", ".review");
    wire.up();
    await phone.wake();
    await phone.press("Learn from your mistakes");
    await phone.sees("Find a better move");
    await solveWithHelp(phone);
    await phone.page.goBack();
    await phone.sees("Rival wins!");
    assert.equal(await phone.page.locator(".review").count(), 0);
    const { kept } = phone.heard.review;
    await phone.page.reload();
    await phone.press("Review");
    await phone.reaches({ state: "account" });
    assert.ok(kept && phone.sent.findLast(({ type }) => type === "review").kept === kept);

    await phone.page.reload();
    await phone.reaches({ state: "account" });
    await phone.page.goBack();
    await phone.sees("Rival wins!");
    world.excuseDeadLinks();
  },
});
