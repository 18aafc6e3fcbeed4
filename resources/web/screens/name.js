import { button, lineForm } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { recall, remember } from "../kit/memory.js";
import { appAddress, relayRoot } from "../net/address.js";
import { reasonText, t } from "../text/text.js";
import { framed } from "./frame.js";

const NAME_LENGTH = 32;

/**
 * @param {{ code?: string, host?: string, problem?: string }} about The invitation, and why the last name failed.
 * @param {() => void} done
 * @param {() => void} back For a guest who came from another screen, and not by a link.
 * @returns {View}
 */
export function nameScreen({ code, host, problem }, done, back) {
  const { form, input } = lineForm(
    {
      id: "name",
      maxlength: NAME_LENGTH,
      placeholder: t("name.default"),
      autocomplete: "nickname",
      enterkeyhint: "go",
      autofocus: matchMedia("(pointer: fine)").matches,
    },
    button(t(code ? "name.join" : "name.save"), undefined, { class: "primary" }),
    (name) => {
      // A child who cannot write yet just presses the button.
      remember("name", name || t("name.default"));
      done();
    },
  );
  input.value = recall("name") ?? "";
  form.classList.add("card", "stack");
  form.prepend(h("label", { for: "name" }, t("name.ask")));
  if (problem) input.after(h("p.problem", { role: "alert" }, reasonText(problem)));
  const other =
    code && location.pathname !== relayRoot.pathname
      ? h("a.button.quiet", { href: appAddress(code) }, icon("app"), t("app"))
      : button(t("back"), back, { icon: "back", class: "quiet" });
  return { element: framed(t("title"), host ? t("name.invited", { host }) : t("tagline"), form, other) };
}
