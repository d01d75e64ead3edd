"""What a stranger's transport needs of the table, beyond the conformance kit."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import fitzit
from fitzit import Letter, SetupError, events, moves
from support.command import fitzit as command
from support.games import numbered_game
from support.plugins import plugin, supplying


def test_remote_stands_for_three_flags_that_can_be_set_alone():
    class Away(fitzit.Transport):
        remote = True

    class Untimed(Away):
        runs_clocks = False

    flags = [(kind.needs_host, kind.holds_early_moves, kind.runs_clocks) for kind in (fitzit.Transport, Away, Untimed)]
    assert flags == [(False, False, False), (True, True, True), (True, True, False)]


def test_host_game_saves_and_hosts_and_a_later_call_changes_only_what_it_names(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    game = fitzit.host_game(numbered_game(transport="file"), {"folder": "d"}, deadline=400, save="g.fitzit")
    fitzit.host_game(game, window="off")
    monkeypatch.chdir(tmp_path / "..")
    with fitzit.Table(fitzit.open_game(tmp_path / "g.fitzit")) as table:
        for now in (0, 300, 400):
            table.tick(now)
    assert "Ana no respondió" in (tmp_path / "d" / "Beto" / "mesa.txt").read_text("utf-8")


@pytest.mark.parametrize(
    "asked", [{}, {"options": {"folder": "d"}, "deadline": "pronto"}, {"options": {"folder": "d"}, "window": -1}]
)
def test_a_bad_hosting_leaves_nothing(tmp_path, own_home, asked):
    with pytest.raises(SetupError):
        fitzit.host_game(numbered_game(transport="file"), **asked, save=tmp_path / "g.fitzit")
    assert [*tmp_path.iterdir(), *own_home.iterdir()] == []


def test_a_game_in_memory_that_has_begun_cannot_be_hosted(tmp_path):
    (game := numbered_game()).move("Ana", "pasar")
    for save in (None, tmp_path / "g.fitzit"):
        with pytest.raises(fitzit.FitzitError, match="save"):
            fitzit.host_game(game, save=save)


@pytest.mark.parametrize(
    "move",
    [
        moves.Miss(), moves.Reseat("bot"), moves.Play((1, "a"), "x" * 201), moves.Play((1, "a"), " "), moves.Say(""),
        moves.Say("x" * 3000), moves.Play((1.5, "a"), "taza"), moves.Play(None, "taza"), moves.Vote("sí"),
        moves.Discard(3), moves.Give(((object(), 1),)),
    ],
    ids=lambda move: type(move).__name__,
)  # fmt: skip
def test_a_move_object_that_no_player_could_have_typed_is_refused(tmp_path, move):
    game = numbered_game(save=tmp_path / "g.fitzit")
    with fitzit.Table(game) as table:
        [outcome] = table.submit(Letter("Ana", (move,))).outcomes
    assert (outcome.status, outcome.code, fitzit.open_game(game.path).step) == ("refused", "unreadable", 1)


def test_move_objects_mix_with_text_are_made_safe_and_can_be_stale():
    game = numbered_game()
    moment = game.view().moment
    lines = (moves.Play((1, "a", "b", "c", "d"), "ta\x1b[2Jza"), "argumentar: cabe", moves.Give((("BETO", 1),)))
    with fitzit.Table(game) as table:
        told = [(outcome.line, outcome.status) for outcome in table.submit(Letter("Ana", lines)).outcomes]
        late = table.submit(Letter("Beto", (moves.Discard(),), moment=moment))
    assert told == [("jugar 1 a b c d: taza", "done"), ("argumentar: cabe", "held"), ("dar 1 a Beto", "held")]
    assert late.outcomes[0].code == "stale"


def test_a_submitted_key_counts_once_from_any_number_of_threads(tmp_path):
    game = numbered_game(save=tmp_path / "g.fitzit")
    letters = [Letter("Ana", (moves.Say(f"hola {n % 10}"),), key=str(n % 10)) for n in range(40)]
    with fitzit.Table(game) as table, ThreadPoolExecutor(4) as pool:
        receipts = list(pool.map(table.submit, letters))
    said = [event.text for event in fitzit.open_game(game.path).view().history if isinstance(event, events.Said)]
    assert sorted(said) == [f"hola {n}" for n in range(10)] and receipts[:10] == receipts[30:]


def test_a_stranger_is_turned_away_and_the_host_is_told():
    turned, warnings = [], []

    class Door(fitzit.Transport):
        name = "door"

        def receive(self):
            return [Letter("Zoe\x1b[2J", ("pasar",)), Letter("Ana", ("pasar",))]

        def turn_away(self, letter, reason):
            turned.append(reason)

    game = numbered_game(transport="door", plugins=supplying(Door))
    game.warn = warnings.append
    with fitzit.Table(game, attended=True) as table:
        table.tick()
    assert (game.waiting_for, table.faults, turned) == (("Beto",), [], ["«Zoe» no tiene puesto aquí."])
    assert len(warnings) == 1 and "«Zoe»" in warnings[0]


def test_a_table_that_is_closed_from_inside_a_round_finishes_it_first():
    calls = []

    class Door(fitzit.Transport):
        name = "door"

        def send(self, seat, view, notice):
            table.close()
            calls.append(seat.name)

        def close(self):
            calls.append("closed")

    table = fitzit.Table(numbered_game(transport="door", plugins=supplying(Door)), attended=True)
    table.run()
    assert calls == ["Ana", "Beto", "Caro", "closed"]


def test_only_the_thread_that_is_in_a_plugin_has_its_printing_diverted(capsys):
    inside, printed = threading.Event(), threading.Event()

    def slow_hint():
        inside.set()
        printed.wait(60)
        print("plugin")

    game = numbered_game(plugins={"slow": plugin(hint=slow_hint)})
    thread = threading.Thread(target=game.registry.hint, args=[game.view(), 1])
    thread.start()
    inside.wait(60)
    print("program")
    printed.set()
    thread.join()
    assert tuple(capsys.readouterr()) == ("program\n", "plugin\n")


ECHO = """
import fitzit

