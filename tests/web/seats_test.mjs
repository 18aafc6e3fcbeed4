import assert from "node:assert/strict";
import { LAN_HOST } from "./support/browser.mjs";
import { scenarios } from "./support/scenario.mjs";

const DESK = { hasTouch: false, isMobile: false, viewport: { width: 800, height: 600 } };

async function passOf(phone) {
  await phone.press("Menu", "Continue on another device");
  return phone.page.locator(".sheet .link").textContent();
}

async function quickPlay(world, name, via = world.relay.url) {
  const phone = await world.phone();
  await phone.page.goto(`${via}/#lobby`);
  await phone.press("Quick play");
  await phone.giveName(name);
  return phone;
}

scenarios("a seat is never lost", {
  async "a guest without their token is told what to ask for, and gets the seat in one tap"(world) {
    const [red, yellow] = await world.game();
    const invite = yellow.page.url();
    await yellow.goAway();
    await red.sees("Guest has left the table.");
    const again = await world.phone();
    await again.join(invite, "Guest 2");
    await again.sees("The game has begun, so you are watching.");
    await again.sees("Were you playing as Guest? Ask another player to press “Give seat”.");
    await red.press("Give seat");
    await again.sees("The seat is yours.");
    await red.playTurn();
    await again.playTurn();

    await yellow.press(/^Host/);
    await red.playTurn();
    await yellow.reaches({ ply: 3, "your-turn": true });
    await again.sees("You are watching.");
  },

  async "an opener in another browser takes their seat back, and the friend's is free again"(world) {
    const host = await world.host({}, { name: "Aya" });
    const invite = host.page.url();
    await host.page.goto("about:blank");
    const again = await world.phone();
    await again.join(invite, "Aya");
    await again.sees("Is this your table?");
    await again.press("Take your seat back");
    await again.sees("Invite a friend, or add a CPU.");
    const { you, youHost, seats } = again.heard.table;
    assert.deepEqual([you, youHost, seats[1].kind], [0, true, "empty"]);
  },

  async "where nobody can hand a seat back, the advice is to use the first browser"(world) {
    const alone = await world.phone();
    await alone.page.goto(world.relay.url);
    await alone.press("Play a CPU", "Easy");
    await alone.reaches({ phase: "playing" });
    const [queued, stranger] = [await quickPlay(world, "Aya"), await world.bot("Stranger")];
    await stranger.send({ type: "quick" });
    await queued.reaches({ phase: "playing" });
    for (const { page } of [alone, queued]) {
      const link = page.url();
      await page.goto("about:blank");
      const again = await world.phone();
      await again.join(link, "Aya");
      await again.sees("Open this link in the browser where you played.");
    }
  },

  async "watching outlasts a reload, though a seat is free"(world) {
    const host = await world.bot("Host");
    const { code } = (await host.send({ type: "open" })).table;
    const phone = await world.phone();
    await phone.join(`${world.relay.url}/t/${code}`, "Aya");
    await phone.atSeat(1, "Watch");
    await phone.button(/Sit here/).waitFor();
    await phone.page.reload();
    await phone.button(/Sit here/).waitFor();
    assert.equal(phone.heard.table.you, null);
  },

  async "the queue of quick play leaves no row in Your games, even out of reach"(world) {
    const wire = await world.wire();
    const phone = await quickPlay(world, "Aya", wire.url);
    wire.down();
    await phone.press("Home");
    await phone.sees("Play a CPU");
    assert.deepEqual(await phone.games(), []);
    world.excuseDeadLinks();
  },

  async "a seat goes on to another device by a link that works once"(world) {
    const wire = await world.wire();
    const [rival, first] = await world.botGame({ via: wire.url });
    const link = await passOf(first);
    await first.page.locator(".qr path[d^=M]").waitFor();
    const drawn = await first.page.$eval(
      ".qr path",
      (path, rows) => {
        const isDark = (x, y) => path.isPointInFill(new DOMPoint(x + 0.5, y + 0.5));
        return rows.map((row, y) => [...row].map((_, x) => Number(isDark(x, y))).join(""));
      },
      first.heard.qr.rows,
    );
    assert.deepEqual(drawn, first.heard.qr.rows);

    const second = await world.phone();
    const asked = [];
    second.page.on("request", (request) => asked.push(request.url()));
    wire.silence();
    // A mail scanner opens the link and runs the script, but taps nothing.
    const scanner = await world.phone();
    await scanner.page.goto(link);
    await scanner.sees("Continue on this device?");
    await scanner.page.reload();
    await scanner.sees("Continue on this device?");
    assert.deepEqual(scanner.sent, []);
    await second.takeSeat(link);
    await rival.playTurn();
    await second.playTurn();
    const [invite, pass] = link.split("#seat=");
    assert.equal(second.page.url(), invite);
    assert.ok(!asked.some((url) => url.includes(pass)));
    await second.page.reload();
    await second.reaches({ ply: 2 });
    assert.equal(second.heard.table.seats[1].name, "Aya");

    // The first device mends its link by itself, which must not take the seat back.
    wire.cut();
    await first.sees("Your seat has moved to another device.");

    const third = await world.phone();
    await third.takeSeat(link);
    await third.sees("It has been used, or has expired.");
    await third.press("Join the table anyway");
    await third.giveName("Ken");
    await third.sees("You are watching.");

    await first.press("Play here instead");
    await second.sees("You're playing somewhere else");
  },

  async "a link for another device says when it has expired, and the app is offered only on a computer"(
    world,
  ) {
    const [, desk] = await world.botGame({
      ...DESK,
      hasTouch: true,
      prepare: ({ page }) => page.clock.install(),
    });
    const link = await passOf(desk);
    await desk.page.clock.fastForward("05:00");
    await desk.press("Make a new link");
    assert.notEqual(await desk.page.locator(".sheet .link").textContent(), link);

    const devices = [
      [DESK, 1],
      [{}, 0],
      [{ ...DESK, userAgent: "Mozilla/5.0 (X11; CrOS x86_64 14541.0.0) Chrome/120.0.0.0" }, 0],
    ];
    for (const [options, offers] of devices) {
      const { page } = await world.phone(options);
      await page.goto(desk.page.url());
      await page.locator("#name").waitFor();
      assert.equal(await page.getByRole("link", { name: "Open in the app" }).count(), offers);
    }
  },

  async "a new name reaches the seat, from the table and from the front page"(world) {
    const [rival, phone] = await world.botGame();
    const rename = async (name) => {
      await phone.page.locator("#name").fill(name);
      await phone.press("OK");
    };
    await phone.press("Menu", "Your name");
    await rename("Ayako");
    await rival.until(({ table }) => table.seats[1].name === "Ayako");
    await phone.press("Menu", "Your name");
    await rename("\u200b");
    await phone.sees("That name can't be used.");
    await phone.press("Close", "Menu", "Home", "Settings", "Rename");
    await rename("Aya-chan");
    await phone.press("Back", /^Rival/);
    await rival.until(({ table }) => table.seats[1].name === "Aya-chan");
  },

  async "quick play survives a drop and a reload, and two strangers play with a timer"(world) {
    const wire = await world.wire();
    const first = await quickPlay(world, "First", wire.url);
    wire.down();
    await first.reaches({ online: false });
    wire.up();
    await first.wake();
    await first.reaches({ online: true });
    await first.page.reload();
    await first.reaches({ phase: "waiting" });
    const entries = first.sent.filter(({ type }) => ["quick", "join"].includes(type));
    assert.deepEqual(entries, Array(3).fill({ type: "quick" }));

    wire.down();
    await first.reaches({ online: false });
    const second = await quickPlay(world, "Second");
    wire.up();
    await first.wake();
    for (const phone of [first, second]) await phone.sees(/^\d:\d\d$/, ".timer");
    assert.equal(new URL(first.page.url()).pathname, new URL(second.page.url()).pathname);
    world.excuseDeadLinks();
  },

  async "someone alone in quick play is offered a CPU"(world) {
    const phone = await quickPlay(world, "Aya");
    await phone.press("Play a CPU instead");
    await phone.reaches({ "your-turn": true });
    assert.equal(phone.heard.table.seats[1].kind, "cpu");
  },

  async "through a tunnel there is no front page, and player and watcher follow the table to a new name"(
    world,
  ) {
    const rig = await world.startRig();
    const host = await world.bot("Host");
    const { code } = (await host.send({ type: "open" })).table;
    const port = await rig.ask(`gate ${code}`);
    const [before, after] = ["127.0.0.1", LAN_HOST].map((name) => `http://${name}:${port}`);
    await rig.ask(`name ${code} ${before}`);
    const [player, watcher] = [await world.phone(), await world.phone()];
    await player.join(`${before}/t/${code}`, "Aya");
    assert.equal(await player.button("Home").count(), 0);
    await player.press("Menu", "Leave");
    await player.sees("You have left the table");
    assert.deepEqual(await player.page.getByRole("button").allTextContents(), ["Back to the table"]);
    await player.press("Back to the table");
    await player.sees("Aya (you)");
    await watcher.join(`${before}/t/${code}`, "Ken");
    await host.send({ type: "start" });
    await host.playTurn();

    await rig.ask(`name ${code} ${after}`);
    for (const phone of [player, watcher]) await phone.page.waitForURL(`${after}/t/${code}`);
    await player.playTurn();
    await watcher.reaches({ ply: 2 });
    const { seats, watchers } = watcher.heard.table;
    assert.deepEqual([seats[1].name, watchers.pop().name], ["Aya", "Ken"]);
    await player.press("Menu");
    assert.equal(await player.button("Home").count(), 0);
  },
});
