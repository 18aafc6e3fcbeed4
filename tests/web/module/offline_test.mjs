import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdir, readFile, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { launchBrowser } from "../support/browser.mjs";
import { switchTo } from "../support/family.mjs";
import { serveFiles } from "../support/file-server.mjs";
import { NETS } from "../support/module.mjs";
import { until } from "../support/patience.mjs";
import { DEAD_LINK, Phone } from "../support/phone.mjs";
import { figuresOf, solveWithHelp } from "../support/pupil.mjs";
import { programNamed } from "../support/relay.mjs";
import { scenarios } from "../support/scenario.mjs";

const WITH_COPY = { inPage: true, serviceWorkers: "allow" };

const hasCopy = (phone) =>
  until(() => phone.page.evaluate(() => Boolean(navigator.serviceWorker.controller)));

/** Runs in the page. */
const countNets = async () =>
  (await (await caches.open(new URL(`assets/${document.body.dataset.nets}/`, location).href)).keys()).length;

/** Runs in the page. */
function noteMessagesToWorker() {
  const { postMessage } = ServiceWorker.prototype;
  window.posted = [];
  ServiceWorker.prototype.postMessage = function (message) {
    window.posted.push(message);
    postMessage.call(this, message);
  };
}

async function dropHttpCache({ page }) {
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
}

/** Starts a whole browser, which is closed after `use`. */
async function inBrowser(profile, use) {
  const phone = await Phone.open({ newContext: (options) => launchBrowser(profile, options) }, WITH_COPY);
  try {
    await use(phone);
    assert.deepEqual(phone.errors, []);
  } finally {
    await phone.page.context().close();
  }
}

async function playOn(phone, board, level) {
  await phone.press("Play a CPU", /2 players/);
  await phone.page.getByRole("combobox", { name: "Board" }).selectOption(board);
  await phone.press("Done", level);
  await phone.reaches({ phase: "playing" });
}

