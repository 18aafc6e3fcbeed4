import { button } from "../kit/controls.js";
import { isLinkOnly } from "../net/facts.js";
import { reasonText, t } from "../text/text.js";
import { framed } from "./frame.js";

/** @import { Key } from "../text/text.js" */

/** A heading, and the label for trying again where that can help. @type {Record<string, [Key, Key?]>} */
const KINDS = {
  "unknown-code": ["notice.gone"],
  missing: ["notice.missing"],
  removed: ["notice.removed"],
  replaced: ["notice.replaced", "notice.here"],
  "seat-moved": ["notice.replaced", "notice.here"],
  "bad-pass": ["notice.pass", "notice.plainly"],
  "link-only": ["notice.refused"],
  left: ["notice.removed", "notice.return"],
};

/**
 * Says why the guest is not at a table.
 * @param {Routes} routes
 * @param {string} reason
 * @param {Outgoing} [retry]
 * @returns {View}
 */
export function noticeScreen(routes, reason, retry) {
  const [title, again] = KINDS[reason] ?? ["notice.refused", "notice.retry"];
  const tryAgain = () => {
    if (reason === "unsupported-protocol" || !retry) location.reload();
    // Only a pass has let this guest come without a name.
    else if (reason === "bad-pass") routes.enter(retry);
    else routes.table(retry);
  };
  const element = framed(
    t(title),
    reasonText(reason),
    again && button(t(again), tryAgain, { class: "primary" }),
    !isLinkOnly && button(t("notice.home"), routes.home, { class: again ? undefined : "primary" }),
  );
  element.classList.add("notice");
  return { element };
}
