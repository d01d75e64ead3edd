"""A link shows what its seat may see and does what its holder may do, and nothing more."""

import json
import re
from contextlib import ExitStack

import fitzit
from support.lobby import lobby_in
from support.party import Served, Stream, ask, cards_in, denial, move, numbered, order, told, try_order, view
from support.post import one_card_play, snapshot

HOSTS_ORDERS = {
    "start": {}, "lobby": {}, "set": {"settings": {}}, "pause": {"on": True}, "lock": {"on": True},
    "rematch": {"table": 0}, "skip": {"table": 0, "step": 1}, "admit": {"ticket": 10, "yes": True},
    "newphone": {"name": "Ana"}, "tobot": {"name": "Ana"}, "seat": {"name": "Ana", "table": 0},
    "remove": {"name": "Ana"},
}  # fmt: skip


def next_line(seen):
    """Beto challenges in the first turn, Caro discards in hers, and everything else is played and accepted."""
    match seen.phase:
        case "play":
            return "descartar a b" if seen.turn == 3 else one_card_play(seen, f"cosa{'x' * seen.turn}")
        case "challenge":
            return "desafiar 2" if (seen.turn, seen.side) == (1, "Beto") else "aceptar"
    return {"argue": "argumentar: sí que lo es", "vote": "votar no", "gift": "dar nada"}[seen.phase]


def test_over_a_whole_game_nobody_is_sent_a_hidden_card_or_anothers_link(tmp_path):
    with Served(*numbered(tmp_path), "--rule", "pile=6") as party, ExitStack() as stack:
        links = party.seats | {"screen": party.screen, "host": party.host, "door": party.url}
        streams = {name: stack.enter_context(Stream(link)) for name, link in links.items() if name != "door"}
        sent = {name: [] for name in links}
        may_know = {name: {0: set()} for name in links}  # By step.
        while True:
            game = fitzit.open_game(tmp_path / "partida.fitzit")
            for name, link in links.items():
                hand = game.reveal().get(name, [()])[0]
                cards = cards_in([card.id for card in (*hand, *(placed.card for placed in game.view().grid))])
                may_know[name][game.step] = cards.union(*may_know[name].values())
                sent[name].append((game.step, view(link)))
                if name in party.seats:
                    sent[name].append((game.step, move(link, "mano", "jugar a 99: nada")))
                sent[name].append((game.step, ask(f"{link}/moves", b"{").json))
            if game.over:
                break
            name = game.waiting_for[0]
            answer = move(links[name], next_line(game.view(name)))
            assert told(answer) == ["done"]
            sent[name].append((answer["view"]["table"]["step"], answer))
        party.process.terminate()
        for name, stream in streams.items():
            sent[name] += [(seen["table"]["step"], seen) for seen in stream.to_the_end()]
            assert stream.views[-1]["winners"] == list(game.winners) != []
        assert party.process.stdout.read() == party.errors == ""

    assert any(isinstance(event, fitzit.events.Ruled) for event in game.view().history)
    assert cards_in(sent["Ana"][0][1]) == {1, 2, 3, 4, 5, 19}
    secrets = {link.rpartition("/")[2]: name for name, link in links.items() if name != "door"}
    for name, messages in sent.items():
        assert [cards_in(one) - may_know[name][step] for step, one in messages] == [set()] * len(messages)
        named = {secrets.get(word) for word in re.findall("[0-9a-f]{32}", json.dumps(messages))} - {None}
        assert named == ({"screen"} if name == "host" else set())


def test_a_vote_looks_the_same_either_way_until_all_are_in(tmp_path):
    seen = []
    for vote in ("sí", "no"):
        (folder := tmp_path / vote).mkdir()
        with lobby_in(folder) as lobby:
            ana, beto, caro, dani = lobby.start("Ana", "Beto", "Caro", "Dani")
            for link, line in ((ana, "jugar 1 a: taza"), (beto, "desafiar 2"), (ana, "argumentar: lo es")):
                move(link, line)
            assert told(move(caro, f"votar {vote}")) == ["done"]
            views = [view(link) for link in (ana, beto, dani, lobby.screen, lobby.host)]
            seen.append([one | {"commitment": "", "party": one["party"].get("tables")} for one in views])
            move(beto, "votar no")
            assert dict(move(dani, "votar no")["view"]["table"]["ruling"]["votes"])["Caro"] == (vote == "sí")
    assert seen[0] == seen[1]


def test_only_the_host_gives_the_hosts_orders_and_takes_the_sheet(tmp_path):
    with lobby_in(tmp_path) as lobby:
        ana, _beto = lobby.start("Ana", "Beto")
        claim = f"{lobby.base}/{order(lobby.url, 'return', name='Ana', key='k' * 16)['link']}"
        before = view(lobby.host)
        for link in (ana, claim, lobby.screen, lobby.url):
            assert {denial(try_order(link, do, **HOSTS_ORDERS[do])) for do in HOSTS_ORDERS} == {(403, "not_allowed")}
            assert denial(ask(f"{link}/plays.xlsx")) == (404, "no_file")
            assert "host" not in view(link)["party"]
        for link in (ana, claim, lobby.screen):
            assert denial(try_order(link, "join", name="Zoe", key="z" * 16)) == (403, "not_allowed")
        assert denial(ask(f"{lobby.url}/events")) == (403, "not_allowed")
        assert told(move(ana, {"move": "miss"}, {"move": "join", "name": "Zoe", "how": "web"})) == ["unreadable"] * 2
        assert cards_in([view(claim), view(lobby.url)]) == set()
        assert view(lobby.host) == before
        assert ask(f"{lobby.host}/plays.xlsx").body.startswith(b"PK")


def test_a_preview_of_a_link_changes_nothing_and_every_answer_is_guarded(tmp_path, own_home):
    with lobby_in(tmp_path) as lobby:
        ana, _beto = lobby.start("Ana", "Beto")
        order(lobby.host, "newphone", name="Beto")
        beto = f"{lobby.base}/{lobby.party.record.guest('Beto').link}"
        before = snapshot(tmp_path), snapshot(own_home / "parties")
        routes = ("", "/", "/view", "/rules.txt", "/qr.svg", "/plays.xlsx", "/moves?lines=pasar", "/orders?do=leave")
        links = (ana, beto, lobby.url, lobby.screen, lobby.host, f"{lobby.base}/nada")
        answers = [ask(link + route) for link in links for route in routes]
        assert [answer.status for answer in answers[:8]] == [200, 307, 200, 200, 404, 404, 405, 405]
        assert (snapshot(tmp_path), snapshot(own_home / "parties")) == before
        assert view(lobby.url)["party"]["awaited"] == ["Beto"]
        with Stream(beto) as stream:
            headers = [answer.headers for answer in answers] + [stream.answer.headers]
        assert view(lobby.url)["party"]["awaited"] == []
    for one in headers:
        assert (one["referrer-policy"], one["x-content-type-options"]) == ("no-referrer", "nosniff")
        assert "no-store" in one["cache-control"] and "server" not in one
        policy = dict(part.split(maxsplit=1) for part in one["content-security-policy"].split(";"))
        assert (policy["default-src"], policy["frame-ancestors"], policy["script-src"]) == (
            "'none'",
            "'none'",
            "'self'",
        )
        assert "unsafe" not in one["content-security-policy"]
