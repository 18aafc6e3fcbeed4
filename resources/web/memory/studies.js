// Analyses, which stay until they are deleted; reviews, which can be made again; and where practice games began.

import { recall, remember } from "./memory.js";
import { Shelf } from "./shelf.js";
import { keys, read, write } from "./storage.js";

const VERSION = 1;
const analyses = new Shelf("analysis:", "analyses");
const REVIEW = "review:";
const KEPT_REVIEWS = 50;
const KEPT_ORIGINS = 20;

/** @param {string} id @returns {KeptAnalysis | undefined} */
export function keptAnalysis(id) {
  const kept = analyses.get(id);
  const isSound = [kept?.record, kept?.rules].every((text) => typeof text === "string");
  return kept?.version === VERSION && isSound && Array.isArray(kept.names) ? { ...kept, id } : undefined;
}

/** The latest first. */
export const keptAnalyses = () =>
  analyses
    .ids()
    .flatMap((id) => keptAnalysis(id) ?? [])
    .sort((a, b) => b.at - a.at);

/** @param {string} id @param {KeptAnalysis | undefined} analysis Nothing deletes it. @returns {boolean} Whether that outlasts the tab. */
export const keepAnalysis = (id, analysis) => analyses.put(id, analysis && { ...analysis, version: VERSION });

/** The core checks that it fits the game, and its own version. @param {string} id @returns {string | undefined} */
export function keptReview(id) {
  const entry = read(REVIEW + id);
  return entry?.version === VERSION && typeof entry.kept === "string" ? entry.kept : undefined;
}

/** @param {string} id @param {string} kept */
export function keepReview(id, kept) {
  write(REVIEW + id, { version: VERSION, kept, at: Date.now() });
  const newestFirst = keys()
    .filter((key) => key.startsWith(REVIEW))
    .map((key) => ({ key, at: read(key)?.at ?? 0 }))
    .sort((a, b) => b.at - a.at);
  for (const { key } of newestFirst.slice(KEPT_REVIEWS)) write(key, undefined);
}

/** @param {string} code A table's. */
export const originOf = (code) => recall("origins")?.[code];

/** @param {string} code @param {string} place */
export function keepOrigin(code, place) {
  const origins = Object.entries({ ...recall("origins"), [code]: place });
  remember("origins", Object.fromEntries(origins.slice(-KEPT_ORIGINS)));
}
