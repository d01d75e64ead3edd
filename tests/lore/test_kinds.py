"""Kinds of object in scripts, objects that are like others, and themes."""

import pytest

from fitzit import speaking
from fitzit.lore import ScriptError, check_lore, check_script, load_lore, load_vocabulary
from fitzit.lore.faults import identifier
from fitzit.lore.kinds import everyday_kinds, tree_kinds

OWN = {
    "kinds": {"pet": {"kind": "artifact"}},
    "objects": {
        "zorbo": {"like": "salamandra", "yes": "purple"},
        "grillotopo": {"kind": "insecto"},
        "zarzo": {"like": "fruta del bosque que no existe", "en": "zarzo"},
        "bestiola": {"kind": "animal"},
        "starhopper": {"kind": "vehículo"},
        "nada": {"es": "la nadería"},
        "dog": {"es": "el perro", "like": "dog", "yes": "blue"},
        "tamagochi": {"kind": "pet"},
    },
}


def verdict(name, script, extra=()):
    lore = load_lore(extra)
    thing = lore.find(name, "es").bit_length() - 1
    assert thing >= 0, name
    assert lore.examine(script, lore.labels[thing]).verdict == lore.fit(script).verdict(thing)
    return lore.fit(script).verdict(thing)


@pytest.mark.parametrize(
    ("script", "yes", "no"),
    [
        ("mammal", "ballena", "tiburón"),
        ("Mamíferos", "murciélago", "gorrión"),
        ("fruit", "manzana", "zanahoria"),
        ("insect", "hormiga", "araña"),
        ("vehículos", "autobús", "rueda"),
        ("tool", "martillo", "perro"),
        ("bird and not flies", "pingüino", "águila"),
        ("not (reptil or anfibio)", "vaca", "rana"),
        ("hand_tool", "martillo", "tractor"),
    ],
)
def test_a_script_names_a_kind(script, yes, no):
    assert (verdict(yes, script), verdict(no, script)) == ("yes", "no")


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("mamal", "mammal"),
        ("mamifro", "mamífero"),
        ("friut", "fruit"),
        ("madera", "wood"),
        ("orchard", "orchard_fruit"),
        ("xylophage", None),
    ],
)
def test_a_wrong_name_gets_a_sensible_suggestion_or_none(written, meant):
    with speaking("en"), pytest.raises(ScriptError) as raised:
        check_script(written)
    suggestion = f" Did you mean «{meant}»?" if meant else ""
    assert raised.value.message == f"There is no trait or kind «{written}».{suggestion}"


def test_the_everyday_kinds_name_real_things_with_words_of_their_own():
    ids, words = {thing.id for thing in load_lore().things}, []
    for kind in everyday_kinds().values():
        assert {kind.under, *kind.kinds.split()} <= tree_kinds(), kind.name
        assert {*kind.objects.split(), *kind.but.split(), *kind.maybe.split()} <= ids, kind.name
        words += {identifier(word) for word in (kind.name, kind.noun("es"), *kind.also.split())}
        assert load_lore().fit(kind.noun("es")) == load_lore().fit(kind.name), kind.name
    assert len(words) == len(set(words))
    assert set(words) & set(load_vocabulary().traits) <= set(everyday_kinds())


@pytest.mark.parametrize(
    ("name", "script", "expected"),
    [
        ("zorbo", "amphibian and purple and legs", "yes"),
        ("zorbo", "mammal", "no"),
        ("grillotopo", "insect and arthropod and alive", "yes"),
        ("grillotopo", "vertebrate", "no"),
        ("bestiola", "mammal", "unknown"),
        ("bestiola", "fruit", "no"),
        ("starhopper", "vehicle and man_made", "yes"),
        ("nadería", "fruit", "unknown"),
        ("perro", "mammal and blue and tail", "yes"),
        ("tamagochi", "pet", "yes"),
        ("hámster", "pet", "no"),
    ],
)
def test_a_packs_object_is_of_the_kinds_of_what_it_resembles(name, script, expected):
    assert verdict(name, script, [OWN]) == expected


def test_an_object_that_is_like_nothing_known_is_a_fault():
    tables = {"objects": {"zorbo": {"like": "blorp"}, "zarzo": {"like": "mollusc"}, "dog": {"like": "perro"}}}
    assert [place for place, _message in check_lore(tables)] == [("objects", "zorbo", "like")]


def test_a_theme_has_its_kind_and_the_packs_objects_but_not_those_that_they_replace():
    lore = load_lore([{"objects": {"zorbo": {}, "p": {"es": "el perro"}}}, {"keep_to": ["animal"]}])
    ids = {thing.id for thing in lore.members(lore.in_theme)}
    assert {"zorbo", "p", "frog"} <= ids
    assert not {"dog", "spoon"} & ids
    assert not any(thing.kind == "tale_animal" for thing in lore.members(lore.in_theme))


@pytest.mark.parametrize("junk", [7, "animal", [7], ["no such thing"], ["own"]])
def test_a_theme_that_has_nothing_limits_nothing(junk):
    lore = load_lore([{"keep_to": junk}])
    assert lore.in_theme == lore.everything
