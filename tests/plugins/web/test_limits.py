"""Whatever one phone sends or fails to take, it gets a quick refusal and the others play on."""

import socket
from contextlib import ExitStack, suppress
from itertools import product
from types import SimpleNamespace

import pytest

from fitzit_plugins.web.server import limits
from support.lobby import lobby_in
from support.party import Stream, ask, denial, move, order, told, until, view


@pytest.fixture
def clock(monkeypatch):
    """The rates' time, which stands still until a test moves it."""
    clock = SimpleNamespace(now=1000.0)
    monkeypatch.setattr(limits, "time", SimpleNamespace(monotonic=lambda: clock.now))
    return clock


def connect(lobby, request=""):
    phone = socket.socket()
    phone.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    phone.settimeout(60)
    phone.connect(("127.0.0.1", lobby.port))
    phone.sendall(request.replace(lobby.base, "").encode())
    return phone


def until_closed(phone):
    heard = b""
    with suppress(ConnectionError):
        while more := phone.recv(65536):
            heard += more
    return heard


def test_a_rate_allows_a_burst_and_then_so_many_a_second_to_each_asker(clock):
    rate = limits.Rate(3, 2)
    assert [rate.spend("a") for _try in range(4)] == [True, True, True, False]
    assert (rate.spend("b", 4), rate.left("b")) == (False, 3)
    clock.now += 0.5
    assert [rate.spend("a") for _try in range(2)] == [True, False]
    assert (rate.spend("a", -2), rate.left("a")) == (True, 2)
    clock.now += 3600
    assert rate.left("a") == 3


def test_a_rate_forgets_the_asker_that_it_heard_longest_ago(clock, monkeypatch):
    monkeypatch.setattr(limits, "_MOST_REMEMBERED", 2)
    rate = limits.Rate(3, 1)
    for asker in "abac":
        rate.spend(asker)
    assert list(map(rate.left, "abc")) == [1, 3, 2]


@pytest.mark.parametrize("proxied", [False, True])
def test_guessing_codes_is_slowed_and_only_a_proxy_may_say_who_is_asking(tmp_path, clock, proxied):
    def asked(link, asker):
        return ask(f"{link}/view", headers={"X-Forwarded-For": f"192.0.2.9, {asker}"}).status

    with lobby_in(tmp_path, "https://example.org" if proxied else "") as lobby:
        (ana,) = lobby.join("Ana")
        assert [asked(f"{lobby.base}/AAAAA", f"2001:db8::{n}") for n in range(22)] == [404] * 20 + [429] * 2
        assert (asked(lobby.url, "2001:db8::99"), asked(ana, "2001:db8::99")) == (429, 200)
        assert asked(lobby.url, "192.0.2.1") == (200 if proxied else 429)
        clock.now += 4
        assert asked(lobby.url, "2001:db8::99") == 200


def test_a_link_that_talks_too_much_is_refused_for_a_while_and_no_other_is(tmp_path, clock):
    with lobby_in(tmp_path) as lobby:
        ana, beto = lobby.start("Ana", "Beto")
        talk = {"lines": ["decir: " + "bla " * 200] * 12}
        answers = [ask(f"{ana}/moves", talk) for _try in range(7)]
        assert [answer.status for answer in answers] == [200] * 6 + [429]
        assert (answers[-1].json["code"], answers[-1].headers["retry-after"]) == ("too_fast", "3")
        assert ask(f"{beto}/moves", talk).status == 200
        assert [ask(f"{ana}/rules.txt").status for _try in range(21)] == [200] * 20 + [429]
        clock.now += 3
        assert ask(f"{ana}/moves", talk).status == 200


