import re
from random import Random

import pytest

import fitzit
from fitzit import Notice, Outcome, Receipt, Screen
from fitzit.drawing import tag
from fitzit.packs import load_deck
from fitzit_plugins.pages.markup import document
from fitzit_plugins.pages.web import card
from support.browser import chromium, show
from support.games import numbered_game, play
from support.random_play import attempts, legal_play, sensible_move

ANA, OBJECT = "<b id=x>Ana</b>", '"><img id=x src=x onerror="document.title=1">'
ARGUMENT = "</li></script><script id=x>document.title=1</script>" + "larguísimo" * 30

FOREIGN = """return [...document.querySelectorAll('#x, img, [src], [href]')].map((one) => one.outerHTML)
    .filter((html) => !html.includes(' href="mailto:?body=') && !html.includes(` src="${location.href}?look=`))"""


def page(game, name, format, **screen):
    return game.registry.render(game.view(name), Screen(format, title="<i id=x>finde</i>", **screen))


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def marked_up():
    """A wide table, in the middle of a vote, with markup wherever players can write."""
    game, chance = numbered_game((ANA, "Beto", "Caro"), rules={"pile": 60}), Random(1)
    while len(game.view().grid) < 70 or (game.phase, game.view().current) != ("play", ANA):
        game.move(game.waiting_for[0], sensible_move(game.view(game.waiting_for[0]), chance))
    game.move(ANA, legal_play(game.view(ANA), chance, OBJECT))
    play(game, "Beto: challenge object", f"{ANA}: argue: {ARGUMENT}")
    return game


@pytest.mark.parametrize("width", [360, 1200])
@pytest.mark.parametrize(("format", "medium"), [("html", "file"), ("html", "email"), ("replay", "")])
def test_a_page_fits_the_screen_fetches_nothing_and_keeps_markup_as_text(
    browser, marked_up, tmp_path, format, medium, width
):
    (path := tmp_path / "page.html").write_text(page(marked_up, "Caro", format, medium=medium), encoding="utf-8")
    show(browser, path, width)
    text = browser.execute_script("return document.body.innerText")
    assert all(said in text for said in (ANA, OBJECT, ARGUMENT))
    assert browser.execute_script(FOREIGN) == []
    assert "FitzIt" in browser.title
    assert browser.execute_script("return document.documentElement.scrollWidth") <= width


CUT_WORDS = """
const cut = [];
for (const span of document.querySelectorAll('.card span'))
    for (const word of span.textContent.matchAll(/\\p{L}+/gu)) {
        const range = document.createRange();
        range.setStart(span.firstChild, word.index);
        range.setEnd(span.firstChild, word.index + word[0].length);
        if (range.getClientRects().length > 1) cut.push(word[0]);
    }
return cut;
"""


@pytest.mark.parametrize("pack", ["es-base", "en-base"])
def test_no_word_of_a_base_card_is_cut_in_two(browser, tmp_path, pack):
    cards = [card("a", one, "new") for one in load_deck([pack]).cards]
    (path := tmp_path / "cards.html").write_text(document("", cards, tag("div.film", cards)), encoding="utf-8")
    show(browser, path, 360)
    assert browser.execute_script(CUT_WORDS) == []


def test_the_replay_steps_through_a_card_that_is_laid_and_lost(browser, tmp_path):
    game = numbered_game()
    play(game, "Ana: play 1 a b: taza", "Beto: challenge 2", "Ana: concede", "Beto: accept", "Caro: accept")
    (path := tmp_path / "replay.html").write_text(page(game, None, "replay"), encoding="utf-8")
    show(browser, path, 360)
    tables = []
    for _ in range(7):
        tables.append("".join(label.text for label in browser.find_elements("css selector", ".film b")))
        browser.find_element("id", "next").click()
    assert ["".join(sorted(table)) for table in tables] == ["1", "123", "123", "123", "123", "13", "13"]
    assert "Ana: 14" in browser.find_element("id", "counts").text


@pytest.mark.parametrize("language", ["es", "en"])
def test_no_line_of_the_text_is_a_move_and_every_example_is_quoted(language):
    game = numbered_game(("Dar Vader", "Play Station", "Caro"), rules={"pile": 8}, language=language)
    with fitzit.speaking(language):
        for count, _ in enumerate(attempts(game, Random(4), hold=True)):
            for name in game.seats if count % 4 == 0 or game.over else ():
                lines = page(game, name, "text", medium="file").splitlines()
                assert not any(map(fitzit.verb_of, lines))
                for line in filter(lambda line: "→" in line, lines):
                    example = re.findall("«([^«»]+)»", line)[-1]
                    assert not fitzit.understand(line, game.view(name)).moves
                    filled = re.sub("tu objeto|your object", "taza", example)
                    assert fitzit.understand(filled, game.view(name)).moves, example
                assert all(re.search("→ +«[^{}]+»$", line) for line in lines if "→" in line)
    assert game.over


def test_the_text_says_what_became_of_a_file_what_is_asked_and_by_when():
    game = numbered_game()
    play(game, "Ana: play 1 a: taza", "Beto: play 2 a across: mesa", hold=True)
    receipt = Receipt("jugada.txt", (Outcome("jgar", "refused", "No entiendo.", "unreadable"),))
    text = page(game, "Caro", "text", medium="file", notice=Notice((receipt, Receipt("vacío.txt")), due=86400 * 180))
    for said in (
        "jugada.txt: Rechazado: «jgar». No entiendo.",
        "vacío.txt: No encontré",
        "¿aceptas «taza»?",
        "de junio",
        game.id,
    ):
        assert said in text
    assert "fila: mesa" not in text + page(game, "Ana", "html")
    assert "fila: mesa" in page(game, "Beto", "text")
