// Prints how soon the review and the engine first answer, when they think in the page: node tests/web/study-bench.mjs

import { setTimeout } from "node:timers/promises";
import { launchBrowser } from "./support/browser.mjs";
import { Phone } from "./support/phone.mjs";
import { startRelay } from "./support/relay.mjs";

const ROUNDS = 20;
const STEPS = 10;
/** In milliseconds: long enough for the engine to be deep in thought at each step. */
const BETWEEN_STEPS = 700;

/** Runs in the page: presses a button, and gives the milliseconds until something new matches each selector in turn. */
async function timesAfter(button, selectors) {
  const began = performance.now();
  const stale = new Set(document.querySelectorAll(".engine-line"));
  const times = [];
  button.click();
  for (const selector of selectors) {
    const hasCome = () => [...document.querySelectorAll(selector)].some((part) => !stale.has(part));
    while (!hasCome()) await new Promise((resolve) => window.setTimeout(resolve, 5));
    times.push(Math.round(performance.now() - began));
  }
  return times;
}

const [browser, relay] = await Promise.all([launchBrowser(), startRelay()]);
try {
  const phone = await Phone.open(browser, { viewport: { width: 360, height: 640 }, inPage: true });
  const time = (name, ...selectors) => phone.button(name).evaluate(timesAfter, selectors);
  await phone.page.goto(relay.url);
  await phone.playCpu("Normal");
  for (let round = 0; round < ROUNDS; round++) await phone.playTurn();
  await phone.press("Menu", "Resign", "Resign");
  const review = () => time("Review", ".graph", '.graph[aria-busy="false"]');
  console.log(`Review, first result and all: ${(await review()).join(" ")} ms`);
  await phone.press("Back");
  console.log(`The same, kept: ${(await review()).join(" ")} ms`);
  console.log(`Analysis, first lines: ${await time("Analysis", ".engine-line")} ms`);
  const steps = [];
  for (let step = 0; step < STEPS; step++) {
    await setTimeout(BETWEEN_STEPS);
    steps.push(await time("Previous move", ".engine-line"));
  }
  console.log(`After each step: ${steps.join(" ")} ms`);
} finally {
  await browser.close();
  await relay.kill();
}
