import { t, tn } from "./text.js";

const DAY = 24 * 60 * 60 * 1000;
const WEEK = 7;

/** @param {number} time */
const midnightOf = (time) => new Date(time).setHours(0, 0, 0, 0);

/** `today`, `3 days ago` or a date. The browser's own words for these have kanji. @param {number} time */
export function dayText(time) {
  const { lang } = document.documentElement;
  const days = Math.round((midnightOf(Date.now()) - midnightOf(time)) / DAY);
  if (days <= 0) return t("Today");
  if (days === 1) return t("Yesterday");
  return days < WEEK
    ? tn("%n day ago", "%n days ago", days)
    : new Date(time).toLocaleDateString(lang === "en" ? undefined : lang);
}

/** `09:05`. @param {number} time */
export const timeText = (time) => new Date(time).toTimeString().slice(0, 5);
