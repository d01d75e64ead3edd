"""What the rules leave to plugins. A game's `Registry` answers it."""

from collections.abc import Mapping, Sequence
from typing import Protocol

from ..base.errors import Refusal
from ..model.events import GameEnded
from ..model.policy import Allowance, Dispute, Doubt, Ending, Note, OpenPlay, Proposal, Ruling, Score
from ..model.view import View


class Policy(Protocol):
    def validate(self, view: View, proposal: Proposal) -> list[Refusal | Doubt | Note]: ...

    def voters(self, view: View, play: OpenPlay, dispute: Dispute) -> Sequence[str]: ...

    def tally(self, view: View, play: OpenPlay, dispute: Dispute, votes: Mapping[str, bool]) -> Ruling: ...

    def gifts(self, view: View, play: OpenPlay) -> Allowance: ...

    def score(self, view: View, play: OpenPlay) -> Sequence[Score]: ...

    def ending(self, view: View, classic: GameEnded | None) -> Ending | None: ...

    def at_keyboard(self, how: str) -> bool:
        """Whether a seat of this kind plays at the computer that has the game's file."""
