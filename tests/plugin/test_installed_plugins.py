"""Third-party packages, found through their entry points by the real command."""

import json

import pytest

from support.command import fitzit
from support.schemas import check_against

GENEROUS = "import fitzit\n@fitzit.hookimpl\ndef fitzit_gifts():\n    return fitzit.Allowance(pile=1)\n"


def listed(*flags, env):
    shown = json.loads(fitzit(*flags, "plugins", "--json", env=env).stdout)
    check_against("plugins", shown)
    return {plugin["name"]: plugin for plugin in shown["plugins"]}


@pytest.mark.parametrize(
    "code",
    [
        "import nowhere",
        "raise SystemExit(9)",
        "def broken(:",
        "raise BaseException",
        "class Mute(Exception):\n    __str__ = None\nraise Mute",
    ],
)
def test_a_plugin_that_fails_at_import_is_named_and_takes_nothing_down(install, code):
    env = install("roto", code)
    assert fitzit("--help", env=env).stderr == ""
    assert "«roto»" in fitzit("run", stdin="pasar\n", env=env).stderr
    assert "«roto»" in fitzit("run", "--plugin", "roto", status=1, env=env).stderr
    assert listed(env=env)["roto"]["state"] == "broken"


def test_one_switch_turns_third_party_plugins_off_without_importing_them(install, tmp_path):
    env = install("ruidoso", f"open({str(tmp_path / 'imported')!r}, 'w')")
    assert listed("--no-plugins", env=env)["ruidoso"]["state"] == "off"
    assert fitzit("run", "--plugin", "no-gifts", env={**env, "FITZIT_NO_PLUGINS": "1"}).stderr == ""
    assert not (tmp_path / "imported").exists()


def test_a_game_whose_plugin_is_missing_can_be_seen_and_says_what_to_install(install, tmp_path):
    env, game = install("generoso", GENEROUS), tmp_path / "game.fitzit"
    about = listed(env=env)["generoso"]
    assert (about["source"], about["version"], about["state"], about["hooks"]) == (
        "pkg-generoso",
        "2.5",
        "optional",
        ["fitzit_gifts"],
    )
    setup, lines = ("--players", "Ana,Beto", "--first", "Ana", "--rule", "referee=off"), "jugar 1 a: taza\naceptar\n"
    assert "gift_earned" not in fitzit("run", *setup, "--json", stdin=lines, env=env).stdout
    fitzit("run", *setup, "--plugin", "generoso", "--save", game, stdin=lines, env=env)
    saved = game.read_bytes()
    assert json.loads(fitzit("show", game, "--json").stdout)["phase"] == "gift"
    assert "taza" in fitzit("replay", game).stdout
    assert "pkg-generoso" in fitzit("move", game, "--as", "Ana", "dar nada", status=1).stderr
    assert "pkg-generoso" in fitzit("resume", game, stdin="dar nada\n", status=1).stderr
    assert game.read_bytes() == saved


def test_nobody_can_stand_in_for_a_built_in_plugin(install):
    plugins = listed(env=install("referee", GENEROUS))
    assert (plugins["referee"]["source"], plugins["pkg-referee:referee"]["state"]) == ("fitzit", "optional")


PREAMBLE = "import sys, click, fitzit\n"
TWO = ("--players", "Ana,Beto", "--first", "Ana")


def test_a_rule_hook_under_another_name_still_has_to_be_chosen(install):
    code = "@fitzit.hookimpl(specname='fitzit_validate')\ndef never():\n    return fitzit.Refusal('no', 'Nunca.')"
    env = install("oculto", PREAMBLE + code)
    assert "Nunca." not in fitzit("run", *TWO, stdin="jugar 1 a: taza\n", env=env).stdout
    assert "Nunca." in fitzit("run", *TWO, "--plugin", "oculto", stdin="jugar 1 a: taza\n", env=env).stdout


def test_what_a_plugin_prints_stays_out_of_the_json(install):
    env = install("parlante", PREAMBLE + "print('uno')\n@fitzit.hookimpl\ndef fitzit_hint():\n    print('dos')")
    done = fitzit("run", "--json", stdin="pista\n", env=env)
    assert "answer" in [json.loads(line)["event"] for line in done.stdout.splitlines()]
    assert done.stderr.split() == ["uno", "dos"]


def test_a_summary_that_fails_is_left_out(install):
    assert listed(env=install("mudo", PREAMBLE + "def summary():\n    sys.exit(3)"))["mudo"]["summary"] == ""


COMMANDS = """
@click.group()
def taller(): pass
@taller.command()
def roto(): 1 / 0
@taller.command()
def sale(): sys.exit(7)
@fitzit.hookimpl
def fitzit_commands(): return [taller]
"""


def test_a_command_that_fails_is_named_and_one_that_exits_keeps_its_status(install):
    env = install("torpe", PREAMBLE + COMMANDS)
    assert "«torpe» falló en «fitzit taller»: Zero" in fitzit("taller", "roto", status=1, env=env).stderr
    assert fitzit("taller", "sale", "--lang", "en", status=7, env=env).stderr == ""
    assert "roto" in fitzit("taller", "--help", env=env).stdout


def test_a_wrapper_of_commands_hides_none(install):
    install("envoltura", PREAMBLE + "@fitzit.hookimpl(wrapper=True)\ndef fitzit_commands():\n    return (yield)")
    fitzit("taller", "sale", status=7, env=install("torpe", PREAMBLE + COMMANDS))


def transport(*members):
    body = "".join(f"    {member}\n" for member in ("name = 'raro'", *members))
    return f"{PREAMBLE}class Raro(fitzit.Transport):\n{body}@fitzit.hookimpl\ndef fitzit_transports(): return [Raro]"


@pytest.mark.parametrize("answer", ["42", "sys.exit(4)", "fitzit.moves.Say('hola')", "fitzit.moves.Challenge(2, 5)"])
def test_a_bot_that_fails_is_named_and_the_game_goes_on(install, answer):
    env = install("torpe", transport("automatic = True", f"def choose(self, seat, view): return {answer}"))
    done = fitzit("run", *TWO, "--seat", "Beto=raro", stdin="jugar 1 a: taza\n", env=env)
    assert "«torpe» falló en Raro.choose" in done.stderr and "Turno 3" in done.stdout
    assert "«torpe»" in fitzit("simulate", *TWO, "--seat", "Beto=raro", "--games", 1, env=env).stderr


@pytest.mark.parametrize(
    ("member", "status"),
    [
        ("def __init__(self, seats, desk): 1 / 0", 1),
        ("def wait(self, timeout): 1 / 0", 1),
        ("def receive(self): return [fitzit.Letter('Beto', (3,))]", 0),
        ("def send(self, seat, view, notice): sys.exit(4)", 0),
    ],
)
def test_a_transport_that_fails_is_named(install, member, status):
    done = fitzit(
        "run", *TWO, "--seat", "Beto=raro", stdin="pasar\n", status=status, env=install("torpe", transport(member))
    )
    assert "«torpe» falló en Raro" in done.stderr


def test_a_rule_that_fails_at_the_table_says_how_to_go_on(install):
    env = install("torpe", PREAMBLE + "@fitzit.hookimpl\ndef fitzit_validate(): 1 / 0")
    told = fitzit("run", "--plugin", "torpe", stdin="jugar 1 a: taza\n", status=1, env=env).stderr
    assert "«torpe»" in told and "fitzit resume" in told
