import assert from "node:assert/strict";
import { familyPhone, HANA, KEN, recordsOn, rename, seatOf } from "./support/family.mjs";
import { figuresOf } from "./support/pupil.mjs";
import { scenarios } from "./support/scenario.mjs";

const ONE_STAR = "You beat Chick! With a hint, an undo or a head start, a win earns one star.";

async function onSmallBoard(world) {
  const phone = await world.phone();
  await phone.page.goto(world.relay.url);
  await phone.press("Play a CPU", /2 players/);
  await phone.page.getByRole("combobox", { name: "Board" }).selectOption("diamond6");
  return phone;
}

/** Even the first rung may have a lucky game. Gives the number of games played. */
async function playUntilWon(phone) {
  for (let games = 1; games < 6; games++) {
    const places = await phone.playOut();
    if (places.split(" ")[0] === ["red", "yellow"][phone.heard.table.you]) return games;
    await phone.press("Play again");
    await phone.reaches({ phase: "playing" });
  }
  assert.fail("the first rung won every game");
}

async function resign(phone, ...label) {
  await phone.press("Menu", ...(label.length > 0 ? label : ["Resign", "Resign"]));
  await phone.page.locator(".results").waitFor();
}

/** The phone, as yellow, leaves a game that has just begun, and a CPU plays that many of its moves. */
async function letCpuStandIn(rival, phone, moves) {
  await phone.goAway();
  await rival.until(({ table }) => table.may.standIn?.includes(1));
  await rival.send({ type: "stand-in", seat: 1 });
  for (let move = 0; move < moves; move++) await rival.playTurn();
  await rival.until(({ scene }) => scene.choices);
}

