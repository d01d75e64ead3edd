"""`verify` and `replay`."""

import re
import shutil
from random import Random

import pytest
from msgspec.structs import replace

import fitzit
from fitzit import events, moves
from fitzit.game.journal import Entry, Journal, Record
from fitzit.game.verifying import Unfair, verify
from support.command import fitzit as command
from support.games import numbered_game, play
from support.random_play import attempts


def resealed(path, start=lambda start: start, records=lambda records: records):
    """A forger can make the hashes right again."""
    old, forged = Journal(path), Journal(path.with_name("falsa.fitzit"))
    forged.create(start(old.read_start()))
    for record in records([record for _, record in old.read_on()]):
        forged.append(record)
    return forged.path


@pytest.fixture
def game(tmp_path):
    game = numbered_game(shuffle=True, save=tmp_path / "partida.fitzit")
    assert not play(game, "Ana: jugar a b 1: taza", "Beto: desafiar 2", "Ana: argumentar: sí", "Caro: votar no")
    return game


@pytest.mark.parametrize("seed", range(10))
def test_random_games_verify_in_whatever_language_they_were_played(tmp_path, seed):
    chance = Random(seed)
    players = ["Ana", "Beto", "Caro", "Dani", "Eva"][: 2 + seed % 4]
    game = numbered_game(players, shuffle=True, seed=seed, by_post=True, save=tmp_path / "g.fitzit")
    made = 0
    for _, refusal in attempts(game, chance, hold=seed % 5 > 0, most=300):
        made += not refusal
        game.language = chance.choice(["es", "en"])
    assert verify(game.path).moves == made


def test_the_referee_is_taken_as_recorded(tmp_path):
    class OtherReferee:
        """Stands for the referee of another version, which knew and said other things."""

        @fitzit.hookimpl(tryfirst=True)
        def fitzit_validate(self, proposal):
            return fitzit.Doubt("not_tangible", "Es una idea.") if proposal.object == "taza" else None

        @fitzit.hookimpl(tryfirst=True)
        def fitzit_tally(self):
            return fitzit.Ruling(stays=False, reason="Porque lo digo yo.")

    path = numbered_game(("Ana", "Beto"), rules={"referee": "on"}, save=tmp_path / "g.fitzit").path
    game = fitzit.open_game(path, {"other": OtherReferee()})
    assert not play(game, "Ana: insistir a b 1: taza", "Beto: desafiar 2", "Ana: argumentar: sí", "Beto: aceptar")
    assert verify(path).moves == 4

    def without_insisting(records):
        entry = records[0].entries[0]
        return [Record([replace(entry, move=replace(entry.move, insist=False))])]

    with pytest.raises(Unfair, match="not_tangible"):
        verify(resealed(path, records=without_insisting))


def test_an_object_that_the_referee_has_since_come_to_doubt_still_verifies(game):
    def with_referee(start):
        return replace(start, setup=replace(start.setup, rules={**start.setup.rules, "referee": "on"}))

    assert not play(game, "Beto: aceptar", "Caro: aceptar", "Beto: jugar 1 a columna: libertad")
    assert verify(resealed(game.path, start=with_referee)).moves == 7


def test_a_stacked_deal_is_found_at_line_1(game):
    def stacked(start):
        first, second, *rest = start.deal.order
        return replace(start, deal=replace(start.deal, order=(second, first, *rest)))

    assert "línea 1" in command("verify", resealed(game.path, start=stacked), status=1).stderr


def test_a_move_out_of_turn_is_found_with_its_line(game):
    forged = Record([Entry("Caro", moves.Discard("a"), (events.Discarded("Caro", "a"),))])
    with pytest.raises(Unfair, match="Caro") as found:
        verify(resealed(game.path, records=lambda records: [*records[:2], forged]))
    assert found.value.line == 4


def test_a_miscounted_vote_is_found_with_its_line(game):
    def miscounted(records):
        entry = records[-1].entries[0]
        voted, ruled, _lost = entry.events
        return [*records[:-1], Record([replace(entry, events=(voted, replace(ruled, stays=True)))])]

    assert "línea 5" in command("verify", resealed(game.path, records=miscounted), status=1).stderr


def test_the_commitment_is_compared_with_the_one_that_a_player_saw(game):
    command("verify", game.path, "--commitment", f" {game.id[:16].upper()} {game.id[16:]}.")
    other = resealed(game.path, start=lambda start: replace(start, deal=replace(start.deal, salt="otra")))
    assert "línea 1" in command("verify", other, "--commitment", game.id, status=1).stderr
    command("verify", game.path, "--commitment", game.id[:2], status=2)


def test_nothing_secret_is_told_before_the_end(game):
    deal = game.start.deal
    told = command("verify", game.path).stdout + command("replay", game.path).stdout
    command("replay", game.path, "-o", page := game.path.with_suffix(".html"))
    told += page.read_text(encoding="utf-8")
    assert len(deal.seed) > 30 and deal.seed not in told and deal.salt not in told
    (played,) = (event for event in game.view().history if isinstance(event, events.Played))
    assert set(re.findall(r"Carta número \d+", told)) == {placed.card.text for placed in played.line.cards}
    play(game, "Beto: abandonar", "Caro: abandonar")
    assert deal.seed in command("verify", game.path).stdout


def test_two_copies(game, tmp_path):
    copy = shutil.copy(game.path, tmp_path / "copia.fitzit")
    assert "iguales" in command("verify", game.path, copy).stdout
    game.move("Beto", "aceptar")
    for pair in ((game.path, copy), (copy, game.path)):
        assert f"{game.path} continúa {copy}" in command("verify", *pair).stdout
    fitzit.open_game(copy).move("Caro", "aceptar")
    assert "línea 6" in command("verify", game.path, copy, status=1).stderr
    other = numbered_game(save=tmp_path / "otra.fitzit")
    assert "distintas" in command("verify", game.path, other.path, status=1).stderr


def test_replay_retells_the_game(game, tmp_path):
    told = command("replay", game.path, "--lang", "en").stdout
    order = ["Turn 1: Ana", "Ana lays 2 cards and names «taza».", "Beto challenges card 2", "Votes: Caro no."]
    assert [told.index(part) for part in order] == sorted(told.index(part) for part in order)
    command("replay", game.path, "--lang", "en", "-o", tmp_path / "relato.txt")
    assert (tmp_path / "relato.txt").read_text(encoding="utf-8") == told
    command("replay", game.path, "--html", tmp_path / "relato")
    assert "<html" in (tmp_path / "relato").read_text(encoding="utf-8")


def test_replay_never_writes_over_a_game(game):
    command("replay", game.path, "-o", game.path, status=1)
    assert verify(game.path).moves == 4


def test_an_illegal_move_is_named_before_later_damage(game):
    def out_of_turn(records):
        records[0].entries[0] = replace(records[0].entries[0], by="Caro")
        return records

    forged = resealed(game.path, records=out_of_turn)
    forged.write_bytes(forged.read_bytes() + b"{}\n")
    assert re.search("línea 2: .*not_your_turn", command("verify", forged, status=1).stderr)
