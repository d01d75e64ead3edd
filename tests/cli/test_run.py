import json
import re
import subprocess
import sys
from importlib.resources import files
from typing import get_args

import pytest

from fitzit import events as ev
from fitzit import open_game
from support.command import FITZIT, fitzit
from support.games import numbered_pack
from support.sitting import events_of, run, setup_args, shown


def refused(done):
    return [event["code"] for event in events_of(done.stdout) if event["event"] == "refused"]


def test_json_tells_every_kind_of_event_as_its_schema_says(tmp_path):
    lines = [
        "descartar a", "jugar 1 a: taza", "deshacer", "jugar 1 a b c d e: taza", "Caro: desafiar 3: no", "ceder",
        "Ana: desafiar objeto", "argumentar: es nueva", "votar sí", "aceptar", "jugar 1 a b c d columna: vela",
        "aceptar", "dar 1 a Ana", "pasr", "mano", "ayuda",
        "decir: hola", "Ana: confiar", "Dani: abandonar", "Beto: abandonar", "Caro: abandonar",
    ]  # fmt: skip
    teams = ["--team", "Uno=Ana,Dani", "--team", "Dos=Beto", "--team", "Tres=Caro", "--json"]
    events = events_of(run(tmp_path, *lines, players="Ana", more=teams).stdout)
    schema = json.loads(files("fitzit_schemas").joinpath("events.schema.json").read_text("utf-8"))
    described = set(schema["properties"]["event"]["enum"])
    assert described - {event["event"] for event in events} == {
        "missed",
        "reseated",
        "joined",
        "held",
        "heard",
        "word_spent",
        "voided",
        "rewound",
    }
    assert {kind.__struct_config__.tag for kind in get_args(ev.Event)} - described == {"released", "handed_back"}
    assert events[-1] == {"event": "saved", "path": str(tmp_path / "g.fitzit"), "over": True, "waiting_for": []}


def test_a_program_plays_by_answering_prompts_and_need_not_close_the_pipe(tmp_path):
    command = [FITZIT, "run", *map(str, setup_args(tmp_path)), "--rule", "pile=5", "--json"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as game:
        for event in map(json.loads, game.stdout):
            if event["event"] == "prompt":
                assert [side["name"] for side in event["view"]["sides"] if "hand" in side] == [event["side"]]
                print(event["examples"][0].replace("tu objeto", f"cosa {event['view']['turn']}"), file=game.stdin)
                game.stdin.flush()
        assert game.wait(30) == 0 and event["over"]


def test_lines_after_the_end_are_refused(tmp_path):
    done = run(tmp_path, "abandonar", "pasar", "", "Beto: aceptar", players="Ana,Beto", more=["--json"])
    assert refused(done) == ["wrong_phase", "wrong_phase"]


def test_an_endless_pipe_does_not_outlive_the_game(tmp_path):
    done = run(tmp_path, "abandonar", *["pasar"] * 1100, players="Ana,Beto")
    assert done.stdout.count("> pasar") == 1000 and "1000 líneas" in done.stderr


def test_who_a_line_comes_from(tmp_path):
    lines = ["jugar 1 a: taza", "deshacer", "Zoe: pasar", "BETO: pasar", "jugar 1 b: vela", "aceptar", "salir", "pasar"]
    assert refused(run(tmp_path, *lines, more=["--json"])) == ["not_your_turn", "not_your_turn"]
    table = shown(tmp_path / "g.fitzit")
    assert (table["turn"], table["objects"], table["waiting_for"]) == (2, ["vela"], ["Beto"])


def test_standard_input_speaks_for_its_own_seats_only(tmp_path):
    more = ["--seat", "Beto=file", "--folder", tmp_path / "mesa", "--json"]
    done = run(tmp_path, "pasar", "Beto: mano", "Beto: pasar", "pasar", players="Ana,Beto", more=more)
    assert refused(done) == ["not_your_turn"] * 3
    assert "número 16" not in done.stdout


def test_a_team_resigns_by_its_name_and_a_member_by_theirs(tmp_path):
    teams = ["--team", "Uno=Ana,Dani", "--team", "Dos=Beto,Eva", "--team", "Tres=Caro"]
    run(tmp_path, "Ana: abandonar", "Uno: pasar", "Dos: abandonar", players="Ana", more=teams)
    table = shown(tmp_path / "g.fitzit")
    assert [side["resigned"] for side in table["sides"]] == [False, True, False]
    assert (table["sides"][0]["members"], table["waiting_for"]) == (["Dani"], ["Tres"])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "utf-16"])
def test_piped_lines_as_windows_saves_them(tmp_path, encoding):
    command = [FITZIT, "run", *map(str, setup_args(tmp_path, "Toño,Beto")), "--save", tmp_path / "g"]
    data = "Toño: jugar 1 a: champú\r\n\r\naceptar\r\n".encode(encoding)
    subprocess.run(command, input=data, check=True, capture_output=True)
    assert open_game(tmp_path / "g").view().objects == ("champú",)


