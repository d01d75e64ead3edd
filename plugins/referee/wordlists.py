"""The referee's word lists, which are data files in `words`."""

from functools import cache
from pathlib import Path
from typing import Any

import tomli

from fitzit import fold


@cache
def word_file(name: str) -> dict[str, Any]:
    return tomli.loads((Path(__file__).parent / "words" / f"{name}.toml").read_text(encoding="utf-8"))


def folded(words: str) -> frozenset[str]:
    return frozenset(fold(words).split())
