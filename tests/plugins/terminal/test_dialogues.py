from types import SimpleNamespace

import pytest

from fitzit_plugins.terminal.asking import Question
from fitzit_plugins.terminal.dialogues import Dialogues


@pytest.mark.parametrize(("seconds_left", "sure"), [([None, None], True), ([9, 4], True), ([9, 0], False)])
def test_a_question_outlasts_a_waking_but_not_the_deadline(seconds_left, sure):
    typed = iter([None, "sí"])
    prompter = SimpleNamespace(ask=lambda question, timeout: next(typed))
    dialogues = Dialogues(prompter, None, iter(seconds_left).__next__)
    assert dialogues.sure_to_resign(Question(lambda typed, height: ""), "Ana") == sure
