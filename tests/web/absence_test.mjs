// A game that takes days: what happens while the guest, or the table's host, is away.

import assert from "node:assert/strict";
import { until } from "./support/patience.mjs";
import { figuresOf } from "./support/pupil.mjs";
import { scenarios } from "./support/scenario.mjs";

const lines = (phone) => phone.page.locator(".line > bdi").allTextContents();
const storedKeys = (phone, kind) =>
  phone.page.evaluate(
    (start) => Object.keys(localStorage).filter((key) => key.startsWith(start)),
    `diamond:/${kind}`,
  );

/** A game at the phone's first turn, on a relay that `restart` brings back with its tables. */
async function lastingGame(world, options) {
  const data = await world.folder();
  await world.startRelay("--data", data);
  const wire = await world.wire();
  const [rival, phone] = await world.botGame({ via: wire.url, ...options });
  await rival.playTurn();
  await phone.reaches({ "your-turn": true });
  const { code } = rival.heard.table;
  const { token } = rival.heard.welcome;
  const restart = async () => {
    await world.relay.kill();
    await world.startRelay("--data", data);
    const again = await world.bot("Rival", token);
    await again.send({ type: "join", code });
    return again;
  };
  return { wire, rival, phone, code, link: phone.page.url(), restart };
}

/** Gives another tab in place of the phone's page, which takes all that the tab remembered with it. */
async function reopen(world, phone, address) {
  const tab = await world.tab(phone);
  await phone.page.close();
  await tab.page.goto(address);
  return tab;
}

/** The phone wins while it is away, and a rematch takes its seat off the table. */
async function wonInAbsence(world) {
  const game = await lastingGame(world);
  await game.phone.goAway();
  await game.rival.until(({ table }) => table.seats[1].away);
  await game.phone.page.goto("about:blank");
  const { table } = await game.rival.send({ type: "resign" }, { type: "propose", topic: "rematch" });
  assert.deepEqual([table.phase, table.seats.filter(({ kind }) => kind === "empty").length], ["waiting", 1]);
  return game;
}

async function assertOneWin(phone, home) {
  await phone.page.goto(home);
  await phone.press("Progress");
  assert.equal((await figuresOf(phone, "Aya")).wins, "1");
  assert.equal((await storedKeys(phone, "progress:game:")).length, 1);
}

scenarios("while you were away", {
  async "a result outlasts a rematch and a restart, and counts once though the link is opened too"(world) {
    const { wire, phone, link, restart } = await wonInAbsence(world);
    await restart();
    await phone.page.goto(wire.url);
    await phone.sees("You win!", ".games");
    await phone.page.goto(link);
    await phone.reaches({ phase: "waiting", asks: false });
    assert.equal(phone.heard.games.facts.length, 1);
    await assertOneWin(phone, wire.url);
  },

  async "the link tells of the game before the rematch"(world) {
    const { wire, phone, link } = await wonInAbsence(world);
    await phone.page.goto(link);
    await phone.sees("A game has ended: You win!", ".banner");
    await assertOneWin(phone, wire.url);
  },

  async "so does the link of a table that is gone"(world) {
    const { wire, rival, phone, link } = await wonInAbsence(world);
    await rival.send({ type: "leave" });
    await until(async () => (await fetch(link)).status === 404);
    await phone.page.goto(link);
    await phone.sees("This table isn't here");
    await phone.sees("A game has ended: You win!");
    await assertOneWin(phone, wire.url);
    phone.excuse(/404/);
  },

  async "a game that ends and is replaced between two glances is filed"(world) {
    const { wire, rival, phone } = await lastingGame(world);
    await phone.goAway();
    await until(() => phone.sent.some(({ type }) => type === "peek"));
    await rival.send({ type: "resign" }, { type: "propose", topic: "rematch" });
    await phone.sees("You win!", ".games");
    await assertOneWin(phone, wire.url);
  },

  async "a game in which the seat was given away counts for nothing"(world) {
    const { wire, rival, phone, code } = await lastingGame(world);
    await phone.goAway();
    await rival.until(({ table }) => table.seats[1].away);
    await phone.page.goto("about:blank");
    const other = await world.bot("Ken");
    const { guest } = (await other.send({ type: "join", code })).table;
    await rival.send({ type: "reseat", seat: 1, guest }, { type: "resign" });
    await phone.page.goto(wire.url);
    await phone.page.locator(".games [data-ended]").waitFor();
    assert.deepEqual(await storedKeys(phone, "progress:game:"), []);
  },

  async "a declined request is told once, also after a restart"(world) {
    const { phone, link, restart } = await lastingGame(world);
    await phone.playTurn();
    await phone.press("Take back");
    await phone.sees("Waiting for Rival to answer");
    await phone.page.goto("about:blank");
    const rival = await restart();
    await rival.send({ type: "vote", topic: "takeback", agree: false });
    await restart();
    await phone.page.goto(link);
    await phone.sees("Rival said no to a request.", ".banner");
    await phone.page.reload();
    await phone.reaches({ online: true });
    await phone.press("Hello!");
    await phone.sees("Hello!", ".bubble");
    assert.equal(await phone.page.locator(".banner").count(), 0);
  },

  async "a CPU's moves are told, marked, and left out of the figures"(world) {
    const { rival, phone } = await lastingGame(world);
    await phone.playTurn();
    await phone.goAway();
    await rival.until(({ table }) => table.may.standIn);
    await rival.send({ type: "stand-in", seat: 1 });
    for (let round = 0; round < 2; round++) await rival.playTurn();
    await rival.until(({ scene }) => scene.ply === 6);
    await phone.press(/^Rival/);
    await phone.sees("A CPU played 2 moves for you.", ".banner");
    await phone.press("Menu", "Moves");
    assert.equal(await phone.button(/more$/).count(), 0);
    assert.equal(await phone.page.locator(".moves td small").count(), 2);
    await phone.press("Close");
    await rival.send({ type: "resign" });
    await phone.sees("A CPU played 2 moves for you.", ".results");
    assert.equal(await phone.page.locator(".feats b").first().textContent(), "1");
  },

  async "chat is counted on Your games until it is read, and no line doubles after a restart"(world) {
    const { rival, phone, restart } = await lastingGame(world);
    await phone.playTurn();
    await phone.press("Good luck!");
    await phone.reaches({ pending: 0 });
    await phone.press("Menu", "Home");
    await rival.send({ type: "chat", text: "One" }, { type: "chat", text: "Two" });
    await restart();
    await phone.page.getByRole("img", { name: "2 unread messages" }).waitFor();
    await phone.page.getByRole("img", { name: "1 game is waiting for you" }).waitFor();
    await phone.press(/^Rival/);
    await phone.reaches({ online: true });
    await phone.page.locator('.toolbar [data-unread="2"]').tap();
    await phone.sees("Two", ".log");
    assert.deepEqual(await lines(phone), ["Good luck!", "One", "Two"]);
    await phone.press("Close", "Menu", "Home");
    assert.equal(await phone.page.locator(".games :is(.unread, .waiting)").count(), 0);
    world.excuseDeadLinks();
  },
});

