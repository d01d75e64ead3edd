import random
import re
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st
from wcwidth import wcswidth

import fitzit
from fitzit import Note, Screen, moves
from fitzit.drawing import wrap
from fitzit_plugins.screens.grid_map import draw_map
from fitzit_plugins.screens.lines import list_lines, list_openings
from support.games import numbered_game, play

PARTS = ("table", "board", "hand", "objects", "history", "preview", "question", "news")


def drawn(game, side=None, format="terminal", **screen):
    return game.registry.render(game.view(side), Screen(format, medium="stdin", **screen))


def accepted(game, move):
    game.move(game.waiting_for[0], move)
    while game.phase in ("challenge", "gift"):
        game.move(game.waiting_for[0], "accept" if game.phase == "challenge" else "give none")


def cross():
    game = numbered_game()
    accepted(game, "play a 1 b c across: avión")
    accepted(game, "play a 1 b down: campana")
    return game


@cache
def staircase():
    """A grid of over 30 x 30 cells, with numbers of three digits."""
    game = numbered_game(("Ana", "Beto"), rules={"pile": 100})
    for n in range(36):
        last = max(placed.number for placed in game.view().grid)
        accepted(game, f"play {last} a b c {('across', 'down')[n % 2]}: cosa{'x' * (n % 3)} {n}")
    return game


@cache
def random_views(seed):
    """Every view of a game of random moves, with long and wide texts."""
    rng = random.Random(seed)
    texts = ["Es de metal", "金属でできている 🎈", "Le vendría muy bien a un muñeco de nieve en pleno verano"]
    deck = fitzit.Deck(tuple(fitzit.Card(f"c{n}", f"{rng.choice(texts)} {n}") for n in range(120)))
    game = fitzit.new_game(["Ana", "東京", "María de los Ángeles Fernández", "D", "E"], packs=deck, seed=seed,
                           rules={"referee": "off"})  # fmt: skip
    views = []
    while not game.over:
        view = game.view(game.waiting_for[0])
        views += [view, game.view()]
        move = rng.choice(fitzit.answers(view))
        if view.phase == "play":
            opening = rng.choice(view.openings)
            before, after, _old = rng.choice(list(opening.ways(len(view.hand))))
            line = (*"abcde"[:before], opening.anchor, *"abcde"[before : before + after])
            move = moves.Play(line, f"objeto de nombre largo {view.turn}", opening.direction)
        game.move(view.side, move if view.phase != "challenge" or rng.random() < 0.3 else moves.Accept())
    return game, [*views, game.view()]


def test_the_pieces_are_plain_text():
    view = cross().view()
    assert draw_map(view) == [
        "  ·  ·  +  ·  ·  ·",
        "  ·  ·  5  ·  +  ·",
        "  +  2  1  3  4  +",
        "  ·  ·  6  ·  +  ·",
        "  ·  ·  +  ·  ·  ·",
    ]
    assert list_lines(view) == [
        "«campana» columna + 5 1 6 +",
        "  5 Carta número 16  1 Carta número 46  6 Carta número 17",
        "«avión» fila + 2 1 3 4 +",
        "  2 Carta número 1  1 Carta número 46  3 Carta número 2  4↕ Carta número 3",
    ]
    assert list_openings(view)[0] == "columna por 4: sitio para 5 arriba, 5 abajo"


def test_the_map_has_the_cards_words_where_they_fit():
    rows = drawn(cross(), "Caro", width=100, height=40).split("\n")
    (row,) = [row for row in rows if "2 Carta" in row]
    assert row == "  + │ 2 Carta número 1 │ 1 Carta número 46 │ 3 Carta número 2 │ 4 Carta número 3 │ +"
    for beside in ("5 Carta número 16", "6 Carta número 17"):
        assert [other.index(beside) for other in rows if beside in other] == [row.index("1 Carta")]
    assert "«campana» 5 1 6 · «avión» 2 1 3 4" in rows


def test_a_script_gets_the_map_of_numbers():
    assert all("  +  2  1  3  4  +" in drawn(cross(), part=part) for part in ("table", "board"))


