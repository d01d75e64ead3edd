"""What other programs may count on: the first line of `fitzit party`, its routes, and how it starts and stops."""

import gzip
import json
import os
import re
import signal
import socket
import subprocess
from urllib.parse import urlsplit

import pytest

from support.command import FITZIT, fitzit
from support.party import Served, Stream, ask, denial, move, numbered, told, view
from support.schemas import check_against


def test_the_first_line_gives_a_link_for_each_person_and_each_link_its_view_moves_and_events(tmp_path):
    with Served(*numbered(tmp_path, "Ana,Beto"), "--bots", 1) as party:
        assert party.listening["event"] == "listening"
        assert list(party.seats) == ["Ana", "Beto"]
        base, links = party.url.rpartition("/")[0], [party.screen, party.host, *party.seats.values()]
        assert re.fullmatch(r"http://127\.0\.0\.1:\d+/[B-Z]{5}", party.url)
        assert len({link for link in links if re.fullmatch(f"{base}/[0-9a-f]{{32}}", link)}) == 4
        ana, beto = party.seats.values()

        page, zipped = ask(ana), ask(ana, headers={"Accept-Encoding": "gzip"})
        assert (page.status, page.headers["content-type"]) == (200, "text/html; charset=utf-8")
        assert gzip.decompress(zipped.body) == page.body == ask(party.url.lower()).body
        assert ask(f"{ana}/").headers["location"] == f"../{ana.rpartition('/')[2]}"

        with Stream(beto) as stream:
            assert stream.answer.headers["content-type"].startswith("text/event-stream")
            assert stream.until()["waiting_for"] == ["Ana"]
            answer = move(ana, "jugar 1 a: ñandú", "argumentar: es un ave", "jugar 9 z: nada")
            check_against("move", answer)
            assert told(answer) == ["done", "held", "wrong_phase"]
            assert (answer["held"], answer["view"]["play"]["object"]) == (["argumentar: es un ave"], "ñandú")
            assert stream.until(lambda seen: seen["play"] and seen["waiting_for"] == ["Beto"]) == view(beto)

        for link, options in ((beto, ["--as", "Beto"]), (party.screen, [])):
            shown = json.loads(fitzit("show", tmp_path / "partida.fitzit", "--json", *options).stdout)
            assert shown.items() <= view(link).items()

        wrong = f"{base}/{'0' * 32}"
        assert [ask(wrong + route).status for route in ("", "/view", "/events", "/rules.txt")] == [404] * 4
        assert denial(ask(f"{wrong}/moves", {"lines": ["aceptar"]})) == (404, "no_link")
        for link in (party.screen, party.host, party.url):
            assert denial(ask(f"{link}/moves", {"lines": ["Beto: aceptar"]})) == (403, "not_allowed")
        assert told(move(ana, "Beto: aceptar")) == ["not_your_turn"]
        assert view(party.screen)["waiting_for"] == ["Beto"]


@pytest.mark.skipif(os.name != "posix", reason="it needs signals")
@pytest.mark.parametrize(("closed", "stop"), [(True, signal.SIGTERM), (False, signal.SIGINT)])
def test_it_serves_whatever_its_input_is_and_ends_its_streams_when_it_is_stopped(tmp_path, closed, stop):
    words = [FITZIT, "party", *map(str, numbered(tmp_path)), "--listen", "127.0.0.1", "--port", "0", "--lang", "en"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(words, **pipes, encoding="utf-8", preexec_fn=lambda: closed and os.close(0)) as process:
        try:
            if not closed:
                process.stdin.write("abandonar\n")
            process.stdin.close()
            # Nobody could ask for the links, so they are shown.
            ana = next(line.split()[1] for line in process.stdout if line.startswith("Ana: "))
            with Stream(ana) as stream:
                assert told(move(ana, "pass")) == ["done"]
                process.send_signal(stop)
                assert stream.to_the_end()[-1]["waiting_for"] == ["Beto"]
            assert process.wait(60) == 0
            assert f"fitzit party --resume {tmp_path / 'partida.fitzit'}" in process.stdout.read()
            assert process.stderr.read() == ""
        finally:
            process.kill()


def test_a_busy_port_or_a_bad_option_is_explained_and_leaves_no_file(tmp_path, own_home):
    words = ["party", *numbered(tmp_path), "--lang", "en", "--listen", "127.0.0.1"]
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        assert f"Port {port} is busy" in fitzit(*words, "--port", port, status=1).stderr
    for flag, value in (("--listen", "mesa"), ("--port", "65536"), ("--public-url", "example.org"), ("--resume", "x")):
        assert re.search(f"{flag} (takes|goes on)", fitzit(*words, "--port", 0, flag, value, status=2).stderr)
    assert [path.name for path in tmp_path.iterdir()] == ["numbered.toml"]
    assert [path for path in own_home.rglob("*") if path.is_file() and "cache" not in path.parts] == []


def test_links_start_with_the_public_url_and_answer_whether_or_not_the_proxy_strips_its_path(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    public = "https://example.org/mis%20juegos/fitzit"
    with Served(*numbered(tmp_path), "--public-url", f"{public}/", port=port) as party:
        links = [party.url, party.screen, party.host, *party.seats.values()]
        assert {link.rpartition("/")[0] for link in links} == {public}
        secret = party.seats["Ana"].rpartition("/")[2]
        for base in (f"http://127.0.0.1:{port}", f"http://127.0.0.1:{port}{urlsplit(public).path}"):
            assert view(f"{base}/{secret}")["you"] == "Ana"
            assert view(f"{base}/{party.screen.rpartition('/')[2]}")["party"]["url"] == party.url


@pytest.mark.parametrize("words", [["--help"], ["run", "--players", "Ana", "--bots", "1"]], ids=lambda words: words[0])
def test_other_commands_import_nothing_of_the_server(words):
    # -X importtime would miss whatever importlib loads.
    imported = set(re.findall(r"^import '([\w.]+)'", fitzit(*words, env={"PYTHONVERBOSE": "1"}).stderr, re.MULTILINE))
    heavy = re.compile(r"starlette|uvicorn|segno|ifaddr|fitzit_plugins\.web\.(server|party|live)")
    assert "fitzit.cli.main" in imported
    assert list(filter(heavy.match, imported)) == []