scenarios("while the host is off", {
  async "a move and a line outlast the browser's error page and the tab"(world) {
    const { phone, link, restart } = await lastingGame(world);
    await world.relay.kill();
    await phone.reaches({ online: false });
    await phone.playTurn();
    await phone.press("Good luck!");
    await assert.rejects(phone.page.reload(), /net::ERR/);
    const rival = await restart();
    const tab = await reopen(world, phone, link);
    await rival.until(({ scene, chat }) => scene.ply === 2 && chat?.phrase === "good-luck");
    await tab.reaches({ ply: 2, pending: 0 });
    assert.deepEqual(await storedKeys(tab, "unsent:"), []);
    phone.excuse(/net::ERR|WebSocket/);
  },

  async "the last board opens, and a move on it goes out from the front page days later"(world) {
    const { wire, rival, phone } = await lastingGame(world);
    const pieces = await phone.pieces();
    await phone.press("Menu", "Home");
    await until(() => phone.sent.some(({ type }) => type === "peek"));
    await phone.page.waitForFunction(() =>
      Object.values(localStorage).some((value) => value.includes('"connected":false')),
    );
    wire.down();
    await phone.page.reload();
    await phone.press(/^Rival/);
    await phone.sees("You can move now. It will be sent later.");
    assert.deepEqual(await phone.pieces(), pieces);
    await phone.playTurn();
    await phone.sees("What you did is waiting to be sent.");

    await phone.page.clock.install({ time: Date.now() + 200 * 24 * 3600_000 });
    const tab = await reopen(world, phone, wire.url);
    await tab.sees("Not sent yet", ".games");
    wire.up();
    await tab.wake();
    await rival.until(({ scene }) => scene.ply === 2);
    await tab.sees("Rival's turn", ".games");
    world.excuseDeadLinks();
  },

  async "the page itself opens from its copy, with no answer or with a tunnel's"(world) {
    const { wire, phone, link, restart } = await lastingGame(world, { serviceWorkers: "allow" });
    const pieces = await phone.pieces();
    await until(() => phone.page.evaluate(() => Boolean(navigator.serviceWorker.controller)));
    await world.relay.kill();
    const session = await phone.page.context().newCDPSession(phone.page);
    await session.send("Network.clearBrowserCache");
    await phone.page.goto(wire.url);
    await phone.sees("Your turn", ".games");
    wire.apologises = true;
    await phone.page.goto(link);
    await phone.sees("You can move now.");
    assert.deepEqual(await phone.pieces(), pieces);
    await phone.playTurn();
    await phone.page.goto("about:blank");

    const rival = await restart();
    await phone.page.goto(link);
    await rival.until(({ scene }) => scene.ply === 2);
    world.excuseDeadLinks();
  },

  async "a move for a table that is gone is shown as not sent"(world) {
    const { wire, phone } = await lastingGame(world);
    await world.relay.kill();
    await phone.reaches({ online: false });
    await phone.playTurn();
    await phone.page.goto("about:blank");
    await world.startRelay();
    await phone.page.goto(wire.url);
    await phone.sees("Not sent: the connection was down.");
    assert.deepEqual(await storedKeys(phone, "unsent:"), []);
    world.excuseDeadLinks();
  },

  async "a relay that is waking up is waited for"(world) {
    const wire = await world.wire();
    const phone = await world.phone();
    wire.down();
    await phone.page.goto(wire.url);
    await phone.press("Play a CPU", "Easy");
    await phone.sees("It may be waking up.");
    wire.up();
    await phone.wake();
    await phone.reaches({ "your-turn": true });
    world.excuseDeadLinks();
  },
});
