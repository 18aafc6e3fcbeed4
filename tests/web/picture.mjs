// Takes the manual's picture of a game on a phone: node tests/web/picture.mjs FILE

import { launchBrowser } from "./support/browser.mjs";
import { Phone } from "./support/phone.mjs";
import { startRelay } from "./support/relay.mjs";

const ROUNDS = 8;

const [browser, relay] = await Promise.all([launchBrowser(), startRelay()]);
try {
  const phone = await Phone.open(browser, { viewport: { width: 360, height: 640 } });
  await phone.page.goto(relay.url);
  await phone.playCpu("Easy");
  for (let round = 0; round < ROUNDS; round++) await phone.playTurn();
  await phone.reaches({ ply: 2 * ROUNDS, "your-turn": true });
  await phone.page.screenshot({ path: process.argv[2] });
} finally {
  await browser.close();
  await relay.kill();
}
