"""The page in a player's folder, opened from the disk in a real browser."""

import pytest

import fitzit
from fitzit import Notice, Outcome, Receipt, Screen
from support.browser import chromium
from support.games import numbered_game, play
from support.party import until
from support.phones import PHONE, SMALL_PHONE, Device, faults_of
from support.post import Host

PASTE = "navigator.clipboard.readText().then(arguments[0])"
FOUR_CARDS = "jugar 1 a b c d fila: taza"


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        browser.execute_cdp_cmd("Browser.grantPermissions", {"permissions": ["clipboardReadWrite"]})
        yield browser


@pytest.fixture
def phone(browser):
    """`phone(path)` opens a page in a window of its own."""
    first = browser.current_window_handle
    yield lambda path, size=PHONE: Device(browser, path.as_uri(), size)
    faults = faults_of(browser)
    for window in set(browser.window_handles) - {first}:
        browser.switch_to.window(window)
        browser.close()
    browser.switch_to.window(first)
    assert faults == []


@pytest.fixture
def host(tmp_path):
    return Host(tmp_path)


def page(host, name):
    (path,) = (host.shared / name).glob("*.html")
    return path


def copied(device):
    device.find(".copied:not(:empty)")
    text = device.browser.execute_async_script(PASTE)
    assert text == device.text(".share")
    return text


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("es", "jugar a b c d 1 columna: play no: across|desafiar 2|argumentar: yes it is|votar sí|desafiar objeto|"
               "argumentar|votar sí|aceptar|aceptar|dar 1 a Beto|descartar b d|pasar"),
        ("en", "play a b c d 1 down: play no: across|challenge 2|argue: yes it is|vote yes|challenge object|"
               "argue|vote yes|accept|accept|give 1 to Beto|discard b d|pass"),
    ],
)  # fmt: skip
def test_every_question_is_answered_by_taps_in_the_games_language(tmp_path, phone, language, expected):
    host, lines = Host(tmp_path, language=language), []
    device = phone(page(host, "Ana"))

    def save(name, *taps):
        """Tap, paste what that copied into a file, and open the page of whoever is asked next."""
        assert host.game.waiting_for[0] == name
        for tap in taps:
            device.do(tap)
        moment, line = (text := copied(device)).split("\n")
        with fitzit.speaking(language):
            assert moment == fitzit.moment_line(host.game.view().moment)
        lines.append(line)
        host.drop(name, text)
        host.tick()
        assert host.game.view().moment != moment_before.pop()
        moment_before.append(host.game.view().moment)
        device.open(page(host, host.game.waiting_for[0]).as_uri())

    moment_before = [host.game.view().moment]
    device.lay(4)
    device.type("object", "play no: across")
    save("Ana", "copy")
    save("Beto", "challenge 2")
    device.type("argument", "yes it is")
    save("Ana", "copy")
    save("Caro", "vote yes")
    save("Beto", "challenge object")
    save("Ana", "argue")
    save("Caro", "vote yes")
    save("Beto", "accept")
    save("Caro", "accept")
    save("Ana", "give")
    device.tap(".hand button.card:nth-child(2)")
    device.tap(".hand button.card:nth-child(4)")
    save("Beto", "discard")
    save("Caro", "pass")
    assert lines == expected.split("|")


def test_the_line_follows_the_taps_and_is_not_copied_without_its_object(host, phone):
    ana = phone(page(host, "Ana"))
    ana.lay(1)
    ana.do("copy")
    assert ana.text(".share") == "# turno 1/1\njugar a 1 columna: " and ana.all(".trouble")
    ana.type("object", "taza\n")
    assert copied(ana).endswith("jugar a 1 columna: taza")
    ana.tap(".hand button.card:nth-child(3)")
    assert ana.text(".share").endswith("jugar a c 1 columna: taza") and ana.text(".copied") == ""
    ana.do("clear")
    assert ana.all(".message, [aria-pressed=true]") == []


def test_copying_needs_no_clipboard_interface(host, phone):
    ana = phone(page(host, "Ana"))
    ana.run("navigator.clipboard.writeText = undefined")
    ana.do("hint")
    assert copied(ana) == "# turno 1/1\npista"


