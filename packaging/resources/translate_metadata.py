"""translate_metadata.py LCONVERT FOLDER FILE...: Linux's descriptions of the game, in every language.

Each FILE is a catalogue, or a desktop entry or XML in English. FOLDER gets the latter with their translations.
"""

import re
import sys
from pathlib import Path
from xml.sax.saxutils import escape

from make_words import messages

ENTRY = re.compile(r"(Name|GenericName|Comment|Keywords)=(.+)")
ELEMENT = re.compile(r"( *)<(name|summary|p|comment)>(.+)</\2>")


def locale_of(catalogue):
    """Linux says zh_CN where the web says zh-Hans."""
    return re.search(r'"Language: (.+)\\n"', catalogue.read_text(encoding="utf-8"))[1]


def with_translations(line, languages):
    yield line
    for locale, words in languages.items():
        if (entry := ENTRY.fullmatch(line)) and entry[2] in words:
            yield f"{entry[1]}[{locale}]={words[entry[2]]}"
        elif (element := ELEMENT.fullmatch(line)) and element[3] in words:
            indent, name, english = element.groups()
            yield f'{indent}<{name} xml:lang="{locale}">{escape(words[english])}</{name}>'


def main(lconvert, folder, *files):
    catalogues = {path.stem: path for path in map(Path, files) if path.suffix == ".po"}
    languages = {
        locale_of(path): {key: text for key, text, _ in messages(lconvert, path)}
        for tag, path in catalogues.items()
        # No system asks for a variant such as ja-Hrkt.
        if tag.rpartition("-")[0] not in catalogues
    }
    for path in map(Path, files):
        if path.suffix != ".po":
            english = path.read_text(encoding="utf-8").splitlines()
            lines = [each for line in english for each in with_translations(line, languages)]
            Path(folder, path.name).write_text("\n".join(lines) + "\n", encoding="utf-8")


main(*sys.argv[1:])
