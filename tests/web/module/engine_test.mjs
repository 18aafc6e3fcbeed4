import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { engineIn } from "../support/module.mjs";
import { programNamed } from "../support/relay.mjs";
import { scenarios } from "../support/scenario.mjs";

const VECTORS = new URL("../../core/vectors/", import.meta.url);
/** The vectors leave open the order of moves, and an error's words. */
const plain = (line) =>
  line.startsWith("moves") ? line.split(" ").sort().join(" ") : line.replace(/^error .*/, "error");
const linesOf = (text) => text.split(/\r?\n/).filter(Boolean);

scenarios("the module in a browser", {
  async "it gives the answers of the rule vectors, and searches and moves as the native engine does"(world) {
    const ask = await engineIn((await world.phone({ inPage: true })).page, world.relay);
    const answersTo = async (lines) => {
      const answers = [];
      for (const line of lines) answers.push(...linesOf((await ask(line)).text));
      return answers;
    };
    const vectors = readdirSync(VECTORS).flatMap((name) =>
      linesOf(readFileSync(new URL(name, VECTORS), "utf8")),
    );
    const expected = vectors.filter((line) => line.startsWith("> ")).map((line) => line.slice(2));
    assert.ok(expected.length > 50);
    const answers = await answersTo(vectors.filter((line) => !/^[#>]/.test(line)));
    assert.deepEqual(answers.map(plain), expected.map(plain));

    // tests/core/training/trainer_test.cpp pins the trainer's count.
    const [nodes] = String(execFileSync(programNamed("diamond-trainer"), ["fixed-search"])).split(" ");
    assert.deepEqual(await answersTo(["fixed-search"]), [`${nodes} nodes, with wasm kernels`]);

    const games = ["players=2", "players=3", "board=classic"].flatMap((rules) => [
      `rules ${rules}`,
      ...[1, 5, 9, 13].flatMap((rung) => [`level ${rung}`, `seed ${rung}`, "go"]),
    ]);
    const native = execFileSync(programNamed("diamond-engine"), { input: games.join("\n") });
    assert.deepEqual(await answersTo(games), linesOf(String(native)));
  },
});
