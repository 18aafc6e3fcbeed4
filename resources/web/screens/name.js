import { button, lineForm } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { closeOnBack, forgetOnBack } from "../kit/history.js";
import { icon } from "../kit/icons.js";
import { closeSheet, showSheet } from "../kit/overlays.js";
import { remember } from "../memory/memory.js";
import { appAddress, relayRoot, tableAddress } from "../net/address.js";
import { facts } from "../net/facts.js";
import {
  changeCurrent,
  changePerson,
  cleanName,
  nameOf,
  personNamed,
  showsNothing,
  switchTo,
} from "../people/people.js";
import { easyKanaButton } from "../text/easy.js";
import { reasonText } from "../text/reasons.js";
import { t } from "../text/text.js";
import { framed } from "./frame.js";

/**
 * @param {string} action The button's label.
 * @param {string} name To begin with.
 * @param {(name: string) => string | void} done It may answer why the name will not do.
 * @param {{ optional?: boolean, problem?: string }} [options]
 */
export function nameForm(action, name, done, { optional, problem } = {}) {
  const note = h("p.problem", { role: "alert", hidden: !problem }, problem);
  const { form, input } = lineForm(
    {
      id: "name",
      maxlength: facts.nameLength,
      placeholder: optional && t("Guest"),
      autocomplete: "nickname",
      enterkeyhint: "go",
      autofocus: matchMedia("(pointer: fine)").matches,
    },
    button(action, undefined, { class: "primary" }),
    (typed) => {
      const isRefused = showsNothing(typed) && !(optional && typed === "");
      note.textContent = (isRefused ? reasonText("bad-name") : done(cleanName(typed))) || "";
      note.hidden = !note.textContent;
    },
  );
  input.value = name;
  input.after(note);
  form.classList.add("stack");
  form.prepend(h("label", { for: "name" }, t("What is your name?")));
  return form;
}

/** @param {Person} person @param {() => void} renamed */
export function askToRename(person, renamed) {
  const form = nameForm(t("OK"), person.name, (name) => {
    const other = personNamed(name);
    if (other && other.id !== person.id)
      return t(
        "%1 plays here already. If that is the same person, merge the two in Settings.",
        nameOf(other),
      );
    changePerson(person.id, { name });
    closeSheet();
    renamed();
  });
  showSheet(t("Your name"), () => [form]);
}

/** Nothing where the desktop game cannot be installed. @param {string} link */
export function appLink(link) {
  const href = appAddress(link);
  return href && h("a.button.quiet", { href }, icon("app"), t("Open in the app"));
}

/**
 * @param {{ code?: string, host?: string, problem?: string }} about The invitation, and why the last name failed.
 * @param {() => void} done
 * @param {() => void} back For a guest who came from another screen, and not by a link.
 * @returns {View}
 */
export function nameScreen({ code, host, problem }, done, back) {
  const introduce = (/** @type {string} */ name) => {
    const known = name && personNamed(name);
    if (known) switchTo(known);
    else if (name) changeCurrent({ name });
    // A child who cannot write yet just presses the button.
    else remember("nameless", true);
    done();
  };
  const options = { optional: true, problem: problem && reasonText(problem) };
  const form = nameForm(code ? t("Join") : t("OK"), "", introduce, options);
  form.classList.add("card");
  const cameByLink = code && location.pathname !== relayRoot.pathname;
  if (!cameByLink) closeOnBack(back);
  const element = framed(
    t("Diamond Game"),
    host ? t("%1 invites you to play", host) : t("Hop your pieces to the other side."),
    easyKanaButton("quiet"),
    form,
    cameByLink ? appLink(tableAddress(code)) : button(t("Back"), back, { icon: "back", class: "quiet" }),
  );
  element.classList.add("naming");
  return { element, close: () => forgetOnBack(back) };
}
