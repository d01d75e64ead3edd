"""What the rules leave to plugins. A game's `Registry` answers it."""

from collections.abc import Mapping, Sequence
from typing import Protocol

from ..base.errors import Refusal
from ..model.policy import Allowance, Dispute, Doubt, Note, OpenPlay, Proposal, Ruling
from ..model.view import View


class Policy(Protocol):
    def validate(self, view: View, proposal: Proposal) -> list[Refusal | Doubt | Note]: ...

    def voters(self, view: View, play: OpenPlay, dispute: Dispute) -> Sequence[str]: ...

    def tally(self, view: View, play: OpenPlay, dispute: Dispute, votes: Mapping[str, bool]) -> Ruling: ...

    def gifts(self, view: View, play: OpenPlay) -> Allowance: ...
