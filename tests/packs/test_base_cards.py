"""What the base packs promise, and what the objects behind their scripts must keep right."""

import ast
from collections import Counter
from functools import cache
from itertools import combinations, permutations
from statistics import median

import pytest

import fitzit
from fitzit import fold
from fitzit.lore import check_script, load_lore
from fitzit.packs import load_deck

FIXED_IDS = """metal plastic wood transparent shiny round sharp soft fragile hollow alive edible man-made wheels legs
    moving-parts electric makes-sound flies wearable one-hand bigger-than-car sit-on dangerous"""
RELEASED_IDS = """metal plastic wood fabric stone-glass-pottery craft-material paper magnet burns melts absorbs
    water-harms termite metal-free floats sinks factory fireproof never-alive round long flat boxy pointed upright
    hollow holes rolls ball-or-tube cylinder changes-shape ruler letterbox stands-up thin pretend-sword soft hard
    small-and-hard smooth rough furry flexible wet sharp fragile hot cold warm stains squeeze wrinkles scratches
    barefoot bump squash pillow red yellow green blue brown black white grey own-colour traffic-light transparent
    shiny patterned camouflage one-hand bigger-than-car pocket small-invention shoebox shoebox-to-you bigger-than-head
    your-size elevator suitcase cat-to-horse egg-to-cat hand-sized lighter-than-egg heavier-than-football
    heavier-than-cat egg-to-child cat-to-car cannot-lift vacuum drop-on-foot hide-behind wheels legs moving-parts
    handle-or-cord lid teeth buttons screws eyes open-or-press tail-or-wings sprouts shell leaves-or-seeds writing
    spins skin many-parts no-mechanism kitchen kitchen-not-food fridge bathroom childs-room school-or-office workshop
    supermarket neighbourhood farm wild sea outdoors indoors luggage party drawer restaurant library map second-hand
    wearable sit-on tool container cleaning cooking play birthday sport crafts transport protects decorates informs
    work disposable daily hands-on practice paperweight wind electric battery motor needs-energy muscle lights on-off
    blackout flies no-walking fast run-over moves-itself footprints dangerous repair hurts makes-sound loud music
    silent clatter voice lands-softly noisy-thing small-but-noisy clink knock grows-quietly splash edible pour sweet
    salty cooked no-cooking fragrant smelly no-smell vegetarian goat lion mouse attracts-flies break-tooth swallow
    get-inside opens folds washed fixed installed catch cat-swipe scissors stand-on hug keep-from-baby paint sticker
    hose sink-wash lock take-care survives-fall shared bulk most-homes barcode no-shop cheap costly ten-pizzas
    mid-price hundred-in-backpack ten-at-once scooter lasts-years alive man-made big-invention nature-other animal
    plant from-animal grows small-nature ancient modern old-craft has-bones beautiful boring scary grandma
    desert-island alien pirate museum worst-present funny-name superhero easy-to-draw costume witch song in-your-bed
    childhood cat-ignores magician miss-it"""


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


@pytest.mark.parametrize("pack_id", ["es-base", "en-base"])
def test_every_released_id_is_still_there_and_in_its_place(pack_id):
    """Players' packs extend cards by id, and a seed deals them by position."""
    assert [card.id for card in load_deck([pack_id]).cards] == RELEASED_IDS.split()


def test_both_packs_have_the_same_cards_each_in_its_own_words(cards):
    english = load_deck(["en-base"]).cards
    assert [(card.id, card.kind, card.when) for card in english] == [(card.id, card.kind, card.when) for card in cards]
    assert not {card.text for card in english} & {card.text for card in cards}


def test_at_least_240_cards_have_a_script_that_is_no_opinion(cards, fits):
    for card in cards:
        if card.when:
            check_script(card.when)
    assert len(fits) >= 240


def test_an_opinion_is_never_sure_and_does_not_take_just_anything(lore, cards):
    opinions = {card.id: lore.fit(card.when) for card in cards if card.kind == "opinion"}
    assert len(opinions) == 20
    assert [card for card, fit in opinions.items() if fit.yes] == []
    assert [card for card, fit in opinions.items() if not 0.1 <= fit.no.bit_count() / len(lore.things) <= 0.7] == []


def test_every_card_surely_fits_15_objects(fits):
    assert [card for card, fit in fits.items() if fit.yes.bit_count() < 15] == []


