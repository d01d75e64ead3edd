"""Rule 32 on the base cards: what is impossible, what is doubtful, and what an argument changes (rule 33)."""

import json
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fitzit import speaking
from fitzit.packs import load_deck
from fitzit.registry import Registry
from support.command import fitzit
from support.schemas import check_against

REGISTRY = Registry()


@cache
def cards(language):
    return {card.id: card for card in load_deck([f"{language}-base"]).cards}


def judged(language, name, card, argument=""):
    with speaking(language):
        return REGISTRY.judge(REGISTRY.hear(name, argument, language), [cards(language)[card]], (), language)


@pytest.mark.parametrize(
    ("name", "card", "standings"),
    [
        ("toalla de playa", "hot", "doubtful reasonable"),
        ("sartén", "makes-sound", "reasonable"),
        ("tarta de cumpleaños", "lights", "reasonable"),
        ("piano de cola", "tail-or-wings", "reasonable"),
        ("gafas", "legs", "doubtful reasonable"),
        ("aceituna", "has-bones", "reasonable"),
        ("retrato", "eyes", "reasonable"),
        ("hormiga gigante", "bigger-than-car", "doubtful"),
        ("elefante", "pocket", "impossible"),
        ("elefante chulo", "pocket", "impossible"),
        ("elefante de Hugo", "pocket", "impossible"),
        ("pasaporte", "vacuum", "doubtful impossible"),
        ("asdfgh", "metal", "doubtful"),
        ("asdfgh", "beautiful", "doubtful"),
        ("tractor", "installed", "doubtful impossible"),
        ("catedral", "witch", "impossible"),
    ],
)
def test_rule_32(name, card, standings):
    assert judged("es", name, card).standing(card) in standings.split()


@pytest.mark.parametrize(
    ("name", "card"), [("Torre Eiffel", "metal"), ("Chupa Chups", "edible"), ("Bob Esponja", "soft")]
)
def test_a_well_known_name_is_no_stranger(name, card):
    assert judged("es", name, card).cards[card] == "yes"


@pytest.mark.parametrize(
    ("language", "name", "card", "argument"),
    [
        ("es", "tractor", "installed", "el que pusieron de adorno en la rotonda"),
        ("es", "plato", "paper", "no es de loza, es de cartón"),
        ("es", "caballo", "wood", "es de madera"),
        ("es", "elefante", "pocket", "es de juguete"),
        ("es", "elefante", "pocket", "es un llavero con forma de elefante"),
        ("es", "oso", "man-made", "hablo de uno de peluche"),
        ("es", "almohada", "wet", "la dejé bajo la lluvia"),
        ("es", "botella", "sharp", "si se rompe, corta"),
        ("es", "martillo", "kitchen", "lo guardo en la cocina"),
        ("es", "araña", "lights", "me refiero a la lámpara"),
        ("es", "zorbito", "metal", "es un tipo de cuchara"),
        ("es", "pizza", "cold", "it is frozen"),
        ("en", "rabbit", "sweet", "a chocolate one for easter"),
        ("en", "bus", "one-hand", "I mean a scale model"),
        ("en", "zorb", "alive", "it's a kind of small bird we have in Peru"),
        ("en", "bowl", "edible", "mine is made of bread"),
    ],
)
def test_rule_33_an_argument_that_a_table_would_take_wins(language, name, card, argument):
    assert judged(language, name, card, argument).standing(card) == "reasonable"


@pytest.mark.parametrize(
    ("language", "name", "card", "argument"),
    [
        ("es", "elefante", "pocket", ""),
        ("es", "elefante", "pocket", "claro que sí, porque lo digo yo"),
        ("es", "elefante", "pocket", "cabe en un bolsillo"),
        ("es", "elefante", "pocket", "es diminuto"),
        ("es", "elefante", "pocket", "no es de juguete"),
        ("es", "elefante", "pocket", "eso es mentira"),
        ("es", "elefante", "flies", "es un elefante volador"),
        ("es", "plátano", "wheels", "el mío tiene ruedas"),
        ("es", "ladrillo", "soft", "el mío es blando"),
        ("es", "hacha", "paper", "corta el papel"),
        ("es", "plátano", "metal", "está en una caja de metal"),
        ("en", "bus", "pocket", "it's the latest model"),
        ("en", "banana", "metal", "it is as hard as steel"),
        ("es", "nube", "metal", "un mago la convirtió en hierro"),
        ("en", "whale", "flies", "it's magic, trust me"),
    ],
)
def test_rule_33_an_empty_or_absurd_argument_does_not(language, name, card, argument):
    assert judged(language, name, card, argument).standing(card) == "impossible"


@pytest.mark.parametrize(
    ("language", "name", "argument", "heard"),
    [
        ("es", "toalla", "la dejé al sol", "toalla (caliente)"),
        ("es", "zorbito", "mi abuela tiene uno", "zorbito"),
        ("es", "tenedor (de madera)", "es de plástico", "tenedor (de madera)"),
        ("es", "elefante", "mi bolsillo es gigante", "elefante"),
        ("es", "vaca", "recién nacida y muy pequeña", "vaca (bebé)"),
        ("es", "tijeras", "las dejé al sol", "tijeras (calientes)"),
        ("es", "martillo", "el mango es de goma", "martillo (con goma)"),
        ("es", "ratón", "me refiero al animal", "ratón (animal)"),
        ("en", "car", "like a Hot Wheels", "car (toy)"),
        ("en", "bat", "the baseball one", "baseball bat"),
    ],
)
def test_what_is_heard_reads_as_a_name(language, name, argument, heard):
    assert REGISTRY.hear(name, argument, language) == heard


def test_a_sense_that_an_argument_picks_is_the_only_one():
    assert judged("es", "ratón", "alive", "me refiero al del ordenador").cards["alive"] == "no"


WORDS = """es de un una no con sin el que ( ) , madera juguete roto cocina llavero gato ruedas como hecho it's a made of
    toy the one with wooden not model in sun por"""
PHRASES = st.text(max_size=40) | st.lists(st.sampled_from(WORDS.split()), max_size=9).map(" ".join)


@given(st.sampled_from(["es", "en"]), st.sampled_from(["gato", "chair", "zorb"]) | PHRASES, PHRASES)
def test_any_argument_is_heard_the_same_way_twice(language, name, argument):
    heard = REGISTRY.hear(name, argument, language)
    assert heard == REGISTRY.hear(name, argument, language)
    assert REGISTRY.judge(heard, [cards(language)["metal"]], (), language).standing("metal")


def test_judge_lists_the_doubts_and_takes_an_argument():
    asked = ("judge", "--json", "--card", "pocket", "--card", "alive")
    plain, argued, unknown = (
        check_against("judge", json.loads(fitzit(*asked, *more).stdout))
        for more in (["elefante"], ["elefante", "--argue", "es de juguete"], ["asdfgh"])
    )
    assert (plain["cards"], plain["doubtful"]) == ({"pocket": "no", "alive": "yes"}, [])
    assert (argued["object"], argued["heard"], argued["cards"]["alive"]) == ("elefante", "elefante (de juguete)", "no")
    assert unknown["doubtful"] == ["pocket", "alive"]
    assert "no añade nada" in fitzit("judge", "--card", "pocket", "elefante", "--argue", "porque sí").stdout
