// Every screen, in each language, on the smallest phone, upright and sideways, with ordinary text and at 200%.
// DIAMOND_SHOTS names a folder for a picture of each.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { familyPhone, HANA, KEN, seatOf } from "./support/family.mjs";
import { faultsOfLayout } from "./support/fit.mjs";
import { MARKED, openMarked } from "./support/interpreter.mjs";
import { scenarios } from "./support/scenario.mjs";
import { choosePath } from "./support/strategy.mjs";

const viewport = { width: 360, height: 640 };
const LONG_NAME = "Grandmother Wilhelmina";
const LANGUAGES = [
  "en",
  ...readdirSync(new URL("../../resources/words", import.meta.url)).flatMap(
    (name) => name.match(/.*(?=\.po$)/) ?? [],
  ),
];
const GAMES = [
  ...[1, 2, 3, 4, 5].map((rung) => [
    seatOf(HANA, 0, { moves: 24, chain: 4 }),
    { rung, place: 1, progress: 70 },
  ]),
  [seatOf(HANA, 1), { rung: 9, place: 0 }],
  [seatOf(KEN, 1), { rung: 1, place: 0 }],
  [seatOf(HANA, 0), seatOf(KEN, 1)],
  ...Array(3).fill([seatOf(HANA, 1), { name: LONG_NAME, place: 0 }]),
];

/** As another tab would. Runs in the page. */
function setTextSize(textSize) {
  // Toasts have a test of their own.
  document.querySelector(".toasts").replaceChildren();
  for (const key of Object.keys(localStorage).filter((each) => each.includes("/person:")))
    localStorage.setItem(key, JSON.stringify({ ...JSON.parse(localStorage.getItem(key)), textSize }));
  dispatchEvent(new Event("storage"));
  document.dispatchEvent(new Event("visibilitychange"));
}

/** Runs in the page. */
const faultsInEach = ([speak, check, tags, inSight]) =>
  tags.flatMap((tag) => {
    const undo = speak(tag);
    const faults = check(tag.startsWith("ja") ? inSight : inSight.filter((part) => part !== ".kana"));
    undo();
    return faults.map((fault) => [tag, fault]);
  });

