// Release 1.0's page. The fixture is what it wrote for a host in mid-game, with the sound off and the chat muted.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { startServer } from "./support/relay.mjs";
import { scenarios } from "./support/scenario.mjs";

const FIXTURE = readFileSync(new URL("fixtures/storage-1.0.json", import.meta.url), "utf8");
const { historyState: stored } = JSON.parse(FIXTURE);

/** The fixture's game on this relay, and a phone that holds these parts of the fixture. */
async function phoneOfFirstRelease(world, parts) {
  const [host, rival] = [await world.bot(stored.name, stored.token), await world.bot("Ken")];
  const { code } = (await host.send({ type: "open", rules: stored.rules })).table;
  await rival.send({ type: "join", code });
  await host.send({ type: "start" });
  await host.drop();

  const fixture = JSON.parse(FIXTURE.replaceAll(stored.table, code));
  const phone = await world.phone();
  await phone.page.goto(`${world.relay.url}/healthz`);
  await phone.page.evaluate(
    ([shared, own]) => {
      Object.assign(localStorage, shared);
      history.replaceState(own, "", "/");
    },
    ["localStorage", "historyState"].map((part) => (parts.includes(part) ? fixture[part] : null)),
  );
  await phone.page.reload();
  return { phone, rival };
}

async function assertTakenIn(phone) {
  await phone.button("Ken Your turn").waitFor();
  await phone.button(stored.name).waitFor();
  await phone.button("Quick game · 2 players").waitFor();
  await phone.press(/^Ken/);
  await phone.playTurn();
  await phone.press("Menu");
  await phone.button("Sound is off").waitFor();
}

scenarios("release 1.0", {
  async "what its page stored is taken in whole, and a dismissed game does not come back"(world) {
    const { phone } = await phoneOfFirstRelease(world, ["localStorage"]);
    await assertTakenIn(phone);
    await phone.press("Home", /^Take off the list/, "Take it off");
    await phone.page.reload();
    await phone.sees("Play against the CPU");
    assert.deepEqual(await phone.games(), []);
  },

  async "so is what only a tab held, with its chat and its mute"(world) {
    const { phone } = await phoneOfFirstRelease(world, ["historyState"]);
    await assertTakenIn(phone);
    await phone.press("Close", "Chat", "Unmute");
    assert.deepEqual(await phone.page.locator(".line > bdi").allTextContents(), ["Good luck!", "Hello!"]);
  },

  async "its page, left open through an update, plays on and then reloads into the new one"(world, test) {
    const folder = process.env.DIAMOND_OLD_BIN;
    if (!folder) return test.skip("DIAMOND_OLD_BIN does not name a folder with release 1.0's programs");
    const data = await world.folder();
    world.relay = await startServer(join(folder, "diamond-relay"), ["--port", "0", "--data", data]);
    const phones = await world.game().finally(world.relay.kill);
    const [red, yellow] = phones;
    await world.startRelay("--data", data, "--port", world.relay.port);
    await yellow.page.goto(world.relay.url);
    await yellow.press(/^Host/);

    assert.equal(await red.page.locator("body[data-facts]").count(), 0);
    await red.wake();
    await red.playTurn();
    await yellow.playTurn();
    await red.reaches({ ply: 2 });
    await red.press("Take back");
    await yellow.press("Yes", "Good luck!");
    await red.sees("Good luck!", ".bubble");
    await red.reaches({ ply: 0 });
    await red.page.reload();
    await red.playTurn();
    await yellow.press("Menu", "Resign", "Resign");
    await red.sees("You win!", ".results");
    world.excuseDeadLinks();
  },
});
