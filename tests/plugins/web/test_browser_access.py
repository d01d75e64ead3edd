"""Every screen, in light and in dark: axe-core finds nothing serious, and nothing is wider than 320 pixels."""

import os
import shutil
import subprocess
from datetime import date

import pytest

from support.browser import chromium
from support.daily import solution
from support.party import Served, join, move, order, view
from support.phones import SMALL_PHONE, TELEVISION, Device, faults_of, play_on
from support.post import Host

AXE = "axe-core@4.14.1"
FINDINGS = """const done = arguments[0];
axe.run({ resultTypes: ["violations"] }).then(({ violations }) => done(violations
  .filter(({ impact }) => ["serious", "critical"].includes(impact))
  .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`))));"""


@pytest.fixture(scope="module")
def audit(tmp_path_factory):
    if not (npm := shutil.which("npm")):
        give_up = pytest.fail if os.environ.get("FITZIT_REQUIRE_NODE") else pytest.skip
        give_up("Node is not installed, so axe-core cannot be fetched")
    folder = tmp_path_factory.mktemp("axe")
    flags = ["--no-audit", "--no-fund", "--ignore-scripts", "--prefer-offline", "--silent"]
    subprocess.run([npm, "install", "--prefix", folder, *flags, AXE], check=True)
    source = (folder / "node_modules" / "axe-core" / "axe.min.js").read_text(encoding="utf-8")

    def audit(device, selector):
        device.find(selector)
        if not device.run("return 'axe' in window"):
            device.run(source)
        for dark in (True, False):
            device.set_dark(dark)
            assert device.browser.execute_async_script(FINDINGS) == [], selector
        assert device.run("return document.documentElement.scrollWidth") <= device.width, selector

    return audit


def test_the_screens_of_a_game(audit):
    long_name = "Wenceslao Maximiliano WW"
    with (
        Served("--seed", 3, "--first", "Ana", "--rule", "pile=12", "--deadline", "30m") as party,
        chromium() as browser,
    ):
        screen, ana = Device(browser, party.host, TELEVISION), Device(browser, party.url, SMALL_PHONE)
        audit(ana, "[name=name]")
        seats = {"Ana": ana.join("Ana").link, **{name: join(party.url, name) for name in ("Beto", long_name)}}
        screen.sees(long_name)
        for device in (ana, screen):
            device.run("for (const one of document.querySelectorAll('details')) one.open = true")
            audit(device, ".guests")
        screen.do("start")
        audit(ana, ".place")
        ana.play(4, "amor")
        audit(ana, "[data-do=insist]")
        ana.do("insist")
        audit(ana, "[data-do=undo]")
        move(seats["Beto"], "desafiar 2: no lo veo")
        audit(ana, "[name=argument]")
        ana.do("argue")
        other = Device(browser, seats[long_name], SMALL_PHONE)
        audit(other, "[data-do='vote yes']")
        audit(screen, ".dispute")
        other.do("vote yes")
        audit(other, "[data-do=accept]")
        play_on(seats, lambda now: now["phase"] == "gift")
        audit(ana, "[data-do=give]")
        play_on(seats, lambda now: now["turn"] > 6 and now["phase"] == "play" and now["waiting_for"] == ["Ana"])
        ana.do("list")
        audit(ana, ".places")
        audit(screen, ".news")
        ana.do("menu")
        audit(ana, "dialog [name=say]")
        ana.do("rules")
        audit(ana, "dialog h3")
        ana.do("close")
        audit(Device(browser, join(party.url, "Dani"), SMALL_PHONE), "[data-do=enter]")
        play_on(seats)
        audit(ana, ".best")
        audit(screen, ".best")
        assert faults_of(browser) == []


def test_the_screens_of_a_class_and_of_a_lost_link(audit):
    with Served() as party, chromium() as browser:
        links = [join(party.url, f"Alumna {number}") for number in range(14)]
        order(party.host, "start")
        assert view(links[0])["party"]["table"]["of"] == 4
        host, phone = Device(browser, party.host, SMALL_PHONE), Device(browser, party.url, SMALL_PHONE)
        phone.submit("name", "Alumna 1")
        phone.do("return")
        audit(phone, ".panel .object")
        audit(host, ".claims")
        host.do("admit")
        host.do("host")
        host.tap("[data-guest] summary")
        audit(host, "[data-do=remove]")
        phone.open(links[1])
        audit(phone, "[name=code]")


def test_the_daily_puzzle(audit):
    day = date(2027, 3, 1)
    first, *rest = solution(day)
    with Served("--web", "--date", day, command="daily") as served, chromium() as browser:
        phone = Device(browser, served.url, SMALL_PHONE)
        phone.submit("daily", first)
        phone.find(".taken")
        phone.submit("daily", "w" * 60)
        audit(phone, ".trouble")
        for name in rest:
            phone.submit("daily", name)
            phone.sees(f"«{name}» se lleva", ".attempts")
        audit(phone, ".share")


def test_the_page_in_a_folder(audit, tmp_path):
    host = Host(tmp_path)
    host.send("Ana", "jugar 1 a b fila: taza")
    host.send("Beto", "descartar z")
    with chromium() as browser:
        beto = Device(browser, (host.shared / "Beto" / "mesa.html").as_uri(), SMALL_PHONE)
        beto.do("challenge 2")
        beto.lay(2)
        beto.run("for (const one of document.querySelectorAll('details')) one.open = true")
        audit(beto, ".message")
