// Reads the English in the source, and the catalogues that translate it.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { po } from "gettext-parser";
import ts from "typescript";

/** @typedef {{ msgid: string, msgctxt?: string, msgid_plural?: string }} English */
/** @typedef {English & { msgstr: string[], comments?: Record<string, string> }} Entry */
/** @typedef {{ tag: string, path: string, headers: Record<string, string>, entries: Entry[] }} Catalogue */

const ROOT = fileURLToPath(new URL("../../", import.meta.url));

/** @param {English} english */
export const keyOf = ({ msgid, msgctxt = "" }) => `${msgid}\x04${msgctxt}`;

/** @param {string} path @returns {Omit<Catalogue, "tag">} */
function readPo(path) {
  const { headers, translations } = po.parse(readFileSync(path));
  const entries = Object.values(translations).flatMap(Object.values);
  return { path, headers, entries: entries.filter(({ msgid }) => msgid) };
}

/** @returns {Catalogue[]} */
export function catalogues() {
  const folder = join(ROOT, "resources/words");
  const names = readdirSync(folder).filter((name) => name.endsWith(".po"));
  return names.map((name) => ({ tag: basename(name, ".po"), ...readPo(join(folder, name)) }));
}

/** Every `tr()` under a folder, whatever its class. @param {string} lupdate @param {string} folder @returns {English[]} */
function inCpp(lupdate, folder) {
  const scratch = mkdtempSync(join(tmpdir(), "diamond-"));
  const found = join(scratch, "found.po");
  execFileSync(lupdate, ["-silent", "-extensions", "cpp,h", join(ROOT, folder), "-I", ROOT, "-ts", found]);
  const { entries } = readPo(found);
  rmSync(scratch, { recursive: true });
  return entries.map(({ msgid, msgctxt = "", msgid_plural }) => {
    // lupdate writes `Class|second argument`.
    const second = msgctxt.split("|")[1] || undefined;
    if (!msgid_plural) return { msgid, msgctxt: second };
    if (!second) throw new Error(`A count needs both forms, as in tr("%n move", "%n moves", n): ${msgid}`);
    return { msgid, msgid_plural: second };
  });
}

/** What the first arguments of the functions in resources/web/text/text.js are. */
const CALLS = new Map([
  ["t", ["msgid"]],
  ["tc", ["msgctxt", "msgid"]],
  ["tn", ["msgid", "msgid_plural"]],
]);

/** @param {ts.Node} node @returns {English[]} */
function inScript(node) {
  const inside = node.getChildren().flatMap(inScript);
  if (!ts.isCallExpression(node) || !CALLS.has(node.expression.getText())) return inside;
  const fields = CALLS.get(node.expression.getText()).map((field, index) => {
    const argument = node.arguments[index];
    if (!ts.isStringLiteralLike(argument))
      throw new Error(`The English must be spelt out: ${node.getText()}`);
    return [field, argument.text];
  });
  return [Object.fromEntries(fields), ...inside];
}

function inPage() {
  const paths = ts.sys.readDirectory(join(ROOT, "resources/web"), [".js"]);
  return paths.flatMap((path) =>
    inScript(ts.createSourceFile(path, readFileSync(path, "utf8"), ts.ScriptTarget.Latest, true)),
  );
}

/** What Linux's menus and software centres show. translate_metadata.py translates the same lines. */
function inMetadata() {
  const lines = /^(?:Name|GenericName|Comment|Keywords)=(.+)$|^ *<(?:name|summary|p|comment)>(.+)<\/\w+>$/gm;
  const paths = ts.sys.readDirectory(join(ROOT, "packaging/linux"), [".desktop", ".xml"]);
  const found = paths.flatMap((path) => [...readFileSync(path, "utf8").matchAll(lines)]);
  return found.map(([, value, content]) => ({ msgid: value ?? content }));
}

/**
 * The entries that a catalogue must have, untranslated and in its order. They name a client and no file,
 * so that moving code changes no catalogue.
 * @param {string} lupdate
 * @returns {Entry[]}
 */
export function template(lupdate) {
  const ownName = { msgctxt: "this language's own name", msgid: "English" };
  const clients = {
    desktop: [ownName, ...inCpp(lupdate, "ui"), ...inMetadata()],
    phone: [...inCpp(lupdate, "net/web"), ...inPage()],
  };
  const entries = new Map();
  for (const [client, texts] of Object.entries(clients))
    for (const english of texts) {
      const entry = entries.get(keyOf(english)) ?? { ...english, clients: new Set() };
      if (entry.msgid_plural !== english.msgid_plural) throw new Error(`Its plurals differ: ${entry.msgid}`);
      entry.clients.add(client);
      entries.set(keyOf(english), entry);
    }
  return [...entries.keys()].sort().map((key) => {
    const { clients: users, ...english } = entries.get(key);
    return { ...english, msgstr: [], comments: { reference: [...users].join(" ") } };
  });
}

/** @param {Catalogue} catalogue */
export const pluralCount = ({ headers }) => Number(/nplurals=(\d)/.exec(headers["Plural-Forms"])?.[1] ?? 2);

/** The catalogue's text with the template's entries, and no others. @param {Catalogue} catalogue @param {Entry[]} wanted */
export function updated(catalogue, wanted) {
  const known = new Map(catalogue.entries.map((entry) => [keyOf(entry), entry]));
  const entries = wanted.map((entry) => {
    const old = known.get(keyOf(entry));
    const length = entry.msgid_plural ? pluralCount(catalogue) : 1;
    const flags = [old?.comments?.flag?.includes("fuzzy") && "fuzzy", /%\d/.test(entry.msgid) && "qt-format"];
    return {
      ...entry,
      msgstr: Array.from({ length }, (_, form) => old?.msgstr[form] ?? ""),
      comments: {
        ...entry.comments,
        translator: old?.comments?.translator,
        flag: flags.filter(Boolean).join(", "),
      },
    };
  });
  // Without this header of their own, Qt's tools keep only the first form of each plural.
  const headers = { ...catalogue.headers, "X-Language": catalogue.tag.replace("-", "_") };
  const translations = { "": Object.fromEntries(entries.map((entry) => [`#${keyOf(entry)}`, entry])) };
  return po.compile({ charset: "utf-8", headers, translations }, { foldLength: 0 });
}
