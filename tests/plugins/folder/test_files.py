"""Files as editors and sync services really leave them."""

import os
import shutil
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

import fitzit
from fitzit_plugins.folder import reading, rounds
from support.post import Host

MOVE = "Jugar a 1 fila: botella de champú."
TEXT_EDIT = (
    r"{\rtf1\ansi\ansicpg1252\cocoartf2761" "\n" r"{\fonttbl\f0\fswiss\fcharset0 Helvetica;}" "\n"
    r"{\colortbl;\red255\green255\blue255;}{\*\expandedcolortbl;;}" "\n"
    r"\pard\tx566\pardirnatural" "\n\n" r"\f0\fs24 \cf0 # turno 1" "\\\n"
    r"jugar a 1 fila: \'93botella de champ\'fa\'94}"
)  # fmt: skip
WORD_PAD = (
    r"{\rtf1\ansi\deff0{\fonttbl{\f0\fnil\fcharset0 Calibri;}}{\*\generator Riched20}\uc1\pard\f0\fs22 "
    r"jugar a 1 fila: \b botella\b0  de champ\u250?\par" "\r\n}\r\n\0"
)  # fmt: skip


@pytest.fixture
def host(tmp_path):
    return Host(tmp_path, cards=50)


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("jugada.txt.txt", f"# turno 1\r\n{MOVE}\r\n".encode("utf-8-sig")),
        ("Nuevo documento de texto.txt", f"{MOVE}\r\n".encode("utf-16")),
        ("JUGADA.TXT", MOVE.encode("utf-16-le")),
        ("sin extensión", MOVE.encode("cp1252")),
        ("nota.md", unicodedata.normalize("NFD", MOVE.replace(" ", "\xa0")).encode()),
        ("mac.txt", f"¡Hola!\r{MOVE}\r".encode()),
        ("Sin título.rtf", TEXT_EDIT.encode()),
        ("Documento.txt", WORD_PAD.encode()),
        ("jugada (1).txt", MOVE.encode()),
        ("mesa de Ana.txt", MOVE.encode()),
        ("x" * 251 + ".txt", (MOVE + "\n" * 999).encode()),
    ],
)
def test_a_move_is_read_however_it_was_saved_and_is_kept(host, name, data):
    host.drop("Ana", data, name)
    assert host.tick() == []
    assert host.game.view().play.object == "botella de champú"
    assert host.files("Ana") == ["leido", "mesa.html", "mesa.txt"]
    assert [kept.read_bytes() for kept in (host.shared / "Ana" / "leido").iterdir()] == [data]


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("jugada.docx", b"PK\x03\x04pasar", "documento"),
        ("jugada.gdoc", b'{"doc_id": "x"}', "documento"),
        ("foto.jpg", b"\xff\xd8\xff\xe0\x00\x10JFIF\x00\x01" + bytes(range(256)), "No es texto"),
        ("jugada.html", b"<!DOCTYPE html>\npasar", "página web"),
        ("grande.txt", b"pasar\n" + b" " * reading.LARGEST_FILE, "1 MB"),
        ("larga.txt", b"pasar\n" * 300, "200 líneas"),
        ("media.rtf", TEXT_EDIT[:-12].encode(), "a medio escribir"),
        ("media.txt", b"jugar a 1 fila: botella de ch\0\0\0", "a medio escribir"),
        ("nota.txt", b"# solo una nota", "nota.txt"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_read_is_answered_with_the_cause(host, name, data, cause):
    host.drop("Ana", data, name)
    assert host.tick() == []
    assert cause in host.view("Ana") and name not in host.files("Ana")
    assert host.game.view().step == 1


@pytest.mark.parametrize(
    "name",
    [
        ".syncthing.jugada.txt.tmp", "~syncthing~jugada.txt.tmp", ".dropbox", ".sync_abc.db", ".jugada.txt.icloud",
        "~$jugada.txt", "desktop.ini", "jugada.txt~", ".jugada.txt.swp", "#jugada.txt#", ".DS_Store", "._jugada.txt",
        "Thumbs.db", "jugada.txt.crdownload",
    ],
)  # fmt: skip
def test_what_tools_leave_is_left_alone(host, name):
    path = host.drop("Ana", "pasar", name)
    host.tick()
    assert path.exists() and host.game.view().step == 1


@pytest.mark.parametrize("data", [b"", b"\xef\xbb\xbf", b"\xff\xfe", b" \r\n", b"\0" * 9, rb"{\rtf1\ansi\par}"])
def test_an_empty_file_is_left_until_it_has_something(host, data):
    before, path = host.view("Ana"), host.drop("Ana", data)
    host.tick()
    assert path.exists() and host.view("Ana") == before


@pytest.mark.parametrize("rounding", [1, 100, 10**6, 10**9])
@pytest.mark.parametrize("name", ["jugada.txt", "jugada.sync-conflict-20260101-120000-ABCDEFG.txt", "jugada 2.txt"])
def test_a_file_that_comes_back_is_no_new_move(host, rounding, name):
    time = 1_700_000_000_123_456_789
    os.utime(host.drop("Ana", "decir: hola"), ns=(time, time))
    host.tick()
    os.utime(host.drop("Ana", "decir: hola", name), ns=(time, time // rounding * rounding))
    host.tick()
    assert host.said == ["hola"] and name not in host.files("Ana")


def test_a_refused_file_that_comes_back_is_not_tried_again(host):
    copy = shutil.copy2(host.drop("Beto", "pasar"), host.path.with_name("copia"))
    host.send("Ana", "pasar")
    shutil.copy2(copy, host.shared / "Beto" / "jugada.txt")
    host.tick()
    assert host.game.waiting_for == ("Beto",)


def test_the_same_words_saved_again_are_a_new_move(host):
    for nanoseconds in (100_000_001, 400_000_001):
        os.utime(host.drop("Ana", "decir: hola"), ns=(0, 1_700_000_000 * 10**9 + nanoseconds))
        host.tick()
    assert host.said == ["hola", "hola"]
    assert len(list((host.shared / "Ana" / "leido").iterdir())) == 2


def test_files_are_taken_in_the_order_in_which_they_were_saved(host):
    for player, line, name in [("Caro", "decir: 1", "z"), ("Ana", "decir: 2", "y"), ("Caro", "decir: 3", "a")]:
        host.drop(player, line, name)
    host.tick()
    assert host.said == ["1", "2", "3"]


def test_a_patient_host_waits_until_a_file_has_stopped_changing_and_so_does_the_clock(host, monkeypatch):
    seconds = [0.0]
    monkeypatch.setattr(rounds.time, "monotonic", lambda: seconds[0])
    host.send("Ana", "jugar a 1: taza")
    with fitzit.Table(host.game, options={"patient": "yes"}) as table:
        for seconds[0], text in [(0, "desafiar 2: no"), (1.5, None), (3, "desafiar 2: no cabe"), (4.5, None)]:
            if text:
                host.drop("Beto", text)
            table.tick(99 * 3600)
            assert host.game.waiting_for == ("Beto",)
        seconds[0] = 5
        table.tick(99 * 3600)
    assert host.game.view().dispute.reason == "no cabe"


@given(st.binary(max_size=60) | st.lists(st.sampled_from(TEXT_EDIT.split("\\") + WORD_PAD.split("\\") + ["u-9", "uc"])))
def test_any_bytes_give_text_or_a_cause(tmp_path, data):
    path = tmp_path / "jugada.txt"
    path.write_bytes(data if isinstance(data, bytes) else "\\".join(["{\\rtf1", *data]).encode() + b"}}}")
    saved = reading.read(path)
    assert not (saved.problem and saved.text.encode())
