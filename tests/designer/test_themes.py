"""Packs with objects of their own: the judge, the bots and the statistics agree."""

import json
from pathlib import Path

import pytest

from fitzit import Table, events, new_game
from fitzit.lore import load_lore
from fitzit.packs import load_deck, load_pack
from support.command import fitzit

CASES = Path(__file__).parent / "saved" / "cases"


@pytest.fixture
def starfall():
    text = (CASES / "starfall.toml").read_text(encoding="utf-8").replace("[pack]\n", '[pack]\nkeep_to = "own"\n')
    Path("starfall.toml").write_text(text, encoding="utf-8")
    return Path("starfall.toml")


def judged(pack, names):
    shown = fitzit("judge", "--pack", pack, "--json", stdin="\n".join(names)).stdout
    return [json.loads(line)["cards"] for line in shown.splitlines()]


def test_a_packs_object_replaces_the_shipped_one_of_its_name():
    mercury, mars, metal = judged(CASES / "shadowed-object.toml", ["Mercury", "Mars", "quicksilver"])
    assert mercury == mars == {"a": "yes", "b": "unknown", "a-and-b": "unknown", "liquid": "unknown"}
    assert metal["liquid"] == "yes"


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_bots_keep_to_the_packs_own_objects(starfall, level):
    game = new_game(["A", "B"], packs=[starfall], transport=f"bot:{level}", seed=2)
    with Table(game) as table:
        table.tick()
    own = {thing.name("en") for thing in load_lore(load_pack(starfall).lore).things if thing.from_pack}
    named = [event.object for event in game.view(None).history if isinstance(event, events.Played)]
    assert len(named) > 5
    assert set(named) <= own


def test_hints_keep_to_them_too(starfall):
    shown = fitzit("run", "--pack", starfall, "--players", "Ana,Beto", "--seed", "1", stdin="hint\nhint\n").stdout
    own = {thing.name("en") for thing in load_lore(load_pack(starfall).lore).things if thing.from_pack}
    assert shown.split("You could write: «")[1].split("»")[0].split(": ")[1] in own


def test_a_pack_with_no_theme_lifts_the_limit(starfall):
    lore = load_lore(load_deck([starfall, "en-base"]).lore)
    assert lore.in_theme & lore.find("ambulance", "en")


def test_the_statistics_count_what_the_judge_says(starfall):
    lore = load_lore(load_pack(starfall).lore)
    verdicts = judged(starfall, [thing.name("en") for thing in lore.members(lore.in_theme)])
    stats = json.loads(fitzit("pack", "stats", starfall, "--games", "0", "--json").stdout)
    assert stats["pack"]["objects"] == len(verdicts)
    for card in stats["cards"]:
        said = [one[card["id"]] for one in verdicts]
        assert [card[key] for key in ("yes", "maybe", "unknown")] == [
            said.count(key) for key in ("yes", "maybe", "unknown")
        ]
