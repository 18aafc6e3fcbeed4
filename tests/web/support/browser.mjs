import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** A name for the loopback address that, like an address on a LAN, is no secure context. */
export const LAN_HOST = "lan.test";

/** The headless shell takes a third less CPU, but cannot install a page or show a notification. */
function findChromium(isWhole) {
  const names = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];
  if (!isWhole) names.unshift("chromium-headless-shell");
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
    names.map((name) => join(folder, name)),
  );
  const onWindows = [process.env.ProgramFiles, process.env.LOCALAPPDATA]
    .filter(Boolean)
    .map((folder) => join(folder, "Google/Chrome/Application/chrome.exe"));
  const places = [...onPath, ...onWindows, "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"];
  const found = process.env.CHROMIUM ?? places.find(existsSync);
  if (!found) throw new Error("These tests need Chromium: install it, or set CHROMIUM to its path.");
  return found;
}

/** What would add to the cost of every phone. This list takes the place of Playwright's own. */
const COSTLY_FEATURES = [
  ...["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "InitialWebUI", "Translate", "MediaRouter"],
  ...["SpareRendererForSitePerProcess", "AudioServiceOutOfProcess", "RenderDocument", "PaintHolding"],
];

/** Fewer processes, which wake each other less often. */
const THRIFT = [
  "--in-process-gpu",
  "--disable-software-rasterizer",
  "--disable-site-isolation-trials",
  "--enable-features=NetworkServiceInProcess2,CDPScreenshotNewSurface",
];

/** With a `profile`, it is the one context of a browser that keeps its data in that folder. */
export async function launchBrowser(profile, contextOptions, isWhole = Boolean(profile)) {
  const { chromium } = await import("playwright-core").catch((cause) => {
    throw new Error("These tests need playwright-core: run `npm ci` in the project's folder.", { cause });
  });
  const options = {
    executablePath: findChromium(isWhole),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--no-proxy-server",
      "--audio-buffer-size=8192",
      `--disable-features=${COSTLY_FEATURES}`,
      ...(isWhole ? [] : THRIFT),
      // Chromium looks up its maker's services by itself, and the tests are to contact no outside host.
      `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1, MAP *.com ~NOTFOUND`,
    ],
  };
  return profile
    ? chromium.launchPersistentContext(profile, { ...options, ...contextOptions })
    : chromium.launch(options);
}