class Echo(fitzit.Transport):
    name, lines = "eco", ()

    @classmethod
    def host_options(cls):
        return [fitzit.HostOption("eco-dice", "Lo que dice."), fitzit.HostOption("seed")]

    def send(self, seat, view, notice):
        if notice.question:
            self.lines = ("decir: " + self.desk.options["eco-dice"], "pasar")

    def receive(self):
        lines, self.lines = self.lines, ()
        return [fitzit.Letter("Beto", lines)] if lines else []

@fitzit.hookimpl
def fitzit_transports():
    return [Echo]
"""


def test_run_asks_a_strangers_transport_for_letters_and_resume_keeps_its_options(install, tmp_path):
    env, path = install("eco", ECHO), tmp_path / "g.fitzit"
    setup = ["--players", "Ana,Beto", "--first", "Beto", "--seat", "Beto=eco", "--eco-dice", "hola", "--seed", 1]
    started = command("run", *setup, "--save", path, stdin="pasar\n", env=env)
    assert "--seed" in started.stderr and started.stdout.count("Beto dice: «hola»") == 2
    assert "Beto dice: «hola»" in command("resume", path, "--json", stdin="pasar\n", env=env).stdout
    assert json.loads(command("show", path, "--json").stdout)["turn"] == 6


@pytest.mark.parametrize("name", ["new", "run", "serve"])
def test_its_options_are_offered_unless_plugins_are_off_even_if_it_is_also_a_variant(install, name):
    env = install("eco", ECHO + "@fitzit.hookimpl\ndef fitzit_gifts(): pass")
    assert "--eco-dice VALOR" in command(name, "--help", env=env).stdout
    assert "--eco-dice" not in command("--no-plugins", name, "--help", env=env).stdout


@pytest.mark.parametrize("options", ["1 / 0", "[fitzit.HostOption('dos palabras')]", "'folder'"])
def test_options_that_fail_are_named_and_stop_no_other_game(install, tmp_path, options):
    env = install("eco", ECHO.replace('return [fitzit.HostOption("eco-dice"', f"return {options}  # "))
    done = command("run", "--deadline", "1h", stdin="pasar\n", env=env)
    assert done.stderr.count("«eco» falló en Echo.host_options") == 1 and "pasa." in done.stdout
    command("new", tmp_path / "g", "--players", "Ana,Beto", "--window", "1h", env=env)
