"""The tests that every transport for people should pass."""

import re
from collections.abc import Mapping
from pathlib import Path

import pytest

from ..game.game import Game
from ..game.reopening import open_game
from ..host.hosting import Hosting, write_hosting
from ..host.seating import kind_of
from ..host.table import Table
from ..model import events
from ..plugin.hooks import hookimpl
from ..plugin.transport import Transport
from .games import numbered_game


class _Elsewhere(Transport):
    """The other seat, whose moves the tests make themselves."""

    name = "elsewhere"


class _ElsewherePlugin:
    @hookimpl
    def fitzit_transports(self) -> list[type[Transport]]:
        return [_Elsewhere]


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

    def go_round(self, table: Table) -> None:
        table.tick()

    @pytest.fixture(autouse=True)
    def _deal(self, tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
        monkeypatch.setenv("FITZIT_HOME", str(tmp_path / "home"))
        self.folder = tmp_path / "transport"
        self.folder.mkdir()
        self._path = tmp_path / "game.fitzit"
        game = numbered_game(
            ("Ana", "Beto"), seats={"Ana": self.how, "Beto": "elsewhere"}, plugins=self._plugins(), save=self._path
        )
        self._remote = kind_of(game, self.how).remote
        if self._remote:
            write_hosting(game, Hosting(str(self._path.resolve()), dict(self.options())))

    def _plugins(self) -> dict[str, object]:
        return {"elsewhere": _ElsewherePlugin(), **self.plugins()}

    def _round(self, *texts: str) -> Game:
        for text in texts:
            self.write(text)
        game = open_game(self._path, self._plugins())
        with Table(game, attended=not self._remote, options=self.options()) as table:
            self.go_round(table)
        assert table.faults == []
        return game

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
