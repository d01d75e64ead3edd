"""A real `fitzit party` or `fitzit serve` on loopback, and asking it for things over HTTP."""

import json
import subprocess
import tempfile
import time
from contextlib import closing
from http.client import HTTPConnection
from typing import NamedTuple
from urllib.parse import urlsplit
from uuid import uuid4

from support.command import FITZIT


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
