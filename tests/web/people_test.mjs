import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { deflateSync, inflateSync } from "node:zlib";
import {
  addPerson,
  familyPhone,
  HANA,
  KEN,
  namesOn,
  recordsOn,
  rename,
  seatOf,
  switchTo,
} from "./support/family.mjs";
import { figuresOf } from "./support/pupil.mjs";
import { scenarios } from "./support/scenario.mjs";

const winOf = (person, rung = 1) => [seatOf(person, 0), { rung, place: 1, progress: 90 }];

/** Each player's face and colour, as the table shows them. */
const looksOn = ({ page }) =>
  page.$$eval(".player", (cards) =>
    cards.map((card) => `${card.querySelector("img").src.split("/").pop()} ${card.ariaLabel}`),
  );

async function openFile(phone, text) {
  const [chooser] = await Promise.all([
    phone.page.waitForEvent("filechooser"),
    phone.press("Open a progress file"),
  ]);
  await chooser.setFiles({ name: "a.diamond-person", mimeType: "text/plain", buffer: Buffer.from(text) });
}

/** The link that the sheet for carrying progress hands on. */
async function carriedLink(phone) {
  await phone.page.evaluate(() => (navigator.share = async (shared) => void (window.shared = shared)));
  await phone.press("Progress", "Carry my progress", "Send the link");
  return phone.page.evaluate(() => window.shared.url);
}