async function playsWithoutServer(world, url, stopServer) {
  const profile = await world.folder();
  let scene;
  await inBrowser(profile, async (phone) => {
    await phone.page.addInitScript(() =>
      Object.defineProperty(navigator, "connection", { value: { type: "wifi" } }),
    );
    await phone.page.goto(`${url}/`);
    await hasCopy(phone);
    await until(async () => (await phone.page.evaluate(countNets)) === NETS.length);
    await stopServer();
    await dropHttpCache(phone);
    await phone.page.reload();

    await playOn(phone, "diamond6", "Play");
    // Even the first rung may have a lucky game.
    while ((await phone.playOut()).split(" ")[0] !== ["red", "yellow"][phone.heard.table.you]) {
      await phone.press("Play again");
      await phone.reaches({ phase: "playing" });
    }
    await phone.sees("You beat Chick");
    await phone.press("Review");
    await phone.page.getByRole("slider").fill("2");
    await until(() => phone.heard.moment?.ply === 2);

    await phone.page.goto(`${url}/#puzzles`);
    await phone.press(/First hops/);
    await solveWithHelp(phone);
    await phone.page.goto(`${url}/#lesson`);
    await phone.sees("A race to the other side");

    await phone.page.goto(`${url}/`);
    await playOn(phone, "diamond15", "Normal");
    await phone.playTurn();
    await phone.reaches({ ply: 2 });
    await until(() => (scene = phone.heard.scene).ply === 2);
  });
  await inBrowser(profile, async (phone) => {
    await phone.page.goto(`${url}/#progress`);
    const { wins, puzzles } = await figuresOf(phone, "Guest");
    assert.deepEqual([wins, puzzles], ["1", "1"]);
    await phone.press("Back", "History", /^Chick You win/, "Replay and review");
    await phone.page.getByRole("slider").waitFor();
    await phone.press("Analysis");
    await phone.page.locator(".lines button").first().tap();
    await until(() => phone.heard.analysis.id > 1 && phone.heard.analysis.looks > 1);
    await phone.page.evaluate(() => (navigator.share = async (message) => location.assign(message.url)));
    await phone.press("Menu", "Share a link to this game");
    await phone.page.waitForURL(/#replay=/);
    await phone.page.reload();
    await phone.page.locator(".study [data-at]").first().waitFor();
    await phone.page.goto(`${url}/`);
    await phone.page.locator("button.game").tap();
    await until(() => phone.heard.scene);
    assert.deepEqual(phone.heard.scene, scene);
    await phone.playTurn();
    await phone.reaches({ ply: 4 });

    const party = "board=classic players=6 hop=long teams=on";
    await phone.page.evaluate(
      ([key, rules]) => localStorage.setItem(key, `"${rules}"`),
      [`diamond:${new URL(`${url}/`).pathname}rules`, party],
    );
    await phone.press("Menu", "Home", "Play a CPU", "Normal");
    await phone.playTurn();
    await phone.reaches({ seats: 6, ply: 6 });
  });
}

async function staticSite(world) {
  const folder = await world.folder();
  execFileSync(programNamed("diamond-site"), [folder]);
  return { folder, host: await serveFiles(folder, "/some/prefix") };
}

/** Turns the folder into a later release, in which the earlier one's files are gone. */
async function update(folder) {
  const [, version] = String(await readFile(join(folder, "index.html"))).match(/assets\/(\w+)\/main/);
  await rename(join(folder, "assets", version), join(folder, "assets/later"));
  for (const name of (await readdir(folder)).filter((file) => file.includes(".")))
    await writeFile(
      join(folder, name),
      String(await readFile(join(folder, name))).replaceAll(version, "later"),
    );
}

scenarios("the page without its server", {
  async "after one visit to a relay, it has every game, review, analysis, puzzles and lesson, and keeps it all"(
    world,
  ) {
    await playsWithoutServer(world, world.relay.url, world.relay.kill);
  },

  async "so has the static folder, under a prefix and behind a provider's 503"(world) {
    const { host } = await staticSite(world);
    await playsWithoutServer(world, host.url, () => (host.isOff = true));
    host.kill();
  },

  async "an update waits for the front page, and until then the game has its own release's files"(world) {
    const { folder, host } = await staticSite(world);
    const phone = await world.phone(WITH_COPY);
    const release = () => phone.page.evaluate(() => document.querySelector("script").src.split("/").at(-2));
    const copies = () =>
      phone.page.evaluate(async () => (await caches.keys()).map((name) => name.split("/").at(-2)));
    await phone.page.goto(`${host.url}/`);
    await hasCopy(phone);
    await playOn(phone, "diamond6", "Easy");
    const first = await release();

    await update(folder);
    await phone.page.evaluate(
      () =>
        new Promise((resolve) => {
          navigator.serviceWorker.addEventListener(
            "message",
            ({ data }) => data.includes("later") && resolve(),
          );
          dispatchEvent(new Event("visibilitychange"));
        }),
    );
    await phone.playTurn();
    await phone.press("Menu", "Resign", "Resign", "Review");
    await phone.page.getByRole("slider").waitFor();
    assert.equal(await release(), first);

    host.isOff = true;
    await phone.page.keyboard.press("Escape");
    await Promise.all([phone.page.waitForEvent("load"), phone.press("Menu", "Home")]);
    assert.equal(await release(), "later");
    await until(async () => !(await copies()).includes(first));
    host.kill();
  },

  async "the static folder speaks the browser's language, can be installed, and follows an invite"(world) {
    const { host } = await staticSite(world);
    for (const [locale, title] of [
      ["zh-CN", "钻石跳棋"],
      ["zh-TW", "Diamond Game"],
    ]) {
      const reader = await world.phone({ locale });
      await reader.page.goto(`${host.url}/`);
      await reader.sees(title, "main");
    }
    const phone = await world.phone({ ...WITH_COPY, locale: "ja-JP" });
    await phone.page.addInitScript(() =>
      Object.defineProperty(navigator, "languages", { value: ["C", ...navigator.languages] }),
    );
    await phone.page.goto(`${host.url}/`);
    await phone.sees("ダイヤモンドゲーム");
    const session = await phone.page.context().newCDPSession(phone.page);
    const { manifest, errors } = await session.send("Page.getAppManifest");
    assert.deepEqual([manifest.name, manifest.startUrl, errors], ["ダイヤモンドゲーム", `${host.url}/`, []]);
    const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
    assert.deepEqual(
      installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
      [],
    );
    const { invite } = (await (await world.bot("Host")).send({ type: "open" })).table;
    await phone.page.goto(`${host.url}/#lobby`);
    await phone.page.locator("#link").fill(`Come and play! ${invite}`);
    await phone.page.locator("form button").tap();
    await phone.page.waitForURL(invite);
    await phone.giveName("Aya");
    host.kill();
  },

  async "a guest who came through a gate plays alone too, and a stranger does not"(world) {
    const rig = await world.startRig();
    const { code } = (await (await world.bot("Host")).send({ type: "open" })).table;
    const gate = `http://127.0.0.1:${await rig.ask(`gate ${code}`)}`;
    for (const path of ["/", "/worker.js"])
      for (const cookie of ["", "diamond-table=AAAAAAAA"])
        assert.equal((await fetch(gate + path, { headers: { cookie } })).status, 404);
    const stranger = await world.phone({ inPage: true });
    await stranger.page.goto(`${gate}/t/AAAAAAAA`);
    await stranger.sees("This table isn't here");
    assert.equal(await stranger.page.getByRole("button").count(), 0);
    stranger.excuse(/status of 404/);

    const phone = await world.phone(WITH_COPY);
    await phone.page.addInitScript(noteMessagesToWorker);
    await phone.join(`${gate}/t/${code}`, "Aya");
    await phone.press("Home");
    await hasCopy(phone);
    // It may be on mobile data, so it has only the nets of the usual board and of the lesson.
    assert.ok(
      !(await phone.page.evaluate(() => navigator.serviceWorker.ready.then(() => window.posted))).includes(
        "nets",
      ),
    );
    assert.equal(await phone.page.evaluate(countNets), 4);
    await rig.kill();
    await dropHttpCache(phone);
    await phone.page.reload();
    await phone.button("Join").waitFor();
    assert.equal(await phone.button("Invite friends").count(), 0);
    await phone.press("Play together", "Add a person");
    await phone.page.locator("#name").fill("Ken");
    await phone.press("Add", "Start");
    await phone.playTurn();
    await phone.sees("Ken's turn");
    await phone.press("Hint");
    await until(() => phone.heard.hint);
    // The finished table would keep his name.
    await phone.press("Menu", "Resign", "Ken", "Resign: Ken");
    await phone.page.locator(".results").waitFor();
    await phone.press("Menu", "Home");
    await switchTo(phone, "Ken");
    await phone.press("Settings", "Erase…", "Erase");
    await until(() => phone.page.evaluate(() => !Object.values(localStorage).join().includes("Ken")));
    phone.excuse(DEAD_LINK);
  },
});
