import pytest
from hypothesis import given
from hypothesis import strategies as st

import fitzit
from fitzit import moves as mv
from fitzit.base.text import UNSAFE
from support.games import numbered_game

SHAMPOO = mv.Play(("c", 1, "a", "e"), "botella de champú", "across")


@pytest.mark.parametrize(
    ("line", "move"),
    [
        ("jugar c 1 a e fila: botella de champú", SHAMPOO),
        ("PLAY C,1,A,E ACROSS:botella de champú", SHAMPOO),
        ("Jugar\xa0c1ae en fila :  botella de champu\u0301.", SHAMPOO),
        ("“jugar c 1 a e fila botella de champú”", SHAMPOO),
        ("jugar c 1 a y e horizontal: botella\x1b[31m de\u202e champú", SHAMPOO),
        ("insistir 7 b columna: ratón", mv.Play((7, "b"), "ratón", "down", True)),
        ("jugar 1 a: reloj: de pared", mv.Play((1, "a"), "reloj: de pared")),
        ("descartar b, d", mv.Discard("bd")),
        ("Pasar.", mv.Discard()),
        ("¡Acepto!", mv.Accept()),
        ("desafiar 4: no es rojo", mv.Challenge(4, "no es rojo")),
        ("desafío el objeto", mv.Challenge()),
        ("argumentar: el mío tiene", mv.Argue("el mío tiene")),
        ("votar SI", mv.Vote(True)),
        ("vote: no.", mv.Vote(False)),
        ("dar 1 a Beto, 2 a Caro", mv.Give((("beto", 1), ("caro", 2)))),
        ("give 1 to Bot 2 2 cards to Ana María", mv.Give((("bot 2", 1), ("ana maria", 2)))),
        ("dar una a Beto y dos a Caro", mv.Give((("beto", 1), ("caro", 2)))),
        ("dar 2", mv.Give((("", 2),))),
        ("dar a Beto", mv.Give((("beto", None),))),
        ("Dar nada.", mv.Give()),
        ("desconfiar", mv.Trust(False)),
        ("decir: ¡suerte!", mv.Say("¡suerte!")),
        ("?", mv.Query("help")),
        ("Tablero", mv.Query("board")),
    ],
)
def test_a_move_is_read_as_people_type_it(line, move):
    assert fitzit.parse(line) == move


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("jgar 1 a: taza", "«jugar»"),
        ("acept", "«aceptar»"),
        ("jugar 1 a", "objeto"),
        ("jugar a b: taza", "mesa"),
        ("jugar 1 a diagonal: taza", "«diagonal»"),
        ("descartar", "pasar"),
        ("descartar 3", "letra"),
        ("desafiar a", "número"),
        ("votar quizá", "votar sí"),
        ("dar", "dar nada"),
        ("paso por tu casa", "sin nada detrás"),
        ("jugar 1 a: " + "x" * 201, "200"),
        ("decir " + "x" * 2000, "2000"),
    ],
)
def test_an_unreadable_line_says_what_would_work(line, advice):
    with pytest.raises(fitzit.Refusal) as refused:
        fitzit.parse(line)
    assert refused.value.code == "unreadable"
    assert advice in refused.value.message


WORDS = [
    *fitzit.verbs(),
    "play",
    "give",
    "a",
    "e",
    "1",
    "2",
    "٣",
    "²",
    "9" * 30,
    ":",
    ",",
    "fila",
    "Beto",
    "todo",
    "sí",
]
lines = st.lists(st.sampled_from(WORDS) | st.text(max_size=4), max_size=9).map(" ".join) | st.text()


@given(lines, st.sampled_from(["es", "en"]))
def test_any_line_is_refused_or_survives_being_written_and_read_again(line, language):
    with fitzit.speaking(language):
        try:
            move = fitzit.parse(line)
        except fitzit.Refusal as refusal:
            assert refusal.code == "unreadable"
        else:
            assert isinstance(move, mv.Query | mv.Give) or fitzit.parse(fitzit.write(move)) == move


@given(st.lists(lines, max_size=5))
def test_a_game_takes_or_refuses_any_line(typed):
    game = numbered_game()
    for line in typed:
        try:
            told = [fitzit.narrate(event) for event in game.move(game.waiting_for[0], line)] if not game.over else []
        except fitzit.Refusal as refusal:
            told = [refusal.message]
        assert not any(UNSAFE.search(text) for text in told)


def test_a_speaker_is_known_whatever_the_case_and_accents():
    assert fitzit.split_speaker("JOSE : votar no", ["Ana", "José"]) == ("José", "votar no")
    assert fitzit.split_speaker("argue: mine does", ["Ana"]) == (None, "argue: mine does")


def test_the_sample_play_avoids_a_card_of_the_same_kind():
    cards = [fitzit.Card(f"c{n}", f"Carta {n}", "size" if n == 2 else "place") for n in range(46)]
    game = numbered_game(packs=fitzit.Deck(tuple(cards)))
    assert fitzit.answers(game.view("Ana"))[0].line == (1, "c")
