// Joins a table as a phone for each name, plays their seats by taps to the end, and prints each one's places:
// `green red=yellow`.

import { launchBrowser } from "./support/browser.mjs";
import { DEAD_LINK, Phone } from "./support/phone.mjs";

const [invite, ...names] = process.argv.slice(2);
if (names.length === 0) {
  console.error("usage: node phone-guest.mjs INVITE NAME...");
  process.exit(2);
}

const browser = await launchBrowser();
try {
  const phones = [];
  for (const name of names) {
    const phone = await Phone.open(browser);
    // A link with a pass brings the seat's name along.
    if (invite.includes("#seat=")) await phone.takeSeat(invite);
    else await phone.join(invite, name);
    phones.push(phone);
  }
  const places = await Promise.all(phones.map((phone) => phone.playOut()));
  for (const phone of phones) {
    phone.excuse(DEAD_LINK);
    if (phone.errors.length > 0) throw new Error(`The console shows errors:\n${phone.errors.join("\n")}`);
  }
  console.log(places.join("\n"));
} finally {
  await browser.close();
}
