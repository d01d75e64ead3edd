import json
import os

from support.command import fitzit
from support.schemas import check_against
from support.sitting import run


def listed(**how):
    games = json.loads(fitzit("games", "--json", **how).stdout)
    check_against("games", games)
    return games["games"]


def test_with_no_games_it_says_how_to_start():
    assert listed() == [] and "fitzit run" in fitzit("games").stdout


def test_games_are_listed_latest_first_and_a_damaged_one_hides_none(tmp_path):
    for n, (name, line) in enumerate([("a", "pasar"), ("b", "abandonar"), ("c", ""), ("gone", "")]):
        run(tmp_path, line, players="Ana,Beto", name=f"{name}.fitzit")
        if name == "c":
            (tmp_path / "c.fitzit").write_text("nonsense\n")
        os.utime(tmp_path / f"{name}.fitzit", (1e9 + n, 1e9 + n))
    (tmp_path / "gone.fitzit").unlink()
    damaged, over, going = listed(cwd=tmp_path)
    assert "c.fitzit" in damaged["problem"]
    assert (over["name"], over["winners"], going["name"], going["waiting_for"]) == ("b", ["Beto"], "a", ["Beto"])
    out = fitzit("games", cwd=tmp_path).stdout
    assert "Ana, Beto · terminada: ganó Beto" in out and "Ana, Beto · turno 2, esperando a Beto" in out
