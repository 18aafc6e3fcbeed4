"""make_words.py LCONVERT FOLDER CATALOGUE...: what the programs and the page read of the catalogues.

FOLDER gets languages.json, with each language's own name, and TAG.json, with the page's words.
resources/web/text/text.js reads the second.
"""

import json
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

OWN_NAME = "this language's own name\x04English"


def messages(lconvert, catalogue):
    """Each finished message's key and text, and whether the page uses it."""
    xml = subprocess.run([lconvert, "-of", "ts", catalogue], check=True, stdout=subprocess.PIPE).stdout
    for message in ElementTree.fromstring(xml).iter("message"):
        key, translation = message.findtext("source"), message.find("translation")
        text = [form.text for form in translation] or translation.text
        if message.get("numerus"):
            key += "\0" + (message.findtext("extra-po-msgid_plural") or key)
        if context := message.findtext("comment"):
            key = f"{context}\x04{key}"
        if text and all(text) and not translation.get("type"):
            yield key, text, "phone" in message.findtext("extra-po-references", "")


def write(path, value):
    path.write_text(json.dumps(value, ensure_ascii=False, separators=(",", ":")), encoding="utf-8")


def main(lconvert, folder, *catalogues):
    languages = {Path(path).stem: list(messages(lconvert, path)) for path in catalogues}
    names = {"en": "English"}
    for tag, own in languages.items():
        names[tag] = next((text for key, text, _ in own if key == OWN_NAME), tag)
        # What a variant such as ja-Hrkt leaves out comes from its language.
        inherited = languages.get(tag.split("-")[0], [])
        write(Path(folder, f"{tag}.json"), {key: text for key, text, on_page in inherited + own if on_page})
    write(Path(folder, "languages.json"), names)


if __name__ == "__main__":
    main(*sys.argv[1:])
