"""A real `fitzit party` or `fitzit serve` on loopback, and asking it for things over HTTP."""

import json
import re
import subprocess
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from typing import NamedTuple
from urllib.parse import urlsplit
from uuid import uuid4

from support.command import FITZIT
from support.games import numbered_pack


class Served:
    """Use it in a `with` block. `url`, `screen`, `seats` and `host` are those of its first line."""

    def __init__(self, *args, command="party", port=0):
        self._errors = tempfile.TemporaryFile("w+", encoding="utf-8")  # noqa: SIM115
        words = [FITZIT, command, *map(str, args), "--listen", "127.0.0.1", "--json"]
        words += [] if port is None else ["--port", str(port)]
        self.process = subprocess.Popen(
            words, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=self._errors, encoding="utf-8"
        )
        line = self.process.stdout.readline()
        assert line, self.errors
        self.listening = json.loads(line)
        self.url, self.screen, self.seats, self.host = map(self.listening.get, ("url", "screen", "seats", "host"))

    @property
    def errors(self):
        self._errors.seek(0)
        return self._errors.read()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.kill()
        self.process.stdout.close()
        with self._errors:
            assert "Traceback" not in self.errors, self.errors


class Answer(NamedTuple):
    status: int
    headers: dict
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


def ask(url, body=None, headers=None):
    """A GET, or with a body, which is JSON unless it is bytes, a POST."""
    parts = urlsplit(url)
    assert parts.hostname == "127.0.0.1"
    data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
    with closing(HTTPConnection(parts.netloc, timeout=60)) as connection:
        connection.request("GET" if body is None else "POST", url.partition(parts.netloc)[2], data, headers or {})
        answer = connection.getresponse()
        return Answer(answer.status, {name.lower(): value for name, value in answer.getheaders()}, answer.read())


def _ok(answer):
    assert answer.status == 200, answer.body
    return answer.json


def view(link):
    return _ok(ask(f"{link}/view"))


def move(link, *lines, key=None):
    return _ok(ask(f"{link}/moves", {"key": key or uuid4().hex, "lines": lines}))


def order(link, do, **fields):
    return _ok(ask(f"{link}/orders", {"do": do, **fields}))


def join(url, name):
    """The new guest's link."""
    return f"{url.rpartition('/')[0]}/{order(url, 'join', name=name, key=uuid4().hex)['link']}"


def until(condition, seconds=60):
    """The condition's first true value."""
    end = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < end, "it never happened"
        time.sleep(0.02)
    return value


def numbered(folder, players="Ana,Beto,Caro"):
    """The options of an unshuffled game in `folder`/partida.fitzit, which its first player starts. None is a lobby."""
    options = ["--pack", numbered_pack(folder), "--no-shuffle", "--rule", "referee=off"]
    options += ["--players", players, "--first", players.split(",")[0]] if players else []
    return [*options, "--save", folder / "partida.fitzit"]


def told(answer):
    """What became of each line: its refusal's code, or else its status."""
    return [one["code"] if one["status"] == "refused" else one["status"] for one in answer["outcomes"]]


def denial(answer):
    return answer.status, answer.json["code"]


def try_order(link, do, **fields):
    return ask(f"{link}/orders", {"do": do, **fields})


def cards_in(value):
    """The numbered cards that a text or some JSON names, by their words or their ids."""
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    return {int(words or code) for words, code in re.findall(r"Carta número (\d+)|\bc(\d{3})\b", text)}


def at_once(*calls):
    """Their results, having started them all at the same moment."""
    gate = threading.Barrier(len(calls))
    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(lambda call: (gate.wait(), call())[1], calls))


class Stream:
    """An open `GET LINK/events`. Use it in a `with` block. `views` are those that have been read."""

    def __init__(self, link):
        parts = urlsplit(link)
        assert parts.hostname == "127.0.0.1"
        self._connection = HTTPConnection(parts.netloc, timeout=60)
        self._connection.request("GET", f"{parts.path}/events")
        self.answer, self.views = self._connection.getresponse(), []
        assert self.answer.status == 200

    def event(self):
        """The lines of the next event, or none once the stream has ended."""
        lines = []
        while line := self.answer.readline().decode().removesuffix("\n"):
            lines.append(line)
        if len(lines) == 1:
            self.views.append(json.loads(lines[0].removeprefix("data: ")))
        return lines

    def until(self, condition=bool):
        """The next view that meets the condition."""
        while lines := self.event():
            if len(lines) == 1 and condition(self.views[-1]):
                return self.views[-1]
        raise AssertionError("the stream ended")

    def to_the_end(self):
        while self.event():
            pass
        return self.views

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.answer.close()
        self._connection.close()
