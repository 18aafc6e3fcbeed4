import assert from "node:assert/strict";
import { scenarios } from "./support/scenario.mjs";

const SCREENS = [
  { width: 360, height: 640 },
  { width: 844, height: 390 },
  { width: 800, height: 600 },
];

/** As red, against CPUs, with these things in the browser's memory. */
async function cpuGame(world, memory = {}, options = {}) {
  const phone = await world.phone(options);
  await phone.page.addInitScript((entries) => {
    for (const [key, value] of entries) localStorage.setItem(`diamond:/${key}`, JSON.stringify(value));
  }, Object.entries(memory));
  await phone.page.goto(world.relay.url);
  await phone.playCpu();
  await phone.reaches({ "your-turn": true });
  return phone;
}

const trails = ({ page }) => page.$$eval(".trail", (all) => all.map((trail) => trail.classList[1]));
const marbleAt = ({ page }, hole) => page.locator(`[data-at="${hole}"] use`).getAttribute("href");

/** The visible buttons and pieces that a toast lies over. Runs in the page. */
function coveredByToasts() {
  const boxes = [...document.querySelectorAll(".toast:not([hidden])")].map((each) =>
    each.getBoundingClientRect(),
  );
  if (boxes.length === 0) return ["no toast"];
  const screen = document.querySelector(".sheet[role=dialog]") ?? document.querySelector("main");
  const { top: from, bottom: to } = screen.getBoundingClientRect();
  return [...screen.querySelectorAll("button, [data-at]")]
    .filter((part) => {
      const { left, top, right, bottom } = part.getBoundingClientRect();
      return boxes.some(
        (box) =>
          Math.min(right, box.right) > Math.max(left, box.left) &&
          Math.min(bottom, box.bottom, to) - 1 > Math.max(top, box.top, from),
      );
    })
    .map((part) => part.dataset.at ?? part.textContent);
}

async function onEveryScreen({ page }, check, label, prepare) {
  for (const size of SCREENS) {
    await page.setViewportSize(size);
    await prepare?.();
    assert.deepEqual(await page.evaluate(check), [], `${label} at ${size.width}x${size.height}`);
  }
}

