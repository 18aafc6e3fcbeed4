import assert from "node:assert/strict";
import { LAN_HOST } from "./support/browser.mjs";
import { scenarios } from "./support/scenario.mjs";

const FIRST_LOAD_BYTES = 150_000;

scenarios("the invite link", {
  async "the first load is small, works under a proxy's prefix, and asks no other host"(world) {
    const { code } = (await world.host()).heard.table;
    for (const [locale, ...leave] of [
      ["en-GB", "Menu", "Leave"],
      ["ja-JP", "メニュー", "退出"],
    ]) {
      const wire = await world.wire("/games/diamond");
      const phone = await world.phone({ locale });
      const asked = [];
      phone.page.on("request", (request) => asked.push(request.url()));
      await phone.join(`${wire.url}/t/${code}`, "Guest");
      console.log(`first load in ${locale}: ${wire.received} bytes in ${asked.length} requests`);
      assert.ok(wire.received < FIRST_LOAD_BYTES, `${wire.received} bytes`);
      assert.deepEqual(
        asked.filter((url) => !url.startsWith(`${wire.url}/`)),
        [],
      );
      await phone.press(...leave);
      assert.equal(phone.page.url(), `${wire.url}/`);
    }
  },

  async "a preview has a title and a description, and takes no seat"(world) {
    const host = await world.host();
    const invite = host.page.url();
    const html = await (await fetch(invite)).text();
    assert.match(html, /<meta property="og:title" content="Host invites you to Diamond Game"/);
    assert.match(html, /<meta property="og:description" content="Tap to take your seat\./);
    const picture = await fetch(html.match(/"og:image" content="(.*?)"/)[1]);
    assert.equal(picture.headers.get("content-type"), "image/png");

    // Some messengers run the page's script as well.
    const messenger = await world.phone({ hasTouch: false, isMobile: false });
    await messenger.page.goto(invite);
    const app = messenger.page.getByRole("link", { name: "Open in the app" });
    assert.equal(await app.getAttribute("href"), `diamond-game:${invite}`);
    const guest = await world.phone();
    await guest.join(`${invite.toLowerCase()}。`, "Guest");
    assert.equal(guest.heard.table.you, 1);
    assert.equal(guest.page.url(), invite);
  },

  async "a pasted invite leads to its table, at its own address, and other text is refused"(world) {
    const host = await world.bot("Host");
    const { code } = (await host.send({ type: "open", rules: "players=3" })).table;
    const elsewhere = `${(await world.wire("/games")).url}/t/${code}`;
    for (const link of [elsewhere, `${world.relay.url}/t/${code}`]) {
      const phone = await world.phone();
      await phone.page.goto(`${world.relay.url}/#lobby`);
      await phone.page.locator("#link").fill("javascript:alert(1)//t/AAAAAAAA");
      await phone.press("Join");
      await phone.sees("That is not an invite link.");
      await phone.page.locator("#link").fill(`あそぼう！「${link}」。`);
      await phone.press("Join");
      await phone.giveName("Aya");
      assert.equal(phone.page.url(), link);
    }
  },

  async "an unknown code and an unknown path each get a friendly page"(world) {
    const phone = await world.phone({ locale: "ja-JP", colorScheme: "dark" });
    const pages = { "/t/AAAAAAAA": "テーブルが見つかりません", "/no/such/page": "ページが見つかりません" };
    for (const [path, heading] of Object.entries(pages)) {
      assert.equal((await phone.page.goto(world.relay.url + path)).status(), 404);
      await phone.sees(heading);
    }
    assert.equal(
      await phone.page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor),
      "rgb(20, 34, 46)",
    );
    await phone.press("ホーム");
    await phone.sees("CPUと遊ぶ");
    assert.equal(phone.errors.length, 2);
    phone.excuse(/status of 404/);
  },

  async "the link goes to the phone's share sheet, where there is one"(world) {
    const host = await world.host();
    await host.page.evaluate(() => (navigator.share = async (shared) => void (window.shared = shared)));
    await host.press(/invite link/);
    assert.equal(await host.page.evaluate(() => window.shared.url), host.page.url());
  },

  async "over plain http on a LAN the game plays, and the link is copied"(world) {
    const via = world.relay.url.replace("127.0.0.1", LAN_HOST);
    const [red, yellow] = await world.game({ via });
    assert.equal(await yellow.page.evaluate(() => isSecureContext), false);
    await red.playTurn();
    await yellow.playTurn();
    await yellow.press("Menu", "Copy invite link");
    await yellow.sees("Link copied.");
    await yellow.press("Close", "Chat");
    await yellow.page.locator(".chat input").press("ControlOrMeta+V");
    assert.equal(await yellow.page.locator(".chat input").inputValue(), yellow.page.url());
  },
});
