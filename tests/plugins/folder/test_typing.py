"""What was typed into a view is whatever it did not have, whether or not it starts with a move's word."""

import textwrap
import unicodedata

import pytest

from fitzit_plugins.folder.memory import Memory
from fitzit_plugins.folder.stamp import read_stamp, remember
from support.post import Host

SENTENCES = ["vale", "sí", "👍", "la 2 no pega", "- paso", "Objeto: taza", "mano"]


@pytest.fixture
def host(tmp_path):
    return Host(tmp_path)


@pytest.fixture
def view(host):
    return host.view("Ana")


def typed(text, view=None):
    views = {}
    if view:
        remember(view, views)
    return read_stamp(text, "", views).typed


def test_a_line_is_found_wherever_it_is_typed(view):
    lines = view.split("\n")
    for sentence in SENTENCES:
        for at in range(len(lines)):
            assert typed("\n".join([*lines[:at], sentence, *lines[at:]]), view) == (sentence,)


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("cp1252", "replace").decode("cp1252"),
        lambda text: unicodedata.normalize("NFD", text),
        lambda text: "\n".join(textwrap.fill(line, 40) for line in text.split("\n")),
        lambda text: text.replace("tu objeto", "taza"),
        lambda text: text[: text.rindex("[fitzit")],
    ],
    ids=["cp1252", "decomposed", "wrapped", "example changed", "stamp deleted"],
)
def test_nothing_else_is_found_whatever_the_editor_does(view, saved):
    assert typed(f"vale\n{saved(view)}\nla 2 no pega", view) == ("vale", "la 2 no pega")


def test_a_view_that_is_not_remembered_still_gives_its_lines(view):
    assert typed(view.replace("\n\n", "\nvale\n\npaso\n", 1) + "👍") == ("vale", "paso", "👍")


def test_a_sentence_reaches_the_game(host, view):
    host.drop("Ana", view + "nos vemos el domingo", "mesa.txt")
    host.tick()
    assert "nos vemos el domingo" in host.view("Ana")


def test_a_view_without_its_stamp_makes_only_the_typed_move(host, view):
    host.drop("Ana", view[: view.rindex("[fitzit")] + "pasar")
    host.tick()
    assert host.game.waiting_for == ("Beto",) and host.view("Ana").count("jugada.txt: ") == 1


def test_only_the_latest_views_are_remembered(host, own_home):
    for n in range(10):
        host.send("Ana", f"decir: {n}")
    (file,) = own_home.rglob("folders.json")
    assert len(Memory(file.parent).of("Ana").views) == 8
