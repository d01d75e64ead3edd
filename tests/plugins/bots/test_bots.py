import re

import pytest

import fitzit
from fitzit import Card, Deck, events
from fitzit.simulation import plan_from, simulate
from fitzit.simulation.games import play_game
from support.games import numbered_game, play
from support.plugins import plugin

METAL = Deck(tuple(Card(f"c{n}", f"Es de metal {n}", when="metal") for n in range(80)))


def tick(game):
    with fitzit.Table(game) as table:
        table.tick()
    assert table.faults == []
    return game


def plan(*levels, **setup):
    seats = {f"Bot{n}": f"bot:{level}" for n, level in enumerate(levels)}
    return plan_from(fitzit.new_game(list(seats), seats=seats, **setup), seed=1)


def seen(game, kind):
    return [event for event in game.view().history if isinstance(event, kind)]


@pytest.mark.parametrize("pack", ["es-base", "en-base"])
def test_bots_name_new_objects_that_the_referee_has_nothing_against(pack):
    table = plan("easy", "normal", "hard", packs=[pack])
    for number in range(8):
        game, faults = play_game(table, number)
        assert (game.over, faults) == (True, [])
        for at, named in enumerate(game.view().named):
            cards = [placed.card for placed in named.line.cards]
            judged = game.registry.judge(named.object, cards, game.view().objects[:at], game.deck.language)
            assert (judged.known, judged.related_to, named.remarks) == (True, (), ())
            assert "no" not in judged.cards.values()
            assert named.side != "Bot0" or len(cards) <= 3


@pytest.mark.parametrize(("weaker", "stronger"), [("easy", "normal"), ("normal", "hard")])
def test_each_level_beats_the_one_below(weaker, stronger):
    assert simulate(plan(weaker, stronger), 60, jobs=1).wins_by_level[stronger].value >= 0.65


@pytest.mark.parametrize(
    "setup",
    [{"plugins": ["last-letter"]}, {"plugins": ["gifts-to-leader"]}, {"rules": {"bridging": False, "referee": "off"}}],
)
def test_bots_keep_to_variants_and_house_rules(setup):
    summary = simulate(plan("easy", "normal", "hard", **setup), 4, jobs=1)
    assert (summary.finished, summary.illegal_moves) == (4, 0)


def test_unscripted_cards_get_a_warning_and_never_stall_a_game():
    game, warnings = numbered_game(transport="bot"), []
    game.warn = warnings.append
    assert seen(tick(game), events.GameEnded)[0].why == "no_cards"
    assert len(warnings) == 1
    assert "0 de estas 265" in warnings[0]


def test_a_stuck_bot_discards_and_the_game_still_ends():
    deck = Deck(tuple(Card(f"c{n}", f"Imposible {n}", when="size > mountain") for n in range(40)))
    game = tick(fitzit.new_game(["A", "B"], packs=deck, transport="bot"))
    assert [len(event.letters) for event in seen(game, events.Discarded)][:3] == [5, 4, 0]
    assert seen(game, events.GameEnded)[0].why == "stalemate"


@pytest.mark.parametrize(
    ("line", "challenged"),
    [("play 1 a: pan", [1]), ("insist 1 a: justicia", [None]), ("play 1 a: zorglub", []), ("play 1 a: llave", [])],
)
def test_a_bot_challenges_only_what_is_surely_wrong(line, challenged):
    game = fitzit.new_game(["Ana", "Bot"], packs=METAL, seats={"Bot": "bot"}, first="Ana")
    game.move("Ana", line)
    challenges = seen(tick(game), events.Challenged)
    assert [event.card and event.card.number for event in challenges] == challenged
    assert all(event.reason for event in challenges)


@pytest.mark.parametrize(("name", "yes"), [("pan", False), ("zorglub", True)])
def test_a_bots_vote_gives_the_benefit_of_the_doubt(name, yes):
    game = fitzit.new_game(["Ana", "Beto", "Bot"], packs=METAL, seats={"Bot": "bot"}, first="Ana")
    play(game, f"Ana: play 1 a: {name}", "Beto: challenge 2", "Ana: argue: sí")
    assert seen(tick(game), events.Ruled)[0].votes == (("Bot", yes),)


def test_a_bot_argues_with_a_reason_and_gives_to_the_leader():
    game = fitzit.new_game(["Ana", "Bot", "Caro"], packs=METAL, seats={"Bot": "bot:hard"}, first="Ana")
    play(game, "Ana: play 1 a b c: llave", "Caro: accept")
    play(tick(game), "Ana: challenge 5")
    assert "metal" in seen(tick(game), events.Argued)[0].text
    play(game, "Caro: vote yes", "Ana: accept", "Caro: accept")
    assert seen(tick(game), events.Gave)[0].shares[0][0] == "Ana"


def test_a_reloaded_game_goes_on_as_one_that_was_never_closed(tmp_path):
    kept, closed = (
        fitzit.new_game(["Ana", "Bot"], seats={"Bot": "bot"}, seed=3, first="Ana", save=tmp_path / name)
        for name in "ab"
    )
    with fitzit.Table(kept) as table:
        for line in ("pass", "accept") * 3:
            play(kept, f"Ana: {line}")
            table.tick()
            play(closed, f"Ana: {line}")
            closed = tick(fitzit.open_game(closed.path))
    assert kept.view().objects == closed.view().objects != ()


@pytest.mark.parametrize("seed", range(5))
def test_a_hint_nudges_first_and_then_gives_a_legal_play(seed):
    game = fitzit.new_game(["Ana", "Beto"], first="Ana", seed=seed)
    nudge, whole = (game.registry.hint(game.view("Ana"), level) for level in (1, 2))
    game.move("Ana", re.search("«(.*)»", whole)[1])
    name = game.view().play.object
    assert f"«{name[0]}»" in nudge
    assert f": {name}" not in nudge


@pytest.mark.parametrize("seed", range(5))
def test_a_hint_keeps_to_the_games_variant(seed):
    game = fitzit.new_game(["Ana", "Beto"], first="Ana", seed=seed, plugins=["last-letter"])
    assert play(game, "Ana: insistir 1 a: tenedor", "Beto: aceptar") == []
    game.move("Beto", re.search("«(.*)»", game.registry.hint(game.view("Beto"), 2))[1])
    assert game.view().play.object.startswith("r")


def test_a_bot_plays_for_whatever_scores():
    thrift = plugin(score=lambda play: [fitzit.Score(play.side, 9 if len(play.line.new) == 2 else 1)])
    game = fitzit.new_game(["Bot", "Ana"], packs=METAL, seats={"Bot": "bot:hard"}, first="Bot", plugins={"x": thrift})
    assert len(tick(game).view().play.line.new) == 2
