// Prints how long a person waits for five CPUs that think in the page: node tests/web/pace-bench.mjs [LEVEL...]

import { launchBrowser } from "./support/browser.mjs";
import { Phone } from "./support/phone.mjs";
import { startRelay } from "./support/relay.mjs";

const ROUNDS = 10;
const levels = process.argv.length > 2 ? process.argv.slice(2) : ["Normal", "Hard"];

/** Runs in the page. A wait lasts from the tap that moves until the player's pieces beckon again. */
function watchWaits() {
  localStorage.setItem("diamond:/rules", '"players=6"');
  window.waits = [];
  let tappedAt;
  addEventListener("pointerup", ({ timeStamp }) => (tappedAt = timeStamp));
  new MutationObserver(() => {
    const due = `main[data-ply="${6 * (window.waits.length + 1)}"] .movable`;
    if (document.querySelector(due)) window.waits.push(Math.round(performance.now() - tappedAt));
  }).observe(document, { childList: true, subtree: true, attributeFilter: ["data-ply"] });
}

const [browser, relay] = await Promise.all([launchBrowser(), startRelay()]);
try {
  for (const level of levels) {
    const viewport = { width: 360, height: 640 };
    const phone = await Phone.open(browser, { viewport, reducedMotion: "no-preference", inPage: true });
    await phone.page.addInitScript(watchWaits);
    await phone.page.goto(relay.url);
    await phone.playCpu(level);
    for (let round = 1; round <= ROUNDS; round++) {
      await phone.playTurn();
      await phone.page.waitForFunction((count) => window.waits.length >= count, round, { polling: 200 });
    }
    console.log(`${level}: ${await phone.page.evaluate(() => window.waits.join(" "))} ms`);
    await phone.page.context().close();
  }
} finally {
  await browser.close();
  await relay.kill();
}
