"""The order of hooks, and what happens when a plugin's hook goes wrong."""

import sys

import pytest

import fitzit
from fitzit import Allowance, Doubt, Note, Refusal, Ruling
from fitzit.registry import Registry
from support.games import numbered_game, play
from support.plugins import plugin

BIG_PLAY = (
    "Ana: play 1 a b c d e: taza",
    "Beto: challenge 2",
    "Ana: argue: sí",
    "Caro: vote yes",
    "Beto: accept",
    "Caro: accept",
)


def test_the_first_chosen_plugin_that_answers_wins_and_built_ins_come_last():
    silent, one, two = (
        plugin(gifts=lambda answer=answer: answer) for answer in (None, Allowance(0, 1), Allowance(0, 3))
    )
    for plugins, total in (({"s": silent, "1": one, "2": two}, 1), ({"2": two, "1": one}, 3), ({"s": silent}, 2)):
        game = numbered_game(plugins=plugins)
        play(game, *BIG_PLAY)
        assert game.view().allowance.total == total


def test_a_refusal_outranks_a_doubt_and_every_remark_is_shown():
    doubt, note = plugin(validate=lambda: Doubt("hm", "Hm.")), plugin(validate=lambda: Note("fyi", "Ojo\x1b[2J."))
    game = numbered_game(plugins={"doubt": doubt, "note": note})
    lines = (
        "Ana: play 1 a: taza",
        "Ana: insist 1 a: taza",
        "Beto: accept",
        "Caro: accept",
        "Beto: play 1 a down: taza",
    )
    assert play(game, *lines) == ["hm", "repeated_object"]
    assert game.view().named[0].remarks == (Doubt("hm", "Hm."), Note("fyi", "Ojo."))


def test_a_gift_is_cut_to_what_the_side_has_and_to_real_opponents():
    game = numbered_game(plugins={"greedy": plugin(gifts=lambda: Allowance(9, 99, ("Ana", "Zoe", "Caro")))})
    play(game, "Ana: play 1 a: taza", "Beto: accept", "Caro: accept")
    assert game.view().allowance == Allowance(4, 10, ("Caro",))


def raising_wrapper():
    yield
    raise ValueError("no")


def nonsense_wrapper():
    yield
    return "nonsense"


@pytest.mark.parametrize("hook", ["validate", "voters", "tally", "gifts"])
@pytest.mark.parametrize(
    "make",
    [
        lambda: 1 / 0,
        lambda: sys.exit(3),
        lambda: "nonsense",
        lambda: Ruling("sí", 5),
        lambda: Refusal(1, 2),
        raising_wrapper,
        nonsense_wrapper,
    ],
)
def test_a_failing_rule_hook_is_named_and_changes_nothing(hook, make, tmp_path):
    function = make if make.__name__.endswith("wrapper") else lambda: make()
    bad = plugin(make.__name__.endswith("wrapper"), **{hook: function})
    game = numbered_game(plugins={"torpe": bad}, save=tmp_path / "game.fitzit")
    with pytest.raises(fitzit.PluginError, match=f"«torpe».*fitzit_{hook}"):
        for line in BIG_PLAY:
            before = game.path.read_bytes(), fitzit.view_json(game.view())
            play(game, line)
    assert (game.path.read_bytes(), fitzit.view_json(game.view())) == before


@pytest.mark.parametrize("make", [lambda: 1 / 0, lambda: 42])
def test_any_other_failing_hook_is_named_and_passed_over(make):
    warnings = []
    hooks = {name: lambda: make() for name in ("render", "transports", "packs", "judge", "hint")}
    registry, view = Registry(extra={"torpe": plugin(**hooks)}, warn=warnings.append), numbered_game().view("Ana")
    assert "Carta número 1" in registry.render(view, fitzit.Screen("text"))
    assert "bot" in registry.transports()
    assert registry.packs() == []
    assert registry.judge("taza").known
    assert registry.hint(view, 1)
    assert len(warnings) == 5
    assert all("«torpe»" in warning for warning in warnings)


@pytest.mark.parametrize("hooks", [{"validate": lambda nonsense: None}, {"validat": lambda: None}])
def test_a_misspelled_hook_or_argument_is_named(hooks):
    with pytest.raises(fitzit.PluginError, match="«torpe»"):
        numbered_game(plugins={"torpe": plugin(**hooks)})
