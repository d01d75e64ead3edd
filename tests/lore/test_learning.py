"""Judging every object from a card's examples."""

import pytest

from fitzit.lore import load_lore
from fitzit.lore.learning import Lesson
from fitzit.lore.learning.notions import MIDDLE, _everyday, notions_of

BIG = ("elefante, camión, casa, ballena, avión, piano", "moneda, hormiga, lápiz, uva, anillo, llave")
BIRDS = ("gorrión, pato, avestruz, loro, búho, gallina", "murciélago, mariposa, perro, trucha, rana, serpiente")
MIGRATES = ("golondrina, salmón, ballena, cigüeña, ñu, mariposa", "gallina, koala, caracol, gorila, gorrión, pulpo")


def lesson(fits, does_not_fit="", **more):
    sides = {"fits": fits.split(", "), "does_not_fit": does_not_fit.split(", ") if does_not_fit else []}
    return Lesson(load_lore(), {**sides, "language": "es", **more})


def verdicts(taught, names):
    return {taught.fit.verdict(load_lore().find(name, "es").bit_length() - 1) for name in names.split(", ")}


@pytest.mark.parametrize(
    ("examples", "fitting", "others"),
    [
        (BIG, "autobús, jirafa, castillo, tractor", "botón, mosca, cereza, dado"),
        (BIRDS, "águila, paloma, flamenco, cisne", "vaca, tiburón, araña, cocodrilo"),
        (
            ("pan, queso, manzana, sopa, helado, arroz", "silla, zapato, nube, coche, libro, martillo"),
            "pizza, pera, yogur",
            "mesa, tren",
        ),
    ],
)
def test_six_examples_each_way_settle_other_objects(examples, fitting, others):
    taught = lesson(*examples)
    assert (verdicts(taught, fitting), verdicts(taught, others)) == ({"yes"}, {"no"})
    assert taught.fit == lesson(*examples).fit


def test_an_example_holds_against_all_likelihood():
    taught = lesson(BIG[0] + ", alfiler", BIG[1] + ", montaña")
    assert (verdicts(taught, "alfiler, autobús"), verdicts(taught, "montaña, botón")) == ({"yes"}, {"no"})
    assert not taught.fit.guessed & taught.objects


def test_a_script_decides_all_but_the_examples():
    taught = lesson("manzana", "tornillo", when="metal")
    assert (verdicts(taught, "manzana, clavo"), verdicts(taught, "tornillo, pera")) == ({"yes"}, {"no"})
    assert not taught.fit.guessed


def test_too_few_examples_settle_only_themselves():
    taught = lesson("rana", "perro")
    assert (taught.fit.yes.bit_count(), taught.fit.no.bit_count()) == (1, 1)


def test_examples_that_are_all_animals_make_nothing_else_fit_and_rule_it_out_only_for_a_kind():
    fit, animals = lesson(*BIRDS).fit, load_lore().kinship.tree["animal"]
    assert not fit.yes & ~animals
    assert not lesson(*MIGRATES).fit.impossible & ~animals
    assert fit.impossible & load_lore().find("bastón", "es")


def test_only_a_card_that_it_has_grasped_has_safe_guesses():
    assert lesson(*BIRDS).fit.safe.bit_count() > 40
    fresh_water = ("trucha, rana, pato, castor, nutria, cocodrilo", "tiburón, ballena, pulpo, medusa, atún, cangrejo")
    for taught in (lesson(*MIGRATES), lesson(*fresh_water)):
        assert taught.fit.safe == taught.fit.yes & taught.objects


@pytest.mark.parametrize("examples", [BIG, BIRDS, MIGRATES])
def test_one_object_gets_the_verdict_that_all_of_them_get(examples):
    taught, lore = lesson(*examples), load_lore()
    for thing, labels in enumerate(lore.labels):
        finding = taught.examine(labels)
        assert finding.verdict == taught.fit.verdict(thing)
        assert (finding.verdict == "no" and not finding.firm) == bool(taught.fit.doubtful >> thing & 1)


def test_an_objects_profile_is_the_same_from_its_labels():
    features, lore = notions_of(load_lore()).features, load_lore()
    assert all(
        features.profile(lore.labels[thing]) == features.listed(thing) for thing in range(0, len(lore.things), 7)
    )


def test_the_notions_name_real_features_and_fit_in_a_byte():
    columns = notions_of(load_lore()).features.columns
    for base, weights in _everyday():
        assert weights.keys() <= columns.keys()
        for side in (min, max):
            assert -MIDDLE <= base + 2 * sum(side(weight, 0) for weight in weights.values()) < MIDDLE


@pytest.mark.parametrize(
    "table",
    [
        {},
        {"fits": 3},
        {"fits": [3, "", None], "language": 7},
        {"fits": ["rana"], "when": 1},
        {"when": "examples_x"},
        {"when": "not Examples-X"},
    ],
)
def test_a_strangers_save_cannot_break_it(table):
    lore = load_lore([{"examples": {"examples_x": table}}, {"examples": 5}])
    assert lore.fit("examples_x").unknown.bit_count() >= len(lore.things) - 1
    assert lore.examine("examples_x", lore.labels[0]).verdict == "unknown"
