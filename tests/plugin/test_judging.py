"""`fitzit_judge` is the one source of the referee's opinion."""

import json
import re

import pytest

import fitzit
from fitzit import Card, Deck, Judgement, Refusal, events, hookimpl
from fitzit.game.verifying import Unfair, verify
from fitzit.registry import Registry
from support.command import fitzit as command
from support.games import play
from support.plugins import plugin

METAL, WOOD = Card("metal", "Es de metal", when="metal"), Card("wood", "Es de madera", when="wood")
DECK = Deck(tuple(Card(f"c{n}", f"Es de metal {n}", when="metal") for n in range(60)))


def saying(**answer):
    return plugin(judge=lambda phrase: Judgement(phrase, **answer))


def game_with(judge, path=None, **setup):
    """The judge is there when the game is played, and is not one of the plugins that the game chose."""
    game = fitzit.new_game(["Ana", "Beto"], packs=DECK, first="Ana", shuffle=False, save=path, **setup)
    if path:
        return fitzit.open_game(path, {"judge": judge})
    return fitzit.Game(game.start, registry=Registry(extra={"judge": judge}))


def test_each_plugin_is_asked_only_what_those_before_it_left_open():
    asked = []

    def listening(cards, earlier):
        asked.append(([card.id for card in cards], list(earlier)))

    first = saying(cards={"wood": "yes", "metal": "unknown", "other": "no"}, unrelated_to=("cuchara",))
    registry = Registry(extra={"first": first, "second": plugin(judge=listening)})
    judged = registry.judge("cuchara grande", [METAL, WOOD], ["cuchara", "cucharas"])
    assert asked == [(["metal"], ["cucharas"])]
    assert (judged.known, judged.tangible, judged.related_to) == (True, "yes", ("cucharas",))
    assert (judged.cards, judged.reasons) == ({"metal": "yes", "wood": "yes"}, {"metal": "es de metal"})


def test_a_whole_answer_stands_as_it_is():
    whole = {"known": True, "tangible": "maybe", "cards": {"wood": "no"}, "reasons": {"wood": "es azul"}}
    assert Registry(extra={"one": saying(**whole)}).judge("tardis", [WOOD]) == Judgement("tardis", **whole)


def test_a_plugin_that_comes_last_fills_in_what_the_built_in_referee_does_not_know():
    class Last:
        @hookimpl(trylast=True)
        def fitzit_judge(self, phrase, cards):
            return Judgement(phrase, True, "yes", cards={card.id: "no" for card in cards})

    registry = Registry(extra={"last": Last()})
    assert [registry.judge(name, [METAL]).cards["metal"] for name in ("llave", "zorglub")] == ["yes", "no"]
    assert registry.judge("zorglub", [METAL]).reasons == {}


def test_a_wrapper_sees_the_whole_opinion():
    seen = []

    def wrapper():
        seen.append(judged := (yield))
        return judged

    registry = Registry(extra={"one": saying(cards={"wood": "yes"}), "wrapper": plugin(True, judge=wrapper)})
    assert registry.judge("llave", [METAL, WOOD]).cards == seen[0].cards == {"metal": "yes", "wood": "yes"}


@pytest.mark.parametrize(
    ("answer", "name", "refused"),
    [
        ({"tangible": "no"}, "llave", ["not_tangible"]),
        ({"related_to": ("tuerca",)}, "llave", ["related_object"]),
        ({"known": True, "tangible": "yes"}, "libertad", []),
    ],
)
def test_validation_follows_it(answer, name, refused):
    game = game_with(saying(**answer))
    assert play(game, f"Ana: jugar 1 a: {name}") == refused
    assert refused or game.view().play.remarks == ()


@pytest.mark.parametrize(("name", "verdict", "stays"), [("llave", "no", False), ("pan", "yes", True)])
def test_a_tie_follows_it_and_its_reason_stays_text(name, verdict, stays):
    game = game_with(saying(cards={"c0": verdict}, reasons={"c0": "lo digo\x1b[2J yo"}))
    play(game, f"Ana: jugar 1 a: {name}", "Beto: desafiar 2", "Ana: argumentar: sí")
    [ruled] = [event for event in game.view().history if isinstance(event, events.Ruled)]
    assert ruled.stays == stays and ruled.reason.endswith("(lo digo yo).")


def test_bots_and_hints_lay_no_card_that_it_rules_out():
    game = game_with(saying(cards=dict.fromkeys(["c0", "c1", "c2", "c4"], "no")), seats={"Ana": "bot:hard"})
    hinted = fitzit.parse(re.search("«(.*)»", game.registry.hint(game.view("Ana"), 2))[1])
    with fitzit.Table(game) as table:
        table.tick()
    assert [card for card in hinted.line if card != 1] == ["d"]
    assert [placed.card.id for placed in game.view().play.line.new_cards] == ["c3"]


def test_verify_never_asks_it_and_needs_no_plugin_that_answered(tmp_path):
    def moody(phrase):
        return Judgement(phrase, tangible="no" if phrase == "tuerca" else "yes", cards={"c0": "no"})

    game = game_with(plugin(judge=moody), tmp_path / "g.fitzit")
    lines = ["Ana: insistir 1 a b: tuerca", "Beto: desafiar 2", "Ana: argumentar: sí", "Beto: jugar 1 a columna: amor"]
    assert play(game, *lines, hold=True) == []
    asked = []
    assert verify(game.path, {"spy": plugin(judge=lambda phrase: asked.append(phrase))}).moves == 4
    assert (asked, game.view().play.object) == ([], "amor")


def test_a_held_play_that_the_referee_hands_back_verifies(tmp_path):
    doubted = set()
    game = game_with(
        plugin(judge=lambda phrase: Judgement(phrase, tangible="no") if phrase in doubted else None), tmp_path / "g"
    )
    assert play(game, "Ana: jugar 1 a b c d: tuerca", "Beto: jugar 1 a columna: llave", hold=True) == []
    doubted.add("llave")
    game.move("Ana", "dar nada")
    assert [event.code for event in game.view("Beto").handed_back] == ["not_tangible"]
    assert verify(game.path).moves == 3


def test_a_variant_that_asks_the_referee_verifies_and_its_other_rules_are_still_checked(tmp_path):
    def only_known(proposal, judge):
        return None if judge(proposal.object, (), ()).known else Refusal("unknown", "No lo conozco.")

    plugins = {"strict": plugin(validate=only_known)}
    game = fitzit.new_game(["Ana", "Beto"], packs=DECK, first="Ana", plugins=plugins, save=tmp_path / "g.fitzit")
    assert play(game, "Ana: jugar 1 a: zorglub", "Ana: jugar 1 a: llave") == ["unknown"]
    assert verify(game.path, plugins).moves == 1
    with pytest.raises(Unfair, match="never"):
        verify(game.path, plugins | {"other": plugin(validate=lambda: Refusal("never", "Nunca."))})


def test_an_installed_one_needs_no_choosing_and_judge_prints_the_whole_opinion(install):
    code = (
        "import fitzit\n@fitzit.hookimpl\ndef fitzit_judge(phrase):\n    return fitzit.Judgement(phrase, tangible='no')"
    )
    env = install("severo", code)
    judged = json.loads(command("judge", "llave", "--card", "metal", "--json", env=env).stdout)
    assert (judged["known"], judged["tangible"], judged["cards"]) == (True, "no", {"metal": "yes"})
    assert "not_tangible" in command("run", "--json", stdin="jugar 1 a: llave", env=env).stdout
