// The page in its languages, and easy kana as a child meets it.

import assert from "node:assert/strict";
import { until } from "./support/patience.mjs";
import { scenarios } from "./support/scenario.mjs";

const KANJI = /\p{Script=Han}/u;
const SWITCH = "やさしい にほんご";

async function showsNoKanji(phone) {
  assert.doesNotMatch(await phone.page.locator("body").innerText(), KANJI);
}

/** A list that grows by the tag of each language that the page asks for. */
function wordsFetchedBy({ page }) {
  const tags = [];
  page.on("request", (request) => tags.push(...(request.url().match(/(?<=words\/).*(?=\.json)/) ?? [])));
  return tags;
}

scenarios("languages", {
  async "English needs no file, and stands in for a language that the page lacks"(world) {
    const phone = await world.phone({ locale: "tlh" });
    const fetched = wordsFetchedBy(phone);
    await phone.page.goto(world.relay.url);
    await phone.sees("Play a CPU");
    assert.deepEqual(fetched, []);
  },

  async "a count has its plural in the language that is spoken"(world) {
    const phone = await world.phone();
    await phone.page.goto(world.relay.url);
    const polish = { "%n move\0%n moves": ["%n ruch", "%n ruchy", "%n ruchów"] };
    const text = await phone.sourceModule("text/text.js");
    await phone.page.route("**/pl.json", (route) => route.fulfill({ json: polish }));
    const counts = () => text.evaluate(({ tn }) => [1, 2, 5].map((n) => tn("%n move", "%n moves", n)));
    assert.deepEqual(await counts(), ["1 move", "2 moves", "5 moves"]);
    await text.evaluate(({ loadWords }) => loadWords(["pl"]));
    assert.deepEqual(await counts(), ["1 ruch", "2 ruchy", "5 ruchów"]);
  },

  async "a phone gets its own language, in that language's letters and with its plurals"(world) {
    for (const [locale, tag, title, font, counts] of [
      ["zh-SG", "zh-Hans", "钻石跳棋", "Noto Sans CJK SC", ["1天前", "2天前"]],
      ["ko-KR", "ko", "다이아몬드 게임", "Noto Sans CJK KR", ["1일 전", "2일 전"]],
      ["ja-JP", "ja", "ダイヤモンドゲーム", "Noto Sans CJK JP", ["1日前", "2日前"]],
      ["de-AT", "de", "Diamond Game", "", ["Vor 1 Tag", "Vor 2 Tagen"]],
    ]) {
      const phone = await world.phone({ locale });
      const fetched = wordsFetchedBy(phone);
      await phone.page.goto(world.relay.url);
      await phone.sees(title, "main");
      assert.deepEqual([fetched, await phone.page.locator("html").getAttribute("lang")], [[tag], tag]);
      const style = await phone.page.locator("main").evaluate((main) => {
        const { fontFamily, wordBreak } = getComputedStyle(main);
        return { fontFamily, wordBreak };
      });
      assert.ok(style.fontFamily.includes(font), style.fontFamily);
      assert.equal(style.wordBreak === "keep-all", tag === "ko");

      const path = await phone.page.locator("script[src]").getAttribute("src");
      const json = await (await fetch(new URL(`words/${tag}.json`, new URL(path, phone.page.url())))).json();
      const text = await phone.sourceModule("text/text.js");
      await phone.page.route("**/source/**/words/*", (route) => route.fulfill({ json }));
      await text.evaluate(({ loadWords }, tags) => loadWords(tags), [tag]);
      const days = await text.evaluate(({ tn }) => [1, 2].map((n) => tn("%n day ago", "%n days ago", n)));
      assert.deepEqual(days, counts);
    }
  },

  async "the copy for flight mode holds only the languages that are spoken"(world) {
    const phone = await world.phone({ locale: "ja-JP", serviceWorkers: "allow" });
    const copied = () =>
      phone.page.evaluate(async () => {
        const all = await Promise.all(
          (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
        );
        return all.flat().flatMap(({ url }) => url.match(/(?<=words\/).*(?=\.json)/) ?? []);
      });
    await phone.page.goto(world.relay.url);
    await until(() => phone.page.evaluate(() => Boolean(navigator.serviceWorker.controller)));
    assert.deepEqual((await copied()).sort(), ["ja", "ja-Hrkt", "languages"]);
    const people = await phone.sourceModule("people/people.js");
    await people.evaluate(({ addPerson }) => void addPerson({ name: "Oma", language: "de" }));
    await phone.page.goto(world.relay.url);
    await until(async () => (await copied()).includes("de"));
    assert.deepEqual((await copied()).sort(), ["de", "ja", "ja-Hrkt", "languages"]);
  },

  async "easy kana is fetched only once it is chosen, reaches the later parts, and can be left"(world) {
    const phone = await world.phone({ locale: "ja-JP" });
    const fetched = wordsFetchedBy(phone);
    await phone.page.goto(world.relay.url);
    await phone.sees("CPUと遊ぶ");
    assert.deepEqual(fetched, ["ja"]);

    await phone.press(SWITCH);
    await phone.sees("コンピューターと あそぶ");
    assert.equal(await phone.button(SWITCH).getAttribute("aria-pressed"), "true");
    assert.deepEqual(fetched, ["ja", "ja-Hrkt"]);
    await showsNoKanji(phone);
    await phone.press("あそびかた");
    await phone.sees("ボードの むこうまで きょうそう");
    await showsNoKanji(phone);

    await phone.page.goto(world.relay.url);
    await phone.press(SWITCH);
    await phone.sees("CPUと遊ぶ");
  },

  async "an invited child chooses easy kana on an English phone, and plays"(world) {
    const bot = await world.bot("Rival");
    const { table } = await bot.send({ type: "open", rules: "" });
    const phone = await world.phone();
    await phone.page.goto(`${world.relay.url}/t/${table.code}`);
    await phone.press(SWITCH);
    await phone.sees("おなまえは？");
    await phone.giveName("はな");
    await showsNoKanji(phone);
    await bot.send({ type: "start" });
    await phone.reaches({ phase: "playing" });
    await showsNoKanji(phone);
    await phone.press("メニュー", "ルール");
    await phone.sees(
      "じぶんの こまを ぜんぶ、むかいがわの はたの ある じんちへ はこぼう。さきに はこんだら かち！",
    );
    await showsNoKanji(phone);
  },

  async "the page still opens when easy kana can't be fetched"(world) {
    const phone = await world.phone({ locale: "ja-JP" });
    await phone.page.route("**/ja-Hrkt.json", (route) => route.abort());
    await phone.page.goto(world.relay.url);
    await phone.press(SWITCH);
    await phone.page.getByRole("button", { name: SWITCH, pressed: true }).waitFor();
    await phone.sees("CPUと遊ぶ");
    phone.excuse(/ERR_FAILED/);
  },
});
