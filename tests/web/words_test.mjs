// The catalogues of resources/words/, held against the source of both clients.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { catalogues, keyOf, pluralCount, template } from "../../packaging/resources/catalogue.mjs";

const wanted = template(process.env.DIAMOND_LUPDATE ?? "lupdate");
const all = catalogues();
const textsOf = (tag) => all.find((each) => each.tag === tag).entries.flatMap(({ msgstr }) => msgstr);
const blanks = (text, pattern) => [...new Set(text.match(pattern))].sort();

for (const catalogue of all) {
  const { tag, headers, entries } = catalogue;

  test(`${tag} has the source's English and no other; if not, build the target update-words`, () => {
    const lines = (list) =>
      list.map((entry) => [keyOf(entry), entry.msgid_plural, entry.comments?.reference].join(" "));
    const [has, needs] = [lines(entries), lines(wanted)];
    const missing = needs.filter((line) => !has.includes(line));
    const stale = has.filter((line) => !needs.includes(line));
    assert.deepEqual({ missing, stale }, { missing: [], stale: [] });
  });

  test(`${tag} translates all of it`, () => {
    assert.equal(headers["X-Language"], tag.replace("-", "_"));
    const inherits = all.some((other) => tag.startsWith(`${other.tag}-`));
    const unfinished = entries.filter(({ msgid_plural, msgstr, comments }) => {
      if (inherits && comments.translator === "For adults") return false;
      const forms = msgid_plural ? pluralCount(catalogue) : 1;
      return msgstr.filter(Boolean).length !== forms || comments.flag?.includes("fuzzy");
    });
    assert.deepEqual(unfinished.map(keyOf), []);
  });

  test(`${tag} has the same blanks to fill as the English`, () => {
    for (const { msgid, msgid_plural: english = msgid, msgstr } of entries)
      for (const [form, text] of msgstr.entries()) {
        // Only the last form needs the count: another may say "a move".
        const pattern = form === msgstr.length - 1 ? /%[\dn]/g : /%\d/g;
        if (text) assert.deepEqual(blanks(text, pattern), blanks(english, pattern), text);
      }
  });

  test(`${tag} keeps the access keys and the file patterns, and answers yes or no in English`, () => {
    for (const { msgid, msgctxt, msgstr } of entries.filter((entry) => entry.msgstr[0])) {
      const [text] = msgstr;
      assert.equal(/&\S/.test(text), /&\S/.test(msgid), text);
      assert.deepEqual(blanks(text, /\(\*.*\)/g), blanks(msgid, /\(\*.*\)/g), text);
      if (msgctxt?.endsWith("yes or no")) assert.match(text, /^(yes|no)$/);
    }
  });
}

test("easy kana has no kanji, and spaces its phrases", () => {
  for (const text of textsOf("ja-Hrkt")) assert.doesNotMatch(text, /\p{Script=Han}|[ぁ-ん]{13}/u);
});

test("each language keeps to its glossary", () => {
  const page = readFileSync(new URL("../../docs/developers/glossary.md", import.meta.url), "utf8");
  const glossaries = [...page.matchAll(/^## .* terms \(`(.*)`\)$[^]*?^\|---.*\n((?:\|.*\n)+)/gm)];
  assert.equal(glossaries.length, page.match(/\| Not \|$/gm).length);
  for (const [, tag, rows] of glossaries) {
    const rejected = [...rows.matchAll(/\| ([^|\n]+) \|$/gm)].flatMap(([, last]) => last.split(/、|, /));
    assert.ok(rejected.length > 0, tag);
    for (const text of textsOf(tag))
      for (const spelling of rejected) assert.ok(!text.includes(spelling), `${spelling} in ${text}`);
  }
});
