// The two Japanese texts: what their source shows, and easy kana as a child meets it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { en as practiceEn } from "../../resources/web/practice/text/en.js";
import { ja as practiceJa } from "../../resources/web/practice/text/ja.js";
import { en } from "../../resources/web/text/en.js";
import { ja } from "../../resources/web/text/ja.js";
import { kana } from "../../resources/web/text/kana/kana.js";
import { lookEn } from "../../resources/web/text/look-en.js";
import { lookJa } from "../../resources/web/text/look-ja.js";
import { scenarios } from "./support/scenario.mjs";

const KANJI = /\p{Script=Han}/u;
const SWITCH = "やさしい にほんご";
const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

test("every text has its easy kana, with the same blanks, spaces and no kanji", () => {
  const english = { ...en, ...lookEn, ...practiceEn };
  const blanks = (text) => (text.match(/\{\w+\}/g) ?? []).sort();
  assert.deepEqual(Object.keys(kana).sort(), Object.keys(english).sort());
  for (const [key, text] of Object.entries(kana)) {
    assert.deepEqual(blanks(text), blanks(english[key]), key);
    assert.doesNotMatch(text, KANJI, key);
    assert.doesNotMatch(text, /[ぁ-ん]{13}/, key);
  }
});

test("the standard text keeps to the glossary", () => {
  const lastColumn = [...read("docs/glossary.md").matchAll(/\| ([^ -~\n]+) \|$/gm)];
  const rejected = lastColumn.flatMap(([, spellings]) => spellings.split("、"));
  assert.ok(rejected.includes("コマ") && rejected.includes("一番"));
  const preview = JSON.parse(read("resources/web/text/preview.json")).ja;
  for (const text of [ja, lookJa, practiceJa, preview].flatMap(Object.values))
    for (const spelling of rejected) assert.ok(!text.includes(spelling), `${spelling} in ${text}`);
});

async function showsNoKanji(phone) {
  assert.doesNotMatch(await phone.page.locator("body").innerText(), KANJI);
}

scenarios("easy kana", {
  async "it is fetched only once it is chosen, reaches the later parts, and can be left"(world) {
    const phone = await world.phone({ locale: "ja-JP" });
    const asked = [];
    phone.page.on("request", (request) => asked.push(request.url()));
    await phone.page.goto(world.relay.url);
    await phone.sees(ja["home.cpu"]);
    assert.ok(!asked.some((url) => url.includes("/kana/")));

    await phone.press(SWITCH);
    await phone.sees(kana["home.cpu"]);
    assert.equal(await phone.button(SWITCH).getAttribute("aria-pressed"), "true");
    await showsNoKanji(phone);
    await phone.press(kana.lesson);
    await phone.sees(kana["lesson.goal"]);
    await showsNoKanji(phone);

    await phone.page.goto(world.relay.url);
    await phone.press(SWITCH);
    await phone.sees(ja["home.cpu"]);
  },

  async "an invited child chooses it on an English phone, and plays"(world) {
    const bot = await world.bot("Rival");
    const { table } = await bot.send({ type: "open", rules: "" });
    const phone = await world.phone();
    await phone.page.goto(`${world.relay.url}/t/${table.code}`);
    await phone.press(SWITCH);
    await phone.sees(kana["name.ask"]);
    await phone.giveName("はな");
    await showsNoKanji(phone);
    await bot.send({ type: "start" });
    await phone.reaches({ phase: "playing" });
    await showsNoKanji(phone);
    await phone.press(kana.menu, kana.rules);
    await phone.sees(kana["rules.goal.text"]);
    await showsNoKanji(phone);
  },

  async "the page still opens when its words can't be fetched"(world) {
    const phone = await world.phone({ locale: "ja-JP" });
    await phone.page.route("**/kana/**", (route) => route.abort());
    await phone.page.goto(world.relay.url);
    await phone.press(SWITCH);
    await phone.page.getByRole("button", { name: SWITCH, pressed: true }).waitFor();
    await phone.sees(ja["home.cpu"]);
    phone.excuse(/ERR_FAILED/);
  },
});
