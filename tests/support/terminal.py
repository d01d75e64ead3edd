"""The installed command in a real pseudo-terminal, seen through a terminal emulator."""

import os
import re
import time

import pyte
import pytest

from .command import FITZIT

pexpect = pytest.importorskip("pexpect")

ENTER, TAB, UP, CLEAR_LINE, CTRL_C, CTRL_D = "\r", "\t", "\x1b[A", "\x15", "\x03", "\x04"


class Terminal:
    """Use it in a `with` block. `raw` is all the output so far."""

    def __init__(self, *args, rows=24, columns=80, env=None):
        self._screen = pyte.HistoryScreen(columns, rows, history=5000)
        self._stream = pyte.Stream(self._screen)
        self._child = pexpect.spawn(
            FITZIT,
            [*map(str, args)],
            dimensions=(rows, columns),
            env={**os.environ, "TERM": "xterm-256color", **(env or {})},
            encoding="utf-8",
            codec_errors="replace",
        )
        self._child.delaybeforesend = None
        self.raw = ""

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self._child.close(force=True)
        assert "Traceback" not in self.raw

    @property
    def text(self):
        return "\n".join(row.rstrip() for row in self._screen.display)

    @property
    def everything(self):
        """The screen, and what one could scroll back to."""
        above = ["".join(row[x].data for x in range(self._screen.columns)) for row in self._screen.history.top]
        return "\n".join([*above, self.text])

    def _read(self, timeout=0.05):
        try:
            data = self._child.read_nonblocking(65536, timeout)
        except (pexpect.TIMEOUT, pexpect.EOF):
            return False
        self.raw += data
        self._stream.feed(data)
        return True

    def see(self, *texts, gone=None):
        """Wait until the screen has all these texts, and has come to rest."""
        deadline = time.monotonic() + 60
        while self._read() or not all(text in self.text for text in texts) or (gone and gone in self.text):
            assert time.monotonic() < deadline and "Traceback" not in self.raw, f"{texts} is not in:\n{self.text}"
        return self.text

    def press(self, keys):
        self._child.send(keys)

    def say(self, line, *then):
        """Type a line, and wait for what should follow it."""
        self.press(line + ENTER)
        return self.see(*then)

    def paste(self, text, *then):
        """As a terminal sends it to a program that has asked to be told of pastes."""
        self.press("\x1b[200~" + text + "\x1b[201~")
        return self.see(*then)

    def resize(self, rows, columns):
        self._screen.resize(rows, columns)
        self._child.setwinsize(rows, columns)

    def kill(self):
        self._child.kill(9)

    def status(self):
        deadline = time.monotonic() + 60
        while self._read() or self._child.isalive():
            assert time.monotonic() < deadline, self.text
        while self._read():
            pass
        return self._child.exitstatus

    def card_numbers(self):
        """Which cards of the numbered pack can be seen, scrollback included."""
        return {int(number) for number in re.findall(r"Carta número (\d+)", self.everything)}
