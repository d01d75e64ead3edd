import json
from html.parser import HTMLParser
from importlib.resources import files
from itertools import combinations
from pathlib import Path

import jsonschema
import pytest

from fitzit import Card
from fitzit.designer.stats import fits, measure
from fitzit.designer.stats.suggesting import suggestions
from fitzit.lore import load_lore
from fitzit.packs import load_pack
from support.command import fitzit
from support.packs import write_pack

SCHEMA = json.loads((files("fitzit_schemas") / "pack-stats.schema.json").read_text(encoding="utf-8"))


def scripted(**scripts):
    return [{"id": name, "text": f"Carta {name}", "when": when} for name, when in scripts.items()]


def measured(*cards, games=0, **header):
    return measure(load_pack(write_pack(Path("mine.toml"), *cards, **header)), games, 1)


def advice(stats):
    return {one.code: one.cards for one in stats.advice}


@pytest.mark.parametrize("pack", ["es-base", "en-pirates", "mine.toml"])
def test_json_follows_its_schema(pack):
    write_pack(Path("mine.toml"), "Es de cuero")
    shown = json.loads(fitzit("pack", "stats", pack, "--json", "--games", 3).stdout)
    jsonschema.validate(shown, SCHEMA)
    assert len(shown["cards"]) == len(load_pack(pack).entries)
    assert (shown["pack"]["games"] is None) == (pack == "mine.toml")


def test_counts_and_pairs_agree_with_the_verdicts_object_by_object():
    scripts = {
        "a": "metal",
        "b": "surely (edible and not metal)",
        "c": "alive",
        "d": "wheels",
        "e": "maybe",
        "f": "metal and metal",
    }
    stats, lore = measured(*scripted(**scripts)), load_lore()
    verdicts = {name: [lore.fit(when).verdict(i) for i in range(len(lore.things))] for name, when in scripts.items()}
    assert [(card.yes, card.maybe) for card in stats.cards] == [
        (v.count("yes"), v.count("maybe")) for v in verdicts.values()
    ]
    apart = {
        (one, other)
        for one, other in combinations(scripts, 2)
        if not any({*both} <= {"yes", "maybe"} for both in zip(verdicts[one], verdicts[other], strict=True))
    }
    assert ("a", "b") in apart
    assert {pair.ids for pair in stats.contradictions} == apart
    assert stats.pack.contradicting == round(len(apart) / 15, 4)
    assert {("a", "f"), ("a", "metal")} <= {pair.ids for pair in stats.duplicates}
    assert not any("e" in pair.ids for pair in stats.duplicates)


def test_hands_are_dead_when_no_card_goes_with_the_table():
    def hand_of(*objects):
        return fits.best_plays([fits.Reach(Card("x", "x"), bits, bits, 1) for bits in objects], 1)

    assert hand_of(1, 2, 4, 8, 16, 32) == [1, 0, 0, 0, 0, 0]
    assert hand_of(1, 1, 1, 1, 1, 1) == [0, 0, 0, 0, 0, 1]
    assert hand_of(1, 1, 1, 1, 1, 2) == pytest.approx([1 / 6, 0, 0, 0, 5 / 6, 0], abs=0.02)
    assert hand_of(1, 1, 1, 1, 1) is None


def test_advice_names_the_cards_to_change():
    cards = scripted(narrow="wheels and toy", wide="size >= grain", vague="lucky", fine="red or round")
    found = advice(measured(*cards, {"id": "bare", "text": "Sin guion"}, lore={"traits": {"luck": "lucky"}}))
    assert found == {
        "no_script": ("bare",),
        "unlabelled": ("vague",),
        "narrow": ("vague", "narrow"),
        "wide": ("wide",),
        "no_kinds": (),
        "small": (),
    }


def test_bots_find_the_card_that_gets_stuck():
    impossible = {"id": "stuck", "text": "Imposible", "when": "size < grain", "copies": 5}
    stats = measured(impossible, *scripted(easy="man_made"), games=20)
    assert stats.stuck == ["stuck"]
    assert (stats.pack.games.mixed_with, sum(stats.pack.games.lengths.values())) == ("es-base", 20)
    assert stats.base.games.mixed_with is None


def test_a_pack_of_one_narrow_kind_is_told_so():
    colours = ["red", "green", "blue", "white", "black"]
    cards = [{"text": name, "kind": "color", "when": f"{name} and edible", "copies": 3} for name in colours]
    assert {"poor_hands", "one_kind"} <= advice(measured(*cards, *scripted(a="wheels", b="building", c="wings"))).keys()


def test_only_its_own_cards_are_criticised_and_the_seed_fixes_the_figures():
    stats = measured(*scripted(mine="wheels"), extends="es-base", games=2)
    assert all("mine" in pair.ids for pair in (*stats.contradictions, *stats.duplicates))
    assert advice(stats)["duplicate"] == ("mine",)
    assert stats == measured(*scripted(mine="wheels"), extends="es-base", games=2)


@pytest.mark.parametrize(
    ("base", "text", "when"),
    [
        ("es-base", "Está hecha de MADERA", "wood"),
        ("es-base", "Es de cuero", "leather"),
        ("es-base", "No es de metal", "not metal"),
        ("es-base", "Se come", "edible"),
        ("es-base", "Es dulce", "sweet"),
        ("es-base", "Me recuerda a mi pueblo", None),
        ("es-base", "¿?", None),
        ("es-base", "Es más pequeño que un automóvil", None),
        ("es-base", "Vive en el mar", None),
        ("en-base", "It isn't round", "not round"),
        ("en-base", "Has wheels", "wheels"),
    ],
)
def test_scripts_are_suggested_from_like_wording(base, text, when):
    assert [found.when for found in suggestions([Card("x", text)], load_pack(base))] == [when] * bool(when)


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.text = [], set(), ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes |= dict(attributes).keys()

    def handle_data(self, data):
        self.text += data


def test_the_page_has_charts_fetches_nothing_and_keeps_text_as_text():
    nasty = '</title><script src="x">&amp;'
    cards = [{"text": f"{nasty} {n}", "kind": "<img src=x>", "when": "metal"} for n in range(6)]
    write_pack(Path("mine.toml"), *cards, name=nasty)
    done = fitzit("pack", "stats", "mine.toml", "--games", 2, "-o", "page")
    page = Page(Path("page.html").read_text(encoding="utf-8"))
    assert page.tags.count("svg") == 4 + len(cards)
    assert not {"script", "img", "link"} & {*page.tags} and not {"src", "href"} & page.attributes
    assert f"{nasty} 5" in page.text and "<img src=x>" in page.text
    assert done.stdout.split("\n\n")[-1].startswith("What to change")
    assert "--force" in fitzit("pack", "stats", "mine.toml", "-o", "page", status=1).stderr


@pytest.mark.parametrize("lang", ["es", "en"])
def test_the_summary_fits_a_terminal(lang):
    shown = fitzit("pack", "stats", "es-piratas", "--games", 2, "--lang", lang).stdout
    assert max(map(len, shown.splitlines()[1:])) < 80
    assert "es-piratas" in shown and "es-base" in shown
