import { button } from "../kit/controls.js";
import { hasFrontPage } from "../net/facts.js";
import { reasonText } from "../text/reasons.js";
import { t } from "../text/text.js";
import { framed } from "./frame.js";

/** A heading, and the label for trying again where that can help. @returns {Record<string, [string, string?]>} */
const kinds = () => ({
  "unknown-code": [t("This table isn't here")],
  missing: [t("Page not found")],
  removed: [t("You have left the table")],
  replaced: [t("You're playing somewhere else"), t("Play here instead")],
  "seat-moved": [t("You're playing somewhere else"), t("Play here instead")],
  "bad-pass": [t("This link no longer works"), t("Join the table anyway")],
  "cannot-run": [t("Diamond Game")],
  "link-only": [t("Couldn't join")],
  left: [t("You have left the table"), t("Back to the table")],
});

/**
 * Says why the guest is not at a table.
 * @param {Routes} routes
 * @param {string} reason
 * @param {Outgoing} [retry]
 * @returns {View}
 */
export function noticeScreen(routes, reason, retry) {
  const [title, again] = kinds()[reason] ?? [t("Couldn't join"), t("Try again")];
  const tryAgain = () => {
    if (reason === "unsupported-protocol" || !retry) location.reload();
    // Only a pass has let this guest come without a name.
    else if (reason === "bad-pass") routes.enter(retry);
    else routes.table(retry);
  };
  const element = framed(
    title,
    reasonText(reason),
    again && button(again, tryAgain, { class: "primary" }),
    hasFrontPage && button(t("Home"), routes.home, { class: again ? undefined : "primary" }),
  );
  element.classList.add("notice");
  return { element };
}
