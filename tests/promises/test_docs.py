"""The docs' examples run, and their links lead somewhere."""

import re
import subprocess
import sys
from pathlib import Path
from types import ModuleType

import pytest

import fitzit
from fitzit import hooks
from support.command import fitzit as command
from support.games import numbered_game, play

ROOT = Path(__file__).parents[2]
PAGES = [*ROOT.glob("*.md"), *(ROOT / "docs").rglob("*.md")]
REFERENCE = (ROOT / "docs" / "hooks.md").read_text(encoding="utf-8")
EXAMPLES = dict(re.findall(r"^## (fitzit_\w+)\n.*?```python\n(.*?)```", REFERENCE, re.DOTALL | re.MULTILINE))


def after(game, *lines):
    assert play(game, *lines) == []
    return game.view()


DISPUTE = ("Ana: play 1 a b: taza", "Beto: challenge 2", "Ana: argue")
SETTLED = (DISPUTE[0], "Beto: accept", "Caro: accept")
EFFECTS = {
    "fitzit_validate": lambda game: play(game, "Ana: play 1 a: taza") == ["timid"],
    "fitzit_voters": lambda game: after(game, *DISPUTE).waiting_for == ("Ana", "Beto", "Caro"),
    "fitzit_tally": lambda game: after(game, *DISPUTE, "Caro: vote yes").play.line.new == (3,),
    "fitzit_gifts": lambda game: after(game, DISPUTE[0], "Beto: accept", "Caro: accept").allowance.total == 1,
    "fitzit_score": lambda game: after(game, *SETTLED).side_named("Ana").score == 4,
    "fitzit_ending": lambda game: after(game, *SETTLED).winners == ("Ana",),
    "fitzit_rules_text": lambda game: {"turn": "Say your object aloud."} in game.registry.rules_text(game.setup.rules),
    "fitzit_rule_options": lambda game: game.view().rules["shortest"] == 3,
    "fitzit_render": lambda game: game.registry.render(game.view(), fitzit.Screen("score")).startswith("Ana 15 - "),
    "fitzit_packs": lambda game: game.registry.packs() == [("example", Path("here/dinosaurios.toml"))],
    "fitzit_judge": lambda game: game.registry.judge("Tardis").known,
    "fitzit_hear": lambda game: game.registry.hear("castle", "it is Lego", "en") == "toy castle",
    "fitzit_hint": lambda game: game.registry.hint(game.view("Ana"), 1) == "Look around the room.",
    "fitzit_commands": lambda game: list(game.registry.commands(built_in=False)) == ["turn"],
}


def run_pytest(folder):
    done = subprocess.run([sys.executable, "-m", "pytest", "-q"], cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
    return done.stdout


def test_every_hook_has_an_example():
    assert (
        set(EXAMPLES) == {name for name in dir(hooks) if name.startswith("fitzit_")} == {*EFFECTS, "fitzit_transports"}
    )


@pytest.mark.parametrize("hook", EFFECTS)
def test_a_hooks_example_does_what_it_says(hook):
    module = ModuleType("example")
    module.__file__ = "here/example.py"
    exec(EXAMPLES[hook], vars(module))
    assert EFFECTS[hook](numbered_game(plugins={"example": module}))


def test_the_example_transport_conforms(tmp_path):
    (tmp_path / "test_pigeon.py").write_text(EXAMPLES["fitzit_transports"], encoding="utf-8")
    assert "17 passed" in run_pytest(tmp_path)


def test_the_tutorials_plugin_passes_its_test_installs_and_plays(tmp_path):
    tutorial, package = (ROOT / "docs" / "plugins.md").read_text(encoding="utf-8"), tmp_path / "package"
    for name, text in re.findall(r"```\w+ file=(\S+)\n(.*?)```", tutorial, re.DOTALL):
        (package / name).parent.mkdir(parents=True, exist_ok=True)
        (package / name).write_text(text, encoding="utf-8")
    assert "1 passed" in run_pytest(package)
    pip = [sys.executable, "-m", "pip", "install", "-q", "--no-index", "--no-build-isolation"]
    subprocess.run([*pip, "--target", tmp_path / "site", package], check=True)
    played = command(
        *re.search(r"^fitzit (run .*)", tutorial, re.MULTILINE)[1].split(),
        "--first",
        "Ana",
        stdin="jugar 1 a: taza\n",
        env={"PYTHONPATH": str(tmp_path / "site")},
    )
    assert "Nombra algo sin «a»" in played.stdout + played.stderr


def test_the_api_examples_run(capsys):
    namespace = {}
    for code in re.findall(r"```python\n(.*?)```", (ROOT / "docs" / "api.md").read_text(encoding="utf-8"), re.DOTALL):
        exec(code, namespace)
    assert "¡Gana Robi!" in capsys.readouterr().out


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
