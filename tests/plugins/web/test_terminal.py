"""What the host's terminal shows, which may be on a projector."""

import re

import pytest
import segno

from fitzit_plugins.web.party import terminal as hosts_terminal
from support.lobby import lobby_in
from support.party import join, view
from support.terminal import CTRL_C, Terminal

NO_DESKTOP = {"DISPLAY": "", "WAYLAND_DISPLAY": "", "BROWSER": "true"}


def holds_code(screen, text, inked=1):
    """Whether the half blocks on the screen spell this QR code. `inked` is the kind of module that they draw."""
    drawn = [[cell in half for cell in line.ljust(80)] for line in screen.splitlines() for half in ("▀█", "▄█")]
    code = [[module == inked for module in row] for row in segno.make_qr(text).matrix_iter(border=2)]
    return any([row[: len(code)] for row in drawn[top : top + len(code)]] == code for top in range(len(drawn)))


@pytest.mark.parametrize(("language", "env"), [("es", {}), ("en", {"NO_COLOR": "1"})])
def test_the_welcome_fits_a_small_terminal_and_shows_the_hosts_link_only_when_asked(language, env):
    inked = 0 if env else 1
    with Terminal("party", "--listen", "127.0.0.1", "--port", 0, "--lang", language, env=NO_DESKTOP | env) as terminal:
        screen = terminal.see("Ctrl-C")
        url = "http://" + re.search(r"127\.0\.0\.1:\d+/[A-Z]{5}", screen)[0]
        assert holds_code(screen, url, inked)
        assert terminal.everything == screen
        ana = join(url, "Ana")
        terminal.see("Ana is here" if language == "en" else "Ha entrado Ana")
        # However many come, the rest can still scan the code.
        for name in () if env else [f"Alumna{n}" for n in range(6)]:
            join(url, name)
            assert holds_code(terminal.see(name), url)
        assert not re.search("[0-9a-f]{32}", terminal.raw)

        terminal.say("2", "Ana: ")
        host, shared, anas, *_others = re.findall(r"http://\S+/[0-9a-f]{32}", terminal.raw)
        assert ([view(link)["party"]["role"] for link in (host, shared)], anas) == (["host", "screen"], ana)
        assert holds_code(terminal.say("1", " 0 "), host, inked)
        terminal.press("0\r")
        screen = terminal.see(url.removeprefix("http://"), gone=" 0 ")
        assert holds_code(screen, url, inked) and "http" not in screen

        terminal.press(CTRL_C)
        assert terminal.status() == 0
        assert "fitzit party --resume" in terminal.raw


def test_it_says_once_what_to_try_if_nobody_comes_and_shows_the_code_again(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(hosts_terminal, "ADVICE_AFTER_SECONDS", -1)
    with lobby_in(tmp_path) as lobby:
        terminal = hosts_terminal.Terminal(lobby.party)
        terminal.look()
        terminal.look()
        _before, after = capsys.readouterr().out.split("VPN")
        assert holds_code(after, lobby.url, inked=0)

        terminal = hosts_terminal.Terminal(lobby.party)
        lobby.join("Ana")
        terminal.look()
        assert capsys.readouterr().out == "Ha entrado Ana.\n"
