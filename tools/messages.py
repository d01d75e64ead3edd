"""Bring the Spanish catalogues up to date with the code, and list what is left to translate.

usage: python tools/messages.py [FOLDER ...]    (folders that hold a `locale`; default: all of them)
"""

import sys
from pathlib import Path

import polib
from babel.messages.extract import extract_from_file

ROOT = Path(__file__).resolve().parent.parent
KEYWORDS = {"_": None, "plural": (1, 2), "_click_text": None, "_click_plural": (1, 2)}
LANGUAGE_OF = {".py": "python", ".js": "javascript"}
HEADER = {
    "Language": "es",
    "Content-Type": "text/plain; charset=UTF-8",
    "Plural-Forms": "nplurals=2; plural=(n != 1);",
}
Translations = dict[tuple[str, str], polib.POEntry]


def translated_folders() -> list[Path]:
    return sorted(found.parent for top in ("fitzit", "plugins") for found in (ROOT / top).rglob("locale"))


def messages_in(folder: Path) -> dict[str, str]:
    """Each message of the modules that this folder's catalogue serves, with its plural if it has one."""
    found = {}
    for path in sorted(path for ending in LANGUAGE_OF for path in folder.rglob(f"*{ending}")):
        if next(parent for parent in path.parents if (parent / "locale").is_dir()) == folder:
            options = {"parse_template_string": True, "jsx": False}
            for _, text, _, _ in extract_from_file(LANGUAGE_OF[path.suffix], path, KEYWORDS, options=options):
                one, many = (text, "") if isinstance(text, str) else text[:2]
                found[one] = many
    return found


def translations(folder: Path) -> Translations:
    path = folder / "locale" / "es.po"
    entries = polib.pofile(str(path)).translated_entries() if path.exists() else []
    return {(entry.msgid, entry.msgid_plural): entry for entry in entries}


def update(folder: Path, elsewhere: Translations) -> polib.POFile:
    path = folder / "locale" / "es.po"
    known = elsewhere | translations(folder)
    catalogue = polib.POFile(wrapwidth=0)
    catalogue.metadata = HEADER
    for one, many in messages_in(folder).items():
        blank = polib.POEntry(msgid=one, msgid_plural=many, msgstr_plural={0: "", 1: ""} if many else {})
        catalogue.append(known.get((one, many), blank))
    catalogue.save(str(path))
    return catalogue


def main() -> None:
    # A message that has moved to another package keeps its translation.
    everywhere = {key: entry for folder in translated_folders() for key, entry in translations(folder).items()}
    for folder in [Path(arg).resolve() for arg in sys.argv[1:]] or translated_folders():
        for entry in update(folder, everywhere).untranslated_entries():
            print(f"{folder.relative_to(ROOT) / 'locale' / 'es.po'}: {entry.msgid}")


if __name__ == "__main__":
    main()