scenarios("the look", {
  async "every rival's last move stays drawn until the guest moves, also after a reload"(world) {
    const phone = await cpuGame(world, { rules: "players=3" });
    await phone.playTurn();
    await phone.reaches({ ply: 3 });
    assert.deepEqual(await trails(phone), ["seat1", "seat2"]);
    await phone.page.reload();
    await phone.reaches({ ply: 3 });
    assert.deepEqual(await trails(phone), ["seat1", "seat2"]);

    const [rival, yellow] = await world.botGame();
    await rival.playTurn();
    await yellow.playTurn();
    assert.deepEqual(await trails(yellow), ["seat1"]);
  },

  async "a favourite colour repaints and renames the seats, keeps the order of play, and is kept"(world) {
    const phone = await cpuGame(world);
    assert.equal(await marbleAt(phone, "e1"), "#marble0");
    await phone.press("Menu", "Colour and text", "Yellow", "Done");
    for (const again of [false, true]) {
      if (again) await phone.page.reload();
      await phone.reaches({ "your-turn": true, ply: 0 });
      assert.deepEqual([await marbleAt(phone, "a1"), await marbleAt(phone, "l1")], ["#king1", "#marble0"]);
      const cards = await phone.page.$$eval(".player", (all) => all.map((card) => card.ariaLabel));
      assert.deepEqual(cards, ["Yellow", "Red"]);
      const ring = await phone.page.$eval(".goal-ring", (path) => getComputedStyle(path).stroke);
      assert.equal(ring, "rgb(255, 196, 20)");
    }
  },

  async "a hint shows that it is working, lifts the piece, and is played by one tap on its light bulb"(
    world,
  ) {
    const phone = await cpuGame(world);
    const atOnce = await phone.button("Hint").evaluate((hint) => {
      hint.click();
      return [hint.getAttribute("aria-busy"), document.querySelector(".status p").textContent];
    });
    assert.deepEqual(atOnce, ["true", "Looking for a good move…"]);
    await phone.page.locator(".suggestion").waitFor();
    const from = await phone.page.locator(".lifted").getAttribute("data-at");
    const to = await phone.page.locator(".board").getAttribute("data-aim");
    await phone.tapHoles(from);
    assert.equal(await phone.page.locator(".lifted").count(), 0);
    await phone.tapHoles(to);
    await phone.reaches({ ply: 2 });
    assert.equal(phone.sent.find(({ type }) => type === "move").move, `${from}-${to}`);
    assert.equal(await phone.page.locator(".suggestion").count(), 0);
  },

  async "a loser is cheered, and sees their best chain again"(world) {
    const phone = await cpuGame(world);
    await phone.tapHoles("e1", "f6", "f6");
    await phone.reaches({ ply: 2 });
    await phone.tapHoles("c1", "g5", "g5");
    await phone.reaches({ ply: 4 });
    await phone.press("Menu", "Resign", "Resign");
    await phone.sees("Nice try!", ".results");
    const atEnd = await phone.pieces();
    const during = await phone.button("Your best chain: 2 hops").evaluate((chain) => {
      chain.click();
      return [".results", '[data-at="c1"]', ".trail.seat0"].map((part) =>
        Boolean(document.querySelector(part)),
      );
    });
    assert.deepEqual(during, [false, true, true]);
    await phone.page.locator(".podium").waitFor();
    assert.deepEqual(await phone.pieces(), atEnd);
  },

  async "a finished game replays the best chain by itself, and then shows the podium"(world) {
    const phone = await cpuGame(world, { rules: "board=diamond6" });
    await phone.page.evaluate(() => {
      const note = () =>
        (window.encore ||= document.querySelector(".status p").textContent.includes("best chain"));
      new MutationObserver(note).observe(document.querySelector(".status"), {
        childList: true,
        subtree: true,
      });
    });
    await phone.page.emulateMedia({ reducedMotion: "no-preference" });
    await phone.playOut();
    assert.equal(await phone.page.evaluate(() => window.encore), true);
    const { places, seats, margin } = phone.heard.scene;
    assert.equal(margin, 6 - seats[places[1][0]].home);
    await phone.sees(places[0][0] === 0 ? `+${margin}` : `${seats[0].home}/6`, ".feats");
  },

  async "the preview of every board has its holes, camps and pieces where the table has them"(world) {
    const host = await world.host();
    const previews = await host.sourceModule("board/preview.js");
    const boards = ["diamond15", "diamond10", "diamond6", "boxed15", "boxed10", "classic"];
    for (const Players of ["2", "3", "4", "6"]) {
      for (const Board of Players < 4 ? boards : ["classic"]) {
        await host.configure({ Board, Players });
        const [preview, board] = await previews.evaluate(({ boardPreview }, rules) => {
          const rounded = (text) =>
            text.replace(/-?\d+\.\d+(e-\d+)?/g, (number) => Math.round(number * 10) + 0);
          const parts = (picture) =>
            [...picture.querySelectorAll(".rim, .paint, .piece:not(.flag *)")]
              .map(
                (part) =>
                  part.getAttribute("class") +
                  rounded(part.getAttribute("d") ?? part.getAttribute("transform")),
              )
              .sort();
          return [boardPreview(rules), document.querySelector(".board")].map(parts);
        }, host.heard.table.rules);
        assert.deepEqual(preview, board, `${Board} for ${Players}`);
      }
    }
  },

  async "no toast covers a button or a piece"(world) {
    const phone = await cpuGame(world, { rules: "players=3" });
    const module = await phone.sourceModule("kit/toasts.js");
    await module.evaluate(({ toasts }) => document.body.append(toasts));
    const tell = () =>
      module.evaluate(({ announce }) => {
        for (const name of ["Aya", "Ben", "Grandma"])
          announce(`${name} has left, and a CPU plays their pieces for now.`);
      });
    await onEveryScreen(phone, coveredByToasts, "the table", tell);
    await phone.press("Menu");
    await onEveryScreen(phone, coveredByToasts, "the menu", tell);
    await phone.press("Resign", "Resign");
    await phone.page.locator(".podium").waitFor();
    await onEveryScreen(phone, coveredByToasts, "the result", tell);
    await phone.press("Menu", "Home");
    await onEveryScreen(phone, coveredByToasts, "the front page", tell);
  },

  async "a right-to-left name is isolated in a sentence and in a list"(world) {
    const text = await (await cpuGame(world)).sourceModule("text/text.js");
    const texts = await text.evaluate(({ listed, t }) => [
      t("%1's turn", "\u{1e900}"),
      listed(["שרה", "علي"]),
    ]);
    assert.deepEqual(texts, ["\u2068\u{1e900}\u2069's turn", "\u2068שרה\u2069, \u2068علي\u2069"]);
  },
});
