"""One guest against a bot: their record, the next level, and their words."""

from support.browser import chromium
from support.lobby import lobby_in
from support.party import move, order, until, view
from support.phones import Device, faults_of


def lose(link):
    move(link, "resign")
    return until(lambda: view(link)["party"]["table"]["record"])


def test_the_record_is_shown_at_the_end_and_its_button_starts_the_suggested_level(tmp_path):
    with lobby_in(tmp_path, level="hard") as lobby, chromium() as browser:
        [link] = lobby.start("Ana")
        for _game in range(2):
            assert lose(link)["next"] is None
            order(link, "level")
            assert view(link)["phase"] == "over"
            order(link, "again")
        ana = Device(browser, link)
        lose(link)
        ana.sees("Contra el bot difícil: 0 ganadas, 3 perdidas.", ".record")
        ana.do("level")
        ana.find(".hand")
        assert lobby.game().seats["Tuerca"] == "bot:normal"
        assert lose(link)["text"] == "Contra el bot normal: 0 ganadas, 1 perdida."
        assert faults_of(browser) == []


def test_two_guests_have_no_record(tmp_path, own_home):
    with lobby_in(tmp_path) as lobby:
        ana, _beto = lobby.start("Ana", "Beto")
        assert move(ana, "resign")["view"]["party"]["table"]["record"] is None
    assert not (own_home / "record.json").exists()


def test_the_words_that_the_host_picks_are_shown_explained_and_mentioned_in_a_challenge(tmp_path):
    with lobby_in(tmp_path, rules={}) as lobby, chromium() as browser:
        link, beto = lobby.join("Ana", "Beto")
        host, ana = Device(browser, lobby.host), Device(browser, link)
        host.tap("details:has([name=word]) > summary")
        host.tap("fieldset:has([name=word]) label:last-child")
        until(lambda: lobby.settings()["rules"] == {"word": "off"})
        host.tap("fieldset:has([name=word]) label:nth-child(2)")
        host.do("start")
        for device in (host, ana):
            device.find(".sides")
            assert device.texts("[data-do=words]") == ["2 palabras"] * 2
        ana.do("words")
        ana.sees("Una carta dudosa se queda", "dialog")
        ana.do("close")
        move(link, "play 1 a: taza")
        move(beto, "challenge 2")
        ana.sees("una de tus 2 palabras", ".play .hint")

        order(lobby.host, "lobby")
        lobby.set(rules={"word": "off"})
        order(lobby.host, "start")
        ana.find(".place")
        assert ana.all("[data-do=words]") == []
        assert faults_of(browser) == []