def test_a_request_that_is_too_large_or_too_slow_is_refused(tmp_path, monkeypatch):
    with lobby_in(tmp_path) as lobby:
        ana, _beto = lobby.start("Ana", "Beto")
        body = b'{"lines": ["mano"]}'.ljust(limits.BODY_BYTES)
        assert ask(f"{ana}/moves", body).status == 200
        assert denial(ask(f"{ana}/moves", body + b" ")) == (413, "too_large")
        post = f"POST {ana}/moves HTTP/1.1\r\nHost: mesa\r\n"
        for request, status in (
            (f"{post}Content-Length: 999999999\r\n\r\n", b"413"),
            (f"{post}Transfer-Encoding: chunked\r\n\r\n4001\r\n{'x' * 0x4001}\r\n", b"413"),
            (f"{post}Cookie: {'x' * limits.HEADER_BYTES}", b"400"),
            ("\x16\x03\x01 not HTTP\r\n\r\n", b"400"),
        ):
            with connect(lobby, request) as phone:
                assert until_closed(phone).split()[1] == status
        monkeypatch.setattr(limits, "PATIENCE_SECONDS", 0.5)
        with connect(lobby, f"{post}Content-Length: 99\r\n\r\n{{") as slow, connect(lobby, post) as silent:
            assert (until_closed(slow).split()[1], until_closed(silent)) == (b"408", b"")
        assert lobby.game().step == 1


def test_a_links_oldest_stream_gives_way_and_a_full_site_says_so(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "STREAMS_OF_A_LINK", 2)
    monkeypatch.setattr(limits, "STREAMS", 3)
    monkeypatch.setattr(limits, "HEARTBEAT_SECONDS", 0.1)
    with lobby_in(tmp_path) as lobby, ExitStack() as stack:
        ana, beto = lobby.start("Ana", "Beto")
        oldest, _second, newest = (stack.enter_context(Stream(ana)) for _tab in range(3))
        assert len(oldest.to_the_end()) == 1
        with Stream(beto):
            assert denial(ask(f"{lobby.screen}/events")) == (503, "full")
        assert [newest.event()[0][:5], newest.event()] == ["data:", ["event: heartbeat", "data: {}"]]
        until(lambda: not lobby.guests["Beto"]["here"])
        assert stack.enter_context(Stream(lobby.screen)).until()["turn"] == 1


def test_a_silent_connection_gives_way_to_a_phone_and_one_that_is_in_use_does_not(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "PATIENCE_SECONDS", 3600)
    with lobby_in(tmp_path) as lobby:
        ana, beto = lobby.start("Ana", "Beto")
        monkeypatch.setattr(limits, "CONNECTIONS", 2)
        with Stream(ana) as stream, connect(lobby) as silent, Stream(beto):
            assert until_closed(silent) == b""
            with connect(lobby) as one_more:
                assert until_closed(one_more).split()[1] == b"503"
            monkeypatch.setattr(limits, "CONNECTIONS", 9)
            move(ana, "pasar")
            assert stream.until(lambda seen: seen["turn"] == 2)["waiting_for"] == ["Beto"]


def test_a_stalled_phone_holds_up_nobody_and_is_dropped(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "BYTES_OF_A_POST", 10**6)
    monkeypatch.setattr(limits, "PATIENCE_SECONDS", 2)
    with lobby_in(tmp_path) as lobby:
        ana, beto = lobby.start("Ana", "Beto")
        with connect(lobby, f"GET {beto}/events HTTP/1.1\r\nHost: mesa\r\n\r\n") as stalled:
            until(lambda: lobby.guests["Beto"]["here"])
            # Or the system would take megabytes on the phone's behalf.
            ours = lobby.party.site._connections._open[stalled.getsockname()].get_extra_info("socket")
            ours.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1024)
            with Stream(lobby.screen) as screen:
                for n in range(40):
                    step = move(ana, f"decir: {n} {'bla ' * 200}")["view"]["table"]["step"]
                    assert screen.until(lambda seen, step=step: seen["table"]["step"] == step)["turn"] == 1
            until(lambda: not lobby.guests["Beto"]["here"])
            assert told(move(ana, "pasar")) == ["done"]


