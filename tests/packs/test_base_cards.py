"""What the base packs promise, and what the objects behind their scripts must keep right."""

from collections import Counter
from itertools import combinations
from statistics import median

import pytest

import fitzit
from fitzit import fold
from fitzit.lore import check_script, load_lore
from fitzit.packs import load_deck

FIXED_IDS = """metal plastic wood transparent shiny round sharp soft fragile hollow alive edible man-made wheels legs
    moving-parts electric makes-sound flies wearable one-hand bigger-than-car sit-on dangerous"""


@pytest.fixture(scope="module")
def lore():
    return load_lore()


@pytest.fixture(scope="module")
def cards():
    return load_deck(["es-base"]).cards


@pytest.fixture(scope="module")
def fits(lore, cards):
    """Every object's verdict, by card, opinions aside."""
    return {card.id: lore.fit(card.when) for card in cards if card.when and card.kind != "opinion"}


@pytest.fixture(scope="module")
def shares(lore, fits):
    """The share of objects with any of some verdicts, by card."""
    return lambda *verdicts: {
        card: sum(getattr(fit, verdict).bit_count() for verdict in verdicts) / len(lore.things)
        for card, fit in fits.items()
    }


@pytest.mark.parametrize("pack_id", ["es-base", "en-base"])
def test_a_base_pack_has_265_different_cards_with_the_fixed_ids(pack_id):
    cards = load_deck([pack_id]).cards
    assert len(cards) == len({card.id for card in cards}) == len({fold(card.text) for card in cards}) == 265
    assert set(FIXED_IDS.split()) <= {card.id for card in cards}


def test_both_packs_have_the_same_cards_each_in_its_own_words(cards):
    english = load_deck(["en-base"]).cards
    assert [(card.id, card.kind, card.when) for card in english] == [(card.id, card.kind, card.when) for card in cards]
    assert not {card.text for card in english} & {card.text for card in cards}


def test_at_least_240_cards_have_a_script_that_is_no_opinion(cards, fits):
    for card in cards:
        if card.when:
            check_script(card.when)
    assert len(fits) >= 240
    assert {card.when for card in cards if card.kind == "opinion"} == {"maybe"}


def test_every_card_surely_fits_2_percent_of_the_objects(shares):
    assert {card: share for card, share in shares("yes").items() if share < 0.02} == {}


def test_no_card_might_fit_over_85_percent_of_the_objects(shares):
    assert {card: share for card, share in shares("yes", "maybe").items() if share > 0.85} == {}


def test_most_cards_surely_fit_between_a_tenth_and_a_half_of_the_objects(shares):
    """Bots play sure fits, so narrower cards would make for short lines."""
    assert sum(0.1 <= share <= 0.5 for share in shares("yes").values()) >= 133


def test_the_referee_is_seldom_in_doubt(shares):
    doubts = shares("maybe").values()
    assert median(doubts) <= 0.16
    assert sum(share > 0.35 for share in doubts) <= 22
    assert {card: share for card, share in shares("unknown").items() if share > 0.06} == {}


def test_most_cards_fit_between_a_tenth_and_a_half_of_everyday_objects(lore, cards, fits):
    """Everyday objects are those that a child would name, and a `maybe` counts as half."""
    easy = sum(1 << thing.index for thing in lore.things if thing.easy)
    counts = [(fit.yes & easy).bit_count() + (fit.maybe & easy).bit_count() / 2 for fit in fits.values()]
    assert sum(0.1 <= count / easy.bit_count() <= 0.5 for count in counts) > len(cards) / 2


def test_no_two_cards_fit_nearly_the_same_objects(fits):
    twins = [
        (first, second)
        for (first, one), (second, other) in combinations(fits.items(), 2)
        if (one.yes & other.yes).bit_count() > 0.85 * (one.yes | other.yes).bit_count()
    ]
    assert twins == []


def test_few_cards_offer_a_choice(cards):
    assert sum(bool({"o", "u"} & set(card.text.split())) for card in cards) <= 37


def test_the_kinds_are_well_spread(cards):
    counts = Counter(card.kind for card in cards)
    assert len(counts) == 15
    assert all(12 <= count <= 25 for count in counts.values())


@pytest.mark.parametrize(
    ("language", "name", "meant"),
    [
        ("es", "bomba de gas", "fuel_pump"),
        ("es", "bote de basura", "rubbish_bin"),
        ("es", "llave de agua", "tap"),
        ("es", "tuna", "prickly_pear"),
        ("es", "ladrillo", "brick"),
        ("en", "tuna", "tuna"),
        ("en", "trash can", "rubbish_bin"),
        ("en", "life jacket", "life_jacket"),
        ("en", "mouse pad", "mouse_pad"),
    ],
)
def test_a_name_means_what_people_mean_by_it(lore, language, name, meant):
    assert [thing.id for thing in lore.members(lore.find(name, language))] == [meant]


@pytest.mark.parametrize(
    ("first", "second", "close"),
    [
        ("espejo", "retrovisor", True),
        ("horno", "hornillo de camping", True),
        ("caballo", "burro", True),
        ("cachorro", "lobo", True),
        ("taxi", "limusina", True),
        ("maracas", "salero", False),
        ("vela", "candelabro", False),
        ("calcetín", "sostén", False),
    ],
)
def test_a_family_holds_close_relatives_only(lore, first, second, close):
    assert bool(lore.relatives(lore.find(first, "es")) & lore.find(second, "es")) == close


@pytest.mark.parametrize(
    ("name", "card"),
    [
        ("trineo", "footprints"),
        ("diente", "vacuum"),
        ("moneda", "sticker"),
        ("sink", "kitchen-not-food"),
        ("libro", "hands-on"),
        ("roca", "protects"),
        ("árbol", "protects"),
    ],
)
def test_a_plain_fit_is_never_ruled_out(name, card):
    game = fitzit.new_game(["Ana", "Beto"])
    assert game.registry.judge(name, game.deck.cards).cards[card] != "no"
