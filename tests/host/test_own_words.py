"""Letters in ordinary sentences: what is made, what is asked, and what is never made."""

import pytest

import fitzit
from fitzit import Letter, Notice, events
from fitzit.host import letters
from fitzit.host.conversation import Conversation
from support.command import fitzit as command
from support.games import numbered_game, play
from support.scenes import game_at


class Writer:
    def __init__(self, game, name="Ana"):
        self.game, self.name, self.conversation = game, name, Conversation(game)

    def sends(self, *lines, key=None):
        with fitzit.speaking("es"):
            letter = Letter(self.name, lines, key)
            self.receipt = letters.take(self.game, letter, str, hold=True, conversation=self.conversation)
        return [
            outcome.line if outcome.status in ("done", "held") else outcome.code for outcome in self.receipt.outcomes
        ]

    @property
    def told(self):
        return "\n".join(line.text for line in fitzit.report(self.game.view(self.name), Notice((self.receipt,))).lines)

    @property
    def has_accepted(self):
        return any(isinstance(event, events.Accepted) and event.side == "Ana" for event in self.game.view().history)


def writer(scene):
    return Writer(game_at(scene))


@pytest.mark.parametrize("objection", ["Yo desafío la 2", "No acepto la 2", "la 2 no pega"])
def test_a_challenge_above_a_play_is_a_challenge(objection):
    ana = writer("asked")
    assert ana.sends(objection, "jugar 2 b columna: pato")[0] == "desafiar 2"
    assert ana.game.view().dispute.challenger == "Ana"


@pytest.mark.parametrize("doubt", ["eso es un disparate", "pfffgh", "no estoy de acuerdo", "¿seguro?"])
@pytest.mark.parametrize("move", ["jugar 2 b columna: pato", "pongo la b con la 2: pato", "cambio la a"])
@pytest.mark.parametrize("apart", [False, True])
def test_a_line_that_was_not_understood_never_lets_the_next_one_accept(doubt, move, apart):
    ana = writer("asked")
    for lines in [[doubt], [move]] if apart else [[doubt, move]]:
        ana.sends(*lines, key=lines[0])
    assert not ana.has_accepted
    assert not ana.game.view("Ana").held


def test_then_a_yes_accepts_and_plays():
    ana = writer("asked")
    assert ana.sends("menuda ocurrencia, pongo la b con la 2: pato") == ["unreadable"]
    assert ana.receipt.offers == ("aceptar; jugar 2 b columna: pato",)
    assert ana.sends("sí") == ["aceptar", "jugar 2 b columna: pato"]


def test_greetings_and_a_signature_hold_nothing_up_and_go_nowhere():
    ana = writer("asked")
    letter = ["¡Hola a todos!", "pongo la b con la 2: pato", "Un abrazo,", "Ana García", "Ok Muebles, piso 2 B", "sí"]
    assert ana.sends(*letter) == ["jugar 2 b columna: pato"]
    assert ana.receipt.offers == ()


def test_chat_is_no_error_and_is_passed_on_only_when_asked():
    ana = writer("first")
    assert ana.sends("nos vemos el domingo", "traed postre") == ["talk"]
    assert "envíalo" in ana.told
    assert not any(isinstance(event, events.Said) for event in ana.game.view().history)
    assert ana.sends("envíalo") == ["decir: nos vemos el domingo traed postre"]


def test_a_move_may_take_several_lines():
    assert writer("first").sends("pongo la a con la 1", "es una taza") == ["jugar 1 a fila: taza"]
    assert writer("first").sends("Una taza", "la a con la 1") == ["jugar 1 a fila: taza"]
    assert writer("gift").sends("una a Beto", "y otra a Caro") == ["dar 1 a Beto, 1 a Caro"]


def test_a_plain_yes_gives_way_to_what_follows_it():
    assert writer("asked").sends("Vale.", "Pero la 2 no pega") == ["desafiar 2"]


def test_what_was_understood_and_what_was_not_are_said_back():
    ana = writer("first")
    ana.sends("cambio la a, qué mala racha")
    assert "«descartar a»" in ana.told
    assert "«qué mala racha»" in ana.told


