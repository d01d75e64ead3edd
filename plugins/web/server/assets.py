"""The page and its files, read once from the wheel."""

import gzip
import hashlib
from functools import cache
from pathlib import Path
from typing import NamedTuple

import polib
from msgspec import json

FOLDER = Path(__file__).parents[1] / "page"
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


class Asset(NamedTuple):
    body: bytes
    zipped: bytes
    media_type: str


class Assets(NamedTuple):
    """`files` go by path. It has the hash of them all, so that they can be cached for ever."""

    page: Asset
    files: dict[str, Asset]


def _asset(body: bytes, media_type: str) -> Asset:
    return Asset(body, gzip.compress(body, mtime=0), media_type)


def _spanish() -> bytes:
    """The page's catalogue, as a module."""
    entries = polib.pofile(str(FOLDER / "locale" / "es.po"), encoding="utf-8").translated_entries()
    forms = {one.msgid: [form for _n, form in sorted(one.msgstr_plural.items())] or [one.msgstr] for one in entries}
    return b"export default %s;\n" % json.encode(forms)


@cache
def assets() -> Assets:
    bodies = {path.name: path.read_bytes() for path in sorted(FOLDER.iterdir()) if path.suffix in _TYPES}
    bodies["spanish.js"] = _spanish()
    folder = "static/" + hashlib.sha256(b"".join(bodies.values())).hexdigest()[:10]
    # Asked for all at once, rather than one level of imports at a time.
    modules = "".join(f'<link rel="modulepreload" href="{folder}/{name}">' for name in bodies if name.endswith(".js"))
    page = (FOLDER / "index.html").read_text(encoding="utf-8").replace("{static}", folder)
    files = {f"/{folder}/{name}": _asset(body, _TYPES[Path(name).suffix]) for name, body in bodies.items()}
    return Assets(_asset(page.replace("<!-- modules -->", modules).encode(), "text/html"), files)
