// The ways into the study: by an address, or over a table.

import { h } from "../../kit/dom.js";
import { closeOnBack, forgetOnBack, replaceAddress } from "../../kit/history.js";
import { clearToast, closeSheet } from "../../kit/overlays.js";
import { rememberInTab } from "../../memory/memory.js";
import { canHost, playsInPage } from "../../net/facts.js";
import { Tutor } from "../../net/tutor.js";
import { isYou } from "../../people/seats.js";
import { recordWith } from "../../progress/ledger.js";
import { chosenRules } from "../../screens/setup.js";
import { seatName } from "../../text/names.js";
import { t } from "../../text/text.js";
import { Study } from "./screen.js";
import { newId, sourceInLink, sourceWith } from "./sources.js";

/** @import { Stay } from "../../net/stay.js" */

/** @param {Study} study */
async function newBoard(study) {
  const { record = "" } = await study.tutor.ask({ type: "arrange", rules: chosenRules() });
  const source = { id: newId(), record };
  rememberInTab("source", source);
  replaceAddress(`#analysis/${source.id}`);
  return source;
}

/** @param {Routes} routes @param {string} place @returns {View} */
export function studyAt(routes, place) {
  const [kind, key, at] = place.split(/[=/]/);
  const study = new Study(routes, (from) => routes.open(from ?? "history"));
  const source = key && sourceWith(key);
  if (kind === "replay")
    sourceInLink(key.match(/^[\w-]*/)?.[0] ?? "").then(
      (linked) => study.open(linked),
      () => study.fail(t("This link holds no game, or it is incomplete.")),
    );
  else if (!key) newBoard(study).then((fresh) => study.open(fresh, 0));
  else if (source) study.open(source, kind === "analysis" ? Number(at) || 0 : undefined);
  else study.fail(t("This game is not kept in this browser."));
  return study;
}

/** It lies over its table, whose seat and chat stay as they are. @param {Routes} routes @param {Stay} stay */
export function showReview(routes, stay) {
  const { sight } = stay;
  if (sight?.table.phase !== "over" || stay.sharer) return;
  const { table, scene } = sight;
  const opener = document.activeElement;
  const close = () => {
    forgetOnBack(close);
    rememberInTab("reviewed", undefined);
    stay.sharer = undefined;
    study.close();
    layer.remove();
    if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
  };
  const study = new Study(routes, close, false);
  const layer = h("div.review", {}, study.element);
  layer.onkeydown = (event) => void (event.key === "Escape" && !event.defaultPrevented && close());
  closeSheet();
  clearToast();
  document.body.prepend(layer);
  closeOnBack(close);
  rememberInTab("reviewed", `${table.code}-${table.epoch}`);
  study.element.focus();

  const id = scene.result?.id ?? `${table.code}-${table.epoch}`;
  // This phone spares the table's host the work, where it can. What it has of a game that went on may be an earlier ending.
  const record = playsInPage && !table.playedOn ? recordWith(id) : undefined;
  const shared = record ? undefined : new Tutor((request) => stay.tell(request), study.troubled);
  const down = () => shared && study.troubled(stay.trouble);
  stay.sharer = { up: () => shared?.up(), down, takes: (frame) => Boolean(shared?.takes(frame)), close };
  const subject = {
    id,
    record,
    names: table.seats.map((_, seat) => seatName(table, seat)),
    you: table.yours.filter((seat) => isYou(table, seat)),
    yours: table.yours,
    end: sight,
  };
  study.lieOver(subject, shared, () => (playsInPage || canHost ? sourceWith(id) : undefined));
  down();
}
