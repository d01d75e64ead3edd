import json
import subprocess
import sys
from importlib.resources import files
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from jsonschema import Draft7Validator

from fitzit import speaking
from fitzit.lore import Lore, check_lore, load_lore
from fitzit.lore.catalogue import gather
from fitzit.lore.sources import shipped_objects, shipped_vocabulary
from fitzit.lore.vocabulary import build_vocabulary

SCHEMA = Draft7Validator(json.loads((files("fitzit_schemas") / "objects.schema.json").read_text("utf-8")))
TOOL = Path(__file__).parents[2] / "tools" / "lore.py"
PACK = {
    "traits": {"spell": {"magic": {"implies": "shiny"}, "cursed": {}}, "material": ["wax"]},
    "kinds": {
        "relic": {"kind": "artifact", "yes": "metal wheels", "no": "electric", "settles": "colour", "size": "hand"},
        "wand": {"kind": "relic", "no": "metal", "yes": ["wood", "Magic"], "family": "wand stick"},
    },
    "objects": {
        "elder": {"kind": "wand", "es": "varita de saúco", "yes": "red, plug", "no": "wheels", "size": "shoe"},
        "dull": {"kind": "wand", "en": "dull wand", "no": "shiny", "maybe": "loud"},
        "grimorio_negro": {"yes": "cursed"},
        "spoon": {"es": "la cuchara mágica", "yes": "magic"},
    },
}


def thing(name):
    return next(thing for thing in load_lore([PACK]).things if thing.id == name)


@pytest.mark.parametrize(
    ("name", "script", "expected"),
    [
        ("elder", "man_made", "yes"),
        ("elder", "metal", "no"),
        ("elder", "size == shoe", "yes"),
        ("dull", "size == hand", "yes"),
        ("elder", "red", "yes"),
        ("elder", "blue", "no"),
        ("elder", "floats", "unknown"),
        ("elder", "shiny", "yes"),
        ("dull", "shiny", "no"),
        ("dull", "makes_sound", "maybe"),
        ("elder", "electric", "yes"),
        ("dull", "moving_parts", "yes"),
        ("elder", "moving_parts", "unknown"),
        ("spoon", "magic and one_hand", "yes"),
        ("fork", "wax", "unknown"),
    ],
)
def test_what_an_object_inherits(name, script, expected):
    assert load_lore([PACK]).fit(script).verdict(thing(name).index) == expected


def test_a_pack_may_leave_most_things_out():
    assert check_lore(PACK) == []
    SCHEMA.validate(PACK)
    assert (thing("elder").name("en"), thing("elder").names("en"), thing("elder").gender) == (
        "varita de saúco",
        (),
        None,
    )
    assert thing("elder").families == ("wand", "stick")
    assert thing("grimorio_negro").name("es") == "grimorio negro"
    assert thing("spoon").names("es")[:2] == ("cuchara mágica", "cuchara")


def test_lore_is_cached_and_packs_do_not_leak():
    assert load_lore([PACK]) is load_lore((json.loads(json.dumps(PACK)),))
    assert load_lore().fit("magic").unknown == load_lore().everything


def test_gender_sees_through_el_before_a_stressed_a():
    names = {"el agua": "f", "el hacha": "f", "el águila": "f", "el aroma": "m", "el árbol": "m", "las gafas": "f"}
    lore = load_lore([{"objects": {name: {"es": name} for name in names}}])
    assert {thing.id: thing.gender for thing in lore.things if thing.from_pack} == names


def test_every_fault_is_reported_at_its_place():
    tables = {
        "scales": {"heat": {"steps": ["hot"]}},
        "traits": {"g": {"and": {}, "ok": {"implies": "shiney"}}},
        "kinds": {"a": {"kind": "b"}, "b": {"kind": "a", "settles": "color"}, "c": {"kind": "a"}},
        "objects": {"o": {"kind": "artefact", "sise": "a", "size": "huge", "yes": "wood", "no": "wood", "easy": "sí"}},
    }
    with speaking("en"):
        faults = {".".join(place): message for place, message in check_lore(tables)}
    expected = {
        "scales.heat": "from 2",
        "traits.g.and": "cannot be a name",
        "traits.g.ok.implies": "«shiny»",
        "kinds.a.kind": "itself",
        "kinds.b.kind": "itself",
        "kinds.b.settles": "«colour»",
        "objects.o": "more than one",
        "objects.o.kind": "«artifact»",
        "objects.o.sise": "«size»",
        "objects.o.size": "grain",
        "objects.o.easy": "true or false",
    }
    assert faults.keys() == expected.keys()
    assert all(said in faults[place] for place, said in expected.items())


def test_a_pack_may_use_the_words_of_one_that_it_builds_on():
    tables = {"objects": {"staff": {"kind": "wand", "yes": "cursed"}}}
    assert (len(check_lore(tables)), check_lore(tables, [PACK])) == (2, [])


def test_a_long_line_of_kinds_needs_no_recursion():
    kinds = {f"k{n}": {"kind": f"k{n + 1}"} for n in range(3000)} | {"k3000": {"yes": "metal"}}
    lore = load_lore([{"kinds": kinds, "objects": {"last": {"kind": "k0"}}}])
    assert lore.fit("metal").verdict(len(lore.things) - 1) == "yes"


KEYS = st.sampled_from(["a", "kind", "yes", "es", "size", "steps", "implies", "family", "minor", "settles", ""])
JUNK = st.recursive(
    st.sampled_from(["a", "metal", "", "hand..a", ",", 3, True]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS, inner, max_size=4),
)


@given(st.dictionaries(st.sampled_from(["scales", "traits", "kinds", "objects"]), JUNK, min_size=1))
def test_junk_is_reported_and_never_stops_a_game(monkeypatch, tables):
    monkeypatch.setattr("fitzit.lore.lore.shipped_objects", list)  # only to be quick
    monkeypatch.setattr("fitzit.lore.checking.shipped_objects", list)
    faults = check_lore(tables)
    assert faults or SCHEMA.is_valid(tables)
    vocabulary = build_vocabulary([tables])
    lore = Lore(gather([], [tables], vocabulary, vocabulary))
    assert lore.fit("metal or size > hand").yes | lore.find("a", "es") <= lore.everything


def test_shipped_files_follow_the_schema():
    for tables in [shipped_vocabulary(), *shipped_objects()]:
        SCHEMA.validate(tables)


def tool(*args):
    return subprocess.run([sys.executable, TOOL, *map(str, args)], capture_output=True, encoding="utf-8")


def test_shipped_files_have_no_faults():
    done = tool("check")
    assert done.returncode == 0, done.stdout[-2000:]


def test_a_broken_file_does_not_hide_another(tmp_path):
    (tmp_path / "one.toml").write_text("[objects\n")
    (tmp_path / "two.toml").write_text('[objects]\nspoon = { kind = "artifact", yes = "metl" }\n')
    done = tool("check", tmp_path / "one.toml", tmp_path / "two.toml")
    assert done.returncode == 1
    assert all(said in done.stdout for said in ("one.toml", "«metl»", "objects.spoon: the id is also in"))


@pytest.mark.parametrize(
    ("args", "shown"),
    [("column floats", "cork"), ("row cuchara", "metal"), ("cards", "one-hand"), ("coverage", "size")],
)
def test_the_tool_shows_rows_and_columns(args, shown):
    assert shown in tool(*args.split()).stdout.split()
