"""HTML in which every string is text unless this module made it."""

import base64
import hashlib
from collections.abc import Iterable
from html import escape
from importlib.resources import files

from fitzit import language


class Html(str):
    __slots__ = ()


Child = str | Iterable["Child"] | None


def _joined(child: Child) -> str:
    if isinstance(child, str):
        return child if isinstance(child, Html) else escape(child)
    return "".join(map(_joined, child or ()))


def tag(name: str, *children: Child, **attributes: object) -> Html:
    """`tag("p.note", text, data_step=3)` is `<p class="note" data-step="3">`, with the text escaped."""
    name, *classes = name.split(".")
    attributes = {"class": " ".join(filter(None, classes)) or None, **attributes}
    written = [
        f' {key.replace("_", "-")}="{escape(str(value))}"' for key, value in attributes.items() if value is not None
    ]
    opening = f"<{name}{''.join(written)}>"
    return Html(opening if name == "input" else f"{opening}{_joined(children)}</{name}>")


def _asset(name: str) -> str:
    return files(__package__).joinpath(name).read_text(encoding="utf-8")


def document(title: str, *body: Child, script: str = "") -> str:
    """A self-contained page. Its policy lets it fetch nothing, and run no script but its own."""
    code = _asset(script) if script else ""
    allowed = f"; script-src 'sha256-{base64.b64encode(hashlib.sha256(code.encode()).digest()).decode()}'" * bool(code)
    head = Html(
        '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">'
        '<meta http-equiv="Content-Security-Policy" '
        f"""content="default-src 'none'; style-src 'unsafe-inline'{allowed}">"""
    )
    page = tag(
        "html",
        tag("head", head, tag("title", title), tag("style", Html(_asset("page.css")))),
        tag("body", tag("div.page", body), tag("script", Html(code)) if code else None),
        lang=language(),
    )
    return f"<!DOCTYPE html>\n{page}\n"
