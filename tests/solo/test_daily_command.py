"""`fitzit daily`, piped and at a terminal, and its file."""

import json
from datetime import date

import pytest

from fitzit.solo.notebook import Notebook
from support.command import fitzit
from support.daily import solution
from support.terminal import CTRL_C, Terminal

OTHER_DAY = date(2020, 2, 29)


def daily(*args, lines=(), **more):
    return fitzit("daily", *args, stdin="".join(f"{line}\n" for line in lines), **more)


def test_pasted_objects_are_one_line_each():
    first, second, *_rest = solution(date.today())
    with Terminal("daily", rows=60) as terminal:
        terminal.see("Quedan 9 cartas", ">")
        terminal.paste(f"{first}\r{second}")
        terminal.say("", f"«{first}» se lleva", f"«{second}» se lleva")


def test_leaving_midway_resumes_and_a_finished_day_is_only_shown():
    first, *rest = solution(date.today())
    with Terminal("daily") as terminal:
        terminal.see("Quedan 9 cartas")
        terminal.say(first, f"«{first}» se lleva")
        terminal.press(CTRL_C)
        assert terminal.status() == 0 and "Queda guardado" in terminal.text
    out = daily(lines=["zorblax", "ayuda", *rest]).stdout
    assert all(text in out for text in (f"«{first}» se lleva", "no conoce «zorblax»", "¡Perfecto!", "Racha: 1 día"))
    again = daily("--lang", "en", "--date", date.today(), lines=["dog"]).stdout
    assert "already played" in again and "Streak: 1 day" in again and "> dog" not in again


def test_another_day_is_played_in_json_and_saves_nothing(own_home):
    out = daily("--date", OTHER_DAY, "--json", lines=["libertad", solution(OTHER_DAY)[0], "Me rindo"]).stdout
    opening, refused, taken, ended = map(json.loads, out.splitlines())
    assert refused.pop("refused")["code"] == "idea" and refused == opening
    assert len(taken["objects"]) == 1 and not taken["over"]
    assert (ended["over"], ended["streak"], ended["solution"][0]["taken"]) == (True, None, taken["objects"][0]["taken"])
    assert list(own_home.iterdir()) == []


@pytest.mark.parametrize(
    ("args", "told"), [(["--date", "31/02"], "año-mes-día"), (["--listen", "127.0.0.1"], "van con --web")]
)
def test_bad_usage_says_what_would_work(args, told):
    assert told in daily(*args, status=2).stderr


def cleared_with_warnings():
    warnings = []
    notebook = Notebook(OTHER_DAY, warnings.append, counts=True)
    for name in solution(OTHER_DAY):
        notebook.play(lambda daily, name=name: daily.name(name))
    assert notebook.daily.board()["streak"] == 1
    return warnings


@pytest.mark.parametrize(
    "data", [b"{", b"\xff\xfe", b"[]", b"[" * 9999, b'{"streak": -4}', b'{"objects": [["sol", "../fr"]]}'], ids=range(6)
)
def test_a_damaged_file_starts_afresh(own_home, data):
    (own_home / "daily.json").write_bytes(data)
    [warning] = cleared_with_warnings()
    assert "daily.json" in warning and "empieza de nuevo" in warning
    assert json.loads((own_home / "daily.json").read_bytes()).items() >= {"format": 1, "streak": 1}.items()


def test_a_newer_file_is_left_alone(own_home):
    (own_home / "daily.json").write_text(newer := '{"format": 2, "streak": "many"}')
    [warning] = cleared_with_warnings()
    assert "más nuevo" in warning and (own_home / "daily.json").read_text() == newer


@pytest.mark.parametrize("home", ["", "a file"])
def test_it_is_played_where_nothing_can_be_saved(own_home, monkeypatch, home):
    (own_home / "daily.json").mkdir()
    (own_home / "a file").touch()
    monkeypatch.setenv("FITZIT_HOME", str(own_home / home))
    [warning] = cleared_with_warnings()
    assert "no se guardará" in warning


def test_two_terminals_are_one_player():
    notebooks = [Notebook(OTHER_DAY, pytest.fail, counts=True) for _terminal in range(2)]
    for turn, name in enumerate(solution(OTHER_DAY)):
        notebooks[turn % 2].play(lambda daily, name=name: daily.name(name))
    assert notebooks[0].daily.board()["left"] == []
