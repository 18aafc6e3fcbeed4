// The analysis board. practice_test.mjs has the review.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { familyPhone, HANA } from "./support/family.mjs";
import { until } from "./support/patience.mjs";
import { scenarios } from "./support/scenario.mjs";

/** The list of moves, a line for each paragraph, with a `>` for each depth and the present move in stars. */
const treeOf = ({ page }) =>
  page.$$eval(".tree p", (lines) =>
    lines.map((line) => {
      const parts = [...line.children].map((part) =>
        part.matches(".comment")
          ? `{${part.textContent}}`
          : part.ariaCurrent
            ? `*${part.lastChild.data}*`
            : part.lastChild.data,
      );
      return ">".repeat(line.dataset.depth) + parts.join(" ");
    }),
  );

async function hasTree(phone, ...lines) {
  await until(async () => String(await treeOf(phone)) === String(lines)).catch(() => {});
  assert.deepEqual(await treeOf(phone), lines);
}

async function play(phone, move) {
  const [from, to] = move.split("-");
  await phone.tapHoles(from, to, to);
  await phone.page.locator(".tree [aria-current]", { hasText: move }).waitFor();
}

async function download(phone, label) {
  await phone.press("Menu");
  const [file] = await Promise.all([phone.page.waitForEvent("download"), phone.press(label)]);
  return file.path();
}

async function newBoard(world, options) {
  const phone = await familyPhone(world, [HANA], [], options);
  await phone.press("History", "Analysis", "New board");
  await phone.reaches({ state: "analysis" });
  return phone;
}

