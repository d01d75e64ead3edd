"""What a transport needs of the table when its players wait for their answers."""

import pytest

import fitzit
from fitzit import Letter, Receipt, moves
from fitzit.commands import duration, given_to
from support.games import numbered_game
from support.plugins import plugin, supplying


@pytest.fixture
def counter(tmp_path):
    """A kind of seat for Ana and Beto, in a hosted game with a bot. Each round opens everything afresh."""

    class Counter(fitzit.Transport):
        name, remote, answers_at_once = "counter", True, True
        letters, answers, notices = [], [], []

        def receive(self):
            return self.letters

        def answer(self, letter, receipt):
            self.answers.append((receipt, self.game().waiting_for))

        def send(self, seat, view, notice):
            self.notices.append(notice)

        @staticmethod
        def game():
            return fitzit.open_game(tmp_path / "g.fitzit", plugins)

        @classmethod
        def round(cls, *letters):
            cls.letters, cls.answers = letters, []
            with fitzit.Table(cls.game()) as table:
                table.tick()
            assert table.faults == []
            return [receipt for receipt, _waiting in cls.answers]

    def doubt(proposal):
        message = {"es": "Eso es raro.", "en": "That is odd."}[fitzit.language()]
        return fitzit.Doubt("odd", message) if proposal.object == "raro" else None

    plugins = supplying(Counter) | {"doubter": plugin(validate=doubt)}
    game = numbered_game(transport="counter", seats={"Caro": "bot:easy"}, plugins=plugins)
    fitzit.host_game(game, window="1m", deadline=100, save=tmp_path / "g.fitzit")
    return Counter


def test_a_receipt_comes_once_the_letter_is_saved_and_the_bots_have_replied_and_is_in_no_notice(counter):
    counter.round(Letter("Ana", ("pasar",)), Letter("Beto", ("pasar",)))
    assert [waiting[0] for _receipt, waiting in counter.answers] == ["Beto", "Ana"]
    assert {receipt.outcomes[0].status for receipt, _waiting in counter.answers} == {"done"}
    assert counter.notices and not any(notice.receipts for notice in counter.notices)


def test_a_repeated_key_is_answered_again_and_never_makes_a_move(counter):
    made, refused = Letter("Ana", ("pasar",), "1"), Letter("Beto", ("jugar 9 a: nada",), "2")
    assert counter.round(Letter("Ana", (), "1")) == [Receipt()]
    first, _refusal = counter.round(made, refused)
    again, asked, late = counter.round(made, Letter("Ana", (), "1"), Letter("Beto", ("pasar",), "2"))
    assert first.outcomes[0].status == "done" and again == asked == first
    assert (late.outcomes, bool(late.problem), counter.game().waiting_for) == ((), True, ("Beto",))


def test_a_receipt_is_in_its_letters_language_and_the_record_in_the_games(counter):
    lines = ("jugar 9 a: taza",)
    receipts = counter.round(*(Letter("Ana", lines, language=code) for code in ("en", "", "xx")))
    english, spanish, unknown = (receipt.outcomes[0].message for receipt in receipts)
    assert "card 9" in english and "carta 9" in spanish and unknown == spanish

    doubted, _laid = counter.round(
        *(Letter("Ana", (f"{verb} 1 a: raro",), language="en") for verb in ("play", "insist"))
    )
    assert (doubted.doubt, counter.game().view().play.remarks[0].message) == ("That is odd.", "Eso es raro.")


def test_a_receipt_has_the_doubt_alone_only_where_insisting_would_lay_the_play(counter):
    doubted, impossible = counter.round(Letter("Ana", ("jugar 1 a: raro",)), Letter("Ana", ("jugar 9 a: raro",)))
    assert (doubted.doubt, impossible.doubt) == ("Eso es raro.", "")
    assert doubted.outcomes[0].message.startswith("Eso es raro. ")
    [insisted] = counter.round(Letter("Ana", ("insistir 1 a: raro",)))
    assert (insisted.doubt, insisted.outcomes[0].status) == ("", "done")


def test_the_desk_says_when_the_time_of_whoever_is_asked_ends(counter):
    with fitzit.Table(counter.game()) as table:
        table.tick(1000)
        desk = next(one.desk for one in table.transports if one.name == "counter")
        assert (desk.due("Ana"), desk.due("Beto")) == (1100, None)
        table.game.move("Ana", "jugar 1 a: taza")
        table.tick(1010)
        assert (desk.due("Ana"), desk.due("Beto")) == (None, 1070)
        fitzit.host_game(table.game, window="off")
        table.tick(1020)
        assert desk.due("Beto") is None


def test_whoever_ticks_a_table_hears_when_a_transport_wakes_it(counter):
    woken = []
    with fitzit.Table(counter.game(), on_wake=lambda: woken.append("now")) as table:
        table.tick()
        assert woken == []
        table.transports[0].desk.wake()
    assert woken == ["now"]


def test_no_letter_can_seat_a_latecomer(counter):
    [receipt] = counter.round(Letter("Ana", (moves.Join("Zoe", "counter"),)))
    assert (receipt.outcomes[0].code, "Zoe" in counter.game().seats) == ("unreadable", False)


def test_entries_are_read_afresh_with_who_made_each_move(counter):
    game = counter.game()
    counter.round(Letter("Ana", ("decir: hola", "descartar a")))
    assert [(one.by, one.move) for one in game.entries()] == [("Ana", moves.Say("hola")), ("Ana", moves.Discard("a"))]
    assert (game.step, list(numbered_game().entries())) == (1, [])


@pytest.mark.parametrize("deadline", ["off", "0.5s", "90s", "12d", "3650d"])
def test_what_a_game_was_hosted_with_hosts_another_the_same_way(tmp_path, deadline):
    assert given_to(numbered_game(save=tmp_path / "a.fitzit")) == {}
    options = {"folder": str(tmp_path.resolve())}
    given = given_to(
        fitzit.host_game(numbered_game(transport="file"), options, deadline=deadline, save=tmp_path / "b.fitzit")
    )
    clocks = duration(given["window"]), duration(given["deadline"])
    assert (given["folder"], clocks) == (options["folder"], (12 * 3600, duration(deadline)))
    assert given_to(fitzit.host_game(numbered_game(transport="file"), given, save=tmp_path / "c.fitzit")) == given
