// Taking a person's progress to another device, and taking it in there.

import { button } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { closeSheet, refreshSheet, showSheet } from "../../kit/overlays.js";
import { qrPicture } from "../../kit/qr.js";
import { relayRoot } from "../../net/address.js";
import { counterpartOf, takeIn } from "../../people/merging.js";
import { currentPerson, nameOf } from "../../people/people.js";
import { personFace } from "../../progress/faces.js";
import { solvedCount } from "../../progress/puzzles.js";
import { shareLink } from "../../table/invite.js";
import { t } from "../../text/text.js";
import { chooseFile, saveFile } from "../parts.js";
import { linkData } from "./packing.js";
import { parcelOf, readFile } from "./parcel.js";
import { qrRows } from "./qr.js";

/** @param {Person} person */
function showParcel(person) {
  const parcel = parcelOf(person);
  const title = t("Carry my progress");
  /** @type {string | undefined} */
  let link;
  /** @type {SVGElement | undefined} */
  let code;
  const save = () => saveFile(`${nameOf(person)}.diamond-person`, parcel);
  showSheet(title, () => [
    code,
    h(
      "p",
      {},
      link
        ? t("Open the link on the other device, or keep the file. No game counts twice.")
        : t("Open the file on the other device, or keep it. No game counts twice."),
    ),
    link &&
      button(t("Send the link"), () => shareLink(title, { url: link ?? "" }), {
        icon: "share",
        class: "primary",
      }),
    button(t("Save a file"), save, { icon: "save", "data-key": "save" }),
  ]);
  linkData(parcel).then(
    (data) => {
      link = data && `${relayRoot.href}#person=${data}`;
      const rows = link && qrRows(link);
      if (rows) (code = qrPicture(rows)).classList.add("dense");
      refreshSheet();
    },
    // Safari compresses only from 16.4 on. The file is enough.
    () => {},
  );
}

/** Asks before anything is merged. @param {Routes} routes @param {Promise<CarriedProgress>} reading */
export async function offerToTakeIn(routes, reading) {
  const title = t("Bring progress here");
  try {
    const carried = await reading;
    const { person, games } = carried;
    const heir = counterpartOf(person);
    const agree = () => routes.playAs(takeIn(carried));
    showSheet(title, () => [
      h(
        "div.row",
        {},
        personFace(person),
        h(
          "span.grow",
          {},
          h("b.name", {}, nameOf(person)),
          h("small", {}, t("Games: %1 · Puzzles: %2", games.length, solvedCount(person))),
        ),
      ),
      h(
        "p",
        {},
        heir
          ? t("This joins what %1 has done here. No game counts twice.", nameOf(heir))
          : t("They are added to the people who play here."),
      ),
      h(
        "div.pair",
        {},
        button(t("Cancel"), closeSheet),
        button(t("Add"), agree, { icon: "check", class: "primary" }),
      ),
    ]);
  } catch (error) {
    showSheet(title, () => [h("p.problem", { role: "alert" }, /** @type {Error} */ (error).message)]);
  }
}

/** @param {Routes} routes */
export function carryCard(routes) {
  const open = () => chooseFile((file) => offerToTakeIn(routes, readFile(file)));
  return h(
    "section.card.stack",
    {},
    h("p.muted", {}, t("A browser may forget all this. Keep a copy, or take it to another device.")),
    button(t("Carry my progress"), () => showParcel(currentPerson()), { icon: "device" }),
    button(t("Open a progress file"), open, { class: "quiet" }),
  );
}