def test_the_next_side_sends_a_challenge_and_its_own_play_in_one_file(host, phone):
    host.send("Ana", FOUR_CARDS)
    beto = phone(page(host, "Beto"))
    beto.do("challenge 5")
    beto.lay(1)
    beto.type("object", "piano\n")
    host.send("Beto", copied(beto))
    view = host.game.view("Beto")
    assert (view.dispute.card.number, view.held[0].object) == (5, "piano")
    beto.sees("Ana tiene que defender", "h1")
    assert beto.all(".message, button.card") == []


def test_news_arrives_by_itself_and_wipes_nothing_until_the_move_is_made(host, phone):
    host.send("Ana", "jugar 1 a fila: taza")
    beto = phone(page(host, "Beto"))
    beto.tap("summary")
    beto.lay(2)
    beto.type("object", "pia")
    line = beto.text(".share").split("\n")[1]
    host.send("Caro", "aceptar", "decir: ánimo")
    beto.sees("ánimo")
    assert len(beto.all("details[open]")) == 1
    beto.browser.switch_to.active_element.send_keys("no")
    host.send("Beto", "aceptar")
    beto.sees("Le toca a Beto", "h1")
    assert beto.text(".share") == f"# turno 2/{host.game.view().step}\n{line}no"
    beto.do("copy")
    host.send("Beto", copied(beto))
    beto.sees("«piano»", "h1")
    assert beto.all(".message") == []


def test_an_answer_is_not_kept_for_another_question(host, phone):
    host.send("Ana", "jugar 1 a fila: taza")
    caro = phone(page(host, "Caro"))
    caro.do("accept")
    caro.browser.refresh()
    caro.sees("aceptar", ".share")
    host.send("Caro", "aceptar")
    host.send("Beto", "jugar 1 a columna: piano")
    caro.sees("«piano»", "h1")
    assert caro.all(".message") == []


def test_a_page_stays_up_while_its_file_is_unchanged_or_away(host, phone):
    ana = phone(path := page(host, "Ana"))
    ana.run("window.looks = 0; new MutationObserver(() => looks++).observe(document.body, { childList: true })")
    until(lambda: ana.run("return looks") >= 1)
    path.unlink()
    until(lambda: ana.run("return looks") >= 3)
    host.send("Beto", "decir: vuelvo")
    ana.sees("vuelvo")


@pytest.fixture
def offering(tmp_path):
    game = numbered_game()
    play(game, f"Ana: {FOUR_CARDS}")
    receipt = Receipt("j.txt", (Outcome("no", "refused", "¿Cuál?"),), offers=("desafiar 2", "decir: <b>no</b> play"))
    screen = Screen("html", medium="file", notice=Notice((receipt,)))
    (path := tmp_path / "mesa.html").write_text(game.registry.render(game.view("Beto"), screen), encoding="utf-8")
    return path


def test_an_offered_line_is_copied_as_it_is_and_alone(offering, phone):
    beto = phone(offering)
    beto.do("accept")
    beto.tap("[data-do=offer]:last-child")
    assert copied(beto) == "# turno 1/2\ndecir: <b>no</b> play"
    beto.do("challenge 3")
    assert copied(beto) == "# turno 1/2\ndesafiar 3"


def test_without_scripts_it_has_all_that_a_move_needs_and_reloads(offering, phone):
    beto = phone(offering)
    beto.browser.execute_cdp_cmd("Emulation.setScriptExecutionDisabled", {"value": True})
    beto.open(offering.as_uri())
    assert beto.all("button") == [] and beto.all("meta[http-equiv=refresh]")
    assert beto.texts(".card b") == [*"12345", *"abcde"]
    for said in ("¿aceptan «taza»?", "# turno 1/2\ndesafiar 2", "«la 2 no pega»", "«# turno 1/2»", "caben"):
        assert said in beto.text()


def test_a_turn_shows_the_question_and_the_hand_at_once_on_a_short_page(host, phone):
    for turn in range(12):
        name = host.game.waiting_for[0]
        host.send(name, "pasar" if turn % 3 else "descartar a", f"decir: van {turn}")
    ana = phone(page(host, "Ana"), SMALL_PHONE)
    assert ana.run("return document.querySelector('.hand').getBoundingClientRect().bottom") < SMALL_PHONE[1]
    assert ana.run("return document.documentElement.scrollHeight") < 2 * SMALL_PHONE[1]
