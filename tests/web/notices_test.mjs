import assert from "node:assert/strict";
import { vocabulary } from "./support/relay.mjs";
import { scenarios } from "./support/scenario.mjs";

const { reasons, rules, notices } = vocabulary();
/** These answer requests that the page never makes, or come with a rule that says more. */
const UNHEARD = [
  "unknown",
  "bad-message",
  "unknown-type",
  "hello-first",
  "already-greeted",
  "bad-timer",
  "bad-move",
  "illegal-move",
  "too-large",
];

/** A game in which the test can add frames to the relay's, for what would take minutes to happen. */
async function tappedGame(world, options) {
  let socket;
  const frames = {};
  const prepare = ({ page }) =>
    page.routeWebSocket(/\/ws$/, (near) => {
      socket = near;
      near.connectToServer().onMessage((text) => {
        frames[JSON.parse(text).type] = JSON.parse(text);
        near.send(text);
      });
    });
  const [rival, phone] = await world.botGame({ prepare, ...options });
  const tell = (frame) => socket.send(JSON.stringify(frame));
  const amend = (fields) => [{ ...frames.table, ...fields }, frames.scene].forEach(tell);
  return { rival, phone, frames, tell, amend };
}

/** The toasts that these frames bring. */
async function toastsOf({ phone, tell }, frames) {
  await phone.page.evaluate(() => {
    window.shown = [];
    const note = (changes) =>
      window.shown.push(
        ...changes.flatMap(({ addedNodes }) => [...addedNodes].map((node) => node.textContent)),
      );
    window.watcher ??= new MutationObserver(note);
    window.watcher.observe(document.querySelector(".toasts"), { childList: true });
  });
  for (const frame of [...frames, { type: "refused", reason: "the-end" }]) tell(frame);
  await phone.sees("the-end", ".toast");
  await phone.page.locator(".toasts").evaluate((toasts) => toasts.replaceChildren());
  return (await phone.page.evaluate(() => window.shown)).slice(0, -1);
}

const offered = ({ page }, within) => page.locator(`${within} button:enabled:visible`).allTextContents();