def test_the_transcript(tmp_path):
    lines = ["ver b 1", "jugar 1 a: \x1b[31mtaza", "desafiar 2", "argumentar: claro", "votar no"]
    out = run(tmp_path, *lines, players="Ana,Beto,Caro,Dani").stdout
    assert "estas 2 cartas:\n  b Carta número 2\n  1 Carta número 61\n" in out
    assert "> jugar 1 a: taza\nAna pone 1 carta y nombra «taza».\n" in out
    assert "> …\nCaro ya votó." in out
    assert "\x1b" not in out and out.endswith(f"fitzit resume {tmp_path / 'g.fitzit'}\n")


def test_a_pipe_gets_two_players_and_the_packs_language():
    assert "Jugador1 15 cartas" in fitzit("run", "--pack", "es-base").stdout
    english = fitzit("run", "--pack", "en-base", stdin="rules\nhelp\n").stdout
    assert "Player1 15 cards" in english and "THE AIM" in english and "«b below 7: piano»" in english


def test_bots_can_be_watched():
    assert re.search(r"Bot4 (pone|descarta)[\s\S]*¡Gana Bot\d!", fitzit("run", "--bots", 4, "--seed", 1).stdout)


def test_a_console_that_lacks_the_symbols_gets_stand_ins(tmp_path):
    out = run(tmp_path, "jugar 1 a: taza", "aceptar", "tablero", env={"PYTHONIOENCODING": "ascii"}).stdout
    assert out.isascii() and "2| Carta numero 1" in out


def test_a_bad_start_saves_nothing(tmp_path):
    assert "«braille»" in run(tmp_path, more=["--screen", "braille"], status=1).stderr
    assert not (tmp_path / "g.fitzit").exists()
    (tmp_path / "g.fitzit").write_text("mine")
    assert "g.fitzit" in run(tmp_path, status=1).stderr
    assert (tmp_path / "g.fitzit").read_text() == "mine"


@pytest.mark.parametrize(
    ("args", "unwanted"),
    [(["--help"], ["fitzit.game", "msgspec", "pluggy"]), (["run"], ["prompt_toolkit", "rich", "jsonschema"])],
)
def test_start_up_imports_only_what_it_needs(args, unwanted):
    probe = "import sys; from fitzit.cli.main import run; run(sys.argv[1:]); print(*sys.modules, file=sys.stderr)"
    done = subprocess.run([sys.executable, "-c", probe, *args], input=b"", capture_output=True, check=True)
    assert set(unwanted).isdisjoint(done.stderr.decode().split())


def test_rules_follow_the_language_and_the_house_rules(tmp_path):
    classic = " ".join(fitzit("rules", "--lang", "en").stdout.split())
    assert "You start with 15" in classic and "If the referee objects" in classic
    house = ["--rule", "pile=9", "--rule", "bridging=false", "--rule", "stack_gifts=false", "--rule", "referee=off"]
    fitzit("run", "--pack", numbered_pack(tmp_path), *house, "--save", tmp_path / "g")
    out = fitzit("rules", tmp_path / "g").stdout
    assert max(map(len, out.splitlines())) <= 80
    for words in ("Empiezas con 9", "no puede alcanzar", "solo el mayor", "no hay árbitro"):
        assert words in " ".join(out.split())


def test_the_rules_tell_the_variants_of_a_game(tmp_path):
    asked = fitzit("run", "--plugin", "no-gifts,linear", "--save", tmp_path / "g", stdin="reglas\n").stdout
    for out in (asked, fitzit("rules", tmp_path / "g").stdout):
        assert re.search(r"VARIANTES.*\nNinguna jugada gana regalos.\n", out)
    assert "VARIANTES" not in fitzit("rules").stdout


def test_a_watcher_can_ask_for_the_rules_and_for_help():
    out = fitzit("run", "--transport", "bot", "--rule", "pile=5", stdin="reglas\nayuda\npista\n").stdout
    assert "EL OBJETIVO" in out and "«acepto»" in out and out.count("solo puedes mirar") == 1


@pytest.mark.parametrize(
    ("flags", "seats"),
    [
        ("--bots 1 --seat Bot1=bot:hard", {"Jugador1": "stdin", "Bot1": "bot:hard"}),
        ("--seat Robi=bot:easy", {"Jugador1": "stdin", "Robi": "bot:easy"}),
        ("--players Ana --bots 2 --seat Bot2=bot:easy", {"Ana": "stdin", "Bot1": "bot", "Bot2": "bot:easy"}),
        ("--seat Ana=stdin", {"Ana": "stdin", "Bot1": "bot"}),
    ],
)
def test_who_sits_down(tmp_path, flags, seats):
    fitzit("run", *flags.split(), "--save", tmp_path / "g")
    assert open_game(tmp_path / "g").seats == seats


def test_usage_is_in_spanish_and_a_guessed_command_gets_the_real_one():
    told = fitzit("jugar", status=2).stderr
    assert "Uso: fitzit [OPCIONES] COMANDO [ARGUMENTOS]..." in told and "«run»" in told
    assert "Usage: fitzit run [OPTIONS]" in fitzit("run", "--lang", "en", "--help").stdout
