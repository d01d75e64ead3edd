"""Whole games, played by taps in a real Chromium."""

from selenium.webdriver import ActionChains, Keys

from fitzit import events, open_game
from support.browser import chromium
from support.command import fitzit
from support.party import Served, until, view
from support.phones import LAPTOP, SMALL_PHONE, TELEVISION, Device, faults_of

OBJECTS = ["martillo", "nube", "tren", "queso", "sofá", "pulpo", "vela", "piano", "zapato", "cactus", "globo", "espejo"]


def test_a_family_plays_through_a_challenge_a_reload_and_a_restart(tmp_path):
    save = tmp_path / "familia.fitzit"
    with chromium() as browser:
        with Served("--save", save, "--seed", 3, "--first", "Ana", "--rule", "pile=8") as party:
            screen = Device(browser, party.host, TELEVISION)
            ana, beto = (Device(browser, party.url).join(name) for name in ("Ana", "Beto"))
            caro = Device(browser, party.url, SMALL_PHONE, dark=True).join("Caro")
            assert not ana.run("return window.isSecureContext")
            screen.sees("Hay 3 personas")
            assert party.host.rpartition("/")[2] not in screen.browser.current_url
            screen.do("start")

            ana.sees("1. Toca", ".headline")
            hand = ana.texts(".hand .face")
            ana.lay(2)
            assert set(ana.texts(".must-fit li > :first-child")) == {*hand[:2], view(party.screen)["grid"][0]["text"]}
            ana.submit("object", "campana")
            ana.do("undo")
            screen.sees("Ana deshace su jugada")
            ana.lay(2)
            assert ana.find("[name=object]").get_property("value") == "campana"
            ana.tap(".composer [type=submit]")

            screen.sees("Esperando a Beto y Caro")
            beto.do(f"challenge {view(party.screen)['play']['new'][0]}")
            ana.submit("argument", "La del pueblo sí")
            screen.sees("La del pueblo sí")
            caro.do("vote no")
            screen.sees(f"«campana» no cumple «{hand[0]}»", ".ruling")
            assert screen.text(".ruling li").split() == ["Caro", "✗", "no"]
            beto.browser.refresh()
            beto.do("accept")
            caro.do("accept")

            beto.sees("¡Te toca!")
            beto.lay(4)
            beto.type("object", "dinosaurio")
            party.kill()
            beto.tap(".composer [type=submit]")
            beto.sees("Seguimos intentándolo", ".trouble")

        with Served("--resume", save, port=None) as party:
            ana.sees("dinosaurio", ".play")
            ana.do("accept")
            caro.do("accept")
            beto.do("give")
            screen.sees("Le toca a Caro")
            phones = {"Ana": ana, "Beto": beto, "Caro": caro}
            [winner] = play_to_the_end(phones, party.screen)

            for device in (screen, *phones.values()):
                device.sees(f"¡Gana {winner}!", "h1")
            assert "dinosaurio" in screen.texts(".best q")
            ana.do("again")
            caro.sees("Ana quiere la revancha")
            beto.do("again")
            caro.do("again")
            beto.sees("¡Te toca!")
            assert view(beto.link)["party"]["table"]["wins"] == {winner: 1}
            assert faults_of(browser) == []
    played = [event.object for event in open_game(save).view().history if isinstance(event, events.Played)]
    assert played[:3] == ["campana", "campana", "dinosaurio"]
    assert played.count("dinosaurio") == 1
    fitzit("verify", save)


def play_to_the_end(phones, screen):
    objects, step = iter(OBJECTS), 0
    while True:
        now = until(lambda seen=step: (now := view(screen))["table"]["step"] > seen and now)
        if now["phase"] == "over":
            return now["winners"]
        phone, step = phones[now["waiting_for"][0]], now["table"]["step"]
        phone.find(f"[data-step='{step}']")
        if now["phase"] == "play":
            phone.play(min(3, len(phone.all(".hand button.card"))), next(objects))
        else:
            phone.do("accept" if now["phase"] == "challenge" else "give none")


def test_one_person_plays_a_bot_in_english_from_the_hosts_page():
    with Served("--seed", 2, "--first", "Sam") as party, chromium() as browser:
        laptop = Device(browser, party.host, LAPTOP).join("Sam")
        laptop.tap("fieldset:has([name=pile]) label")
        laptop.tap("fieldset:has([name=language]) label:last-child")
        laptop.sees("Play against a bot")
        laptop.do("start")
        laptop.find(".game")
        link = laptop.link
        assert (view(link)["rules"]["pile"], view(link)["table"]["pack_language"]) == (10, "en")

        laptop.lay(1)
        laptop.submit("object", "love")
        laptop.sees("for an idea", ".composer .trouble")
        assert "insist a" not in laptop.text()
        laptop.do("insist")
        laptop.do("concede")
        laptop.sees("“love” does not count", ".ruling")
        step = 0
        while (now := until(lambda seen=step: (now := view(link))["table"]["step"] > seen and now))["phase"] != "over":
            laptop.find(f"[data-step='{(step := now['table']['step'])}']")
            if now["phase"] == "play":
                play_the_hint(laptop)
            else:
                laptop.do({"challenge": "accept", "argue": "argue", "gift": "give"}[now["phase"]])
        laptop.sees(f"{now['winners'][0]} wins!", "h1")
        assert any(line["text"].startswith("Sam lays") for line in now["table"]["news"])
        assert faults_of(browser) == []


def play_the_hint(device):
    device.do("hint")
    device.find(".hint")
    if device.all(".must-fit"):
        assert device.find("[name=object]").get_property("value") == ""
        device.do("hint")
        device.tap(".composer [type=submit]")
    else:
        device.tap(".hand button.card")
        device.do("discard")


def test_a_turn_is_played_with_the_keyboard_alone_and_is_read_out():
    with Served("--players", "Ana,Beto", "--first", "Ana", "--seed", 1) as party, chromium() as browser:
        beto, ana = (Device(browser, party.seats[name], LAPTOP) for name in ("Beto", "Ana"))

        def tab_to(device, selector):
            device.find(f"{selector}:not([aria-disabled='true'])")
            for _key in range(30):
                ActionChains(device.browser).send_keys(Keys.TAB).perform()
                if device.run("return document.activeElement.matches(arguments[0])", selector):
                    return ActionChains(device.browser)
            raise AssertionError(f"Tab never reaches {selector}")

        ana.find("[data-do=hint]:not([aria-disabled='true'])")
        tab_to(ana, ".hand button.card").send_keys(Keys.SPACE).perform()
        tab_to(ana, ".place").send_keys(Keys.ARROW_DOWN).perform()
        assert ana.run("return document.activeElement.ariaLabel").startswith("Debajo de: ")
        ActionChains(ana.browser).send_keys(Keys.ENTER).perform()
        tab_to(ana, "[name=object]").send_keys("tren", Keys.ENTER).perform()
        until(lambda: "Ana pone 1 carta y nombra «tren»." in beto.run("return spoken.textContent"))
        tab_to(beto, "[data-do=accept]").send_keys(Keys.ENTER).perform()
        beto.sees("¡Te toca!")
        assert beto.run("return document.activeElement.tagName") == "H1"
        assert [(card["x"], card["y"]) for card in view(party.screen)["grid"]] == [(0, 0), (0, 1)]
