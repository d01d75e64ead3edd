import csv
import io
import zipfile
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from fitzit.base.errors import FitzitError
from fitzit.base.text import clean
from fitzit.designer.exporting import export_pack
from fitzit.designer.importing import import_pack
from fitzit.lore import load_lore
from fitzit.packs import load_pack
from support.packs import FORMAT_1, write_pack

AWKWARD = [
    "=1+1",
    "+34",
    "-5",
    "@a",
    "'=a",
    "'",
    '"',
    ";",
    ",",
    "|",
    " ",
    "007",
    "1.0",
    "texto",
    "id",
    "- ",
    "_x0041_",
    "<r>",
    "</r>",
    "&amp;",
    "ñ",
    "sep=;",
]
TEXTS = (
    st.lists(st.sampled_from(AWKWARD) | st.text(max_size=4), min_size=1, max_size=4)
    .map("".join)
    .map(clean)
    .filter(bool)
)
CARDS = st.fixed_dictionaries(
    {"text": TEXTS},
    optional={
        "id": TEXTS,
        "kind": TEXTS,
        "when": st.sampled_from(["metal", "size >= car"]),
        "copies": st.integers(1, 3),
    },
)
FORMS = [(".csv", ","), (".csv", ";"), (".tsv", ","), (".xlsx", ","), (".json", ",")]


def there_and_back(pack, suffix, separator=",", **options):
    table = Path(f"table{suffix}")
    table.write_bytes(export_pack(pack, table, separator))
    import_pack(table, Path("back.toml"), force=True, **options)
    return load_pack("back.toml")


@given(st.lists(CARDS, min_size=1, max_size=5, unique_by=lambda card: card.get("id", object())), st.sampled_from(FORMS))
@example([{"text": "<r>a & b</r>"}, {"text": "_x0041_"}], (".xlsx", ","))
def test_every_field_comes_back(cards, form):
    pack = load_pack(write_pack(Path("a.toml"), *cards))
    assert there_and_back(pack, *form).cards == pack.cards


@pytest.mark.parametrize("suffix", [".csv", ".xlsx", ".json"])
def test_the_base_pack_comes_back_in_its_language(suffix):
    back = there_and_back(load_pack("en-base"), suffix)
    assert (back.cards, back.language) == (load_pack("en-base").cards, "en")


def test_traits_and_objects_come_back():
    pack = load_pack(FORMAT_1)
    for back in (there_and_back(pack, ".json"), there_and_back(pack, ".csv", traits_from=pack)):
        assert back.cards == pack.cards
        assert back.lore == (pack.lore[0] | pack.lore[1],)


def test_an_amended_object_keeps_its_labels(tmp_path):
    first = {"traits": {"own": "zing zang"}, "objects": {"zorb": {"es": "el zorb", "yes": "zing zang metal"}}}
    second = {"traits": {"own": {"zung": {"es": "zunga"}}}, "objects": {"zorb": {"yes": "zung", "no": "zang"}}}
    write_pack(tmp_path / "a.toml", "Uno", lore=first)
    pack = load_pack(write_pack(tmp_path / "b.toml", extends="a.toml", lore=second))
    for lore in (load_lore(pack.lore), load_lore(there_and_back(pack, ".json").lore)):
        assert lore.fit("zing and zung and metal and not zang").yes.bit_count() == 1


def test_exported_cells_are_never_formulas():
    pack = load_pack(write_pack(Path("a.toml"), *({"id": text, "text": text, "kind": text} for text in AWKWARD[:4])))
    rows = list(csv.reader(io.StringIO(export_pack(pack, Path("a.csv")).decode("utf-8-sig"))))
    assert [row[:3] for row in rows[1:]] == [[f"'{text}"] * 3 for text in AWKWARD[:4]]
    sheet = zipfile.ZipFile(io.BytesIO(export_pack(pack, Path("a.xlsx")))).read("xl/worksheets/sheet1.xml")
    assert sheet.count(b"<c ") == sheet.count(b't="s"') == 5 + 4 * 4


def try_import(name, data):
    """Any bytes give a pack that loads, or a message."""
    Path(name).write_bytes(data)
    with suppress(FitzitError):
        imported = import_pack(Path(name), Path("out.toml"), force=True)
        return imported.pack.cards
    return None


PIECES = st.sampled_from(
    [*AWKWARD, "\n", "\n", "\t", "tipo", "copias", "Carta", "Es rojo", "color", "1", ":", "sep=", "\r"]
)


@given(
    st.lists(PIECES, max_size=20).map("".join).map(str.encode) | st.binary(max_size=30),
    st.sampled_from(["t.csv", "t.txt"]),
)
def test_fuzzed_text(data, name):
    assert (cards := try_import(name, data)) is None or cards == load_pack("out.toml").cards


@given(
    st.sampled_from([".xlsx", ".json"]),
    st.integers(0, 10**6),
    st.binary(min_size=1, max_size=3) | st.sampled_from([b"9", b'"', b"Z", b"\\ud800"]),
    st.integers(0, 12),
)
def test_fuzzed_exports(suffix, at, added, member):
    def edited(data):
        return data[: at % len(data)] + added + data[at % len(data) + 1 :]

    data = export_pack(load_pack(FORMAT_1 / "parts" / "feria.toml"), Path(f"t{suffix}"))
    if suffix == ".xlsx" and member < 10:
        # Damage inside a member passes the zip's checksums, and reaches the sheet reader.
        old, out = zipfile.ZipFile(io.BytesIO(data)), io.BytesIO()
        with zipfile.ZipFile(out, "w") as new:
            for index, name in enumerate(old.namelist()):
                new.writestr(name, edited(old.read(name)) if index == member else old.read(name))
        data = out.getvalue()
    else:
        data = edited(data)
    assert (cards := try_import(f"t{suffix}", data)) is None or cards == load_pack("out.toml").cards