async function tour(world) {
  const friend = await world.bot(LONG_NAME);
  const { packs } = (await friend.send({ type: "puzzles", date: "2020-01-01" })).puzzles;
  const puzzles = { [packs[0].ids[0]]: { stars: 1, day: "2020-01-01", most: 1 } };
  const people = [{ ...HANA, puzzles }, KEN, { id: "c", name: "Great-uncle Bartholomew", face: 2 }].map(
    (person) => ({ ...person, language: MARKED }),
  );
  const options = { viewport, locale: "en" };
  const phone = await familyPhone(world, people, GAMES, options);
  let page, speak, check;
  const open = async (on, path) => {
    page = on.page;
    speak = await openMarked(on, world.relay.url + path, LANGUAGES);
    check = await page.evaluateHandle(`(${faultsOfLayout})`);
  };
  const faults = [];
  const look = async (screen, ready, ...inSight) => {
    await page.locator(ready).first().waitFor();
    for (const [size, sideways] of [[200, true], [100, true], [200], [100]]) {
      await page.setViewportSize(sideways ? { width: viewport.height, height: viewport.width } : viewport);
      await page.evaluate(setTextSize, size);
      const name = `${size}${sideways ? "-sideways" : ""}-${screen}`;
      const waysOn = size === 100 && screen.includes("result") ? [".results .pair"] : [];
      const needed = [...(sideways ? [] : inSight), ...waysOn];
      const found = await page.evaluate(faultsInEach, [speak, check, LANGUAGES, needed]);
      faults.push(...found.map(([tag, fault]) => `${tag}-${name}, ${fault}`));
      for (const tag of process.env.DIAMOND_SHOTS ? LANGUAGES : []) {
        const undo = await speak.evaluateHandle((say, each) => say(each), tag);
        await page.screenshot({ path: `${process.env.DIAMOND_SHOTS}/${tag}-${name}.png` });
        await undo.evaluate((act) => act());
      }
    }
  };
  // The taps that lead from screen to screen are other tests' business.
  const press = (selector) =>
    page
      .locator(selector)
      .first()
      .evaluate((control) => control.click());
  const sign = (icon, within = "") => press(`${within} button:has([data-icon="${icon}"])`);
  const sheet = async (screen, ready = "button") => {
    await look(screen, `.sheet-body ${ready}`);
    await sign("close", ".layer");
  };
  const go = (place) => page.evaluate((hash) => void (location.hash = hash), place);

  await open(phone, "/");
  await look("home", ".six", ".kana");
  await press(".whose");
  await look("who", ".face-tiles");
  await sign("plus");
  await sheet("add", "input");
  await go("progress");
  await look("progress", ".chart");
  await sign("device");
  await sheet("carry", ".qr");
  await go("settings");
  await look("settings", '.languages [lang="ja"]');
  await sign("help");
  await sheet("rules", ".rule");
  await press(".stack > .pair:last-child button");
  await press(".sheet .face-tiles button:last-child");
  await sheet("merge", ".danger");
  await go("ladder");
  await press(".rung:nth-of-type(8)");
  await look("ladder", ".opponent .even");
  await press(".summary");
  await sheet("options");
  await go("puzzles");
  await look("packs", ".comebacks");
  await press(".pack");
  await look("puzzle", '[data-state="open"]');
  await page.setViewportSize({ width: viewport.height, height: viewport.width });
  assert.ok(
    (await page.locator(".desk-board").boundingBox()).width > 300,
    "sideways, the board has its room",
  );
  await go("lesson");
  await look("lesson", ".desk-actions button");

  await go("together");
  await press(".face-tiles button:nth-child(2)");
  await look("together", ".even", ".large");
  await press(".face-tiles button:nth-child(3)");
  await press(".large");
  await look("table", '[data-your-turn="true"] .player', ".status h1");
  await phone.playTurn();
  await sign("menu");
  await look("menu", ".tiles");
  await sign("palette");
  await sheet("look", ".picks");
  for (const racing of [3, 2]) {
    await sign("menu");
    await sign("flag", ".tiles");
    const last = `.sheet .face-tiles button:nth-child(${racing}):last-child`;
    if (racing === 3) await look("who-resigns", last);
    await page.locator(last).waitFor();
    await press(".sheet .face-tiles button");
    await press(".danger");
    await phone.reaches({ pending: 0 });
  }
  await look("result-together", ".feats");
  await sign("review", ".results");
  await look("review", ".account");
  await press(".tabs button + button");
  await look("analysis", ".lines button");
  await sign("menu", ".review");
  await look("analysis-menu", ".sheet .tiles");
  await sign("sliders", ".tiles");
  await look("editor", ".brushes");
  await sign("back", ".review");
  await page.locator(".tabs").waitFor();
  await sign("back", ".review");
  await sign("menu");
  await sign("home", ".tiles");
  await sign("clock", ".lesser");
  await look("history", ".past");
  await press(".past");
  await sheet("past", ".primary");
  await sign("back");

  await sign("share", ".six");
  await look("room", ".seat.empty", ".room > .large");
  await press(".seat.empty button");
  await sheet("seat", ".levels");
  await friend.send({ type: "join", code: page.url().split("/").pop() });
  await look("room-full", ".even", ".room > .large");
  await press(".summary");
  await look("table-options", ".option");
  await page.locator('select:has([value="120"])').selectOption("120");
  await page.locator('select:has([value="120"]) [value="120"][selected]').waitFor({ state: "attached" });
  await press(".room > .large");
  await phone.reaches({ phase: "playing" });
  await friend.until(({ table }) => table.phase === "playing");
  await phone.playTurn();
  await look("their-turn", '[data-ply="1"] .timer', ".status h1", ".timer");
  await friend.playTurn();
  await friend.send({ type: "propose", topic: "takeback" });
  await look("question", ".banner", ".status h1", ".timer", ".banner .primary");
  await press(".banner button");
  await sign("chat", ".toolbar");
  await look("chat", ".panel.open");
  await sign("close", ".panel");
  await sign("menu");
  await sign("people", ".tiles");
  await sheet("people", ".people");
  await sign("menu");
  await sign("home", ".tiles");
  await look("games", ".game .owner");
  await press(".game");
  await phone.reaches({ phase: "playing" });
  // A retreat, which gives the review something to ask about.
  await phone.reaches({ "your-turn": true });
  const { board, scene } = phone.heard;
  const path = choosePath({ ...board, seats: board.seats.map(({ start }) => ({ goal: start })) }, scene);
  await phone.tapHoles(path[0], path.at(-1), path.at(-1));
  await friend.playTurn();
  await friend.send({ type: "resign" });
  await page.locator(".talk").waitFor();
  await friend.send({ type: "chat", phrase: "good-game" });
  await look("result", ".said:not(:empty)");
  await sign("review", ".results");
  await page.locator('.graph[aria-busy="false"]').waitFor();
  await press(".desk-actions button");
  await look("key-moment", '[data-state="asking"]');
  await press(".desk-actions button");
  await look("reason", '[data-state="mistake"]');

  await friend.send({ type: "open", listed: true });
  await open(phone, "/#lobby");
  await look("join", "li.card");

  await page.evaluate(() => localStorage.setItem("diamond:/rules", '"players=6 teams=on"'));
  await go("ladder");
  await press(".level");
  await look("six", '[data-your-turn="true"] .bond', ".status h1");
  await sign("menu");
  await sign("flag", ".tiles");
  await press(".danger");
  await look("six-result", ".feats");

  const newcomer = await familyPhone(world, [{ ...KEN, name: "", language: MARKED }], [], options);
  await open(newcomer, `/t/${friend.heard.table.code}`);
  await look("name", "#name", 'button[lang="ja-Hrkt"]');
  assert.ok(faults.length === 0, faults.join("\n"));
}

