// The page's module by itself, in the worker that the page runs it in.

import { readdirSync } from "node:fs";

export const NETS = readdirSync(new URL("../../../resources/weights", import.meta.url)).filter((name) =>
  name.endsWith(".bin"),
);

/** Gives a function from a line of the engine's protocol to its answer, and the milliseconds that it took. */
export async function engineIn(page, relay) {
  await page.goto(relay.url);
  const ask = await page.evaluateHandle(async (names) => {
    const beside = (name) => new URL(name, document.querySelector("script").src).href;
    const bytesAt = async (address) => (await fetch(address)).arrayBuffer();
    const policy = window.trustedTypes.createPolicy("test", { createScriptURL: beside });
    const worker = new Worker(policy.createScriptURL("module-worker.js"));
    const post = (message) =>
      new Promise((resolve) => {
        worker.onmessage = ({ data }) => resolve(data);
        worker.postMessage(message);
      });
    await post({ program: await bytesAt(beside("core.wasm")) });
    const nets = new Map();
    for (const name of names) nets.set(name, await bytesAt(`assets/${document.body.dataset.nets}/${name}`));
    return async (line) => {
      const began = performance.now();
      const { text } = await post({ call: "engine", text: line, nets: /^(go|fixed)/.test(line) && nets });
      return { text, milliseconds: performance.now() - began };
    };
  }, NETS);
  return (line) => ask.evaluate((call, text) => call(text), line);
}