scenarios("people", {
  async "a seat stays its taker's when two swap in mid-game, and their win outlasts a new name and a merge"(
    world,
  ) {
    const [rival, phone] = await world.botGame();
    await rival.playTurn();
    await phone.press("Menu", "Home");
    await addPerson(phone, "Ken");
    await phone.button(/^Rival Aya's turn Aya's game · Today/).tap();
    await phone.sees("Aya's turn", ".status");
    await phone.playTurn();
    const { table } = await rival.until(({ scene }) => scene.ply === 2);
    assert.equal(table.seats[1].name, "Aya");
    await rival.send({ type: "resign" });
    await phone.sees("Aya wins!", ".results");
    await phone.press("Menu", "Home", "Progress");
    assert.equal((await figuresOf(phone, "Ken")).wins, "0");

    await addPerson(phone, "ａｙａ");
    assert.equal((await figuresOf(phone, "Aya")).wins, "1");
    await phone.press("Back", "Settings");
    await rename(phone, "KEN");
    await phone.sees("Ken plays here already.");
    await phone.press("Close");
    await rename(phone, "Ayako");
    await phone.press("Back", "Progress");
    assert.equal((await figuresOf(phone, "Ayako")).wins, "1");

    await switchTo(phone, "Ken");
    await phone.press("Back", "Settings", "Merge…", "Ayako", "Merge", "Back", "Progress");
    assert.equal((await figuresOf(phone, "Ken")).wins, "1");
    assert.deepEqual(await recordsOn(phone), ["Rival: Won 1 · Lost 0"]);
    await phone.page.goto(`${world.relay.url}/t/${table.code}`);
    await phone.sees("You win!", ".results");
    await phone.press("Menu", "Home", "Progress");
    assert.equal((await figuresOf(phone, "Ken")).wins, "1");
    assert.deepEqual(await namesOn(phone), ["Ken"]);
  },

  async "two at one screen go by their names, keep their faces and colours, and each has a record"(world) {
    const phone = await familyPhone(world, [{ ...HANA, colour: 2 }]);
    await phone.press("Play together", "Add a person");
    await phone.page.locator("#name").fill("<b>Ken");
    await phone.press("Add", "Start");
    await phone.sees("Hana's turn");
    await phone.playTurn();
    await phone.sees("<b>Ken's turn");
    const looks = await looksOn(phone);
    assert.equal(looks[0], "person7.svg Green");
    await phone.press("Menu", "Resign", "Hana", "Resign: Hana");
    await phone.sees("<b>Ken wins!", ".results");
    const figures = await phone.page.$$eval(".feats", (rows) =>
      rows.map((row) => [row.ariaLabel, row.querySelector("b").textContent]),
    );
    assert.deepEqual(figures, [
      ["<b>Ken", "0"],
      ["Hana", "1"],
    ]);
    assert.doesNotMatch(await phone.page.locator("main").innerText(), /\byour?\b/i);
    await phone.press("Play again");
    await phone.reaches({ phase: "playing" });
    assert.deepEqual(
      (await looksOn(phone)).map((look) => look.split(" ")[0]).reverse(),
      looks.map((look) => look.split(" ")[0]),
    );
    assert.equal((await looksOn(phone))[1], looks[0]);

    await phone.press("Menu", "Home", "Progress");
    await figuresOf(phone, "Hana");
    assert.deepEqual(await recordsOn(phone), ["<b>Ken: Won 0 · Lost 1"]);
    await switchTo(phone, "<b>Ken");
    assert.equal((await figuresOf(phone, "<b>Ken")).wins, "1");
    await phone.press("Back", "Settings", "Erase…", "Erase", "Back", "Progress");
    await figuresOf(phone, "Hana");
    assert.deepEqual(await recordsOn(phone), []);
    assert.doesNotMatch(
      await phone.page.evaluate(() =>
        JSON.stringify(Object.entries(localStorage).filter(([key]) => !key.includes("/game:"))),
      ),
      /Ken/,
    );
  },

  async "online, every screen shows the same faces and colours, also of a companion"(world) {
    const host = await familyPhone(world, [
      { ...HANA, colour: 1 },
      { id: "c", name: "Mum", face: 3 },
    ]);
    const guest = await familyPhone(world, [{ ...KEN, colour: 0 }]);
    await guest.press("Settings", "Face 8");
    await host.press("Invite friends");
    await host.configure({ Players: "3" });
    await guest.page.goto(host.page.url());
    await host.sees("Ken");
    await host.atSeat(2, "Add a second person at this screen", "Mum", "Start");
    for (const phone of [host, guest]) {
      await phone.reaches({ phase: "playing" });
      assert.deepEqual(await looksOn(phone), ["person7.svg Red", "person7.svg Yellow", "person3.svg Green"]);
    }
  },

  async "language, text size, lesson and head start are each person's own, and a tab keeps whom it greeted"(
    world,
  ) {
    const phone = await familyPhone(world, [
      HANA,
      { ...KEN, language: "ja-Hrkt", textSize: 150, lesson: "king", headStart: 2 },
    ]);
    const tab = await world.tab(phone);
    await tab.page.goto(world.relay.url);
    await tab.press(/^Who is playing/, "Ken");
    await tab.page.locator("html.large-text[lang=ja-Hrkt] .six").waitFor();
    await tab.page.locator('button:has([data-icon="cap"])').tap();
    await tab.reaches({ state: "open" });
    assert.equal(tab.heard.puzzle.id, "king");
    await tab.page.goBack();
    await tab.playCpu();
    await tab.reaches({ phase: "playing" });
    assert.equal(tab.heard.table.seats[0].headStart, 2);

    await phone.playCpu();
    await phone.sees("Your turn", ".status");
    const [{ name, headStart }] = phone.heard.table.seats;
    assert.deepEqual([name, headStart], ["Hana", undefined]);
  },

  async "progress goes to another browser by a link and by a file, and counts once"(world) {
    const puzzles = { "8397bf48": { stars: 2, day: "2026-12-30", most: 2 } };
    const old = await familyPhone(
      world,
      [{ ...HANA, puzzles }, KEN],
      [winOf(HANA), winOf(KEN), [seatOf(HANA, 0), seatOf(KEN, 1)]],
    );
    const link = await carriedLink(old);
    const [file] = await Promise.all([old.page.waitForEvent("download"), old.press("Save a file")]);
    assert.equal(file.suggestedFilename(), "Hana.diamond-person");
    const text = await readFile(await file.path(), "utf8");
    assert.equal(inflateSync(Buffer.from(link.split("#person=")[1], "base64url")).toString(), text);
    assert.deepEqual(
      JSON.parse(text).games.map(({ seats }) => seats.map(({ here }) => Boolean(here))),
      Array(2).fill([true, false]),
    );

    const fresh = await world.phone();
    await fresh.page.goto(link);
    await fresh.sees("Games: 2 · Puzzles: 1");
    assert.doesNotMatch(fresh.page.url(), /person=/);
    await fresh.press("Cancel");
    assert.deepEqual(await namesOn(fresh), ["Guest"]);
    await fresh.press("Back", "Join");
    await fresh.page.locator("#link").fill(`Here: ${link.replace("127.0.0.1", "elsewhere.invalid")} !`);
    await fresh.press("Join", "Add");
    const figures = await figuresOf(fresh, "Hana");
    assert.deepEqual([figures.wins, figures.puzzles], ["2", "1"]);
    await openFile(fresh, text);
    await fresh.sees("This joins what Hana has done here.");
    await fresh.press("Add");
    assert.deepEqual(await namesOn(fresh), ["Hana"]);
    assert.deepEqual(await figuresOf(fresh, "Hana"), figures);

    const namesake = { id: "d", name: "HANA", face: 0 };
    const other = await familyPhone(world, [namesake], [...Array(3).fill([]), winOf(namesake, 2)]);
    await other.page.goto(link);
    await other.press("Add");
    await other.sees("3", ".wins");
    assert.deepEqual(await namesOn(other), ["HANA"]);
  },

  async "a parcel that is damaged, too large or of a later format is refused, and changes nothing"(world) {
    const phone = await familyPhone(world, [HANA]);
    await phone.press("Progress");
    const parcel = (fields) => JSON.stringify({ format: 1, person: KEN, games: [], ...fields });
    for (const [text, message] of [
      ["{", "not a player's progress"],
      [parcel({ person: { id: "../x" } }), "not a player's progress"],
      [parcel({ games: [{ id: "A-0", seats: [seatOf(KEN, "first")] }] }), "not a player's progress"],
      [parcel({ format: 2 }), "Update the game"],
    ]) {
      await openFile(phone, text);
      await phone.sees(message);
      await phone.press("Close");
    }
    await phone.page.goto(
      `${world.relay.url}/#person=${deflateSync(Buffer.alloc(17 << 20, " ")).toString("base64url")}`,
    );
    await phone.sees("too large");
    await phone.press("Close");
    assert.deepEqual(await namesOn(phone), ["Hana"]);
  },

  async "the QR code reads back as the link, and a long history has none"(world, context) {
    if (spawnSync("zbarimg", ["--version"]).error) return context.skip("The code is read with zbarimg.");
    const path = join(await world.folder(), "code.png");
    const read = async (picture) => {
      await picture.screenshot({ path });
      return spawnSync("zbarimg", ["--quiet", "--raw", "--nodbus", path], { encoding: "utf8" }).stdout.trim();
    };
    const phone = await familyPhone(world, [HANA], [winOf(HANA)], { deviceScaleFactor: 2 });
    const link = await carriedLink(phone);
    assert.equal(await read(phone.page.locator(".qr")), link);
    const games = Array.from({ length: 150 }, (_, game) => [
      seatOf(HANA, 0),
      { name: createHash("md5").update(String(game)).digest("hex"), place: 1 },
    ]);
    const veteran = await familyPhone(world, [HANA], games);
    assert.ok((await carriedLink(veteran)).length > 1732);
    assert.equal(await veteran.page.locator(".qr").count(), 0);
  },
});
