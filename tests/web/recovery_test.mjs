import assert from "node:assert/strict";
import { scenarios } from "./support/scenario.mjs";

async function playRound(red, yellow) {
  const ply = red.heard.scene.ply + 2;
  await red.playTurn();
  await yellow.playTurn();
  await Promise.all([red, yellow].map((phone) => phone.reaches({ ply, online: true })));
  assert.deepEqual(await yellow.pieces(), await red.pieces());
}

scenarios("nothing is lost", {
  async "a reload keeps the seat, the game and the chat, and asks for no name"(world) {
    const [red, yellow] = await world.game();
    await playRound(red, yellow);
    await red.press("Good luck!");
    await yellow.sees("Good luck!", ".bubble");
    await yellow.page.reload();
    await playRound(red, yellow);
    await yellow.press(/^Chat/);
    await yellow.sees("Good luck!", ".chat .log");
  },

  async "a cut link comes back by itself, with the moves that it missed"(world) {
    const wire = await world.wire();
    const [red, yellow] = await world.game({ via: wire.url });
    wire.silence();
    await red.playTurn();
    await red.reaches({ ply: 1 });
    wire.cut();
    await yellow.playTurn();
    await red.reaches({ ply: 2 });
    await playRound(red, yellow);
  },

  async "a guest's settings follow the table to its new address"(world) {
    const wire = await world.wire();
    const catchSocket = () => {
      const { send } = WebSocket.prototype;
      WebSocket.prototype.send = function (text) {
        window.lastSocket = this;
        send.call(this, text);
      };
    };
    const [red, { page }] = await world.game({ prepare: (guest) => guest.page.addInitScript(catchSocket) });
    const link = `${wire.url}/t/${red.heard.table.code}`;
    await page.evaluate((address) => {
      const key = Object.keys(localStorage).find((each) => each.includes("/person:"));
      localStorage[key] = JSON.stringify({
        ...JSON.parse(localStorage[key]),
        language: "ja-Hrkt",
        textSize: 150,
      });
      dispatchEvent(new Event("storage"));
      window.lastSocket.onmessage({ data: JSON.stringify({ type: "relocated", link: address }) });
    }, link);
    await page.waitForURL(link);
    await page.locator("html.large-text[lang=ja-Hrkt] .board").waitFor();
  },

  async "a link that stays down suggests asking for a new one"(world) {
    const wire = await world.wire();
    const [, yellow] = await world.game({ via: wire.url, prepare: ({ page }) => page.clock.install() });
    wire.down();
    await yellow.sees("The game will carry on from here.");
    await yellow.page.clock.fastForward(45_000);
    await yellow.sees("Ask for a new link.");
    wire.up();
    await yellow.wake();
    await yellow.reaches({ online: true });
    world.excuseDeadLinks();
  },

  async "a move made into a dead link shows at once, and arrives once the silence is noticed"(world) {
    const wire = await world.wire();
    const [red, yellow] = await world.game({ via: wire.url, prepare: ({ page }) => page.clock.install() });
    await red.playTurn();
    await yellow.reaches({ ply: 1 });
    wire.silence();
    await yellow.playTurn();
    const shown = await yellow.pieces();
    assert.notDeepEqual(shown, await red.pieces());
    await yellow.page.clock.runFor(23_000);
    await red.reaches({ ply: 2 });
    assert.deepEqual(await red.pieces(), shown);
  },

  async "a phone that wakes on another network takes its seat back from its own dead socket"(world) {
    const wire = await world.wire();
    const [red, yellow] = await world.game({ via: wire.url, prepare: ({ page }) => page.clock.install() });
    wire.silence();
    await red.playTurn();
    await yellow.page.evaluate(() =>
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true })),
    );
    await yellow.page.clock.runFor(4000);
    await yellow.reaches({ ply: 1, "your-turn": true });
  },

  async "a killed relay is waited for, and the game goes on"(world) {
    const data = await world.folder();
    await world.startRelay("--data", data);
    const { url } = await world.wire();
    const phones = await world.game({ via: url, hostVia: url });
    await playRound(...phones);
    await world.relay.kill();
    await phones[0].sees("Reconnecting…");
    await world.startRelay("--data", data);
    await playRound(...phones);
    world.excuseDeadLinks();
  },

  async "with storage blocked the game plays, and a reload still keeps the seat and Your games"(world) {
    const block = () => {
      const get = () => {
        throw new DOMException("Access is denied.", "SecurityError");
      };
      for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get });
    };
    const [red, yellow] = await world.game({ prepare: ({ page }) => page.addInitScript(block) });
    await playRound(red, yellow);
    await yellow.page.reload();
    await playRound(red, yellow);
    await yellow.press("Menu", "Home");
    await yellow.page.reload();
    await yellow.press(/^Host/);
    await playRound(red, yellow);
  },

  async "a second tab takes the seat over, and the first can take it back"(world) {
    const [red, yellow] = await world.game();
    const second = await yellow.page.context().newPage();
    await second.goto(yellow.page.url());
    await yellow.press("Play here instead");
    await second.getByText("You're playing somewhere else").waitFor();
    await second.close();
    await playRound(red, yellow);
  },

  async "a CPU can stand in for a guest who left, until they return from the front page"(world) {
    const [red, yellow] = await world.game();
    await yellow.goAway();
    await red.press("Menu", "Let a CPU play for Guest");
    await red.sees("CPU stands in");
    await red.playTurn();
    await red.reaches({ ply: 2 });
    await yellow.press(/^Host/);
    await yellow.reaches({ ply: 2 });
    await playRound(red, yellow);
  },

  async "the browser's Back and Forward leave a table and return to it"(world) {
    const host = await world.host();
    await host.page.goBack();
    await host.sees("Waiting to start", ".games");
    await host.page.goForward();
    await host.sees("Host (you)");
  },
});
