"""Translations. Messages are written in English, and `locale/<language>.po` files translate them."""

import gc
import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

LANGUAGES = ("es", "en")

current: ContextVar[str | None] = ContextVar("language", default=None)


def language() -> str:
    """The language that messages come out in just now."""
    return current.get() or system_language()


def system_language() -> str:
    """Spanish, unless the user's system asks for another language."""
    for name in ("FITZIT_LANG", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(name, "").lower():
            return "es" if value.startswith(("es", "c.", "posix")) or value == "c" else "en"
    if os.name == "nt":
        import locale

        return "en" if (locale.getlocale()[0] or "").lower().startswith("en") else "es"
    return "es"


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Word every message inside the block in this language."""
    token = current.set(code)
    try:
        yield
    finally:
        current.reset(token)


class Messages:
    """A module's translator: `_ = Messages(__file__)`, then `_("Hello, {name}", name=name)`.

    It reads the nearest `locale` folder at or above the module, within its package.
    """

    def __init__(self, module_file: str) -> None:
        self._file = module_file

    def __call__(self, text: str, /, **values: object) -> str:
        return self.forms(text, (text,))[0].format(**values)

    def plural(self, one: str, many: str, n: int, /, **values: object) -> str:
        """Choose a form by `n`, which the text may show as `{n}`."""
        return self.forms(one, (one, many))[0 if n == 1 else -1].format(n=n, **values)

    def forms(self, text: str, default: tuple[str, ...]) -> tuple[str, ...]:
        """The translations of a text, with their placeholders unfilled."""
        folder = locale_folder(self._file)
        return _catalogue(folder, language()).get(text, default) if folder else default


@cache
def locale_folder(module_file: str) -> Path | None:
    for folder in Path(module_file).parents:
        if (folder / "locale").is_dir():
            return folder / "locale"
        if not (folder / "__init__.py").exists():
            break
    return None


@cache
def _catalogue(folder: Path, code: str) -> dict[str, tuple[str, ...]]:
    path = folder / f"{code}.po"
    if not path.is_file():
        return {}
    import polib

    entries = polib.pofile(str(path), encoding="utf-8")
    forms = {
        entry.msgid: tuple(form for _, form in sorted(entry.msgstr_plural.items())) or (entry.msgstr,)
        for entry in entries.translated_entries()
    }
    # polib's parser and entries form a cycle, which would otherwise add to the peak of a short command.
    entries.clear()
    gc.collect(1)
    return forms
