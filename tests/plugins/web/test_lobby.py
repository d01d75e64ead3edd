"""Getting in, picking teams and settings, and the deal."""

from functools import partial

import pytest

from fitzit_plugins.web.party import door
from support.lobby import lobby_in
from support.party import Served, Stream, ask, at_once, cards_in, denial, join, move, order, told, try_order, view


def test_one_person_hosts_from_a_phone_and_plays_a_bot_with_the_real_cards():
    with Served("--seed", 1) as party, Stream(party.screen) as screen:
        assert try_order(party.host, "start").json["message"] == "Todavía no ha entrado nadie."
        ana = join(party.host, "Ana")
        assert screen.until(lambda seen: seen["party"]["guests"])["party"]["guests"][0]["name"] == "Ana"
        host = view(ana)["party"]["host"]
        assert {"es-base", "en-base"} <= {pack["id"] for pack in host["choices"]["packs"]}
        order(ana, "set", settings=host["settings"] | {"packs": ["en-base"], "language": "en", "level": "hard"})
        order(ana, "start")
        seen = screen.until(lambda seen: seen["party"]["playing"])
        assert (seen["language"], seen["table"]["pack_language"]) == ("en", "en")
        assert (seen["party"]["table"]["bots"], seen["waiting_for"]) == (["Tuerca"], ["Ana"])
        if seen["phase"] == "challenge":
            move(ana, "accept")

        hint = next(play for _level in range(4) if (play := move(ana, "hint")["hint"]))
        doubted = ask(f"{ana}/moves?lang=es", {"lines": [hint | {"object": "freedom"}]}).json
        assert (told(doubted), doubted["view"]["language"]) == (["not_tangible"], "es")
        assert doubted["doubt"] == "Para el árbitro, «freedom» es una idea y no algo que se pueda tocar."
        assert told(move(ana, hint)) == ["done"]


def test_a_name_is_checked_and_a_double_tap_makes_one_guest(tmp_path, monkeypatch):
    monkeypatch.setattr(door, "MOST_GUESTS", 2)
    with lobby_in(tmp_path) as lobby:
        tries = partial(try_order, lobby.url, "join", key="k" * 16)
        assert {denial(tries(name=name)) for name in ("", " \u200b", "x" * 25, "Ana, Beto")} == {(422, "refused")}
        assert denial(tries(name="Ana", key="short")) == (400, "unreadable")
        assert len({answer.json["link"] for answer in at_once(*[partial(tries, name=" Ána ")] * 4)}) == 1
        assert denial(tries(name="ANA", key="j" * 16)) == (409, "name_taken")
        (beto,) = lobby.join("<b>Beto</b>")
        assert list(lobby.guests) == ["Ána", "<b>Beto</b>"]
        assert denial(tries(name="Caro", key="j" * 16)) == (403, "full")
        order(beto, "leave")
        assert ask(f"{beto}/view").status == 404
        assert tries(name="Caro", key="j" * 16).status == 200


def test_a_locked_door_lets_in_only_the_host(tmp_path):
    with lobby_in(tmp_path) as lobby:
        order(lobby.host, "lock", on=True)
        assert denial(try_order(lobby.url, "join", name="Ana", key="k" * 16)) == (403, "locked")
        join(lobby.host, "Profe")
        order(lobby.host, "lock", on=False)
        lobby.join("Ana")
        assert list(lobby.guests) == ["Profe", "Ana"]
        order(lobby.host, "start")
        [watcher] = lobby.join("Beto")
        order(lobby.host, "lock", on=True)
        assert denial(try_order(watcher, "enter", side="Ana")) == (403, "locked")


def test_the_deal_follows_the_guests_picks_and_the_hosts_settings(tmp_path):
    with lobby_in(tmp_path) as lobby:
        ana, beto, caro, dani = lobby.join("Ana", "Beto", "Caro", "Dani")
        for link in (ana, caro):
            order(link, "pick", team=0)
        order(dani, "watch")
        lobby.set(bots=1, level="hard", language="en", plugins=["no-gifts"], rules={"pile": 9, "referee": "off"})
        at_once(*[partial(order, lobby.host, "start")] * 2)
        assert [path.name for path in tmp_path.glob("*.fitzit")] == ["partida.fitzit"]
        assert lobby.sides() == {"Red": ["Ana", "Caro"], "Beto": ["Beto"], "Tuerca": ["Tuerca"]}
        assert lobby.game().seats == {"Ana": "web", "Caro": "web", "Beto": "web", "Tuerca": "bot:hard"}
        assert (view(ana)["rules"]["pile"], view(ana)["plugins"], view(ana)["table"]["due"]) == (9, ["no-gifts"], None)
        assert cards_in(view(ana)) == cards_in(view(caro)) == {1, 2, 3, 4, 5, 28}
        assert (cards_in(view(dani)), told(move(dani, "pass"))) == ({28}, ["not_your_turn"])
        assert told(move(caro, "pass")) == ["done"]
        # The bot has had its turn by the time that the move before it is answered.
        assert "Red" in move(beto, "pass")["view"]["waiting_for"]


@pytest.mark.parametrize(
    "change",
    [
        {"packs": []}, {"packs": ["../otro.toml"]}, {"plugins": ["nada"]}, {"level": "dios"}, {"language": "fr"},
        {"bots": 4}, {"timer": 1}, {"table_size": 1},
    ],
    ids=str,
)  # fmt: skip
def test_a_page_may_set_only_what_it_was_offered(tmp_path, change):
    with lobby_in(tmp_path) as lobby:
        before = lobby.settings()
        assert denial(try_order(lobby.host, "set", settings=before | change)) == (422, "refused")
        assert lobby.settings() == before


def test_a_deal_that_fails_says_why_and_leaves_the_lobby_as_it_was(tmp_path):
    with lobby_in(tmp_path) as lobby:
        lobby.join("Ana", "Beto", "Caro", "Dani")
        lobby.set(rules={"pile": 100})
        before = view(lobby.host)
        assert "265" in try_order(lobby.host, "start").json["message"]
        assert (view(lobby.host), list(tmp_path.glob("*.fitzit"))) == (before, [])


def test_the_lobby_shows_the_teams_to_come_and_no_flag_of_the_command_line(tmp_path):
    with lobby_in(tmp_path) as lobby:
        ana, *_others = lobby.join("Ana", "Beto", "Caro", "Dani")
        lobby.set(bots=1, packs=["es-piratas"], plugins=["points"])
        assert view(ana)["party"]["plan"] == [["Ana", "Dani"], ["Beto"], ["Caro"], ["Tuerca"]]
        assert try_order(lobby.host, "start").json["message"].startswith("Estos mazos solo tienen 40 cartas")
        lobby.set(packs=["es-piratas", "es-base"])
        order(lobby.host, "start")
        rules = ask(f"{ana}/rules.txt").body.decode()
        assert view(ana)["table"]["variants"][0] in rules
        assert "=" not in rules