scenarios("the ladder and progress", {
  async "beating the first rung earns its stars once, through a reload and in another tab"(world) {
    const phone = await onSmallBoard(world);
    await phone.press("Done", "Play");
    await playUntilWon(phone);
    const { table, scene } = phone.heard;
    assert.equal(table.seats[1 - table.you].rung, 1);
    const stars = scene.seats[1 - table.you].progress <= 80 ? 3 : 2;
    const news = stars === 3 ? "You beat Chick by a long way!" : "You beat Chick! Win by a longer way";
    await phone.sees(news);
    await phone.page.reload();
    await phone.sees(news);

    const tab = await world.tab(phone);
    await tab.page.goto(world.relay.url);
    await tab.press("Play a CPU");
    await tab.button(`Chick, Level 1, Stars: ${stars} of 3`).waitFor();
    // What was earned without a name stays with whoever then gives one.
    await tab.press("Back", "Settings");
    await rename(tab, "Aya");
    await tab.press("Back", "Progress");
    const { chain, ...figures } = await figuresOf(tab, "Aya");
    const moves = scene.seats[table.you].finished ? [scene.movers.split(table.you).length - 1] : [];
    assert.deepEqual(figures, { stars: `${stars} / 45`, wins: "1", puzzles: "0", fewest: moves.map(String) });
    assert.equal(Number(chain), scene.chains[table.you].path.length - 1);

    await tab.press("Back", "Settings", "Erase…", "Erase", "Back", "Progress");
    await phone.page.reload();
    await phone.page.locator(".results").waitFor();
    await tab.page.reload();
    assert.deepEqual(await figuresOf(tab, "Guest"), {
      stars: "0 / 45",
      wins: "0",
      puzzles: "0",
      chain: "–",
      fewest: [],
    });
  },

  async "a hint shows a legal move, and a win with it earns one star"(world) {
    const phone = await onSmallBoard(world);
    await phone.page.getByRole("combobox", { name: "Head start" }).selectOption("3");
    await phone.press("Done", "Play", "Hint");
    await phone.sees("With a hint, a win earns one star.");
    await phone.page.locator('.board:not([data-aim=""])').waitFor();
    const { hint, table } = phone.heard;
    assert.equal(await phone.page.locator(".board").getAttribute("data-aim"), hint.path.at(-1));
    assert.equal(table.seats[0].headStart, 3);
    await phone.tapHoles(hint.path.at(-1));
    await phone.reaches({ ply: 2 });
    await playUntilWon(phone);
    await phone.sees(ONE_STAR);
    await phone.page.goto(`${world.relay.url}/#ladder`);
    await phone.button("Chick, Level 1, Stars: 1 of 3").waitFor();
  },

  async "a win with one move by a stand-in earns one star"(world) {
    const rival = await world.bot("Rival");
    const { code } = (await rival.send({ type: "open", rules: "board=diamond6 players=3" })).table;
    const phone = await world.phone();
    await phone.join(`${world.relay.url}/t/${code}`, "Aya");
    await rival.send({ type: "seat", seat: 2, rung: 1 }, { type: "start" });
    await phone.reaches({ phase: "playing" });
    await letCpuStandIn(rival, phone, 1);
    await phone.press(/^Rival/);
    await phone.reaches({ ply: 3 });
    await rival.send({ type: "resign" });
    assert.match(await phone.playOut(), /^yellow /);
    await phone.sees(ONE_STAR);
    await phone.press("Menu", "Home", "Progress");
    const { stars, wins, fewest } = await figuresOf(phone, "Aya");
    assert.deepEqual({ stars, wins, fewest }, { stars: "1 / 45", wins: "1", fewest: [] });
  },

  async "a game that a stand-in won earns nothing"(world) {
    const [rival, phone] = await world.botGame();
    await letCpuStandIn(rival, phone, 2);
    await rival.send({ type: "resign" });
    await phone.sees("You win!", ".games");
    await phone.press("Progress");
    assert.equal((await figuresOf(phone, "Aya")).wins, "0");
    assert.equal(phone.heard.standing.standing.games, 0);
    assert.equal(await phone.page.locator(".tally li").count(), 0);
  },

  async "a guest who has only a table's link is told the running score"(world) {
    const rig = await world.startRig();
    const host = await world.bot("Host");
    const { code } = (await host.send({ type: "open" })).table;
    const phone = await world.phone();
    await phone.join(`http://127.0.0.1:${await rig.ask(`gate ${code}`)}/t/${code}`, "Aya");
    await host.send({ type: "start" }, { type: "resign" }, { type: "propose", topic: "rematch" });
    await phone.press("Yes");
    await phone.reaches({ phase: "playing" });
    await resign(phone);
    await phone.sees("1 – 1");
    await phone.sees("against Host");
    assert.equal(phone.heard.welcome.linkOnly, true);
  },

  async "nothing is locked, a rematch shows the score, and a loss never raises the suggestion"(world) {
    const phone = await onSmallBoard(world);
    await phone.press("Done", /^Tanuki/);
    await phone.sees("borrows your ladder");
    await phone.press("Play");
    await phone.reaches({ phase: "playing" });
    await resign(phone);
    await phone.press("Play again");
    await phone.reaches({ phase: "playing" });
    await resign(phone);
    await phone.sees("0 – 2");
    await phone.press("Play Chick");
    await phone.reaches({ phase: "playing" });
    assert.equal(phone.heard.table.seats[1].rung, 1);
  },

  async "Progress has the rating over time and each record, and the ladder offers an even game"(world) {
    const wins = [1, 2, 3].map((rung) => [seatOf(HANA, 0), { rung, place: 1, progress: 90 }]);
    const friends = ["Ｇｏｒｏ", "goro"].map((name, place) => [
      seatOf(HANA, place),
      { name, place: 1 - place },
    ]);
    const phone = await familyPhone(
      world,
      [HANA],
      [...wins, [seatOf(HANA, 1), { rung: 3, place: 0 }], ...friends],
    );
    await phone.press("Progress");
    await figuresOf(phone, "Hana");
    const { ratings, evenStarts } = phone.heard.standing.standing;
    await phone.page
      .getByRole("img", { name: `Rating over time: from ${ratings[0]} to ${ratings[3]}` })
      .waitFor();
    assert.deepEqual(await recordsOn(phone), [
      "goro: Won 1 · Lost 1",
      "Rabbit: Won 1 · Lost 1",
      "Frog: Won 1 · Lost 0",
      "Chick: Won 1 · Lost 0",
    ]);
    await phone.press("Back", "Play a CPU", /^Dragon/, /^Play with a head start/);
    await phone.reaches({ phase: "playing" });
    assert.ok(evenStarts[13] > 0);
    assert.equal(phone.heard.table.seats[0].headStart, evenStarts[13]);
  },

  async "two people are offered the head start that makes them even, at one screen and in a room"(world) {
    const losses = (rival) => Array(3).fill([seatOf(HANA, 1), rival]);
    const phone = await familyPhone(
      world,
      [HANA, KEN],
      [...losses(seatOf(KEN, 0)), ...losses({ name: "Grandpa", place: 0 })],
    );
    const startsEven = async () => {
      await phone.press(/^Make it even.*Hana: /, "Start");
      await phone.reaches({ phase: "playing" });
      const [own, other] = phone.heard.table.seats;
      assert.ok(own.headStart > 0 && !other.headStart);
    };
    await phone.press("Play together");
    await startsEven();
    await phone.press("Menu", "Home", "Invite friends");
    await phone.reaches({ phase: "waiting" });
    await (await world.bot("GRANDPA")).send({ type: "join", code: phone.heard.table.code });
    await startsEven();
  },

  async "practice earns nothing, and says so"(world) {
    const prepare = ({ page }) =>
      page.routeWebSocket(/\/ws$/, (socket) =>
        socket
          .connectToServer()
          .onMessage((text) => socket.send(text.replaceAll('"result":{', '"result":{"practice":true,'))),
      );
    const [rival, phone] = await world.botGame({ prepare });
    await rival.send({ type: "resign" });
    await phone.sees("This was practice, so it earns nothing.");
    await phone.press("Menu", "Home", "Progress");
    assert.equal((await figuresOf(phone, "Aya")).wins, "0");
  },

  async "the waiting room seats any rung with a head start"(world) {
    const host = await world.host();
    await host.atSeat(1);
    await host.page.getByRole("combobox", { name: "Add a CPU" }).selectOption("9");
    await host.sees("Owl", ".seat .name");
    await host.configure({ "Head start: Owl": "2" });
    await host.sees("Head start: Medium");
    await host.press("Start");
    await host.reaches({ phase: "playing" });
    assert.equal(host.heard.table.seats[1].rung, 9);
    assert.equal(host.heard.scene.seats[1].home, 4);
  },

  async "damaged entries, and those of a later version, are passed over and kept"(world) {
    const phone = await world.phone();
    const entries = {
      "diamond:/progress:game:A:0": "{",
      "diamond:/progress:game:B:0": '{"version":1,"racers":[null]}',
      "diamond:/progress:game:C:0": '{"version":3,"result":{"seats":[{"name":"","here":true,"place":0}]}}',
      "diamond:/progress:game:D:0": '{"version":2,"result":{"seats":7}}',
      "diamond:/progress:feat:puzzle:x:": '{"version":1,"kind":"puzzle","id":"x","person":""}',
    };
    await phone.page.goto(world.relay.url);
    await phone.page.evaluate((all) => void Object.assign(localStorage, all), entries);
    await phone.page.reload();
    await phone.press("Progress");
    const { wins, puzzles } = await figuresOf(phone, "Guest");
    assert.deepEqual([wins, puzzles], ["0", "1"]);
    await phone.press("Back", "Settings", "Erase…", "Erase");
    const left = await phone.page.evaluate(() =>
      Object.keys(localStorage).filter((key) => key.includes("progress:")),
    );
    assert.deepEqual(left.sort(), Object.keys(entries).slice(0, 4));
  },
});