scenarios("the analysis board", {
  async "variations and comments outlast a reload, a file and a link, and are promoted and deleted"(world) {
    const phone = await newBoard(world);
    const { page } = phone;
    await play(phone, "e1-f6");
    await play(phone, "l1-k1");
    await page.keyboard.press("ArrowLeft");
    await hasTree(phone, "The start *e1-f6* l1-k1");
    await play(phone, "l1-l2");
    await phone.press("Comment");
    await page.getByRole("textbox").fill("<b>速い</b> (really)");
    await page.goBack();
    const tree = (mark) => ["The start e1-f6 l1-k1", `>${mark}l1-l2${mark} {<b>速い</b> (really)}`];
    await hasTree(phone, ...tree("*"));
    await page.keyboard.press("ArrowUp");
    await hasTree(phone, "The start e1-f6 *l1-k1*", tree("")[1]);
    await page.keyboard.press("ArrowDown");
    await hasTree(phone, ...tree("*"));
    await page.reload();
    await hasTree(phone, ...tree("*"));
    await phone.sees("k2", ".hole-names");

    const file = await download(phone, "Save a file");
    await page.evaluate(() => (navigator.share = async ({ url }) => (window.link = url)));
    await phone.press("Menu", "Share a link to this game");
    const link = await (await page.waitForFunction(() => window.link)).jsonValue();
    const friend = await world.phone();
    const fresh = ["*The start* e1-f6 l1-k1", tree("")[1]];
    await friend.page.goto(link);
    await hasTree(friend, ...fresh);
    await friend.page.goto(link.slice(0, -9));
    await friend.sees("This link holds no game, or it is incomplete.");
    await friend.press("Back", "Analysis", "Open a record");
    await friend.page.getByRole("textbox").fill("1. e1-f6\n2. e1-z99");
    await friend.press("Open");
    await friend.sees("Line 2 of this record can't be read.");
    const [chooser] = await Promise.all([
      friend.page.waitForEvent("filechooser"),
      friend.press("Choose a file"),
    ]);
    const buffer = Buffer.from(`\ufeff${await readFile(file, "utf8")}`, "utf16le");
    await chooser.setFiles({ name: "notepad.txt", mimeType: "text/plain", buffer });
    await hasTree(friend, ...fresh);

    await phone.press("Menu", "Promote this variation");
    await hasTree(phone, "The start e1-f6 *l1-l2* {<b>速い</b> (really)}", ">l1-k1");
    await phone.press("Menu", "Delete from here", "Delete", "Back", "Analysis", /^Analysis Today/);
    await hasTree(phone, "*The start* e1-f6 l1-k1");
  },

  async "the engine draws three lines and the threats, but not during an online game against a person"(
    world,
  ) {
    const phone = await newBoard(world);
    const { page } = phone;
    await page.locator('.lines[aria-busy="false"]').waitFor();
    const { lines, threats, looks } = phone.heard.analysis;
    const ends = (kind) =>
      page.$$eval(`.pointers .${kind} circle`, (all) => all.map(({ dataset }) => dataset.on));
    assert.ok(looks > 1 && lines.length === 3);
    const badges = (await ends("engine-line")).reverse();
    assert.ok(lines.every(({ moves }, rank) => moves[0].move.split("-").includes(badges[rank])));
    await phone.press("What do they threaten?");
    assert.deepEqual(
      [await ends("threat"), await ends("engine-line")],
      [[threats[0].move.split("-")[1]], []],
    );
    await phone.press("What do they threaten?");
    await page.locator(".lines button").nth(1).tap();
    await hasTree(phone, `The start *${lines[1].moves[0].move}*`);

    await phone.press("Menu", "Turn the board", "Yellow");
    const { holes, seats } = phone.heard.explore.board;
    const [start, goal] = await phone.pixelsOf(holes[seats[1].start][0], holes[seats[1].goal][0]);
    assert.ok(Math.abs(start.x - goal.x) < 1 && start.y > goal.y);

    const picture = await readFile(await download(phone, "Share a picture"));
    const colourAtFoot = async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      return [...context.getImageData(image.width * 0.517, image.height * 0.94, 1, 1).data];
    };
    const [red, green, blue] = await page.evaluate(colourAtFoot, [...picture]);
    assert.ok(red > 180 && green > 110 && blue < 110, `Yellow's King is at the foot: ${[red, green, blue]}`);

    const rival = await world.bot("Rival");
    const tab = await world.tab(phone);
    const { invite } = (await rival.send({ type: "open" })).table;
    await tab.page.goto(invite);
    await tab.reaches({ phase: "waiting" });
    await rival.send({ type: "start" });
    await phone.sees("The engine is off while you have an online game against a person.");
    assert.equal(await page.locator(".engine-line").count(), 0);
    await phone.press("Menu", "Practise from here");
    await phone.sees("The engine is off", ".sheet");
    assert.equal(await page.locator(".level").count(), 0);
    await phone.press("Close");
    // The moves of the online game could be entered as a variation of a finished one.
    await tab.page.goto(world.relay.url);
    await tab.playCpu();
    await tab.playTurn();
    await tab.press("Menu", "Resign", "Resign", "Review", "Analysis");
    await tab.page.keyboard.press("Home");
    await tab.press("Menu", "Practise from here");
    await tab.sees("The engine is off", ".sheet");
    await tab.page.goto(invite);
    await tab.reaches({ phase: "playing" });
    await rival.send({ type: "resign" });
    await page.locator(".lines button").first().waitFor();
  },

  async "the engine and the title follow an online game that ends while no screen shows it"(world) {
    const [rival, phone] = await world.botGame({ prepare: ({ page }) => page.clock.install() });
    const { page } = phone;
    await rival.playTurn();
    await phone.reaches({ "your-turn": true });
    await phone.press("Menu", "Home", "History", "Analysis", "New board");
    await phone.sees("The engine is off");
    assert.match(await page.title(), /Your turn/);
    await rival.send({ type: "resign" });
    await page.clock.fastForward(20_000);
    await page.locator(".lines button").first().waitFor();
    assert.equal(await page.title(), "Diamond Game");
    await phone.press("Back", "Back");
    await phone.sees("You win!", ".games");
  },

  async "the editor says what is wrong, outlasts a reload, and leads to a practice game that leads back"(
    world,
  ) {
    const phone = await newBoard(world);
    const { page } = phone;
    await phone.press("Menu", "Set up a position", "Menu", "Empty the board");
    await phone.sees("Red needs at least one piece.");
    assert.ok(await phone.button("Analysis").isDisabled());
    await phone.tapHoles("k5", "k6", "k6");
    await phone.press("Yellow", "King");
    await phone.tapHoles("h4");
    await page.getByRole("combobox", { name: "To move" }).selectOption("1");
    await page.locator('option[value="1"][selected]').waitFor({ state: "attached" });
    await page.reload();
    await phone.sees("Red has no King.");
    const placed = ["seat0 k5", "seat1 h4"];
    assert.deepEqual(await phone.pieces(), placed);

    await phone.press("Practise from here", "Easy");
    await phone.reaches({ "your-turn": true, ply: 0 });
    assert.deepEqual([await phone.pieces(), phone.heard.table.you], [placed, 1]);
    await phone.playTurn();
    await phone.press("Menu", "Resign", "Resign");
    await phone.sees("This was practice");
    await phone.press("Back to the analysis");
    await phone.reaches({ state: "analysis" });
    assert.deepEqual([await phone.pieces(), phone.heard.explore.scene.turn], [placed, 1]);

    await phone.press("Menu", "Set up a position");
    await phone.reaches({ state: "editing" });
    await phone.press("Analysis");
    await phone.reaches({ state: "analysis" });
    await phone.press("Back", "Analysis");
    await phone
      .button(/^Analysis Today/)
      .first()
      .waitFor();
    assert.equal(await page.locator(".analysed").count(), 1);
  },

  async "a game stays as it was played, in History and in its review, whatever its analysis becomes"(world) {
    const [bot, phone] = await world.botGame();
    const { page } = phone;
    await bot.playTurn();
    await phone.playTurn();
    await phone.press("Menu", "Resign", "Resign");
    await phone.sees("Rival wins!", ".results");
    const [first, second] = phone.heard.table.moves;
    await phone.press("Menu", "Home", "History", /Rival wins!/, "Analysis");
    await hasTree(phone, `*The start* ${first} ${second}`);
    await page.locator(".movable").first().waitFor();
    const { board, scene } = phone.heard.explore;
    const other = scene.choices
      .flatMap(({ steps }) => steps.map((path) => path.map((hole) => board.holes[hole][0]).join("-")))
      .find((move) => move !== first);
    await play(phone, other);
    await phone.press("Menu", "Promote this variation");
    await hasTree(phone, `The start *${other}*`, `>${first} ${second}`);
    await phone.press("Review");
    await page.locator(".graph").waitFor();
    await page.keyboard.press("End");
    await phone.press("Analysis");
    await hasTree(phone, `The start ${other}`, `>${first} *${second}*`);

    await phone.press("Back", /Rival wins!/);
    const [file] = await Promise.all([page.waitForEvent("download"), phone.press("Save a file")]);
    assert.match(file.suggestedFilename(), /^[\d-]{10}_\d{4}\.diamond$/);
    assert.doesNotMatch(await readFile(await file.path(), "utf8"), /Practice|\(/);
  },

  async "two tabs add to one analysis, and where storage is full the player is told and the tab keeps it"(
    world,
  ) {
    const phone = await newBoard(world);
    await play(phone, "e1-f6");
    const tab = await world.tab(phone);
    await tab.page.goto(phone.page.url());
    await hasTree(tab, "The start *e1-f6*");
    await play(tab, "l1-k1");
    await hasTree(phone, "The start *e1-f6* l1-k1");
    await tab.page.close();

    await phone.page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("", "QuotaExceededError");
      };
    });
    await play(phone, "l1-l2");
    await phone.sees("This browser won't keep your analysis.");
    await phone.page.reload();
    await hasTree(phone, "The start e1-f6 l1-k1", ">*l1-l2*");
  },
});
