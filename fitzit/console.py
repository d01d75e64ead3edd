"""Standard output, for the commands and for any transport that writes there."""

import codecs
import json
import os
import re
import sys

from .text import UNSAFE

_COLOUR = re.compile(r"(\x1b\[[0-9;]*m)")


def wants_colour() -> bool:
    return sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def say_drawn(text: str) -> None:
    """Print what a renderer drew. Its colours stay, and any other control code goes."""
    parts = _COLOUR.split(text)
    parts[::2] = [UNSAFE.sub("", part) for part in parts[::2]]
    print("".join(parts), flush=True)


def say_json(value: object) -> None:
    """Print one JSON object on one line, escaped where the console is not UTF-8."""
    text = json.dumps(value, ensure_ascii=codecs.lookup(sys.stdout.encoding or "ascii").name != "utf-8")
    print(UNSAFE.sub(lambda found: f"\\u{ord(found[0]):04x}", text), flush=True)
