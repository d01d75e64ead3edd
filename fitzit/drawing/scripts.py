"""The scripts and styles of a page that is played by taps: those in `parts/`, and the page's own.

Modules import one another as `./name.js`, whichever of the two folders they are in. The parts expect two more:
`sending.js`, which each page writes for itself, and `spanish.js`, which is made here from both catalogues.
"""

import re
from collections.abc import Mapping
from pathlib import Path

from msgspec import json

_IMPORT = r'(?m)^import (\{[^}]*\}|\w+) from "\./(\w+)\.js";\n'
_EXPORT = r"(?m)^export ((?:const|(?:async )?function) (\w+))"


def page_files(own: Path) -> dict[str, str]:
    """The text of each script, style sheet and picture, by its name."""
    folders = (Path(__file__).with_name("parts"), own)
    paths = [path for folder in folders for path in sorted(folder.iterdir()) if path.suffix in (".js", ".css", ".svg")]
    return {path.name: path.read_text(encoding="utf-8") for path in paths} | {"spanish.js": _spanish(folders)}


def _spanish(folders: tuple[Path, ...]) -> str:
    import polib

    forms = {
        entry.msgid: [form for _n, form in sorted(entry.msgstr_plural.items())] or [entry.msgstr]
        for folder in folders
        for entry in polib.pofile(str(folder / "locale" / "es.po"), encoding="utf-8").translated_entries()
    }
    return f"export default {json.encode(forms).decode()};\n"


def one_script(files: Mapping[str, str], entry: str) -> str:
    """The module `entry` and all that it imports, as one script: a page that is opened from a disk can load none.

    It knows named imports and exports and `export default`, with no renaming and no cycle.
    """
    scopes: dict[str, str] = {}

    def imported(found: re.Match[str]) -> str:
        add(found[2])
        return f"const {found[1]} = ${found[2]};\n"

    def add(name: str) -> None:
        if name not in scopes:
            code = re.sub(_IMPORT, imported, files[f"{name}.js"])
            names = ", ".join(exported for _declared, exported in re.findall(_EXPORT, code))
            code = re.sub(r"(?m)^export default ", "return ", re.sub(_EXPORT, r"\1", code))
            scopes[name] = (
                f"const ${name} = (() => {{\n{code}" + (f"return {{ {names} }};\n" if names else "") + "})();\n"
            )

    add(entry.removesuffix(".js"))
    return '"use strict";\n' + "".join(scopes.values())
