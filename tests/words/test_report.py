"""Every renderer draws the one report."""

import html
import re

import pytest

import fitzit
from fitzit import Notice, Outcome, Receipt, Screen
from support.command import fitzit as command
from support.games import numbered_game, play
from support.post import move, new

RECEIPTS = (
    Receipt("uno.txt", (Outcome("jgar", "refused", "No entiendo.", "unreadable"), Outcome("pasar", "skipped"))),
    Receipt("dos.txt"),
    Receipt("tres.pdf", problem="No es texto."),
)
HANDED_BACK = ("Ana: jugar 1 a b: taza", "Beto: jugar 1 a columna: perro", "Caro: desafiar 1", "Ana: ceder")


@pytest.mark.parametrize("language", ["es", "en"])
@pytest.mark.parametrize(
    ("format", "plugins"), [("terminal", []), ("linear", []), ("text", []), ("html", []), ("text", ["linear"])]
)
def test_outcomes_a_handed_back_move_and_the_clock_read_the_same_everywhere(format, plugins, language):
    game = numbered_game(plugins=plugins, language=language)
    play(game, *HANDED_BACK, hold=True)
    view, notice = game.view("Beto"), Notice(RECEIPTS, reminder=True, due=86400 * 180)
    with fitzit.speaking(language):
        told = fitzit.report(view, notice)
        drawn = html.unescape(game.registry.render(view, Screen(format, width=300, notice=notice)))
    assert [len(lines) for lines in (told.outcomes, told.early, told.clock)] == [4, 1, 2]
    assert "perro" in told.early[0].text and "1970" in told.clock[1].text
    assert [drawn.count(line.text) for line in told.lines] == [1] * 7


def test_a_side_that_is_not_asked_has_no_clock_and_a_short_one_shows_its_seconds():
    game, notice = numbered_game(), Notice(due=86400 * 180 + 7, limit=90)
    assert fitzit.report(game.view("Beto"), notice).clock == ()
    assert re.search(r"hasta las \d\d:\d\d:07", fitzit.report(game.view("Ana"), notice).clock[0].text)


@pytest.mark.parametrize("line", ["decir: vaya", "mano"])
def test_move_tells_a_handed_back_move_once(tmp_path, line):
    path, _ = new(tmp_path)
    for speaker, _colon, words in (one.partition(": ") for one in HANDED_BACK):
        move(path, speaker, words)
    assert command("move", path, "--as", "Beto", line).stdout.count("columna: perro") == 1
