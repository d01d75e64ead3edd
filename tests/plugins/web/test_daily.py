"""The daily puzzle over HTTP, and on a phone."""

import json
import re
from datetime import date, timedelta

from selenium.webdriver import Keys

from fitzit_plugins.web.daily import DailyLink
from support.browser import chromium
from support.daily import solution
from support.lobby import lobby_in
from support.party import Served, ask, denial, order
from support.phones import Device, faults_of

DAY = date(2027, 3, 1)


def play(today, diary="", **fields):
    return DailyLink("es", today=lambda: today).order(json.dumps({"diary": diary, **fields}, default=str).encode())


def test_a_puzzle_begun_before_midnight_is_finished_after_it_and_older_cards_cost_nothing():
    (first, *rest), tomorrow = solution(DAY), DAY + timedelta(1)
    answer = begun = play(DAY, date=DAY, object=first)
    for name in rest:
        answer = play(tomorrow, answer["diary"], date=DAY, object=name)
    assert (answer["board"]["date"], answer["board"]["left"]) == (str(DAY), [])
    fresh = play(tomorrow, answer["diary"], date=DAY)
    assert (fresh["board"]["date"], fresh["board"]["streak"], fresh["board"]["over"]) == (str(tomorrow), 1, False)
    for today, diary in ((tomorrow, fresh["diary"]), (DAY + timedelta(2), begun["diary"])):
        stale = play(today, diary, date=DAY, give_up=True)
        assert (stale["refused"]["code"], stale["board"]["date"], stale["board"]["over"]) == (
            "stale",
            str(today),
            False,
        )


def test_a_phones_diary_that_is_damaged_is_replaced_and_a_newer_one_is_not():
    damaged, newer = play(DAY, "{"), play(DAY, '{"format": 9}')
    assert (damaged["keep"], newer["keep"]) == (True, False)
    assert "empieza de nuevo" in damaged["warning"] and "más nuevo" in newer["warning"]


def test_it_is_served_alone_with_a_light_page_and_no_answer_before_the_end(own_home):
    with Served("--web", "--date", DAY, command="daily") as served:
        base, page = served.url.removesuffix("/reto"), ask(served.url).body
        files = [ask(f"{base}/{path}").body for path in set(re.findall(r'"(static/[^"]+)"', page.decode()))]
        looked = ask(f"{served.url}/orders?lang=en", {})
        assert sum(map(len, [page, *files, looked.body])) < 200_000
        assert [name for name in solution(DAY, "en") if f'"{name}"' in json.dumps(looked.json["board"])] == []
        ended = ask(f"{served.url}/orders?lang=en", {"date": str(DAY), "give_up": True}).json
        assert [one["object"] for one in ended["board"]["solution"]] == solution(DAY, "en")
        assert (ended["keep"], ended["board"]["streak"]) == (False, None)
        assert denial(ask(f"{served.url}/orders", {"date": "soon"})) == (400, "unreadable")
        assert denial(ask(f"{served.url}/moves", {"lines": ["pass"]})) == (403, "not_allowed")
    assert list(own_home.iterdir()) == []


def test_a_phone_plays_it_from_the_door_copies_its_result_and_is_called_back_to_the_game(tmp_path):
    first, *rest = solution(date.today())
    with lobby_in(tmp_path) as lobby, chromium() as browser:
        ana = Device(browser, lobby.url)
        ana.do("daily")
        ana.find(".puzzle")
        ana.submit("daily", "<img src=x>")
        ana.sees("no conoce «<img src=x>»", ".trouble")
        ana.submit("daily", first)
        ana.sees(f"«{first}» se lleva", ".attempts")
        ana.browser.refresh()
        for name in rest:
            ana.find(".taken")
            ana.submit("daily", name)
            ana.sees(f"«{name}» se lleva", ".attempts")
        ana.sees("Racha: 1 día", ".streak")
        assert ana.run("return navigator.clipboard") is None
        ana.do("copy")
        ana.sees("Copiado")
        shared = ana.text(".share")
        ana.do("back")
        ana.type("name", Keys.CONTROL + "v")
        assert ana.find("[name=name]").get_attribute("value") == shared[:24]

        beto = Device(browser, lobby.url).join("Beto")
        beto.do("daily")
        beto.find(".puzzle")
        beto.do("language")
        beto.sees("The par is 3")
        assert (len(beto.all(".puzzle .left")), beto.all(".streak")) == (9, [])
        order(lobby.host, "start")
        beto.find(".hand")

        ana.open(f"{lobby.base}/reto")
        ana.sees("¡Perfecto!")
        assert faults_of(browser) == []
