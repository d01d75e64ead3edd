"""A letter's lines, each read against the table as it stands when its turn comes.

People spread one move over several lines, and put greetings and chat round it, so no line is read quite alone.
"""

from collections.abc import Iterator

from msgspec.structs import replace

from ..base.i18n import Messages
from ..base.text import clean, fold
from ..game.game import Game
from ..model import moves as mv
from ..model.letters import Letter
from ..words.notation import LONGEST_LINE, split_speaker, write
from ..words.reading import Reading, strict_moves, understand

_ = Messages(__file__)

_LOOKED_AHEAD = 8
# With its verb in front, it must still make a line.
_LONGEST_TEXT = LONGEST_LINE - 20


class Lines:
    """Yields each line with its reading. A comment and a `Move` object have none."""

    def __init__(self, game: Game, letter: Letter, after: Reading | None) -> None:
        self._game, self._after = game, after
        self._sender, self._side = game.find(letter.sender)
        typed = (clean(line) if isinstance(line, str) else line for line in letter.lines)
        self._left = [line for line in typed if line != ""][::-1]
        self._chat: list[tuple[str, Reading]] = []
        self._more = self._signed_off = False

    def __iter__(self) -> Iterator[tuple[str | mv.Move, Reading | None]]:
        while self._left:
            line = self._left.pop()
            if not isinstance(line, str) or line.startswith("#"):
                self._more |= not isinstance(line, str)
                yield line, None
                continue
            line, reading = self._whole(line, self._read(line, self._after))
            self._signed_off &= reading.cue != "postscript"
            if self._signed_off and not reading.outright:
                continue  # A signature.
            if reading.kind in ("talk", "courtesy"):
                signed = reading.cue == "sign-off" or fold(line).strip(" .-") == fold(self._sender)
                self._signed_off = signed and (self._more or any(said.kind == "talk" for _line, said in self._chat))
                self._chat += [(line, reading)] * bool(reading.offers or reading.question)
            else:
                self._more, self._after = True, None
            yield line, reading

    def objection_below(self) -> tuple[str, Reading] | None:
        """Take out a line still to come that is a challenge, or nearly one."""
        for line, reading in self._below():
            if any(isinstance(move, mv.Challenge) for move in _gist(reading)):
                self._left.remove(line)
                return line, reading
        return None

    @property
    def chat(self) -> tuple[str, Reading] | None:
        """The letter's chat as one remark. Greetings count only in a letter that holds nothing else."""
        talk = [line for line, reading in self._chat if reading.kind == "talk"]
        if not talk:
            return None if self._more or not self._chat else self._chat[0]
        if len(talk) == 1:
            return next(found for found in self._chat if found[1].kind == "talk")
        remark = " ".join(talk)[:_LONGEST_TEXT]
        return remark, Reading("talk", offers=(write(mv.Say(remark)),))

    def _read(self, line: str, after: Reading | None = None) -> Reading:
        game = self._game
        other, rest = split_speaker(line, (*game.seats, self._side))
        words = rest if other else line
        # Most lines need no table, and working one out for each would slow a replay down.
        plain = (moves := strict_moves(words)) and not isinstance(moves[-1], mv.Play)
        view = None if plain else game.view(self._side)
        ahead = game.early(self._side).ahead if view and view.play and not moves else None
        reading = understand(words, view, ahead=ahead, after=after)
        if other in (None, self._sender, self._side):
            return reading
        # «Beto: pasar» speaks for him, and «Beto: ¡qué suerte!» to him.
        return replace(reading, speaker=other) if reading.kind == "move" else understand(line, view, ahead=ahead)

    def _next(self) -> str:
        line = self._left[-1] if self._left else ""
        return line if isinstance(line, str) and not line.startswith("#") else ""

    def _whole(self, line: str, reading: Reading) -> tuple[str, Reading]:
        """The line, with those below it that belong to the same move."""
        while (below := self._next()) and (joined := self._joined(line, reading, below)):
            self._left.pop()
            line, reading = f"{line} {below}", joined
        if not reading.moves or isinstance(reading.moves[-1], mv.Query | mv.Say):
            return line, reading
        rest = [later for _line, later in self._below(sentences_only=not reading.plain)]
        if rest and rest[0].cue == "second thought":
            offers = (write(move) for move in (*reading.moves, *rest[0].moves) if not isinstance(move, mv.Query))
            question = _("You seem to take that back, so nothing was done.")
            return f"{line} {self._left.pop()}", Reading("unclear", question=question, offers=tuple(offers))
        # A plain «vale» may only be the start of a letter that goes on to say something firmer.
        firmer = (
            move for later in rest for move in _gist(later) if isinstance(move, mv.Challenge | mv.Vote | mv.Argue)
        )
        assent = reading.plain and isinstance(reading.moves[0], mv.Accept | mv.Vote | mv.Concede)
        return line, Reading("courtesy") if assent and any(move != reading.moves[0] for move in firmer) else reading

    def _below(self, *, sentences_only: bool = False) -> Iterator[tuple[str, Reading]]:
        for line in self._left[: -_LOOKED_AHEAD - 1 : -1]:
            if not isinstance(line, str) or line.startswith("#") or (sentences_only and strict_moves(line)):
                return
            yield line, self._read(line)

    def _joined(self, line: str, reading: Reading, below: str) -> Reading | None:
        if reading.draft:
            return whole if (whole := self._read(below, reading)).moves and not self._read(below).moves else None
        if _gift(reading):
            more = _gift(self._read(below))
            return replace(reading, moves=(mv.Give((*_gift(reading), *more)),)) if more else None
        if len(reading.moves) == 1 and isinstance(argument := reading.moves[0], mv.Argue):
            text = f"{argument.text} {below}".strip()
            goes_on = len(text) < _LONGEST_TEXT and not strict_moves(below) and _argues(self._read(below))
            return replace(reading, moves=(mv.Argue(text),)) if goes_on else None
        if reading.kind == "talk" and len(line) < 60 and (cards := self._read(below)).draft:
            # The object on one line, and its cards on the next, unless another object follows those.
            third = self._left[-2] if len(self._left) > 1 else ""
            later = isinstance(third, str) and third and self._read(third, cards).moves
            return whole if not later and (whole := self._read(line, cards)).moves else None
        return None


def _gist(reading: Reading) -> list[mv.Move | mv.Query]:
    """The moves that it makes, or that it nearly does."""
    nearly = [move for offer in reading.offers for move in strict_moves(offer)] if reading.kind == "unclear" else []
    return [*reading.moves, *nearly]


def _argues(reading: Reading) -> bool:
    said = strict_moves(reading.offers[0]) if reading.kind == "talk" else reading.moves
    return any(isinstance(move, mv.Argue) for move in said)


def _gift(reading: Reading) -> tuple[tuple[str, int | None], ...]:
    """People write a line for each recipient."""
    return reading.moves[0].shares if len(reading.moves) == 1 and isinstance(reading.moves[0], mv.Give) else ()
