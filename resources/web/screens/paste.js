// A link that the guest has pasted, with whatever text came around it.

import { button, lineForm } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { tableAddress } from "../net/address.js";
import { canHost } from "../net/facts.js";
import { t } from "../text/text.js";

const INVITE = /https?:\/\/[!-~]+?\/t\/([a-z\d]{4}-?[a-z\d]{4})(?![a-z\d])(#seat=[\w-]+)?/i;
const CODE = /^[a-z\d]{4}[- ]?[a-z\d]{4}$/i;
const CARRIED = /#((?:person|replay)=[\w-]*)/;

/** @param {string} typed */
const plainCode = (typed) => typed.replace(/[- ]/, "").toUpperCase();

/** @param {Routes} routes @param {string} pasted @returns {boolean} Whether it leads anywhere. */
function follow(routes, pasted) {
  const text = pasted.normalize("NFKC");
  const [link, code = "", pass] = text.match(INVITE) ?? [];
  const carried = text.match(CARRIED)?.[1];
  if (carried) routes.open(carried);
  else if (canHost && CODE.test(text)) routes.enter({ type: "join", code: plainCode(text) });
  else if (canHost && link?.startsWith(tableAddress("")) && !pass)
    routes.enter({ type: "join", code: plainCode(code) });
  // A table elsewhere has a page of its own.
  else if (link && parses(link)) location.assign(link);
  else return false;
  return true;
}

/** @param {string} link */
function parses(link) {
  try {
    return Boolean(new URL(link));
  } catch {
    return false;
  }
}

/** @param {Routes} routes */
export function pasteForm(routes) {
  const note = h(
    "p.problem",
    { role: "alert", hidden: true },
    t("That is not an invite link. Ask your friend to send it again."),
  );
  const field = {
    id: "link",
    placeholder: "https://…",
    autocomplete: "off",
    autocapitalize: "off",
    enterkeyhint: "go",
  };
  const { form } = lineForm(field, button(t("Join"), undefined, { class: "primary" }), (text) => {
    note.hidden = follow(routes, text);
  });
  form.classList.add("row");
  return h(
    "section.card.stack",
    {},
    h("label", { for: "link" }, h("b", {}, t("Paste an invite link"))),
    form,
    note,
  );
}
