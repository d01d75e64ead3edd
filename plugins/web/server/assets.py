"""The page and its files, read once from the wheel."""

import gzip
import hashlib
from functools import cache
from pathlib import Path
from typing import NamedTuple

from fitzit.drawing import page_files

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


@cache
def assets() -> Assets:
    bodies = {name: text.encode() for name, text in page_files(FOLDER).items()}
    folder = "static/" + hashlib.sha256(b"".join(bodies.values())).hexdigest()[:10]
    # Asked for all at once, rather than one level of imports at a time.
    modules = "".join(f'<link rel="modulepreload" href="{folder}/{name}">' for name in bodies if name.endswith(".js"))
    page = (FOLDER / "index.html").read_text(encoding="utf-8").replace("{static}", folder)
    files = {f"/{folder}/{name}": _asset(body, _TYPES[Path(name).suffix]) for name, body in bodies.items()}
    return Assets(_asset(page.replace("<!-- modules -->", modules).encode(), "text/html"), files)
