"""The web seat passes the tests of every transport, over HTTP."""

from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import pytest

import fitzit
from fitzit.testing import TransportConformance
from fitzit_plugins.web.live.table import live_table
from fitzit_plugins.web.record import record_of
from fitzit_plugins.web.server import site
from support.party import ask, until


class TestWeb(TransportConformance):
    how = "web"

    @pytest.fixture(autouse=True)
    def _phone(self, monkeypatch):
        monkeypatch.setattr(site, "_SITES", sites := [])
        monkeypatch.setattr("fitzit_plugins.web.live.table.GONE_AFTER_SECONDS", 3600)
        self._answers = []
        with ThreadPoolExecutor() as self._pool:
            yield
        for one in sites:
            one.close()

    def options(self):
        return {"listen": "127.0.0.1", "port": "0", "serving": "yes"}

    @property
    def _id(self):
        return fitzit.open_game(self._path).id

    @property
    def _link(self):
        record = record_of(self._id)
        return f"http://127.0.0.1:{record.address.port}/{record.guest('Ana').link}"

    def write(self, text):
        """The phone waits for its answer, which only the next round gives."""
        waiting = live_table(self._id)._waiting
        before = len(waiting)
        self._answers.append(self._pool.submit(ask, f"{self._link}/moves", {"key": uuid4().hex, "lines": [text]}))
        until(lambda: len(waiting) > before)

    def post_letter(self, letter):
        live_table(self._id).post(letter)

    def read(self):
        answers, self._answers = [answer.result() for answer in self._answers], []
        return "\n".join(answer.body.decode() for answer in (*answers, ask(f"{self._link}/view")))
