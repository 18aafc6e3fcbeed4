import assert from "node:assert/strict";
import { vocabulary } from "./support/relay.mjs";
import { scenarios } from "./support/scenario.mjs";

const { mixes } = vocabulary();

/** Runs in the page: where its editor's choices lead, in the form of the relay's mixes. */
function editorsMixes({ changed, hasTrait, optionsOf, wordsToChoose }, asked) {
  const same = (a, b) => JSON.stringify(optionsOf(a)) === JSON.stringify(optionsOf(b));
  return asked.map(({ rules, traits, choices }) => ({
    rules,
    traits: Object.fromEntries(
      Object.keys(traits).map((trait) => [trait, hasTrait(trait, optionsOf(rules))]),
    ),
    choices: choices.map(([key, value, expected]) => {
      const next = changed(rules, wordsToChoose(rules, key, value));
      return [key, value, same(next, expected) ? expected : next];
    }),
  }));
}

const headings = ({ page }) => page.locator(".rule h3").allTextContents();

scenarios("the rules", {
  async "the page's editor and the core agree on every choice in every mix of options"(world) {
    const phone = await world.phone();
    await phone.page.goto(world.relay.url);
    const options = await phone.sourceModule("rules/options.js");
    assert.ok(mixes.length > 100);
    assert.deepEqual(await options.evaluate(editorsMixes, mixes), mixes);
  },

  async "every value of every option has a name and a line of explanation, and shows no key"(world) {
    const words = new Set(mixes.flatMap(({ choices }) => choices.map(([key, value]) => `${key}=${value}`)));
    for (const locale of ["en-GB", "ja-JP"]) {
      const { page } = await world.phone({ locale });
      const sheets = [
        ["ladder", ".quiet.summary", ".option span, .option :checked, .option small"],
        ["settings", 'button:has([data-icon="help"])', ".rule h3, .rule p"],
      ];
      for (const [place, opener, parts] of sheets) {
        await page.goto(`${world.relay.url}/#${place}`);
        for (const word of words) {
          const [key, value] = word.split("=");
          const shown = await page.locator(opener).evaluate(
            (button, [rules, selector]) => {
              localStorage.setItem("diamond:/rules", JSON.stringify(rules));
              button.click();
              return [...document.querySelectorAll(selector)].map((part) => part.textContent);
            },
            [`players=6 ${word === "hop=long" ? "king=off " : ""}${word}`, parts],
          );
          assert.ok(shown.length > 0);
          for (const text of shown)
            assert.ok(
              text && text !== key && text !== value && !/[a-z]\d|=/.test(text),
              `${word}: “${text}”`,
            );
        }
      }
    }
  },

  async "an option that the page has never heard of gets a row"(world) {
    const { page } = await world.phone();
    await page.route(`${world.relay.url}/`, async (route) => {
      const lists = { idleWith: [], defaultsOtherwiseOn: [], suggestedOn: [] };
      const option = { key: "reach", values: ["near", "far"], plainValues: 1, ...lists };
      const start = "&quot;options&quot;:[";
      const html = await (await route.fetch()).text();
      const body = html.replace(start, `${start}${JSON.stringify(option).replaceAll('"', "&quot;")},`);
      await route.fulfill({ body, contentType: "text/html" });
    });
    await page.goto(`${world.relay.url}/#ladder`);
    await page.locator(".quiet.summary").tap();
    await page.getByRole("combobox", { name: "reach" }).selectOption("far");
    assert.match(await page.evaluate(() => localStorage.getItem("diamond:/rules")), /reach=far/);
  },

  async "a boxed board brings the throne, which needs the King, and the rules page follows"(world) {
    const host = await world.host({ Players: "3", "No legal move": "out" });
    await host.press("Menu", "Rules");
    assert.ok((await headings(host)).includes("In the goal"));
    await host.sees("After 90 moves in a row");
    await host.press("Close");
    await host.configure({ Board: "boxed10" });
    await host.reaches({ pending: 0 });
    assert.equal(host.heard.table.rules, "board=boxed10 players=3 king=on stuck=out finish=first throne=on");
    assert.equal(await host.page.locator(".board .throne").count(), 3);
    await host.press("Menu", "Rules");
    const boxed = await headings(host);
    assert.ok(
      boxed.includes("The King's throne") &&
        boxed.includes("Rivals in your goal") &&
        !boxed.includes("In the goal"),
    );

    await host.press("Close", /With a throne/);
    await host.sees("Boxed sets are played “With a throne”.");
    await host.page.getByRole("combobox", { name: "King", exact: true }).selectOption("off");
    await host.page.getByRole("combobox", { name: "The King's throne" }).waitFor({ state: "detached" });
    await host.page.locator(".board .throne").first().waitFor({ state: "detached" });
  },

  async "a full goal without its King on the throne says why it has not finished"(world) {
    const player = await world.bot("Aya");
    const sulker = await world.bot("Ken");
    const { code } = (await player.send({ type: "open", rules: "board=diamond6 throne=on" })).table;
    await sulker.send({ type: "join", code });
    await player.send({ type: "start" });
    const { holes } = sulker.heard.board;
    let there;
    while (!(await player.playTurn()).scene.seats[0].waitsForKing) {
      const { choices } = (await sulker.send()).scene;
      const steps = choices.flatMap((choice) => choice.steps);
      there = steps.find(([from, to]) => from === there?.[1] && to === there[0]) ?? steps[0];
      await sulker.playTurn(there.map((hole) => holes[hole][0]).join("-"));
    }
    const watcher = await world.phone();
    await watcher.join(`${world.relay.url}/t/${code}`, "Watcher");
    await watcher.sees("Aya has not finished: the throne is the King's.");
    const phone = await world.phone();
    await phone.takeSeat((await player.send({ type: "pass" })).pass.link);
    await phone.sees("Your goal is full, but the throne is the King's.");
    assert.equal(await phone.page.locator(".throne.seat0.usurped").count(), 1);
  },

  async "the fields take as much as the relay does, and no more"(world) {
    const [rival, phone] = await world.botGame();
    const fillUp = async (field) => {
      await phone.page.locator(field).focus();
      await phone.page.keyboard.insertText("あ".repeat(1000));
      await phone.page.keyboard.press("Enter");
    };
    await phone.press("Chat");
    await fillUp(".chat input");
    const { text } = (await rival.until(({ chat }) => chat)).chat;
    await assert.rejects(rival.send({ type: "chat", text: `${text}あ` }), /chat-too-long/);
    await phone.press("Close", "Menu", "Your name");
    await fillUp("#name");
    const { name } = (await rival.until(({ table }) => table.seats[1].name.includes("あ"))).table.seats[1];
    await assert.rejects(rival.send({ type: "rename", name: `${name}あ` }), /name-too-long/);
  },
});