scenarios("everything fits", {
  "in every language": tour,

  async "a screen that is put into a language is as the page itself draws it"(world) {
    const phoneIn = (language) => familyPhone(world, [{ ...HANA, language }], [], { viewport });
    const drawing = () => {
      const boxes = [...document.querySelectorAll(".six button")].map((part) => part.getBoundingClientRect());
      return JSON.stringify([document.querySelector("main").innerText, document.body.style.cssText, boxes]);
    };
    const [real, marked] = [await phoneIn("ko"), await phoneIn(MARKED)];
    const speak = await openMarked(marked, world.relay.url, ["ko"]);
    await real.sees("퍼즐");
    await speak.evaluate((say) => void say("ko"));
    assert.equal(await marked.page.evaluate(drawing), await real.page.evaluate(drawing));
  },

  async "the check finds what is clipped, covered, too small, overprinted or out of sight"(world) {
    const { page } = await familyPhone(world, [HANA], [], { viewport });
    const spoilt = async (selector, style, inSight = []) => {
      const part = page.locator(selector).first();
      await part.evaluate((element, css) => (element.style.cssText = css), style);
      const faults = await page.evaluate(faultsOfLayout, inSight);
      await part.evaluate((element) => (element.style.cssText = ""));
      return faults.join("\n");
    };
    assert.equal(await spoilt(".hero", ""), "");
    assert.match(await spoilt(".six button", "width: 50px; white-space: nowrap"), /clipped: Play a CPU/);
    assert.match(await spoilt(".hero", "position: fixed; inset: 50% 0 0; z-index: 1"), /covered: Puzzles/);
    assert.match(await spoilt(".lesser button", "min-height: 0; height: 20px"), /too small: Progress/);
    assert.match(await spoilt(".lesser button + button", "margin-left: -200px"), /overprinted: History/);
    assert.match(await spoilt(".lesser", "margin-top: 600px", [".lesser"]), /out of sight/);
    assert.match(await spoilt("main", "overflow: hidden; padding-top: 400px"), /off the screen: Settings/);
  },
});