UNREADABLE = [b"", b"{", b"[]", b"null", b"\xff\xfe", b"[" * 9000, b'{"x":' * 3000, b'{"lines": ["\\ud800"], "do": 1}']
ODD = [
    None,
    True,
    -1,
    1.5,
    10**30,
    "",
    "\x00\u202e",
    "x" * 300,
    [],
    [[]],
    ["a", 0, -1],
    [["Ana", -1]],
    {},
    {"pile": -1},
]
MOVES = {
    "play": {"line": [1, "a"], "object": "taza", "direction": None}, "discard": {"letters": "a"}, "say": {"text": "a"},
    "challenge": {"number": 1}, "give": {"shares": [["Beto", 1]]}, "vote": {"yes": True}, "reseat": {"how": "bot"},
    "join": {"name": "Zoe", "how": "web"},
}  # fmt: skip


def spoiled(fields):
    return [fields, *(fields | {name: odd} for name, odd in product(fields, ODD))]


def test_no_malformed_move_is_a_fault_of_the_server(tmp_path, monkeypatch, capfd):
    monkeypatch.setattr(limits.Rate, "spend", lambda *spent: True)
    with lobby_in(tmp_path) as lobby:
        ana, _beto = lobby.start("Ana", "Beto")
        assert {denial(ask(f"{ana}/moves", body)) for body in UNREADABLE} == {(400, "unreadable")}
        assert denial(ask(f"{ana}/moves", {"lines": ["mano"] * 21})) == (400, "unreadable")
        assert told(move(ana, "mano\n" * 201)) == ["unread"]
        bodies = spoiled({"lines": ["mano"], "key": "", "table": ""})
        for name, fields in MOVES.items():
            lines = [{"move": name, **one} for one in spoiled(fields)]
            bodies += [{"lines": [line], "table": table} for line in lines for table in ("", "gone")]
        assert {ask(f"{ana}/moves", body).status for body in bodies} == {200, 400}
        assert lobby.game().seats == {"Ana": "web", "Beto": "web"}
    assert capfd.readouterr().err == ""


def test_no_malformed_order_is_a_fault_of_the_server(tmp_path, monkeypatch, capfd):
    monkeypatch.setattr(limits.Rate, "spend", lambda *spent: True)
    with lobby_in(tmp_path) as lobby:
        lobby.join("Ana", "Beto")
        assert {denial(ask(f"{lobby.host}/orders", body)) for body in UNREADABLE} == {(400, "unreadable")}
        statuses, settings = set(), lobby.settings()
        for odd in [*spoiled(settings), *(settings | {"rules": one} for one in spoiled({"pile": 9, "referee": "off"}))]:
            statuses.add(status := ask(f"{lobby.host}/orders", {"do": "set", "settings": odd}).status)
            if status == 200:
                statuses |= {ask(f"{lobby.host}/orders", {"do": do}).status for do in ("start", "lobby")}
        order(lobby.host, "set", settings=settings)
        order(lobby.host, "start")
        eva = f"{lobby.base}/{order(lobby.host, 'join', name='Eva', key='e' * 16)['link']}"
        for link, do, fields in (
            (eva, "watch", {"table": 0}), (eva, "pick", {"team": 0}), (eva, "enter", {"table": 7, "side": "?"}),
            (eva, "enter", {"side": "?"}), (eva, "skip", {"table": 0, "step": 0}), (eva, "rematch", {"table": 0}),
            (eva, "seat", {"name": "Ana", "table": 0}), (eva, "admit", {"ticket": 1, "yes": True}),
            (lobby.url, "join", {"name": ",", "key": "j" * 16}), (lobby.url, "return", {"name": "=", "key": "r" * 16}),
        ):  # fmt: skip
            statuses |= {ask(f"{link}/orders", {"do": do, **one}).status for one in spoiled(fields)}
        assert statuses == {200, 400, 422}
        assert view(eva)["party"]["playing"]
    assert capfd.readouterr().err == ""