def test_an_offer_lapses_with_its_question():
    ana = writer("asked")
    ana.sends("me rindo")
    play(ana.game, "Ana: aceptar", "Beto: aceptar")
    assert ana.sends("sí") == ["talk"]


def test_nobody_moves_for_another_in_a_sentence():
    assert writer("asked").sends("Beto desafía la 2") == ["not_your_turn"]


@pytest.mark.parametrize(
    ("scene", "line", "code", "offers"),
    [
        ("first", "jugar a a 1: taza", "no_such_card", ["jugar a 1 fila: taza", "jugar a 1 columna: taza"]),
        ("first", "jugar 7 a fila: taza", "no_such_card", ["jugar 1 a fila: taza", "jugar 1 a columna: taza"]),
        ("turn", "jugar 1 a: taza", "ambiguous_direction", ["jugar 1 a fila: taza", "jugar 1 a columna: taza"]),
        ("gift", "dar 5 a Veto", "bad_gift", ["dar 2 a Beto"]),
        ("vote", "aceptar", "wrong_phase", []),
        ("vote", "desafiar 2", "bad_challenge", ["votar no"]),
    ],
)
def test_a_refusal_offers_the_line_mended_and_shows_no_code(scene, line, code, offers):
    ana = writer(scene)
    sent = ana.sends(line)
    assert list(ana.receipt.offers) == offers
    assert code not in ana.told
    assert not offers or (sent == [code] and ana.sends(offers[0]) == offers[:1])


def test_a_play_with_no_room_is_offered_at_the_other_end():
    game = numbered_game(("Ana", "Beto"))
    play(game, "Ana: jugar 1 a: uno", "Beto: aceptar", "Beto: jugar 1 a columna: dos", "Ana: aceptar")
    ana = Writer(game)
    assert ana.sends("la a debajo de la 2: tres") == ["interferes"]
    assert ana.receipt.offers[0] == "jugar a 2 columna: tres"


def test_a_question_outlasts_the_command_that_asked_it(tmp_path):
    path = tmp_path / "g.fitzit"
    command("new", path, "--players", "Ana,Beto", "--first", "Ana", "--lang", "es", "--rule", "referee=off")
    assert "objeto" in command("move", path, "--as", "Ana", "pongo la a con la 1", status=1).stderr
    assert "«jugar 1 a fila: taza»" in command("move", path, "--as", "Ana", "una", "taza").stdout
    assert "envíalo" in command("move", path, "--as", "Ana", "qué tarde es").stdout


@pytest.mark.parametrize(
    "letter",
    [
        ["Vale, muy buena.", "Ana", "P.D. Desafío la 2"],
        ["pongo la b debajo de la 2: pato", "Besos", "PD: la 2 no pega"],
        ["pongo la b debajo de la 2: pato", "Ah, y la 2 no pega"],
    ],
)
def test_a_challenge_counts_wherever_it_is_written(letter):
    ana = writer("asked")
    assert ana.sends(*letter)[0] == "desafiar 2"
    assert not ana.has_accepted


def test_a_postscript_is_no_signature():
    assert writer("first").sends("paso", "Besos", "Ana", "P.D. El domingo no puedo ir") == ["pasar", "talk"]


@pytest.mark.parametrize("then", ["no, espera", "Perdón, quería decir la c.", "Mejor no, cambio la c"])
def test_a_second_thought_on_the_next_line_stops_the_move(then):
    ana = writer("first")
    assert ana.sends("Tiro la b.", then) == ["unreadable"]
    assert ana.receipt.offers[0] == "descartar b"


@pytest.mark.parametrize("sign_off", ["Buen finde", "Un beso enorme", "Tu hermana que te quiere"])
def test_a_sign_off_is_not_the_missing_object(sign_off):
    assert writer("first").sends("pongo la a con la 1", sign_off) == ["unreadable"]


def test_an_argument_may_take_several_lines():
    assert writer("defend").sends("La mía es de espuma", "La compré en Suiza", "Besos") == [
        "argumentar: La mía es de espuma La compré en Suiza"
    ]
