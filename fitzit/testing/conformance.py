"""The tests that every transport for people should pass."""

import re
import subprocess
import sys
import threading
import time
from collections.abc import Mapping
from pathlib import Path

import pytest

from ..base.files import data_folder
from ..game.game import Game
from ..game.reopening import open_game
from ..host.plan import host_game
from ..host.seating import kind_of
from ..host.table import Table
from ..model import events, moves
from ..model.letters import Letter
from ..plugin.guard import GuardedTransport
from ..plugin.transport import Transport
from .elsewhere import Elsewhere, running, until
from .games import numbered_game


class TransportConformance:
    """Subclass it as `TestSomething`, set `how`, and say how Ana, who sits there, writes and reads.

    Every round opens the game and the transport afresh, as `fitzit tick` does.
    """

    #: Ana's seat, as in `--seat Ana=HOW`.
    how: str
    #: An empty folder for each test.
    folder: Path

    def options(self) -> Mapping[str, str]:
        """The host's options, such as `folder`."""
        return {}

    def plugins(self) -> Mapping[str, object]:
        """Plugin objects by name, if the transport's is not installed."""
        return {}

    def write(self, text: str) -> None:
        """Send this text as Ana would."""
        raise NotImplementedError

    def read(self) -> str:
        """What Ana has been shown since the last `read`, or can see now."""
        raise NotImplementedError

    def post_letter(self, letter: Letter) -> None:
        """Have `receive` yield this very letter. Override it if the transport builds letters from what it is sent."""
        pytest.skip("this transport does not say how to post a Letter")

    def go_round(self, table: Table) -> None:
        table.tick()

    @pytest.fixture(autouse=True)
    def _deal(self, tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
        monkeypatch.setenv("FITZIT_HOME", str(tmp_path / "home"))
        self.folder = tmp_path / "transport"
        self.folder.mkdir()
        self._path = tmp_path / "game.fitzit"
        self._elsewhere = Elsewhere()
        game = numbered_game(
            ("Ana", "Beto"), seats={"Ana": self.how, "Beto": "elsewhere"}, plugins=self._plugins(), save=self._path
        )
        self._kind = kind_of(game, self.how)
        # The other seat opens whenever this one does.
        self._elsewhere.needs_host = self._kind.needs_host
        if self._kind.needs_host:
            host_game(game, self.options())

    def _plugins(self) -> dict[str, object]:
        return {"elsewhere": self._elsewhere, **self.plugins()}

    def _round(self, *texts: str) -> Game:
        for text in texts:
            self.write(text)
        with self._table() as table:
            self.go_round(table)
        assert table.faults == []
        return table.game

    def _table(self) -> Table:
        game = open_game(self._path, self._plugins())
        return Table(game, attended=not self._kind.needs_host, options=self.options())

    def _greeted(self) -> None:
        self._round()
        self.read()

    def test_the_first_view_shows_her_hand_and_no_hidden_card(self) -> None:
        self._round()
        assert {int(number) for number in re.findall(r"Carta\s+número\s+(\d+)", self.read())} == {1, 2, 3, 4, 5, 31}

    def test_a_move_is_made_once_and_answered(self) -> None:
        self._greeted()
        self._round("jugar 1 a: ñandú de jardín")
        assert "ñandú de jardín" in self.read()
        history = self._round().view().history
        assert [event.object for event in history if isinstance(event, events.Played)] == ["ñandú de jardín"]

    def test_a_refused_move_changes_nothing_and_gets_its_reason(self) -> None:
        self._greeted()
        assert self._round("jugar 9 a fila: taza").view().step == 1
        assert "no está la carta 9" in self.read()

    def test_the_same_words_sent_again_are_a_new_move(self) -> None:
        self._greeted()
        for _ in range(2):
            self._round("pasar").move("Beto", "pasar")
            self._greeted()
        assert self._round().view().turn == 5

    def test_she_is_told_when_she_is_asked(self) -> None:
        self._greeted()
        game = self._round("pasar")
        self.read()
        game.move("Beto", "jugar 1 a: trompeta")
        self._round()
        assert "trompeta" in self.read()
        assert self._round("aceptar").view().objects == ("trompeta",)

    def test_she_cannot_speak_for_another_seat(self) -> None:
        self._greeted()
        self._round("pasar")
        self.read()
        assert self._round("Beto: pasar").waiting_for == ("Beto",)

    def test_her_text_stays_text(self) -> None:
        self._greeted()
        game = self._round("jugar 1 a: [/b] <i>taza</i> {0} \x1b[2J\u202e")
        play = game.view().play
        assert play
        assert play.object == "[/b] <i>taza</i> {0}"
        assert play.object in self.read()

    def test_its_options_are_offered_by_the_commands_and_reach_its_desk(self) -> None:
        declared = [option.name for option in self._kind.host_options()]
        given = {name: value for name, value in self.options().items() if name in declared}
        game = host_game(open_game(self._path, self._plugins()), given)
        with Table(game, attended=not self._kind.needs_host) as table:
            table.tick()
            assert set(given) <= set(self._elsewhere.desk.options)
        # The command sees only the plugins that are installed.
        for command in ("new", "run", "serve") if declared and not self.plugins() else ():
            told = subprocess.run([sys.executable, "-m", "fitzit", command, "--help"], capture_output=True, check=True)
            assert all(f"--{name} ".encode() in told.stdout for name in declared)
            assert not any(f"--{name} ".encode() in told.stderr for name in declared)

    def test_it_opens_without_a_host_only_if_it_needs_none(self, monkeypatch: pytest.MonkeyPatch) -> None:
        monkeypatch.setenv("FITZIT_HOME", str(data_folder().with_name("another computer")))
        with Table(open_game(self._path, self._plugins()), attended=True, options=self.options()) as table:
            table.tick()
            assert (self._kind.name in [one.name for one in table.transports]) != self._kind.needs_host

    def test_an_early_move_is_held_only_if_it_says_so(self) -> None:
        self._greeted()
        game = self._round("jugar 1 a: taza")
        self.read()
        assert game.phase == "challenge"
        held = self._round("argumentar: cabe").view("Ana").held
        assert held == ((moves.Argue("cabe"),) if self._kind.holds_early_moves else ())

    def test_her_time_runs_out_only_if_it_runs_clocks(self) -> None:
        host_game(open_game(self._path, self._plugins()), self.options(), deadline="1h")
        now = time.time()
        with self._table() as table:
            for hours in (0, 0.1, 1, 2):
                table.tick(now + hours * 3600)
        missed = [event.side for event in table.game.view().history if isinstance(event, events.Missed)]
        assert missed == (["Ana"] if self._kind.runs_clocks else [])

    def test_a_letter_may_carry_move_objects(self) -> None:
        self._greeted()
        self.post_letter(Letter("Ana", (moves.Play((1, "a"), "ñandú", "across"), moves.Miss())))
        assert self._round().waiting_for == ("Beto",)
        assert "ñandú" in self.read()

    def test_a_strangers_letter_is_refused_and_holds_up_no_other(self) -> None:
        self._greeted()
        for stranger in ("Zoe", "Beto"):
            self.post_letter(Letter(stranger, ("abandonar",)))
        game = self._round("pasar")
        assert (game.over, game.waiting_for) == (False, ("Beto",))

    def test_closing_a_table_twice_loses_no_letter(self) -> None:
        self._greeted()
        table = self._table()
        table.tick()
        table.close()
        table.close()
        assert (table.transports, table.faults) == ([], [])
        assert self._round("pasar").waiting_for == ("Beto",)

    def test_run_asks_it_for_letters_until_another_thread_closes_the_table(
        self, monkeypatch: pytest.MonkeyPatch
    ) -> None:
        self._greeted()
        self.write("pasar")
        with running(self._table(), self.go_round if self._kind.is_keyboard else Table.run, monkeypatch) as table:
            until(lambda: table.game.waiting_for == ("Beto",))
        assert table.faults == []

    def test_another_thread_can_wake_the_table(self, monkeypatch: pytest.MonkeyPatch) -> None:
        own = {
            name
            for kind in self._kind.__mro__
            if kind is not Transport and GuardedTransport not in kind.__bases__
            for name in vars(kind)
        }
        if "stop_waiting" in own or "wait" not in own:
            monkeypatch.setattr("fitzit.host.table.POLL_SECONDS", 3600)  # So that only waking can do it.
        self._greeted()
        with running(self._table(), Table.run, monkeypatch) as table:
            until(self._elsewhere.went_round.is_set)
            self._elsewhere.letters.append(Letter("Beto", (moves.Say("¿seguimos?"),)))
            self._elsewhere.desk.wake()
            until(lambda: isinstance(table.game.view().history[-1], events.Said))

    def test_other_threads_keep_standard_output_while_it_works(self, capsys: pytest.CaptureFixture[str]) -> None:
        def speak() -> None:
            thread = threading.Thread(target=print, args=["from another thread"])
            thread.start()
            thread.join()

        self._greeted()
        self._elsewhere.inside_a_hook = speak
        with self._table() as table:
            table.tick()
            table.game.move("Ana", "jugar 1 a: taza")
        assert "from another thread" in capsys.readouterr().out
