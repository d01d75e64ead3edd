"""What real phones go through: double taps, bad networks, lost links and odd names."""

import pytest

from fitzit import events, line_of, open_game, parse
from fitzit.drawing import has_room
from support.browser import chromium
from support.party import Served, join, move, order, until, view
from support.phones import TELEVISION, Device, faults_of, play_on

TWO = ("--players", "Ana,Beto", "--first", "Ana", "--seed", 1)


@pytest.fixture
def browser():
    with chromium() as browser:
        yield browser
        assert faults_of(browser) == []


def test_a_double_tap_does_not_accept_the_next_bots_play_too(browser, tmp_path):
    with Served("--players", "Ana", "--bots", 2, "--first", "Bot1", "--seed", 1, "--save", tmp_path / "g") as party:
        ana = Device(browser, party.seats["Ana"])
        ana.find("[data-do=accept]:not([aria-disabled='true'])")
        # Once, again at once, and again just as the next play is drawn.
        ana.run(
            """const tap = () => document.querySelector("[data-do=accept]").click();
            new MutationObserver(tap).observe(document.querySelector(".game"), {attributeFilter: ["data-step"]});
            tap(); tap();"""
        )
        ana.sees("Bot2", ".play h2")
        ana.find("[data-do=accept]:not([aria-disabled='true'])")
    history = open_game(tmp_path / "g").view().history
    assert sum(isinstance(event, events.Accepted) and event.side == "Ana" for event in history) == 1


def test_a_push_keeps_what_is_being_typed_and_the_focus(browser):
    with Served(*TWO) as party:
        ana = Device(browser, party.seats["Ana"])
        ana.lay(1)
        ana.type("object", "cam")
        move(party.seats["Beto"], "decir: ¡date prisa!")
        ana.find("[data-step='2']")
        ana.browser.switch_to.active_element.send_keys("pana")
        assert ana.find("[name=object]").get_property("value") == "campana"


def test_a_tap_made_offline_for_a_table_that_has_gone_is_stale_and_says_so(browser):
    with Served(*TWO) as party:
        move(party.seats["Ana"], "jugar 1 a: tren")
        beto = Device(browser, party.seats["Beto"])
        beto.sees("tren", ".play")
        beto.network(offline=True)
        beto.run("document.dispatchEvent(new Event('visibilitychange'))")
        beto.find(".offline")
        beto.do("accept")
        move(party.seats["Ana"], "deshacer")
        move(party.seats["Ana"], "jugar 1 b: nube")
        beto.network()
        beto.sees("Llegó tarde", ".trouble")
        beto.sees("nube", ".play")
        assert view(party.screen)["waiting_for"] == ["Beto"]
        assert not beto.all(".offline")


def test_a_phone_whose_stream_is_blocked_plays_by_polling(browser):
    with Served(*TWO) as party:
        beto = Device(browser, party.url)
        beto.network(blocked=["*/events*"])
        beto.tap(".seats button:last-child")
        beto.sees("Le toca a Ana")
        move(party.seats["Ana"], "jugar 1 a: tren")
        beto.do("accept")
        beto.sees("¡Te toca!")


def test_a_seat_follows_its_owner_to_a_new_phone_and_to_a_bot(browser):
    with Served(*TWO) as party:
        host, old = Device(browser, party.host, TELEVISION), Device(browser, party.url)
        old.tap(".seats button")
        old.sees("¡Te toca!")
        old.open(party.url)
        old.tap("a.main")
        old.find(".hand")
        hand = old.texts(".hand .face")

        new = Device(browser, party.url)
        new.submit("name", "ana")
        new.do("return")
        new.sees("Pide el puesto de Ana")
        host.sees(f"número {new.text('.panel .object')} pide el puesto de Ana")
        host.do("admit")
        assert until(lambda: new.texts(".hand .face")) == hand
        old.sees("no hay ninguna mesa")
        assert hand[0] not in old.text()

        host.do("host")
        host.tap("[data-guest=Ana] summary")
        host.tap("[data-guest=Ana] [data-do=tobot]")
        new.sees("Un bot juega en tu puesto")
        host.tap("[data-guest=Ana] [data-do=seat]")
        new.find(".hand")

        late = Device(browser, party.url).join("Caro")
        late.tap("[data-do=enter]:last-child")
        late.do("accept")
        host.sees("Beto y Caro", ".sides")


