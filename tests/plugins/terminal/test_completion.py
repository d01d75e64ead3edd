import pytest
from hypothesis import given
from hypothesis import strategies as st

from fitzit import moves
from fitzit_plugins.terminal.completion import completions, spelled_out
from fitzit_plugins.terminal.words import draft_of, topic_of
from support.games import numbered_game, play

LINES = {
    "play": [],
    "challenge": ["Ana: jugar 1 a b c d: taza"],
    "argue": ["Ana: jugar 1 a: taza", "Beto: desafiar 2"],
    "vote": ["Ana: jugar 1 a: taza", "Beto: desafiar 2", "Ana: argumentar: sí"],
    "gift": ["Ana: jugar 1 a b c d: taza", "Beto: aceptar", "Caro: aceptar"],
}


def view_in(phase):
    game = numbered_game()
    assert play(game, *LINES[phase]) == []
    return game.view(game.waiting_for[0])


@pytest.mark.parametrize(
    ("phase", "typed", "first"),
    [
        ("play", "", "jugar "),
        ("play", "des", "descartar "),
        ("play", "jugar a 1 c", "jugar a 1 columna: "),
        ("challenge", "des", "desafiar "),
        ("challenge", "Ca", "Caro: "),
        ("challenge", "Caro: desafiar o", "Caro: desafiar objeto"),
        ("argue", "AR", "argumentar: "),
        ("vote", "votar si", "votar sí"),
        ("gift", "dar ", "dar 1 a Beto"),
        ("gift", "dar 1 a c", "dar 1 a Caro"),
    ],
)
def test_tab_offers_what_is_asked_for_first(phase, typed, first):
    assert completions(view_in(phase), typed)[0] == first


@pytest.mark.parametrize(
    ("phase", "typed", "meant"),
    [
        ("play", "a 1 fila: taza", "jugar a 1 fila: taza"),
        ("play", "", ""),
        ("play", "jugr a 1: taza", "jugr a 1: taza"),
        ("challenge", "", "aceptar"),
        ("challenge", "2 a columna: vela", "jugar 2 a columna: vela"),
        ("challenge", "2 no pega", "2 no pega"),
        ("challenge", "3: no flota", "desafiar 3: no flota"),
        ("argue", "las fabrican en Suiza", "argumentar: las fabrican en Suiza"),
        ("argue", "cedr", "cedr"),
        ("argue", "argumentr que sí", "argumentr que sí"),
        ("argue", "no, espera", "no, espera"),
        ("vote", "", ""),
    ],
)
def test_short_answers(phase, typed, meant):
    assert spelled_out(view_in(phase), typed) == meant


@pytest.mark.parametrize(
    ("typed", "draft"),
    [
        ("jugar", moves.Play((), "")),
        ("Jugar ab 12 col", moves.Play(("a", "b", 12), "")),
        ("ver 3, a en columna", moves.Play((3, "a"), "", "down")),
        ("insist a 1 across: cup", moves.Play(("a", 1), "cup", "across")),
        ("descartar a", None),
    ],
)
def test_half_a_play_is_a_draft(typed, draft):
    assert draft_of(typed) == draft


@given(st.sampled_from(list(LINES)), st.sampled_from(["", "jugar ", "dar ", "Ana: ", "ver 1 "]), st.text(max_size=20))
def test_no_typing_breaks_the_prompt(phase, start, rest):
    view, typed = view_in(phase), start + rest
    assert all(isinstance(line, str) for line in [*completions(view, typed), spelled_out(view, typed)])
    assert topic_of(typed) != "preview" or draft_of(typed) is not None


def test_a_short_answer_may_follow_its_speaker():
    assert spelled_out(view_in("challenge"), "caro: 3: no cabe") == "Caro: desafiar 3: no cabe"
    assert spelled_out(view_in("challenge"), "Caro:") == "Caro:"
