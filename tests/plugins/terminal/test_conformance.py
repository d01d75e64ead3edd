import io
import sys

import pytest

from fitzit.testing import TransportConformance


class TestStandardInput(TransportConformance):
    how = "stdin"

    @pytest.fixture(autouse=True)
    def pipes(self, capsys, monkeypatch):
        self.typed, self.capsys, self.monkeypatch = "", capsys, monkeypatch

    def write(self, text):
        self.typed += text + "\n"

    def read(self):
        return "".join(self.capsys.readouterr())

    def go_round(self, table):
        self.monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(self.typed.encode()))))
        self.typed = ""
        table.run()
