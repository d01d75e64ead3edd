"""For plugin authors' tests: put `pytest_plugins = ["fitzit.testing"]` in a test module or conftest.py."""

from collections.abc import Callable
from pathlib import Path

import pytest

pytest.register_assert_rewrite("fitzit.testing.conformance")

from ..game.game import Game  # noqa: E402
from .conformance import TransportConformance  # noqa: E402
from .games import numbered_deck, numbered_game, play  # noqa: E402

__all__ = ["TransportConformance", "fitzit_home", "make_game", "numbered_deck", "numbered_game", "play"]


@pytest.fixture
def fitzit_home(tmp_path_factory: pytest.TempPathFactory, monkeypatch: pytest.MonkeyPatch) -> Path:
    """An empty data folder in place of the user's own."""
    home = tmp_path_factory.mktemp("fitzit-home")
    monkeypatch.setenv("FITZIT_HOME", str(home))
    return home


@pytest.fixture
def make_game(fitzit_home: Path) -> Callable[..., Game]:
    """`numbered_game`, away from the user's data folder."""
    return numbered_game
