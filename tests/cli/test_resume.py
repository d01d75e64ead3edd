import os

from support.command import fitzit
from support.sitting import events_of, run, setup_args, shown


def test_the_latest_unfinished_game_goes_on(tmp_path):
    for n, (name, line) in enumerate([("old", "pasar"), ("latest", "pasar"), ("over", "abandonar"), ("bad", "")]):
        run(tmp_path, line, players="Ana,Beto", name=name)
        if name == "bad":
            (tmp_path / name).write_text("nonsense\n")
        os.utime(tmp_path / name, (n, n))
    done = fitzit("resume", stdin="pasar\n")
    assert "Ana pasa." in done.stdout and "Mano de Beto" in done.stdout and "bad" in done.stderr
    assert [shown(tmp_path / name)["turn"] for name in ("old", "latest")] == [2, 3]
    assert "¡Gana Beto!" in fitzit("resume", tmp_path / "over").stdout


def test_with_nothing_to_resume_it_says_how_to_start():
    assert "fitzit run" in fitzit("resume", status=1).stderr


def test_the_command_that_leaving_shows_works(tmp_path):
    name = fitzit("run", *setup_args(tmp_path), stdin="pasar\n").stdout.split()[-1]
    assert os.sep not in name and "Turno 2" in fitzit("resume", name).stdout


def test_json_goes_on_from_where_the_game_stands(tmp_path):
    run(tmp_path, "jugar 1 a: taza")
    events = events_of(fitzit("resume", "--json", stdin="Caro: aceptar\n").stdout)
    assert [event["event"] for event in events] == ["prompt", "accepted", "prompt", "saved"]


def test_one_person_sees_one_hand(tmp_path):
    run(tmp_path)
    out = fitzit("resume", "--as", "beto", stdin="mano\nAna: mano\nAna: pasar\n").stdout
    assert "Mano de Beto" in out and "Mano de Ana" not in out and shown(tmp_path / "g.fitzit")["turn"] == 1
    assert "Zoe" in fitzit("resume", "--as", "Zoe", status=1).stderr


def test_a_bot_is_nobody_to_play_as(tmp_path):
    run(tmp_path, players="Ana")
    assert "Bot1" in fitzit("resume", "--as", "Bot1", status=1).stderr


def test_a_file_that_goes_round_holds_early_answers_and_says_where_to_go_next(tmp_path):
    game = tmp_path / "g.fitzit"
    fitzit("new", game, *setup_args(tmp_path))
    out = fitzit("resume", game, stdin="jugar 1 a b c d: taza\ndar 1 a Caro\nmano\n").stdout
    assert "«dar 1 a Beto», «argumentar: tu razón»" in out
    assert "Mano de Beto" not in out and "> mano\n── Mano de Ana" in out
    assert out.endswith("Beto.\n")
    events = events_of(fitzit("resume", game, "--as", "Beto", "--json", stdin="pasar\n").stdout)
    assert "held" in [event["event"] for event in events]
    out = fitzit("resume", game, "--as", "Caro", stdin="aceptar\n").stdout
    assert "1 carta a Caro." in out and "Beto pasa." in out
    assert "fitzit resume" in out.splitlines()[-1]
