// Where a record to study comes from.

import { button } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { showSheet } from "../../kit/overlays.js";
import { recallInTab, rememberInTab } from "../../memory/memory.js";
import { keepAnalysis, keptAnalysis } from "../../memory/studies.js";
import { randomLetters } from "../../net/tables.js";
import { Tutor } from "../../net/tutor.js";
import { recordWith } from "../../progress/ledger.js";
import { t } from "../../text/text.js";
import { textIn, textInLink } from "../carry/packing.js";
import { chooseFile, troubleText } from "../parts.js";
import { unreadableText } from "./words.js";

/** A longer record is refused unread. */
const MOST_BYTES = 1024 * 1024;

export const newId = () => randomLetters(10);

/** What has been made of it, if anything, and else what it was. @param {string} id @returns {Source | undefined} */
export function sourceWith(id) {
  const [opened, record, kept] = [recallInTab("source"), recordWith(id), keptAnalysis(id)];
  // The game has been played on since. The analysis of its earlier ending becomes one of its own.
  if (kept && record && kept.base !== record) {
    const isStored = keepAnalysis(`${id}-${kept.at}`, { ...kept, base: undefined });
    if (isStored) keepAnalysis(id, undefined);
  }
  return keptAnalysis(id) ?? (opened?.id === id ? opened : record ? { id, record, base: record } : undefined);
}

/** The same link leads to the same work. @param {string} data What followed `#replay=`. @returns {Promise<Source>} */
export async function sourceInLink(data) {
  // The data ends in zlib's checksum of the record.
  const id = `link-${data.length}-${data.slice(-8)}`;
  return sourceWith(id) ?? { id, record: await textInLink(data, MOST_BYTES) };
}

/** @param {Routes} routes @param {Source} source @param {number} [at] */
export function openAnalysis(routes, source, at = 0) {
  rememberInTab("source", source);
  routes.open(`analysis/${source.id}/${at}`);
}

/** A record that cannot be read stays in its field, to be mended. @param {Routes} routes */
export function askForRecord(routes) {
  const field = /** @type {HTMLTextAreaElement} */ (
    h("textarea", { rows: 6, "aria-label": t("Paste a record"), placeholder: t("Paste a record") })
  );
  const note = h("p.problem", { role: "alert", hidden: true });
  const say = (text = "") => {
    note.textContent = text;
    note.hidden = !text;
  };
  async function open() {
    const link = field.value.match(/#(replay=[\w-]*)/)?.[1];
    if (link) return routes.open(link);
    const tutor = Tutor.dial((trouble) =>
      field.isConnected ? say(trouble && troubleText(trouble)) : tutor.close(),
    );
    const refused = (/** @type {RefusedFrame} */ refusal) => {
      tutor.close();
      say(unreadableText(refusal));
    };
    const { record } = await tutor.ask({ type: "explore", record: field.value }, refused);
    tutor.close();
    if (field.isConnected) openAnalysis(routes, { id: newId(), record });
  }
  const openFile = (/** @type {File} */ file) =>
    textIn(file.stream(), MOST_BYTES).then(
      (text) => {
        field.value = text;
        open();
      },
      () => say(unreadableText({ reason: "too-large" })),
    );
  showSheet(t("Open a record"), () => [
    field,
    note,
    h(
      "div.pair",
      {},
      button(t("Choose a file"), () => chooseFile(openFile)),
      button(t("Open"), open, { class: "primary" }),
    ),
  ]);
}
