// The copy of the page that worker.js keeps for flight mode, and its updates. Browsers allow it only over https.

import { everyone } from "../people/people.js";
import { assetAddress, relayRoot, scriptAddress } from "./address.js";
import { pageLanguage, playsInPage } from "./facts.js";

let registeredAddress = "";
let isWatching = false;
let isOutdated = false;

/** A new address installs the worker again, which then copies only the words that it lacks. */
function workerAddress() {
  const address = new URL("worker.js", relayRoot);
  const tags = new Set([pageLanguage, ...everyone().flatMap(({ language }) => language ?? [])]);
  for (const tag of [...tags].sort()) address.searchParams.append("language", tag);
  return address;
}

/** Makes the copy, unless there is one. */
export function keepOfflineCopy() {
  const { serviceWorker } = navigator;
  const address = workerAddress();
  if (!serviceWorker || address.href === registeredAddress) return;
  registeredAddress = address.href;
  // Without a copy, the page only needs its server. The next visit to Home tries again.
  serviceWorker.register(scriptAddress(address)).catch(() => (registeredAddress = ""));
  if (isWatching) return;
  isWatching = true;
  const folder = assetAddress("./").href;
  const introduce = () => serviceWorker.controller?.postMessage(folder);
  introduce();
  serviceWorker.oncontrollerchange = () => {
    // Only a worker that has come after this page can be of a later release.
    serviceWorker.onmessage = ({ data }) => (isOutdated = data !== folder);
    introduce();
  };
  // On a home screen, the page may not be loaded anew for weeks.
  addEventListener("visibilitychange", () => {
    if (!document.hidden) serviceWorker.ready.then((known) => known.update()).catch(() => {});
  });
}

/** They are some 5 MB, which nobody should pay for unasked. Most browsers do not tell Wi-Fi from mobile data. */
function wantsEveryNet() {
  const { type, saveData } = /** @type {any} */ (navigator).connection ?? {};
  return (
    !saveData && (["wifi", "ethernet"].includes(type) || matchMedia("(display-mode: standalone)").matches)
  );
}

/** Nothing is lost by a reload here, so this is where an update takes over. */
export function atFrontPage() {
  if (isOutdated) location.reload();
  keepOfflineCopy();
  if (playsInPage && wantsEveryNet())
    navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage("nets"));
}