def test_no_card_might_fit_over_85_percent_of_the_objects(shares):
    assert {card: share for card, share in shares("yes", "maybe").items() if share > 0.85} == {}


def test_most_cards_surely_fit_between_a_twentieth_and_a_half_of_the_objects(shares):
    """Bots play sure fits, so narrower cards would make for short lines."""
    assert sum(0.05 <= share <= 0.5 for share in shares("yes").values()) >= 133


def test_the_referee_has_a_view_on_most_objects(shares):
    doubts = shares("maybe").values()
    assert median(doubts) <= 0.25
    assert sum(share > 0.5 for share in doubts) <= 22
    assert {card: share for card, share in shares("unknown").items() if share > 0.06} == {}


def test_a_no_is_more_often_impossible_than_doubtful(fits):
    assert median(fit.impossible.bit_count() / fit.no.bit_count() for fit in fits.values()) >= 0.55


def test_most_cards_fit_between_a_tenth_and_a_half_of_everyday_objects(lore, cards, fits):
    """Everyday objects are those that a child would name, and a `maybe` counts as half."""
    easy = sum(1 << thing.index for thing in lore.things if thing.easy)
    counts = [(fit.yes & easy).bit_count() + (fit.maybe & easy).bit_count() / 2 for fit in fits.values()]
    assert sum(0.1 <= count / easy.bit_count() <= 0.5 for count in counts) > len(cards) / 2


def test_no_two_cards_fit_nearly_the_same_objects(fits):
    twins = [
        (first, second)
        for (first, one), (second, other) in combinations(fits.items(), 2)
        if (one.yes & other.yes).bit_count() > 0.8 * (one.yes | other.yes).bit_count()
    ]
    assert twins == []


@cache
def plainest(script):
    """The conditions of a script's first alternative."""
    node = ast.parse(script.replace("surely ", ""), mode="eval").body
    while isinstance(node, ast.BoolOp) and isinstance(node.op, ast.Or):
        node = node.values[0]
    return {ast.unparse(part) for part in (node.values if isinstance(node, ast.BoolOp) else [node])}


def restates(script, other):
    """Whether a script starts from the one trait that another starts from, with at most one more trait."""
    conditions, wanted = plainest(script), plainest(other)
    simple = all(condition.removeprefix("not ").isidentifier() for condition in conditions)
    return simple and len(wanted) == 1 and wanted <= conditions and len(conditions) <= 2


def test_no_card_restates_another(cards):
    """Counting shared objects misses such twins where one card is much wider than the other."""
    pairs = permutations(cards, 2)
    twins = {tuple(sorted((one.id, other.id))) for one, other in pairs if restates(one.when, other.when)}
    assert twins <= {("hurts", "sharp"), ("red", "traffic-light"), ("makes-sound", "music")}  # These read differently.


@pytest.mark.parametrize(
    ("script", "other"),
    [
        ("round or cylindrical", "round"),
        ("hot or warms", "hot"),
        ("shell or (alive and eyes and size >= egg)", "shell"),
        ("(furry and grows) or (leaves and grows)", "furry"),
        ("makes_sound and not alive", "makes_sound"),
        ("man_made and fixed", "fixed"),
    ],
)
def test_the_twins_of_the_first_release_would_be_caught(script, other):
    assert restates(script, other)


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


@pytest.mark.parametrize(
    ("name", "card", "verdicts"),
    [
        ("piano de cola", "tail-or-wings", "yes maybe"),
        ("aceituna", "has-bones", "yes maybe"),
        ("durazno", "has-bones", "yes maybe"),
        ("retrato", "eyes", "yes maybe"),
        ("cámara", "eyes", "yes maybe"),
        ("gafas", "legs", "yes maybe doubtful"),
        ("libro", "leaves-or-seeds", "yes maybe"),
        ("pasaporte", "vacuum", "doubtful impossible"),
        ("tractor", "installed", "doubtful impossible"),
        ("elefante", "pocket", "impossible"),
        ("montaña", "desert-island", "impossible"),
    ],
)
def test_a_script_reads_its_card_as_a_player_would(lore, cards, name, card, verdicts):
    fit = lore.fit(next(each.when for each in cards if each.id == card))
    assert any(getattr(fit, verdict) & lore.find(name, "es") for verdict in verdicts.split())
