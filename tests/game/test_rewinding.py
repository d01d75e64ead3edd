"""Taking moves back: the table returns, and the file and the history only grow."""

from random import Random

import pytest
from msgspec.structs import replace

import fitzit
from fitzit import events, moves
from fitzit.game.journal import Damaged, Entry, Journal, Record
from fitzit.game.verifying import verify
from support.games import numbered_game, play, state_of
from support.random_play import attempts


@pytest.fixture
def game(tmp_path):
    return numbered_game(save=tmp_path / "game.fitzit")


def table_of(game):
    """All but the history, and what only counts its steps."""
    return replace(state_of(game).draft(), log=[], step=0, asked_at=0, just_missed=False)


@pytest.mark.parametrize("seed", range(10))
def test_any_moves_can_be_taken_back_and_the_game_goes_on_reopens_and_verifies(seed, tmp_path):
    chance, names = Random(seed), ["Ana", "Beto", "Caro", "Dani"][: 2 + seed % 3]
    game = numbered_game(names, 100, {"pile": 8}, shuffle=True, seed=seed, save=tmp_path / "game.fitzit")
    tables, rewinds = [table_of(game)], 0
    for move, refusal in attempts(game, chance, hold=seed % 2 == 1, most=250):
        if not refusal and not isinstance(move, moves.Say):
            tables.append(table_of(game))
        if len(tables) > 1 and (game.over or chance.random() < 0.06):
            count, saved, step = chance.randint(1, min(5, len(tables) - 1)), game.path.read_bytes(), game.step
            game.rewind(count)
            del tables[-count:]
            rewinds += 1
            assert table_of(game) == tables[-1]
            assert game.step == step + 1 and game.path.read_bytes().startswith(saved)
    assert state_of(fitzit.open_game(game.path)) == state_of(game)
    assert verify(game.path).rewinds == rewinds > 0
    assert "<html" in game.registry.render(game.view(), fitzit.Screen("replay"))


def test_talk_and_a_change_of_seat_stay(game):
    play(game, "Ana: descartar a b", "Ana: decir: ¡uy!")
    game.move("Beto", moves.Reseat("bot"))
    told = game.rewind()
    assert (told.side, told.drawn, game.seats["Beto"], game.waiting_for) == ("Ana", (("Ana", 2),), "bot", ("Ana",))
    assert [type(entry.move) for entry in game.entries(standing_only=True)] == [moves.Say, moves.Reseat]
    assert [event.text for event in game.view().history if isinstance(event, events.Said)] == ["¡uy!"]


def test_neither_a_held_move_nor_a_secret_vote_is_given_away(game):
    play(game, "Ana: jugar a 1: taza", "Beto: desafiar 2", "Ana: argumentar: sí")
    play(game, "Ana: dar 0 a Beto", "Caro: aceptar", hold=True)
    assert game.rewind().what is None
    four = numbered_game(["Ana", "Beto", "Caro", "Dani"], save=game.path.with_name("four.fitzit"))
    play(four, "Ana: jugar a 1: taza", "Beto: desafiar 2", "Ana: argumentar: sí", "Caro: votar no")
    assert four.rewind().what == events.Voted("Caro", None)


def test_no_seat_can_rewind_and_nobody_can_go_back_past_the_deal(game):
    play(game, "Ana: pasar")
    saved = game.path.read_bytes()
    for attempt in (lambda: game.move("Ana", moves.Rewind(1)), lambda: game.rewind(2), lambda: game.rewind(0)):
        with pytest.raises(fitzit.Refusal):
            attempt()
    with fitzit.Table(game) as table:
        assert table.submit(fitzit.Letter("Ana", (moves.Rewind(1),))).outcomes[0].status == "refused"
    assert game.path.read_bytes() == saved


@pytest.mark.parametrize(("count", "untruth"), [(1, {"drawn": ()}), (1, {"side": "Beto"}), (2, {}), (-1, {})])
def test_a_record_that_misstates_what_it_takes_back_is_damage(game, count, untruth):
    play(game, "Ana: descartar a")
    told = replace(game.rewind(trial=True), **untruth)
    journal = Journal(game.path)
    journal.read_start()
    list(journal.read_on())
    journal.append(Record([Entry("Ana", moves.Rewind(count), (told,))]))
    with pytest.raises(Damaged) as damage:
        fitzit.open_game(game.path)
    assert damage.value.line == 3
