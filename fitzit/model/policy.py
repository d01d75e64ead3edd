"""What the hooks are asked about, and what they answer."""

from collections.abc import Callable, Sequence
from typing import Literal

from msgspec import Struct

from .cards import Card
from .grid import Line, Placed

Verdict = Literal["yes", "no", "maybe", "unknown"]
Standing = Literal["impossible", "doubtful", "reasonable", "untold"]
RuleValue = bool | int | str


class Doubt(Struct, frozen=True, tag_field="kind", tag="doubt"):
    """An objection that refuses a play unless its player insists; then everyone sees it (rule 17)."""

    code: str
    message: str


class Note(Struct, frozen=True, tag_field="kind", tag="note"):
    """A remark that everyone sees beside a play. It refuses nothing.

    The code `unknown_object` marks a play whose object the referee does not know; final screens count those.
    """

    code: str
    message: str


class Proposal(Struct, frozen=True):
    """A play that is about to be laid. `earlier` are the objects named before it, oldest first."""

    side: str
    object: str
    line: Line
    earlier: tuple[str, ...]
    insist: bool = False


class OpenPlay(Struct, frozen=True):
    """The play of this turn, as it stands. In `challenged`, None is the object.

    `heard` is the object with all that arguments have added to it, if they have added anything (rule 33).
    """

    side: str
    object: str
    line: Line
    remarks: tuple[Doubt | Note, ...] = ()
    accepted: tuple[str, ...] = ()
    challenged: tuple[int | None, ...] = ()
    heard: str = ""

    @property
    def meant(self) -> str:
        """What the line's cards must fit by now."""
        return self.heard or self.object


class Dispute(Struct, frozen=True):
    """An open challenge. `card` is None when the object is challenged; `voted` says who has, not how."""

    challenger: str
    card: Placed | None
    reason: str = ""
    argument: str | None = None
    voters: tuple[str, ...] = ()
    voted: tuple[str, ...] = ()


class Ruling(Struct, frozen=True):
    """Whether a challenged card or object stays. Everyone sees the reason.

    `heard` is what the object is from now on (rule 33). A card that stays `on_word` spends one of its side's (34).
    """

    stays: bool
    reason: str = ""
    heard: str = ""
    on_word: bool = False


class Allowance(Struct, frozen=True):
    """How many cards of its hand and of its pile a side may give, and to whom (None: any opponent)."""

    hand: int = 0
    pile: int = 0
    recipients: tuple[str, ...] | None = None

    @property
    def total(self) -> int:
        return self.hand + self.pile


class RuleOption(Struct, frozen=True):
    """A house rule for `--rule NAME=VALUE`. Its default sets its type: a switch, a number or a word.

    A number's `choices` are the words that it also takes, such as `off`. It is `off` whenever the rule that it
    `needs` is.
    """

    name: str
    default: RuleValue
    help: str = ""
    choices: tuple[str, ...] = ()
    least: int = 0
    needs: str = ""


class Score(Struct, frozen=True):
    """Points that a settled play brings to a side. Everyone sees the reason."""

    side: str
    points: int
    reason: str = ""


class Ending(Struct, frozen=True):
    """The game is over, and these sides win. Everyone sees the reason."""

    winners: tuple[str, ...]
    reason: str = ""


class Judgement(Struct, frozen=True):
    """What a referee thinks of an object. `cards` and `reasons` go by card id; `suggestions` are near spellings.

    A plugin may answer in part. What it leaves out or calls `unknown` is asked of the next plugin.
    """

    object: str
    known: bool = False
    tangible: Verdict = "unknown"
    #: The earlier objects that it is too close to (rule 16).
    related_to: tuple[str, ...] = ()
    cards: dict[str, Verdict] = {}
    reasons: dict[str, str] = {}
    suggestions: tuple[str, ...] = ()
    #: Those of `related_to` that are close in only some of their senses. A challenge on them is a tie.
    loosely_related_to: tuple[str, ...] = ()
    #: The earlier objects that it is not close to, whatever the next plugin thinks.
    unrelated_to: tuple[str, ...] = ()
    #: A word of the phrase that the referee does not know, where a card does not fit without it.
    unknown_word: str = ""
    #: The cards whose `no` or `unknown` is only a doubt (rule 32). Any other `no` is impossible.
    doubtful: tuple[str, ...] = ()

    def standing(self, card: str) -> Standing:
        """Rule 32's finding on a card, by its id. `untold` is a card that the referee can say nothing about."""
        verdict = self.cards.get(card, "unknown")
        if verdict in ("yes", "maybe"):
            return "reasonable"
        return "doubtful" if card in self.doubtful else "impossible" if verdict == "no" else "untold"


#: Asks the referee about a phrase, given cards and the objects named earlier.
Judge = Callable[[str, Sequence[Card], Sequence[str]], Judgement]
#: Gives a phrase with what an argument adds to it, or the same phrase if it adds nothing (rule 33).
Hear = Callable[[str, str], str]
