import { h } from "./dom.js";
import { icon } from "./icons.js";

/** @import { Props } from "./dom.js" */
/** @import { IconName } from "./icons.js" */

/**
 * @param {string} label
 * @param {(() => void) | undefined} onclick
 * @param {{ icon?: IconName } & Props} [options] The rest are attributes.
 */
export function button(label, onclick, { icon: name, ...props } = {}) {
  return h("button", { type: "button", onclick, ...props }, name && icon(name), h("span", {}, label));
}

/**
 * A button whose label only a screen reader or a resting mouse gets.
 * @param {IconName} name
 * @param {string} label
 * @param {(() => void) | undefined} onclick
 * @param {Props} [props]
 */
export function iconButton(name, label, onclick, props = {}) {
  return h(
    "button.round",
    { type: "button", onclick, "aria-label": label, title: label, ...props },
    icon(name),
  );
}

/**
 * @param {string} label
 * @param {[value: string, text: string][]} options
 * @param {string} chosen
 * @param {((value: string) => void) | undefined} choose Without it, the choice is shown but locked.
 */
export function select(label, options, chosen, choose) {
  const onchange = (/** @type {Event} */ event) =>
    choose?.(/** @type {HTMLSelectElement} */ (event.target).value);
  const entries = options.map(([value, text]) => h("option", { value, selected: value === chosen }, text));
  return h("select", { "aria-label": label, onchange, disabled: !choose }, entries);
}

/**
 * A form around one line of text.
 * @param {Props} props The field's attributes.
 * @param {HTMLElement} action Its submit button.
 * @param {(text: string) => void} submit
 */
export function lineForm(props, action, submit) {
  const input = /** @type {HTMLInputElement} */ (h("input", { type: "text", ...props }));
  input.onkeydown = (event) => {
    // The Enter that confirms a kana-kanji conversion must not submit. Safari marks it only by key code.
    if (event.key === "Enter" && (event.isComposing || event.keyCode === 229)) event.preventDefault();
  };
  action.setAttribute("type", "submit");
  const form = h("form", {}, input, action);
  form.onsubmit = (event) => {
    event.preventDefault();
    submit(input.value.trim());
  };
  return { form, input };
}
