"""`Precedence: bulk`, which both auto-responders and some companies' servers add."""

import pytest


@pytest.mark.parametrize("text", ["pasar", "Estoy de vacaciones.\n\npasar"])
def test_a_persons_move_is_made(host, text):
    assert host.say("Ana", text, Precedence="bulk").game.view().turn == 2


def test_a_persons_slip_is_answered(host):
    assert host.say("Ana", "jugar a 1 fila", Precedence="bulk").counts() == [2, 1, 1]


@pytest.mark.parametrize(
    ("text", "headers"),
    [
        ("Estaré fuera de la oficina hasta el lunes.", {}),
        ("This is an automatic reply.\n\nHelp\n\nPass", {}),
        ("", {}),
        ("pasar", {"Auto_Submitted": "auto-replied"}),
        ("pasar", {"X_Autoreply": "yes"}),
        ("pasar", {"Subject": "Abwesenheitsnotiz"}),
        ("pasar", {"Subject": "Re: hola", "In_Reply_To": None, "References": None}),
    ],
)
def test_a_machines_reply_or_one_without_the_secret_is_not_read_or_answered(host, text, headers):
    host.say("Ana", text, Precedence="bulk", **headers).tick()
    assert (host.game.view().turn, host.counts(), host.warnings) == (1, [1, 1, 1], [])
