"""Who a line comes from."""

from collections.abc import Sequence

from fitzit import Messages, Refusal, Seat, View, clean, listing, split_speaker, understand, verb_of

from .words import is_notation

_ = Messages(__file__)

_EARLY = dict.fromkeys(("play", "insist", "discard", "pass", "undo"), "play") | {"give": "gift", "argue": "argue"}


class Speakers:
    """The seats that this standard input speaks for."""

    def __init__(self, seats: Sequence[Seat]) -> None:
        self.seats = seats
        #: In a game by post, the side that has the file. An answer that comes early is its own.
        self.holder: str | None = None
        self.sides = list(dict.fromkeys(seat.side for seat in seats))

    def waiting(self, view: View) -> list[str]:
        return [side for side in view.waiting_for if side in self.sides]

    def playing(self, view: View) -> list[str]:
        return [side for side in self.sides if not view.side_named(side).resigned]

    def side_of(self, name: str) -> str:
        return next(seat.side for seat in self.seats if name in (seat.name, seat.side))

    def people(self, view: View, name: str) -> list[str]:
        """The person of that name, or the people here who are still in that team."""
        seats = [seat for seat in self.seats if name in (seat.name, seat.side)]
        present = [seat for seat in seats if seat.name in view.side_named(seat.side).members]
        return [seat.name for seat in present or seats[:1]]

    def split(self, view: View, line: str) -> tuple[str | None, str]:
        """A line's speaker, if it names one, and its move. Refuses a speaker who is not here."""
        everyone = [name for side in view.sides for name in (side.name, *side.members)]
        own = [name for seat in self.seats for name in (seat.name, seat.side)]
        speaker, move = split_speaker(line, own + everyone)
        self.known(speaker or "")
        head, _colon, rest = line.partition(":")
        if (
            not speaker
            and head.strip().isalpha()
            and not verb_of(head)
            and is_notation(rest)
            and understand(head).kind == "unclear"
        ):
            cause = _("Nobody here is called «{name}».", name=clean(head)[:60])
            raise Refusal("not_your_turn", cause + " " + self.here())
        return speaker, move

    def known(self, speaker: str) -> str:
        """The speaker, who may be nobody. Refuses one who is not here."""
        if speaker and not any(speaker in (seat.name, seat.side) for seat in self.seats):
            raise Refusal("not_your_turn", _("{name} does not play from here.", name=speaker) + " " + self.here())
        return speaker

    def implied(self, view: View, move: str, *, alone: bool = False) -> list[str]:
        """The sides that a line with no speaker comes from. `alone` keeps an acceptance to one."""
        if not self.sides:
            raise Refusal("wrong_phase" if view.phase == "over" else "not_your_turn", self.here())
        verb, waiting = verb_of(move), self.waiting(view)
        if verb == "accept" and view.phase == "challenge" and waiting and not alone:
            return waiting
        if self.holder and view.play and verb in _EARLY and _EARLY[verb] != view.phase:
            return [self.holder]
        if self.holder and verb in ("hand", "hint"):
            return [self.holder]
        if verb == "undo" and view.current in self.sides:
            return [view.current]
        return (waiting or self.playing(view) or self.sides)[:1]

    def here(self) -> str:
        if not self.seats:
            return _("You have no seat in this game, and can only watch.")
        return _("Playing from here: {names}.", names=listing([seat.name for seat in self.seats]))