@pytest.mark.parametrize("width", [40, 80, 200])
def test_a_large_board_comes_in_strips_that_have_every_card_in_words(width):
    rows = drawn(staircase(), part="board", width=width, height=22).split("\n")
    boxed = [int(number) for row in rows for number in re.findall(r"│ (\d+) Carta", row)]
    assert sorted(boxed) == list(range(1, 110)) and max(map(len, rows)) <= width


def test_a_grid_of_30_by_30_stays_readable_at_80_by_24():
    game = staircase()
    grid = list(game.view().grid)
    assert min(len({p.x for p in grid}), len({p.y for p in grid})) > 30
    rows = drawn(game, "Ana", height=22).split("\n")
    assert len(rows) <= 22 and max(map(len, rows)) <= 80
    screen = "\n".join(rows)
    for wanted in ("Ana 46 cartas", "Beto 46", "«cosaxx 35»", "109↔", "←↑ «tablero»", "Mano de Ana", "Le toca a Ana"):
        assert wanted in screen
    assert re.search(r"\+ 109 +\+", screen)


def test_the_pages_have_every_card_to_play_on_and_the_board_leaves_nothing_out():
    game = staircase()
    count = int(re.search(r"\(1/(\d+)\)", drawn(game, "Ana", height=22))[1])
    pages = [drawn(game, "Ana", height=22, page=n) for n in range(count)]
    assert all(len(page.split("\n")) <= 22 and "Mano de Ana" in page and page.startswith("Turno") for page in pages)
    assert "Cartas por las que" in pages[1] and "·  ·" not in pages[1]
    for placed in {placed for opening in game.view().openings for placed in opening.run}:
        assert re.search(rf" {placed.number}[↕↔]? {placed.card.text}\b", "\n".join(pages))
    board = drawn(game, part="board")
    for text in (*game.view().objects, *(placed.card.text for placed in game.view().grid)):
        assert text in board
    assert max(map(len, board.split("\n"))) <= 80
    on_map = re.findall(r"\d+", "\n".join(row for row in draw_map(game.view()) if "Mapa" not in row))
    assert sorted(map(int, on_map)) == list(range(1, 110))


def test_the_window_follows_the_draft():
    screen = drawn(staircase(), "Ana", height=22, draft=moves.Play(("a", 2), "", "down"))
    assert "estas 2 cartas" in screen and re.search(r"\+ +1 +2 +3 +4", screen) and "↓→" in screen


@pytest.mark.parametrize(
    ("line", "direction", "wanted"),
    [
        (("e", 3), "across", "5 cartas:\n  e Carta número 35\n  2 Carta número 1\n  1 Carta número 46\n  3 "),
        ((4, "a"), None, "columna por 4: sitio para 5 arriba, 5 abajo\n  4 Carta número 3\nfila por 2 1 3 4"),
        ((3, "a"), "down", "Esas cartas no caben ahí.\nfila por 2 1 3 4"),
        ((9, "a"), "down", "ninguna carta 9"),
        ((4, "a", "a"), "down", "dos veces"),
        ((), None, "«ver 1 a fila»"),
    ],
)
def test_the_preview(line, direction, wanted):
    assert wanted in drawn(cross(), "Caro", part="preview", draft=moves.Play(line, "", direction))


def test_the_preview_has_the_cards_that_a_line_would_reach():
    game = numbered_game()
    for move in ("1 a b across: uno", "a b 1 down: dos", "a b 3 down: tres"):
        accepted(game, f"play {move}")
    screen = drawn(game, "Ana", part="preview", draft=moves.Play((4, "a"), "", "across"))
    assert re.findall(r"(?m)^  (\w+) ", screen) == ["4", "a", "6"]


