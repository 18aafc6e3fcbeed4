// What the relay wrote into the page about itself, so that the page keeps no copy of a rule or a limit.

import { read } from "../memory/storage.js";

const { dataset } = document.body;

/** @type {Facts} */
export const facts = JSON.parse(dataset.facts ?? "");

/** A guest who came through a tunnel may visit one of the relay's tables, and ask nothing else of it. */
export const isLinkOnly = dataset.linkOnly === "true";

/** The page lies on a plain web host, and has no relay. */
export const isStatic = dataset.static === "true";

/** Whether the guest can open tables for other devices, and see the lobby. */
export const canHost = !isLinkOnly && !isStatic;

/** The smallest module that needs SIMD: it has only a type, of a function that takes a vector. */
const NEEDS_SIMD = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0]);

/** Whether the build has the module, and this browser can run it. */
export const playsInPage = dataset.module === "true" && Boolean(window.WebAssembly?.validate(NEEDS_SIMD));

const isStranger = dataset.screen === "gone" && !read("token");

export const hasFrontPage = !isLinkOnly || (playsInPage && !isStranger);

/** The script tells zh-TW from zh-CN. Chromium may add `@posix`. @param {string} tag */
function writingOf(tag) {
  try {
    const { language, script } = new Intl.Locale(tag.split("@")[0]).maximize();
    return `${language}-${script}`;
  } catch {
    // Some browsers pass on the system's `C`, which names no language.
    return tag;
  }
}

/** @param {string} wish */
const offeredFor = (wish) => dataset.languages?.split(" ").find((tag) => writingOf(tag) === writingOf(wish));

/** The one that the relay has picked from the browser's. A plain web host picks none. */
export const pageLanguage =
  (isStatic && navigator.languages.map(offeredFor).find(Boolean)) || document.documentElement.lang;

/** The numbers of seats that a game can have, the least first. */
export const SEAT_COUNTS = facts.options.find(({ key }) => key === "players")?.values.map(Number) ?? [];
export const MOST_SEATS = Math.max(...SEAT_COUNTS);

/** Whether a relay would take it. @param {Outgoing} request */
export const fitsFrame = (request) =>
  new TextEncoder().encode(JSON.stringify(request)).length <= facts.frameBytes;
