import re

import pytest

import fitzit
from fitzit import Card, Deck, events
from fitzit.lore import load_lore
from fitzit.simulation import plan_from, simulate
from fitzit.simulation.games import play_game
from fitzit_plugins.bots.characters import NAMES, lines_of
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
def test_the_upper_levels_name_new_familiar_objects_that_the_referee_has_nothing_against(pack):
    lore = load_lore()
    table = plan("normal", "hard", packs=[pack])
    for number in range(8):
        game, faults = play_game(table, number)
        assert (game.over, faults) == (True, [])
        for at, named in enumerate(game.view().named):
            cards = [placed.card for placed in named.line.cards]
            judged = game.registry.judge(named.object, cards, game.view().objects[:at], game.deck.language)
            assert (judged.known, judged.related_to, named.remarks) == (True, (), ())
            assert "no" not in judged.cards.values()
            assert not any(thing.rare for thing in lore.members(lore.find(named.object, game.deck.language)))


@pytest.mark.parametrize(("weaker", "stronger"), [("easy", "casual"), ("casual", "normal"), ("normal", "hard")])
def test_each_level_beats_the_one_below(weaker, stronger):
    summary = simulate(plan(weaker, stronger), 120, jobs=1)
    assert (0.65 <= summary.wins_by_level[stronger].value <= 0.9, summary.illegal_moves) == (True, 0)


def test_the_lower_levels_stretch_a_point_and_are_caught():
    games = [play_game(plan("easy", "casual"), number)[0] for number in range(25)]
    kinds = (events.Challenged, events.Conceded, events.Heard, events.WordSpent, events.Discarded)
    assert [kind for kind in kinds if not any(seen(game, kind) for game in games)] == []
    names = [name for game in games for name in game.view().objects]
    assert len(set(names)) > len(names) / 2


def test_a_bot_introduces_itself_once_and_only_to_people():
    game = tick(fitzit.new_game(["Canela", "Ana"], packs=METAL, seats={"Canela": "bot"}, first="Canela"))
    assert [event.text for event in seen(tick(game), events.Said)] == ["Hola, soy Canela. Pensar me da hambre"]
    assert seen(play_game(plan("easy", "hard"), 0)[0], events.Said) == []


def test_a_bot_that_guessed_at_a_card_with_no_script_concedes():
    game = tick(numbered_game(players=("Ana", "Beto"), seats={"Ana": "bot"}, rules={"referee": "on"}))
    play(game, "Beto: challenge 2")
    assert len(seen(tick(game), events.Conceded)) == 1


def test_a_bot_holds_an_argument_against_the_rest_of_the_line():
    cards = [Card("a", "Pequeño", when="size < chair"), Card("b", "Vivo", when="alive")]
    deck = Deck((*cards, *(Card(f"c{n}", f"Bonito {n}", when="maybe") for n in range(60))))
    for players, votes in ((["Ana", "Bot"], []), (["Ana", "Bot", "Caro"], ["Caro: vote yes"])):
        game = fitzit.new_game(players, packs=deck, seats={"Bot": "bot"}, first="Ana", shuffle=False)
        play(game, "Ana: play 1 a b: elefante")
        assert play(tick(game), "Ana: argue: es de juguete", *votes) == []
        assert [event.card.number for event in seen(tick(game), events.Challenged)] == [2, 3]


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
    game = tick(fitzit.new_game(["A", "B"], packs=deck, transport="bot:hard"))
    assert [len(event.letters) for event in seen(game, events.Discarded)][:3] == [5, 4, 0]
    assert seen(game, events.GameEnded)[0].why == "stalemate"


@pytest.mark.parametrize(
    ("line", "challenged"),
    [("play 1 a: pan", [1]), ("insist 1 a: justicia", [None]), ("play 1 a: zorglub", [1]), ("play 1 a: llave", [])],
)
def test_a_bot_challenges_what_is_doubtful_or_impossible(line, challenged):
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
    assert game.view().play.object.lower().startswith("r")


def test_a_bot_plays_for_whatever_scores():
    thrift = plugin(score=lambda play: [fitzit.Score(play.side, 9 if len(play.line.new) == 2 else 1)])
    game = fitzit.new_game(["Bot", "Ana"], packs=METAL, seats={"Bot": "bot:hard"}, first="Bot", plugins={"x": thrift})
    assert len(tick(game).view().play.line.new) == 2


@pytest.mark.parametrize("language", ["es", "en"])
def test_a_bots_plea_adds_nothing_to_any_object(language):
    registry = fitzit.new_game(["Ana", "Beto"]).registry
    with fitzit.speaking(language):
        pleas = [plea for name in NAMES for plea in lines_of(name).pleas]
    names = [thing.name(language) for thing in load_lore().things[::200]]
    assert [(name, plea) for name in names for plea in pleas if registry.hear(name, plea, language) != name] == []