@given(st.integers(0, 2), st.data(), st.integers(20, 130), st.integers(5, 50), st.booleans(), st.sampled_from(PARTS))
def test_every_screen_fits_its_terminal(seed, data, width, height, colour, part):
    game, views = random_views(seed)
    view = views[data.draw(st.integers(0, len(views) - 1))]
    line = data.draw(st.lists(st.sampled_from("abcde") | st.integers(1, 30), max_size=6, unique=True))
    screen = Screen("terminal", part, width, height, colour, page=seed, draft=moves.Play(tuple(line), ""))
    text = game.registry.render(view, screen)
    rows = re.sub(r"\x1b\[[0-9;]*m", "", text).split("\n")
    assert max(map(wcswidth, rows)) <= width
    assert part != "table" or len(rows) <= height
    assert colour or "\x1b" not in text


@pytest.mark.parametrize("seed", range(2))
def test_what_is_judged_and_asked_is_always_on_a_screen_of_80_by_24(seed):
    game, views = random_views(seed)
    for view in views:
        text = game.registry.render(view, Screen("terminal", height=22, medium="stdin"))
        assert text.startswith(f"Turno {view.turn} ")
        assert view.phase == "over" or fitzit.question(view) in " ".join(text.split())
        if view.play and view.phase != "gift":
            assert all(re.search(rf" {placed.number}\*? \D", text) for placed in view.play.line.cards)
        if view.phase == "play" and view.side:
            assert all(card.text in text for card in view.hand)


@given(st.text("ab 語🎈ñ", max_size=60), st.integers(8, 30))
def test_wrapping_loses_nothing(text, width):
    rows = wrap(text, width, 2)
    assert "".join(rows).replace(" ", "") == text.replace(" ", "") and max(map(wcswidth, rows)) <= width


def test_the_lesson_is_a_legal_play_and_is_given_once():
    game = cross()
    example = re.search(r"(?m)^ +(jugar .*)$", drawn(game, "Caro"))[1]
    accepted(game, example)
    assert "Piensa un objeto" not in drawn(game, "Ana")


def test_the_example_has_as_few_old_cards_to_fit_as_can_be():
    assert "«jugar 4 a columna: tu objeto»" in fitzit.how_to_answer(cross().view())


def test_the_final_screen_counts_the_objects_that_stood_on_their_players_word():
    class Referee:
        @fitzit.hookimpl
        def fitzit_validate(self, proposal):
            return Note("unknown_object", "Ni idea.") if proposal.object.startswith("z") else None

    game = numbered_game(("Ana", "Beto"), rules={"pile": 5}, plugins={"doubter": Referee()})
    for move in ("1 a across: zzz", "2 a down: taza", "a 1 across: zum", "a 4 down: vela", "a b c 5 down: mesa"):
        accepted(game, f"play {move}")
    for format in ("terminal", "linear"):
        screen = drawn(game, format=format)
        assert "Ana: sin cartas, 3 jugadas, 2 objetos que el árbitro no conocía." in screen
        assert "Beto: le quedan 3 cartas, 2 jugadas." in screen


def test_the_linear_format_has_no_map_or_column_and_hides_other_hands():
    game = cross()
    play(game, "Caro: play 4 a down: vela")
    for part in PARTS:
        text = drawn(game, "Ana", "linear", part=part, colour=True)
        assert not re.search(r"[─·+↕↔\x1b]|  ", text)
        assert "número 18" not in text and "número 32" not in text
    assert "Caro nombra «vela» para:\n4: Carta número 3\n7, nueva: Carta número 31" in drawn(game, "Ana", "linear")


@pytest.mark.parametrize("format", ["terminal", "text"])
def test_a_game_that_chose_linear_is_linear_everywhere(format):
    assert "En la mesa:\n1: Carta número 46" in drawn(numbered_game(plugins=["linear"]), "Ana", format)
    assert "En la mesa:\n1:" not in drawn(numbered_game(), "Ana", format)


@pytest.mark.parametrize("language", ["es", "en"])
def test_what_players_said_does_not_run_into_the_next_sentence(language):
    game = numbered_game(language=language)
    play(game, "Ana: play 1 a: taza", "Caro: say: hola", "Beto: challenge 2: no", "Ana: argue: sí", "Caro: vote yes")
    with fitzit.speaking(language):
        told = list(filter(None, map(fitzit.narrate, game.view().history)))
    assert len(told) == 6 and all(sentence.endswith(".") for sentence in told)
