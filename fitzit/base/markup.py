"""HTML in which every string is text unless this module made it."""

import base64
import hashlib
from collections.abc import Iterable

from .i18n import language

_VOID = ("br", "hr", "img", "input", "link", "meta")


class Html(str):
    """Markup, which `tag` does not escape."""

    __slots__ = ()


Child = str | Iterable["Child"] | None


def _escaped(text: str) -> str:
    from html import escape  # Its table of entities is large, and a game at a terminal needs no HTML.

    return escape(text)


def _joined(child: Child) -> str:
    if isinstance(child, str):
        return child if isinstance(child, Html) else _escaped(child)
    return "".join(map(_joined, child or ()))


def tag(name: str, *children: Child, **attributes: object) -> Html:
    """`tag("p.note", text, data_step=3)` is `<p class="note" data-step="3">`, with the text escaped."""
    name, *classes = name.split(".")
    attributes = {"class": " ".join(filter(None, classes)) or None, **attributes}
    written = [
        f' {key.replace("_", "-")}="{_escaped(str(value))}"' for key, value in attributes.items() if value is not None
    ]
    opening = f"<{name}{''.join(written)}>"
    return Html(opening if name in _VOID else f"{opening}{_joined(children)}</{name}>")


def document(title: str, *body: Child, style: str = "", script: str = "", refresh: int = 0) -> str:
    """A self-contained page. Its policy lets it fetch nothing, and run no script but its own.

    `style` and `script` are code, and are not escaped: never put a player's text in them.
    A page with `refresh` loads itself again after that many seconds where scripts are off. Where they are on, that is
    left to its script, which may open the page in a frame to see whether it has changed.
    """
    policy = "default-src 'none'; style-src 'unsafe-inline'"
    if script:
        policy += f"; script-src 'sha256-{base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()}'"
    if refresh:
        policy += "; frame-src 'self' file:"
    again = tag("noscript", tag("meta", http_equiv="refresh", content=refresh)) if refresh else None
    head = Html(
        '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">'
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">'
    )
    page = tag(
        "html",
        tag("head", head, again, tag("title", title), tag("style", Html(style))),
        tag("body", body, tag("script", Html(script)) if script else None),
        lang=language(),
    )
    return f"<!DOCTYPE html>\n{page}\n"
