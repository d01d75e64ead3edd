import pytest
from hypothesis import given
from hypothesis import strategies as st

from fitzit import Refusal, new_game, speaking, write
from fitzit_plugins.terminal.roll_call import example, roll_call
from support.games import numbered_game, play

LINES = ["Ana: jugar 1 a b: taza", "Beto: desafiar 2", "Ana: argumentar: sí"]
PHASES = {"play": 0, "challenge": 1, "argue": 2, "vote": 3}
ALL_ACCEPT = "Beto aceptar; Caro aceptar; Dani aceptar"


def view_in(phase):
    game = numbered_game(("Ana", "Beto", "Caro", "Dani"))
    assert play(game, *LINES[: PHASES[phase]]) == []
    return game.view()


def heard(view, line):
    return "; ".join(f"{side} {write(move) if move else '?'}" for side, move in roll_call(view, line, view.waiting_for))


@pytest.mark.parametrize(
    ("phase", "line", "meant"),
    [
        ("challenge", "todos aceptan", ALL_ACCEPT),
        ("challenge", "¡Aceptamos todos!", ALL_ACCEPT),
        ("challenge", "nadie desafía", ALL_ACCEPT),
        ("challenge", "everyone accepts", ALL_ACCEPT),
        ("challenge", "Beto, Caro y Dani están de acuerdo", ALL_ACCEPT),
        ("challenge", "todos aceptan menos Dani", "Beto aceptar; Caro aceptar"),
        ("challenge", "Caro no desafía", "Caro aceptar"),
        ("challenge", "Dani desafía la 3", "Dani desafiar 3"),
        ("challenge", "Dani no acepta la 3", "Dani desafiar 3"),
        ("challenge", "Dani challenges the object", "Dani desafiar objeto"),
        ("challenge", "Dani desafía la 3: Caro sí lo vio, ¿no?", "Dani desafiar 3: Caro sí lo vio, ¿no?"),
        ("challenge", "Dani desafía la 3, los peces no son así", "Dani desafiar 3: los peces no son así"),
        ("challenge", "Beto desafía la 2, los demás aceptan", "Caro aceptar; Dani aceptar; Beto desafiar 2"),
        ("challenge", "Caro desafía la 2 y Dani la 3", "Caro desafiar 2; Dani desafiar 3"),
        ("challenge", "Dani no, Caro sí", "Caro aceptar; Dani ?"),
        ("challenge", "Dani no está de acuerdo", "Dani ?"),
        ("challenge", "Caro aprueba, Dani impugna la 3", "Caro aceptar; Dani desafiar 3"),
        ("argue", "Ana cede", "Ana ceder"),
        ("vote", "Caro sí, Dani no", "Caro votar sí; Dani votar no"),
        ("vote", "caro si dani no", "Caro votar sí; Dani votar no"),
        ("vote", "Caro: s; Dani: n", "Caro votar sí; Dani votar no"),
        ("vote", "Caro vota que sí y Dani dice que no.", "Caro votar sí; Dani votar no"),
        ("vote", "sí Caro, no Dani", "Caro votar sí; Dani votar no"),
        ("vote", "Caro y Dani no", "Caro votar no; Dani votar no"),
        ("vote", "los dos que sí", "Caro votar sí; Dani votar sí"),
        ("vote", "todos sí, pero Dani no", "Dani votar no; Caro votar sí"),
        ("vote", "Beto no, Caro sí", "Caro votar sí"),
    ],
)
def test_answers_by_name(phase, line, meant):
    assert heard(view_in(phase), line) == meant


@pytest.mark.parametrize(
    ("phase", "line"),
    [
        ("play", "todos aceptan"),
        ("challenge", "¿todos aceptan?"),
        ("challenge", "Dani desafía la 3?"),
        ("challenge", "no todos aceptan"),
        ("challenge", "nadie acepta"),
        ("challenge", "Caro no, acepta"),
        ("challenge", "Caro no sabe"),
        ("challenge", "Dani 3"),
        ("argue", "Ana no cede"),
        ("argue", "todos saben que sí"),
        ("vote", "no todos"),
        ("vote", "no, Caro"),
        ("vote", "sí"),
    ],
)
def test_a_question_a_negation_or_chat_is_nobodys_answer(phase, line):
    assert heard(view_in(phase), line) == ""


@pytest.mark.parametrize(
    ("phase", "line", "cause"),
    [
        ("vote", "Caro sí, Dani quizá", "aún no cuenta"),
        ("vote", "Caro sí, Dani no?", "aún no cuenta"),
        ("vote", "Caro sí, Dani", "aún no cuenta"),
        ("vote", "Caro sí, Caro no", "dos respuestas"),
        ("vote", "Ana sí", "a Ana. Se espera a Caro y Dani"),
        ("challenge", "Ana desafía la 2, los demás aceptan", "a Ana"),
    ],
)
def test_a_line_that_is_partly_wrong_counts_for_nobody(phase, line, cause):
    with pytest.raises(Refusal, match=cause):
        heard(view_in(phase), line)


def test_a_member_answers_for_the_team_and_the_longest_name_counts():
    teams = {"Rojo": ["Ana"], "Equipo 2": ["José", "Eva"], "Verde": ["José Luis"]}
    game = new_game(teams=teams, first="Ana", rules={"referee": "off"})
    game.move("Ana", "jugar 1 a: taza")
    assert heard(game.view(), "jose luis desafía la 2, Eva sí") == "Equipo 2 aceptar; Verde desafiar 2"
    assert heard(game.view(), "Equipo 2: sí, Verde: sí") == "Equipo 2 aceptar; Verde aceptar"


def test_y_is_a_yes_in_english():
    with speaking("en"):
        assert heard(view_in("vote"), "Caro y Dani n") == "Caro vote yes; Dani vote no"


@pytest.mark.parametrize("language", ["es", "en"])
@pytest.mark.parametrize("phase", ["challenge", "vote"])
def test_the_example_is_understood(phase, language):
    view = view_in(phase)
    with speaking(language):
        assert "Dani" in heard(view, example(view, view.waiting_for))


WORDS = "Ana Caro Dani todos nadie menos sí no y , : ? desafía acepta cede la 2 ² objeto porque x"


@given(st.sampled_from(list(PHASES)), st.lists(st.sampled_from(WORDS.split()) | st.text(max_size=3), max_size=9))
def test_any_line_answers_only_for_those_who_are_asked_and_once_each(phase, words):
    view = view_in(phase)
    try:
        sides = [answer.side for answer in roll_call(view, " ".join(words), view.waiting_for)]
    except Refusal as refusal:
        assert refusal.message
    else:
        assert len(set(sides)) == len(sides) and set(sides) <= set(view.waiting_for)