scenarios(
  "the page shows what the table says",
  {
    // These two wait out half a minute of the relay's, while the others run.
    async "a timeout is told with the move that was played"(world) {
      const [rival, phone] = await world.botGame({ timer: 30 });
      await rival.playTurn();
      await phone.page
        .getByText(/Your time ran out, so \w+-\w+ was played for you/)
        .waitFor({ timeout: 120_000 });
    },

    async "a lost link is told, then the menu offers a stand-in, and the return is told"(world) {
      const [rival, phone] = await world.botGame();
      const { welcome, table } = rival.heard;
      await rival.drop();
      await phone.sees("Rival has left the table.");
      await phone.press("Menu");
      await phone.button("Let a CPU play for Rival").waitFor({ timeout: 120_000 });
      await phone.reaches({ asks: false });
      await phone.press("People", "Let a CPU play");
      await phone.sees("A CPU is playing for Rival.");
      await (await world.bot("Rival", welcome.token)).send({ type: "join", code: table.code });
      await phone.sees("Rival is back.");
    },

    async "every notice and refusal has words in both languages"(world) {
      for (const [locale, script] of [
        ["en-GB", /[a-z]{3}/],
        ["ja-JP", /[ぁ-ん]/],
      ]) {
        const game = await tappedGame(world, { locale });
        const news = [false, true].flatMap((you) =>
          notices.map((what) => ({ type: "notice", what, you, seat: 0, name: "Ken", move: "e1-f6" })),
        );
        const refusals = [
          ...reasons
            .filter((reason) => !UNHEARD.includes(reason))
            .map((reason) => ({ type: "refused", reason })),
          ...rules.map((rule) => ({ type: "refused", reason: "illegal-move", rule })),
        ];
        const frames = [...news, ...refusals];
        const texts = await toastsOf(game, frames);
        assert.equal(texts.length, frames.length);
        for (const text of texts) {
          assert.match(text, script);
          assert.doesNotMatch(text, /undefined|[{(（]/);
        }
        assert.deepEqual(await toastsOf(game, [{ type: "notice", what: "of-a-later-release" }]), []);
      }
    },

    async "the page offers exactly what `may` holds, whatever else is true of the table"(world) {
      const { phone, amend } = await tappedGame(world);
      amend({ may: {} });
      await phone.press("Menu");
      await phone.button("Resign").waitFor({ state: "detached" });
      const always = await offered(phone, ".tiles");
      assert.deepEqual(await offered(phone, ".toolbar"), ["Zoom", "Chat", "Menu"]);
      assert.deepEqual(always, [
        "Rules",
        "Moves",
        "People",
        "Sound is on",
        "Colour and text",
        "Your name",
        "Notify me of my turn",
        "Home",
      ]);

      amend({ may: { takeback: true, pass: true, resign: [1], redo: true, remove: [1], resume: true } });
      await phone.button("Redo").waitFor();
      const more = (await offered(phone, ".tiles")).filter((label) => !always.includes(label));
      assert.deepEqual(more, ["Continue on another device", "Resign", "Redo"]);
      assert.ok(await phone.button("Take back").isEnabled());
      await phone.press("People");
      await phone.button("Remove Rival").waitFor();
      await phone.press("Close", "I'm back");
      await phone.sees("You are playing for yourself already.");
    },

    async "what was missed stays until it is put away, with a list if there is more"(world) {
      const { phone, tell } = await tappedGame(world);
      const missed = { type: "notice", missed: true };
      tell({ ...missed, what: "timeout", seat: 1, you: true, move: "e1-f6" });
      tell({ ...missed, what: "declined", seat: 1, you: true });
      tell({ ...missed, what: "declined", seat: 0, you: false, name: "<b>Ken" });
      await phone.press("1 more");
      assert.deepEqual(await phone.page.locator(".sheet-body p").allTextContents(), [
        "Your time ran out, so e1-f6 was played for you.",
        "<b>Ken said no to a request.",
      ]);
      await phone.press("Close");
      await phone.sees("Your time ran out", ".banner");
      await phone.press("Close");
      await phone.reaches({ asks: false });
    },

    async "a nudge stays in sight until the move is made"(world) {
      const { rival, phone, frames, amend, tell } = await tappedGame(world);
      await rival.playTurn();
      await phone.reaches({ "your-turn": true });
      const [red, yellow] = frames.table.seats;
      amend({ moves: ["a-b"], may: frames.may.may, seats: [red, { ...yellow, nudged: true }] });
      tell({ type: "notice", what: "nudge", seat: 1, you: true });
      await phone.sees("the others are waiting!", ".banner.urgent");
      assert.match(await phone.page.title(), /The others are waiting for your move/);
      phone.heard = frames;
      await phone.playTurn();
      await phone.reaches({ nudged: false, asks: false });
      await rival.playTurn();
      await phone.reaches({ "your-turn": true, nudged: false });
    },

    async "a new host, a takeback and a resignation are told, and a person called CPU stays a person"(world) {
      const [opener, namesake] = [await world.bot("Opener"), await world.bot("CPU (Hard)")];
      const { code } = (await opener.send({ type: "open" })).table;
      const phone = await world.phone();
      await phone.join(`${world.relay.url}/t/${code}`, "Aya");
      await opener.send({ type: "leave" });
      await phone.sees("You are the host now.");
      await namesake.send({ type: "join", code });
      await phone.atSeat(0);
      await phone.button("Remove CPU (Hard)").waitFor();
      await phone.press("Close");
      await phone.press("Start");
      await namesake.playTurn();
      assert.deepEqual(await phone.page.locator(".player .name").allTextContents(), ["CPU (Hard)", "You"]);
      await namesake.send({ type: "propose", topic: "takeback" });
      await phone.press("Yes");
      await phone.sees("CPU (Hard) took a move back.");
      await namesake.send({ type: "resign" });
      await phone.sees("Resigned", ".podium");
      assert.equal(await phone.page.getByText("has resigned.").count(), 0);
    },
  },
  { wholeBrowser: true, concurrency: 3 },
);
