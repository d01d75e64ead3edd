"""A class at many tables, and the teacher's spreadsheet."""

import io
import zipfile
from functools import partial
from itertools import chain

from python_calamine import CalamineWorkbook

from support.lobby import lobby_in
from support.party import Served, ask, at_once, cards_in, denial, join, move, numbered, order, told, try_order, view


def sheet_of(host):
    answer = ask(f"{host}/plays.xlsx?lang=en")
    assert answer.headers["content-disposition"] == 'attachment; filename="fitzit-plays.xlsx"'
    assert b"<f>" not in zipfile.ZipFile(io.BytesIO(answer.body)).read("xl/worksheets/sheet1.xml")
    heads, *rows = CalamineWorkbook.from_filelike(io.BytesIO(answer.body)).get_sheet_by_name("Plays").to_python()
    return [dict(zip(heads, row, strict=True)) for row in rows]


def columns(rows, *heads):
    return [tuple(row[head] for head in heads) for row in rows]


def test_forty_join_at_once_and_play_at_ten_tables_that_the_teacher_runs(tmp_path):
    names = [f"Alumna{n}" for n in range(40)]
    with Served(*numbered(tmp_path, None)) as party:
        links = dict(zip(names, at_once(*(partial(join, party.url, name) for name in names)), strict=True))
        assert view(party.screen)["party"]["table_count"] == 10
        order(party.host, "start")
        tables = view(party.host)["party"]["tables"]
        seated = [[side["name"] for side in table["sides"]] for table in tables]
        assert (list(map(len, seated)), sorted(chain(*seated))) == ([4] * 10, sorted(names))

        first = [table["waiting_for"][0] for table in tables]
        order(party.host, "pause", on=True)
        assert [told(move(links[name], "pasar")) for name in first] == [["paused"]] * 10
        order(party.host, "pause", on=False)
        plays = [partial(move, links[name], f"jugar 1 a: cosa de {name}") for name in first]
        assert list(map(told, at_once(*plays))) == [["done"]] * 10
        objects = [f"cosa de {name}" for name in first]
        assert [table["object"] for table in view(party.screen)["party"]["tables"]] == objects

        moved, removed = [name for name in seated[0] if name != first[0]][:2]
        assert denial(try_order(party.host, "seat", name=moved, table=10)) == (422, "refused")
        order(party.host, "seat", name=moved, table=3)
        order(party.host, "remove", name=removed)
        assert set(view(links[first[0]])["party"]["table"]["bots"]) == {moved, removed}
        seen = view(links[moved])
        assert (seen["party"]["table"]["at"], seen["play"]["object"]) == (3, objects[3])
        assert cards_in(seen) == cards_in(view(links[seen["party"]["side"]]))

        order(late := join(party.url, "Zoe"), "enter")
        assert view(late)["party"]["table"]["at"] == 0
        order(party.host, "pause", on=True)

    with Served("--resume", tmp_path / "partida-7.fitzit") as again:
        del links[removed]
        assert again.seats == links | {"Zoe": late}
        assert (view(links[moved])["party"]["table"]["at"], told(move(late, "aceptar"))) == (3, ["paused"])
        rows = [row for row in sheet_of(party.host) if row["Turn"] == 1]
    assert columns(rows, "Table", "Who", "Object") == list(zip(range(1, 11), first, objects, strict=True))


def test_the_sheet_says_who_named_what_for_which_cards_and_keeps_formulas_as_text(tmp_path):
    with lobby_in(tmp_path) as lobby:
        assert sheet_of(lobby.host) == []
        ana, beto, caro, dani, eva = lobby.join("Ana", "+1+1", "Caro", "@Dani", "Eva")
        for link, team in ((ana, 0), (beto, 0), (caro, 1), (dani, 1)):
            order(link, "pick", team=team)
        order(lobby.host, "start")
        assert told(move(beto, "jugar 1 a: =1+1")) == ["done"]
        # Dani's play is held, and laid by Eva's answer.
        assert told(move(dani, "jugar 1 a columna: taza")) == ["held"]
        for link, line in ((eva, "aceptar"), (ana, "desafiar 1"), (caro, "argumentar: =A1")):
            assert told(move(link, line)) == ["done"]
        order(lobby.host, "lobby")
        order(lobby.host, "start")
        for link, line in (
            (ana, "jugar 1 a: vaso"), (ana, "deshacer"), (beto, "jugar 1 b: mesa"), (caro, "desafiar 3"),
            (ana, "ceder"),
        ):  # fmt: skip
            assert told(move(link, line)) == ["done"]
        rows = sheet_of(lobby.host)
        assert columns(rows, "Game", "Who", "Team", "Object", "Cards") == [
            (1, "+1+1", "Rojo", "=1+1", "Carta número 46\nCarta número 1"),
            (1, "@Dani", "Azul", "taza", "Carta número 46\nCarta número 16"),
            (2, "Ana", "Rojo", "vaso", "Carta número 46\nCarta número 1"),
            (2, "+1+1", "Rojo", "mesa", "Carta número 46\nCarta número 2"),
        ]
        assert columns(rows, "Challenges", "Arguments") == [
            ("", ""), ("Rojo: Carta número 46", "=A1"), ("", ""), ("Azul: Carta número 2", ""),
        ]  # fmt: skip
        assert [rows[n]["Result"] for n in (0, 2, 3)] == ["Stood", "Taken back", "Fell"]

        (tmp_path / "partida.fitzit").unlink()
        gone, *rest = sheet_of(lobby.host)
        assert ("partida.fitzit" in gone["Who"], rest) == (True, rows[2:])
