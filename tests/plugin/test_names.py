"""The core works through flags and hooks, so it names no plugin and no transport."""

import ast
from importlib.metadata import entry_points
from pathlib import Path

import fitzit
from fitzit.registry import Registry
from support.plugins import supplying

# click's own word for a path.
OTHER_SENSES = {"file": {"click_words.py", "setup_options.py"}}


def test_no_text_in_the_core_is_a_plugins_or_a_transports_name():
    names = {point.name for point in entry_points(group="fitzit")} | set(Registry().transports())
    found = {
        (path.name, node.value)
        for room in ("cli", "host", "game", "plugin", "rules", "words", "model", "simulation", "kit")
        for path in (Path(fitzit.__file__).parent / room).glob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Constant) and node.value in names and path.name not in OTHER_SENSES.get(node.value, ())
    }
    assert found == set()


def test_installing_another_keyboard_or_bot_changes_nobodys_default():
    class Pad(fitzit.Transport):
        name, is_keyboard, is_default_bot = "a-pad", True, True

    registry = Registry(extra=supplying(Pad))
    assert (registry.default_seat(), registry.default_seat(bot=True), registry.at_keyboard("A-pad:1")) == (
        "stdin",
        "bot",
        True,
    )
