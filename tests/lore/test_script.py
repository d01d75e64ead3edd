import subprocess
import sys
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fitzit import speaking
from fitzit.lore import ScriptError, check_lore, check_script, load_lore

VERDICTS = ("yes", "no", "maybe", "unknown")


def sample(a, b):
    return {verdict: [trait for trait, own in (("a", a), ("b", b)) if own == verdict] for verdict in VERDICTS[:3]}


PACK = {
    "traits": {"test": "a b mágico class nº 3d"},
    "objects": {f"{a}_{b}": sample(a, b) for a, b in product(VERDICTS, repeat=2)} | {"ranged": {"size": "hand..shoe"}},
}


def verdict(script, name):
    lore = load_lore([PACK])
    return lore.fit(script).verdict(next(thing.index for thing in lore.things if thing.id == name))


def error(script, language="en"):
    with speaking(language), pytest.raises(ScriptError) as raised:
        check_script(script, [PACK])
    return raised.value


@pytest.mark.parametrize(("a", "b"), list(product(VERDICTS, repeat=2)))
def test_truth_tables(a, b):
    assert verdict("a and b", f"{a}_{b}") == min(a, b, key=["no", "unknown", "maybe", "yes"].index)
    assert verdict("a or b", f"{a}_{b}") == min(a, b, key=["yes", "unknown", "maybe", "no"].index)
    assert verdict("not a", f"{a}_{b}") == {"yes": "no", "no": "yes"}.get(a, a)


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("size >= hand", "yes"),
        ("size > hand", "maybe"),
        ("size > shoe", "no"),
        ("size == hand", "maybe"),
        ("size != car", "yes"),
        ("car > size", "yes"),
        ("egg < size <= shoe", "yes"),
        ("weight > coin", "unknown"),
        ("maybe", "maybe"),
        (None, "unknown"),
        ("a trait that has gone", "unknown"),
    ],
)
def test_a_range_is_sure_only_where_all_of_it_agrees(script, expected):
    assert verdict(script, "ranged") == expected


@pytest.mark.parametrize(
    "name", ["MÁGICO", "ma\u0301gico", "magico", "class", "nº", "3d", "man-made", " a\n\tOR\xa0b "]
)
def test_names_that_python_would_misread_are_plain_traits(name):
    assert verdict(f"a or {name}", "yes_no") == "yes"


@pytest.mark.parametrize(
    ("script", "column", "said"),
    [
        ("mágico and mágico and metl", 23, "«metal»"),
        ("madera", 1, "«wood»"),
        ("metal y wood", 7, "«and»"),
        ("a and no metal", 7, "«not»"),
        ("size = car", 6, "«==»"),
        ("size ≥ car", 6, "«>=»"),
        ("tamaño > car", 1, "«size»"),
        ("size > coche", 8, "grain, coin"),
        ("size", 1, "size >="),
        ("(a or b) > car", 1, "Compare"),
        ("a or (b", 6, "never closed"),
        ("a) or (b", 2, "closes nothing"),
        ("a and", 6, "missing"),
        ("", 1, "missing"),
        ("a.__class__", 2, "«.»"),
        ("__import__('os')", 11, "missing"),
        ("9**9**9", 2, "«*»"),
        ("a\0", 2, "U+0000"),
        ("(" * 400 + "a" + ")" * 400, 31, "30"),
        ("not " * 240 + "a", 125, "30"),
        ("a or " * 300 + "a", 1001, "1000"),
    ],
)
def test_errors_give_the_column_and_the_cure(script, column, said):
    assert error(script).column == column
    assert said in error(script).message


def test_errors_are_translated():
    assert error("metl", "es").message == "No existe el rasgo ni la clase «metl». ¿Quisiste decir «metal»?"


PIECES = ["a", "b", "size", "car", "and", "or", "not", "maybe", "(", ")", "<", ">=", "==", "-", "x", "ñ", "no", "\n"]


@given(st.one_of(st.text(), st.lists(st.sampled_from(PIECES)).map(" ".join)))
def test_any_text_is_a_script_or_a_script_error(script):
    try:
        check_script(script, [PACK])
    except ScriptError as raised:
        assert 1 <= raised.column <= len(script) + 1


SCRIPTS = st.recursive(
    st.sampled_from(["a", "b", "metal", "floats", "maybe", "seldom", "size > hand", "price <= book"]),
    lambda inner: (
        st.builds("{} {}".format, st.sampled_from(["not", "surely"]), inner)
        | st.builds("({} {} {})".format, inner, st.sampled_from(["and", "or"]), inner)
    ),
)


@given(SCRIPTS)
def test_one_object_is_judged_as_it_is_among_all(script):
    lore = load_lore([PACK])
    fit = lore.fit(script)
    assert fit.yes + fit.no + fit.maybe + fit.unknown == fit.yes | fit.no | fit.maybe | fit.unknown == lore.everything
    for thing in lore.things[::97] + lore.things[-17:]:
        finding = lore.examine(script, lore.labels[thing.index])
        assert finding.verdict == fit.verdict(thing.index)
        assert finding.verdict in ("maybe", "unknown") or finding.firm != bool(
            (fit.doubtful | fit.usual) >> thing.index & 1
        )


DOUBTS = {
    "traits": {"test": {"a": {"could": "b"}, "b": {"varies": True}, "c": {"could": "a"}}},
    "kinds": {"bare": {"settles": "test", "size": "hand"}},
    "objects": {
        "plain": {"kind": "bare"},
        "near": {"kind": "bare", "yes": "b"},
        "barred": {"kind": "bare", "yes": "b", "never": "a"},
        "listed": {"kind": "bare", "seldom": "a c", "maybe": "b"},
    },
}


@pytest.mark.parametrize(
    ("script", "doubtful"),
    [
        ("a", "near listed"),
        ("c", "listed"),
        ("not b", "near barred"),
        ("surely b", "listed"),
        ("a and c", ""),
        ("b and seldom", "near barred listed"),
        ("size > hand", "plain near barred listed"),
        ("size > shoe", ""),
    ],
)
def test_rule_32_what_usually_is_not_differs_from_what_cannot_be(script, doubtful):
    lore = load_lore([DOUBTS])
    assert [thing.id for thing in lore.members(lore.fit(script).doubtful) if thing.from_pack] == doubtful.split()


def test_a_fault_in_a_could_is_reported_with_its_place():
    [(place, message)] = check_lore({"traits": {"own": {"glows": {"could": "metl"}}}})
    assert place == ("traits", "own", "glows", "could") and "metal" in message


def test_a_packs_trait_may_have_the_name_of_a_newer_script_word():
    lore = load_lore([{"traits": {"own": "seldom surely"}, "objects": {"zib": {"yes": "seldom surely"}}}])
    assert [thing.id for thing in lore.members(lore.fit("seldom and surely").yes)] == ["zib"]


def test_checking_a_script_reads_no_objects():
    code = (
        "import sys; sys.addaudithook(lambda event, args: event == 'open' and print(args[0]));"
        "import fitzit.lore; fitzit.lore.check_script('metal')"
    )
    opened = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    ).stdout.splitlines()
    assert [path[-11:] for path in opened if path.endswith(".toml")] == ["traits.toml"]
