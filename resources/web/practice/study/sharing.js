// A game as a link or a file, and a position as a picture.

import { button } from "../../kit/controls.js";
import { closeSheet, toast } from "../../kit/overlays.js";
import { relayRoot } from "../../net/address.js";
import { isLinkOnly } from "../../net/facts.js";
import { shareLink } from "../../table/invite.js";
import { t } from "../../text/text.js";
import { linkData } from "../carry/packing.js";
import { recordFileName, saveFile } from "../parts.js";
import { pictureOf } from "./picture.js";

/** @import { Desk } from "../desk.js" */
/** @import { Workbook } from "./workbook.js" */

/** @param {Workbook} workbook */
async function shareGame(workbook) {
  const { shared } = (await workbook.explore(() => ({ share: true }))) ?? {};
  if (!shared) return;
  const data = await linkData(shared);
  if (!data) return toast(t("This game is too long for a link. Save it as a file instead."));
  shareLink(t("Share a link to this game"), {
    text: t("Diamond Game"),
    url: `${relayRoot.href}#replay=${data}`,
  });
}

/** @param {Desk} desk */
async function sharePicture(desk) {
  desk.zoom(false);
  const files = [new File([await pictureOf(desk.view.element)], "diamond-game.png", { type: "image/png" })];
  const save = () => saveFile(files[0].name, files[0]);
  if (!navigator.canShare?.({ files })) return save();
  navigator.share({ files }).catch((error) => error.name === "AbortError" || save());
}

/** @param {Workbook} workbook @param {Desk} desk */
export function sharingTiles(workbook, desk) {
  /** @param {string} label @param {import("../../kit/icons.js").IconName} icon @param {() => void} act */
  const tile = (label, icon, act) => {
    const onclick = () => {
      closeSheet();
      act();
    };
    return button(label, onclick, { icon });
  };
  const save = async () => {
    await workbook.settled;
    saveFile(recordFileName(Date.now()), workbook.source.record);
  };
  // A gate's address opens only for its own guests, and Safari compresses only from 16.4 on.
  const hasLinks = !isLinkOnly && "CompressionStream" in window;
  return [
    hasLinks && tile(t("Share a link to this game"), "share", () => shareGame(workbook)),
    tile(t("Share a picture"), "picture", () => sharePicture(desk)),
    tile(t("Save a file"), "save", save),
  ];
}
