"""What whole columns of the shipped objects must keep right."""

import gc

import pytest

from fitzit import fold
from fitzit.lore import fold_each, load_lore
from fitzit.lore.things import split_names


@pytest.mark.parametrize(
    "script", ["furniture", "toy", "tool", "vehicle", "wearable", "edible and not alive", "supermarket", "electric"]
)
def test_what_is_sold_has_a_price(script):
    lore = load_lore()
    assert [thing.id for thing in lore.members(lore.fit(script).yes & lore.fit("price > candy").unknown)] == []


@pytest.mark.parametrize(
    ("trait", "objects"),
    [
        ("sit_on", "sand snow footpath duvet cardboard_box"),
        ("sharp", "wolf bear lion owl eagle deer bull"),
        ("hollow", "doughnut statue bomb"),
        ("shiny", "bucket wheel tractor magazine"),
    ],
)
def test_an_arguable_fit_is_not_denied(trait, objects):
    lore = load_lore()
    assert set(objects.split()) <= {thing.id for thing in lore.members(~lore.fit(trait).no)}


@pytest.mark.parametrize("names", [["Ñandú", "PAPÁ noel"], ["a\uff0cb", "Sofá"], []])
def test_folding_in_bulk_is_folding_each(names):
    assert fold_each(names) == [fold(name) for name in names]


def test_names_lose_their_articles_and_spaces():
    assert split_names(" El  lago , lata,, la , the A frame,x") == ("lago", "lata", "la", "A frame", "x")


def test_loading_leaves_the_collector_running():
    assert load_lore([{"objects": {"zib": {}}}]).find("zib", "en")
    assert gc.isenabled()
