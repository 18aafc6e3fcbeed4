// The easy-kana setting. Its words are fetched only for those who have chosen it.

import { button } from "../kit/controls.js";
import { recall, remember } from "../memory/memory.js";
import { addWords } from "./text.js";

/** Settles once the page has the words that it will speak. */
export async function loadEasyKana() {
  if (!recall("easyKana")) return;
  // A game in the standard words is better than no game.
  const fetched = await import("./kana/kana.js").catch(() => undefined);
  if (!fetched) return;
  addWords({ en: fetched.kana, ja: fetched.kana });
  document.documentElement.lang = "ja-Hrkt";
}

/** It goes by its own name, so that it can be found from any language. @param {string} [look] A class. */
export function easyKanaButton(look) {
  const isOn = Boolean(recall("easyKana"));
  const toggle = () => {
    remember("easyKana", !isOn);
    location.reload();
  };
  return button("やさしい にほんご", toggle, {
    icon: isOn ? "check" : "chat",
    class: look,
    lang: "ja-Hrkt",
    "aria-pressed": String(isOn),
  });
}
