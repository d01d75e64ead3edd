import json
from contextlib import suppress
from pathlib import Path

import tomli
import tomli_w
from hypothesis import example, given
from hypothesis import strategies as st

from fitzit.base.text import UNSAFE
from fitzit.designer.checking import warnings_for
from fitzit.packs import PackError
from fitzit.packs.lines import key_lines
from fitzit.packs.loading import examine_source
from fitzit.packs.source import Source, cleaned
from support.packs import FORMAT_1

WORDS = st.sampled_from(
    [
        "id",
        "text",
        "kind",
        "when",
        "copies",
        "extends",
        "leave_out",
        "leave_out_kinds",
        "language",
        "format",
        "es",
        "steps",
        "yes",
        "easy",
        "metal",
        "a.toml",
        "",
    ]
) | st.text(max_size=6)
VALUES = st.recursive(
    WORDS | st.integers(-2, 200) | st.floats() | st.booleans() | st.dates(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3),
    max_leaves=8,
)
TABLES = st.dictionaries(WORDS, VALUES, max_size=3)
SAMPLE = (FORMAT_1 / "parts" / "feria.toml").read_text(encoding="utf-8")


def examine(text):
    """Any text gives a usable pack or faults that are placed and safe to print."""
    try:
        pack, faults = examine_source(Source(Path("a.toml"), text))
    except PackError as error:
        faults = error.faults
    else:
        if not faults:
            assert pack.cards
            assert all(card.id and card.text for card in pack.cards)
            assert json.loads(json.dumps(pack.lore, allow_nan=False)) == list(pack.lore)
        faults += warnings_for(pack) if not pack.lore else []
    for fault in faults:
        assert 1 <= (fault.place.line or 1) <= text.count("\n") + 1
        assert not UNSAFE.search(str(fault))


@given(
    st.lists(
        st.tuples(st.integers(0, len(SAMPLE)), st.integers(0, 9), st.text("[]{}=\"'.,#\\\n“ a1\x1b", max_size=3)),
        max_size=3,
    )
)
def test_edited_text(edits):
    text = SAMPLE
    for at, cut, added in edits:
        text = text[:at] + added + text[at + cut :]
    examine(text)


@given(
    TABLES,
    st.lists(TABLES, max_size=2),
    st.dictionaries(st.sampled_from(["scales", "traits", "objects", "cards"]), VALUES, max_size=1),
)
def test_any_values(header, cards, rest):
    pack = {"id": "a", "name": "A", "language": "es"} | header
    examine(tomli_w.dumps({"pack": pack, "cards": [{"text": "x"} | card for card in cards]} | rest))


def paths(value, path=()):
    items = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, item in items:
        yield (*path, key)
        yield from paths(item, (*path, key))


@given(TABLES, st.booleans())
@example({"": {"a": 1}, " ": [{"": 1, " ": 2}], "-2": 3}, False)
def test_every_key_has_a_line(table, multiline):
    text = tomli_w.dumps(table, multiline_strings=multiline)
    with suppress(RecursionError):  # Past the limit of nesting.
        assert set(paths(cleaned(tomli.loads(text)))) <= set(key_lines(text))


def test_lines_are_not_fooled_by_strings_or_comments():
    text = 'a = """\n[[cards]]\n\\""""" # [x]\n"b.c" . d = [ # ]\n 1.5,\n {e = \'\'\'\n\'\'\'},\n]\n'
    text += "[[f]]\n[[f]]\n[f.g]\nh = 1\n"
    lines = key_lines(text)
    assert ("cards",) not in lines
    assert (lines["b.c", "d", 0], lines["b.c", "d", 1, "e"], lines["f", 1, "g", "h"]) == (5, 6, 12)
