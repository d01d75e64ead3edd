"""Finding the line of each key in valid TOML, which parsers and schema checkers do not keep."""

import re
from collections import defaultdict

import tomli

from ..base.text import clean
from .faults import KeyPath
from .ids import Ids

_TOKEN = re.compile(
    r'''
      \#[^\n]*
    | """(?:[^"\\]|\\.|""?(?!"))*+"{3,5}
    | \'\'\'.*?\'{3,5}
    | "(?:[^"\\\n]|\\.)*+"
    | '[^'\n]*'
    | [\[\]{}=,.\n]
    | [^\s\[\]{}=,.\#"']+
    ''',
    re.VERBOSE | re.DOTALL,
)


def key_lines(text: str) -> dict[KeyPath, int]:
    """The line on which each table, key and list item begins."""
    return _Scanner(text).document()


class _Scanner:
    def __init__(self, text: str) -> None:
        self.tokens = _TOKEN.finditer(text)
        self.lines: dict[KeyPath, int] = {}
        self.paths: dict[tuple[KeyPath, str], KeyPath] = {}
        self.keys: defaultdict[KeyPath, Ids] = defaultdict(Ids)
        self.token = ""
        self.line = 1
        self.advance()

    def advance(self) -> None:
        self.line += self.token.count("\n")
        self.token = next((found[0] for found in self.tokens if found[0][0] != "#"), "")

    def skip(self, *tokens: str) -> int:
        skipped = 0
        while self.token in tokens:
            self.advance()
            skipped += 1
        return skipped

    def note(self, path: KeyPath) -> KeyPath:
        self.lines.setdefault(path, self.line)
        return path

    def enter(self, table: KeyPath, key: str) -> KeyPath:
        """Note a key by the name that `source.cleaned` gives it."""
        if (table, key) not in self.paths:
            self.paths[table, key] = self.note((*table, self.keys[table].claim(clean(key))))
        return self.paths[table, key]

    def document(self) -> dict[KeyPath, int]:
        table: KeyPath = ()
        latest: dict[KeyPath, int] = {}
        self.skip("\n")
        while self.token:
            if self.token == "[":
                table = self.header(latest)
            else:
                self.pair(table)
            self.skip("\n")
        return self.lines

    def header(self, latest: dict[KeyPath, int]) -> KeyPath:
        """Read `[a.b]` or `[[a.b]]`. `latest` has the last index of each list of tables."""
        is_list = self.skip("[") == 2
        *parents, name = self.key()
        path: KeyPath = ()
        for parent in parents:
            path = self.enter(path, parent)
            if path in latest:
                path = (*path, latest[path])
        path = self.enter(path, name)
        if is_list:
            latest[path] = latest.get(path, -1) + 1
            path = self.note((*path, latest[path]))
        self.skip("]")
        return path

    def key(self) -> list[str]:
        parts = []
        while self.token not in ("=", "]", ""):
            if self.token != ".":
                parts.append(tomli.loads(f"k={self.token}")["k"] if self.token[0] in "\"'" else self.token)
            self.advance()
        return parts

    def pair(self, path: KeyPath) -> None:
        for part in self.key():
            path = self.enter(path, part)
        self.advance()
        self.value(path)

    def value(self, path: KeyPath) -> None:
        if self.token not in ("[", "{"):
            while self.token not in (",", "]", "}", "\n", ""):
                self.advance()
            return
        is_list = self.token == "["
        self.advance()
        self.skip("\n")
        index = 0
        while self.token not in ("]", "}", ""):
            if is_list:
                self.value(self.note((*path, index)))
            else:
                self.pair(path)
            index += 1
            self.skip("\n", ",")
        self.advance()
