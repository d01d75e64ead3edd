"""All that a user sees exists in Spanish too."""

import runpy
from pathlib import Path
from string import Formatter

import polib
import pytest

from fitzit.base import i18n
from support.command import fitzit

TOOL = runpy.run_path(str(Path(__file__).parents[2] / "tools" / "messages.py"))


def fields(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


@pytest.mark.parametrize("folder", TOOL["translated_folders"](), ids=lambda folder: folder.name)
def test_every_message_is_translated_with_no_new_placeholder(folder):
    entries = {entry.msgid: entry for entry in polib.pofile(str(folder / "locale" / "es.po")).translated_entries()}
    messages = TOOL["messages_in"](folder)
    assert sorted(set(messages) - set(entries)) == []
    for one, many in messages.items():
        for form in entries[one].msgstr_plural.values() or [entries[one].msgstr]:
            assert fields(form) <= fields(one) | fields(many) | ({"n"} if many else set()), one


@pytest.mark.parametrize(
    ("locale", "language"), [("C", "es"), ("C.UTF-8", "es"), ("es_MX.UTF-8", "es"), ("en_GB", "en"), ("cs_CZ", "en")]
)
def test_spanish_comes_first_unless_the_system_speaks_otherwise(locale, language, monkeypatch):
    monkeypatch.setenv("LANG", locale)
    assert i18n.system_language() == language


def test_help_and_usage_errors_come_in_both_languages():
    assert "Opciones:" in fitzit("--help").stdout
    assert "Who plays" in fitzit("run", "--help", "--lang=en").stdout
    assert "No existe la opción" in fitzit("run", "--jugadores", status=2).stderr
    assert "«run»" in fitzit("rnu", status=2).stderr
