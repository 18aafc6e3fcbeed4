// Shows one screen in every language, without the steps that led to it.
// The page is given a catalogue of marks, which say what text stands where, and with what values.

import { fileURLToPath } from "node:url";

/** The language whose words the marks replace. */
export const MARKED = "ja";

const [OPEN, THEN, CLOSE] = "\ue000\ue001\ue002";

function markOf(key, index) {
  const isPlural = key.includes("\0");
  const values = [...new Set(key.match(/%\d/g))].sort();
  const mark = OPEN + [index, ...(isPlural ? ["%n"] : []), ...values].join(THEN) + CLOSE;
  return isPlural ? [mark] : mark;
}

/** Runs in the page, and translates with the page's own text.js. */
async function makeSpeaker([keys, tags, [open, then, close]]) {
  const { body, documentElement: root } = document;
  const languages = {};
  for (const tag of tags) {
    const text = await import(`/source/text/text.js?${tag}`);
    body.style.cssText = "";
    await text.loadWords([tag]);
    if (root.lang !== tag) throw new Error(`The page has no words in ${tag}.`);
    languages[tag] = { ...text, typography: body.style.cssText };
  }

  const innermost = new RegExp(`${open}([^${open}${close}]*)${close}`);
  function translated(text, language) {
    const mark = innermost.exec(text);
    if (!mark) return text;
    const [index, ...values] = mark[1].split(then);
    const key = keys[index];
    const words = key.includes("\0")
      ? language.tn(...key.split("\0"), Number(values[0]), ...values.slice(1))
      : key.includes("\x04")
        ? language.tc(...key.split("\x04"), ...values)
        : language.t(key, ...values);
    return translated(
      text.replace(mark[0], () => words),
      language,
    );
  }

  return (tag) => {
    const found = document.evaluate(`//body//text() | //body//@aria-label | //body//@placeholder`, body);
    const marked = [];
    for (let node; (node = found.iterateNext());)
      if (node.nodeValue.includes(open)) marked.push([node, node.nodeValue]);
    const { cssText } = body.style;
    for (const [node, text] of marked) node.nodeValue = translated(text, languages[tag]);
    root.lang = tag;
    body.style.cssText += languages[tag].typography;
    // Only Japanese offers easy kana here.
    for (const offer of body.querySelectorAll(".kana, .tiles [lang]"))
      offer.style.display = tag.startsWith("ja") ? "" : "none";
    return () => {
      for (const [node, text] of marked) node.nodeValue = text;
      body.style.cssText = cssText;
    };
  };
}

/**
 * Opens an address on a phone whose person speaks MARKED. Returns a function in the page that puts the screen
 * into one of the languages, and returns the function that undoes that.
 */
export async function openMarked({ page }, address, tags) {
  // Lest a load that is under way take the marks, or the address differ only after its `#`.
  await page.goto("about:blank");
  let keys, assets;
  const fetched = async (url) => (await fetch(url)).json();
  await page.route(`**/assets/*/words/${MARKED}.json`, async (route) => {
    assets = new URL("..", route.request().url());
    keys = Object.keys(await fetched(route.request().url()));
    await route.fulfill({ json: Object.fromEntries(keys.map((key, index) => [key, markOf(key, index)])) });
  });
  await page.route("**/source/**", async (route) => {
    const path = new URL(route.request().url()).pathname.replace("/source/", "");
    // text.js looks for the words near its own address.
    const words = path.match(/words\/.*\.json$/)?.[0];
    if (words) return route.fulfill({ json: await fetched(new URL(words, assets)) });
    return route.fulfill({ path: fileURLToPath(new URL(`../../../resources/web/${path}`, import.meta.url)) });
  });
  await page.goto(address);
  await page.locator("main").waitFor();
  return page.evaluateHandle(makeSpeaker, [keys, tags, [OPEN, THEN, CLOSE]]);
}