def test_teams_keep_their_colours_see_each_ruling_and_split_a_gift(browser):
    teams = ("--team", "Verde=Ana,Eva", "--team", "Azul=Beto", "--team", "Lobos=Caro")
    with Served(*teams, "--first", "Ana", "--seed", 1, "--rule", "referee=off") as party:
        ana, screen = Device(browser, party.seats["Ana"]), Device(browser, party.screen, TELEVISION)
        ana.play(5, "tren")
        screen.sees("tren", ".play")
        assert [badge.get_attribute("class")[-1] for badge in screen.all(".sides .badge")] == ["2", "1", "0"]
        move(party.seats["Beto"], "desafiar 2")
        move(party.seats["Caro"], "desafiar 3")
        ana.do("argue")
        screen.sees("Falta el voto de Lobos")
        move(party.seats["Caro"], "votar sí")
        screen.sees("sí cumple", ".ruling")
        screen.sees("Lobos", ".dispute")
        play_on(party.seats, lambda now: now["phase"] == "gift")
        ana.do("split")
        ana.tap("[data-do='give one']:first-child")
        ana.tap("[data-do='give one']:last-child")
        screen.sees("Le toca a Azul")
        assert [side["hand_size"] + side["pile_size"] for side in view(party.screen)["sides"]] == [8, 16, 16]


def test_names_objects_and_talk_stay_text(browser):
    name, thing = "<img src=x>&{n}", "<script>alert(1)</script> {side} $& \"'"
    with Served("--first", "constructor") as party:
        screen, phone = Device(browser, party.screen, TELEVISION), Device(browser, party.url).join(name)
        other = join(party.url, "constructor")
        order(party.host, "start")
        move(other, f"insistir 1 a: {thing}x")
        phone.do("menu")
        phone.submit("say", thing)
        phone.sees(f"{name} dice: «{thing}»", "dialog")
        screen.sees(thing, ".play")
        screen.sees(f"Esperando a {name}")
        assert screen.all("#page script, img[src=x]") + phone.all("#page script, img[src=x]") == []


def test_the_teacher_pauses_a_class_and_moves_someone(browser):
    with Served() as party:
        host, phone = Device(browser, party.host, TELEVISION), Device(browser, party.url).join("Ana")
        for number in range(15):
            join(party.url, f"Alumno {number}")
        host.sees("Se repartirán en 4 mesas")
        host.do("start")
        phone.find(".game")
        assert len(until(lambda: host.all(".progress"))) == 4
        host.do("pause")
        phone.sees("En pausa")
        assert not phone.all(".place, .hand button")
        to = (view(phone.link)["party"]["table"]["at"] + 1) % 4
        host.do("host")
        host.tap("[data-guest=Ana] summary")
        host.tap(f"[data-guest=Ana] [data-table='{to}']")
        phone.sees(f"Mesa {to + 1}", ".headline")
        host.tap("[data-guest=Ana] [data-do=remove]")
        host.browser.switch_to.alert.accept()
        phone.sees("no hay ninguna mesa")


EVERY_DRAFT = """const [view, done] = arguments;
const folder = document.querySelector("script[src]").src.replace("app.js", "");
Promise.all(["draft", "state"].map((name) => import(`${folder}${name}.js`))).then(([draft, { state }]) => {
  const found = [];
  for (let count = 1; count <= 5; count++) {
    state.draft = { picked: [4, 0, 3, 1, 2].slice(0, count) };
    for (const place of draft.places(view)) {
      Object.assign(state.draft, { place, before: undefined });
      for (let shifts = 0; shifts <= count; shifts++) {
        const line = draft.drafted(view);
        found.push([line.written, line.cards.map(({ text, x, y }) => [text, x, y])]);
        state.draft.before = line.nextSplit ?? undefined;
      }
    }
  }
  done(found);
});"""


def test_every_line_that_a_phone_can_draft_is_the_line_that_the_engine_would_lay(browser, tmp_path):
    with Served(*TWO, "--rule", "pile=60", "--save", tmp_path / "g") as party:
        now = play_on(party.seats, lambda now: len(now["grid"]) > 70 and now["phase"] == "play")
        link = party.seats[now["waiting_for"][0]]
        phone = Device(browser, link)
        phone.find(".place")
        drafts = phone.browser.execute_async_script(EVERY_DRAFT, view(link))
    seen, laid = open_game(tmp_path / "g").view(now["waiting_for"][0]), set()
    for written, cards in drafts:
        line = line_of(seen, parse(f"play {written}: x"))
        assert has_room(seen, line), written
        assert [[one.card.text, one.x, one.y] for one in line.cards] == cards, written
        laid.add(frozenset((one.x, one.y) for one in line.new_cards))
    assert any(len(line_of(seen, parse(f"play {written}: x")).old_runs) > 1 for written, _cards in drafts)
    assert laid == {
        frozenset((one.x, one.y) for one in line_of(seen, parse(f"play {letters} {opening.direction}: x")).new_cards)
        for opening in seen.openings
        for before, after, _old in opening.ways()
        for letters in [f"{' '.join('abcde'[:before])} {opening.anchor} {' '.join('abcde'[before : before + after])}"]
    }
