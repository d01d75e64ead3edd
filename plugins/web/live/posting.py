"""`POST LINK/moves`: from its body to a letter, and from the receipt to its answer."""

import asyncio
import hashlib
import re
from contextlib import suppress
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from fitzit import Letter, Messages, Outcome, Receipt, Refusal, clean, language, moves, parse, verb_of, write

from .link import Denied, Link
from .scene import Json

_ = Messages(__file__)

MOST_LINES = 20
_EXAMPLE = '{"key": "1", "lines": ["pass"]}'
_FREE_MOVES = ("say", "trust", "distrust", "undo")


class Posted(Struct):
    """`table` is the commitment of the game that the lines were written for. A line may be a move as JSON."""

    lines: Annotated[list[str | moves.Move], Meta(max_length=MOST_LINES)]
    key: Annotated[str, Meta(max_length=200)] = ""
    table: str = ""


def read(body: bytes) -> Posted:
    try:
        return msgspec.json.decode(body, type=Posted)
    except (msgspec.MsgspecError, UnicodeError, RecursionError) as error:
        message = _("Send JSON such as {example} ({error}).", example=_EXAMPLE, error=clean(str(error))[:200])
        raise Denied(400, "unreadable", message) from None


def refused_at_once(link: Link, posted: Posted) -> Receipt | None:
    """The receipt for lines that must not reach the game."""
    live = link.live
    if posted.table and not (live and live.game_id == posted.table):
        return _refused(posted, "stale", _("That was for a table that has gone. Look at this one."))
    if not (live and live.scene and link.name in live.scene.sights):
        return _refused(posted, "not_your_turn", _("You have no seat in this game, and can only watch."))
    return None


async def receipt_for(link: Link, posted: Posted) -> Receipt:
    """A paused game gets the key alone, since this may be a retry of a move that was made before the pause."""
    assert link.live and link.name
    letter, paused = _letter_from(link.name, posted), link.live.paused
    receipt = await asyncio.wrap_future(link.live.post(replace(letter, lines=()) if paused else letter))
    if paused and not receipt.outcomes:
        return _refused(posted, "paused", _("The host has paused the game."))
    return receipt


def _refused(posted: Posted, code: str, message: str) -> Receipt:
    lines = [clean(line if isinstance(line, str) else write(line))[:300] for line in posted.lines]
    told = [line for line in lines if not line.startswith("#")] or [""]
    return Receipt(outcomes=tuple(Outcome(line, "refused", message, code) for line in told))


def _letter_from(name: str, posted: Posted) -> Letter:
    # One seat's keys must not meet another's, or another transport's.
    key = "web:" + hashlib.sha256(f"{name}:{posted.key}".encode()).hexdigest()[:32] if posted.key else None
    lines = [part for line in posted.lines for part in (line.splitlines() if isinstance(line, str) else [line])]
    return Letter(name, tuple(lines), key, language=language())


def moved_the_game(receipt: Receipt) -> bool:
    """Whether it held nothing but answers to the game's questions, which come no faster than they are asked."""
    outcomes = receipt.outcomes
    return bool(outcomes) and all(one.status == "done" and verb_of(one.line) not in _FREE_MOVES for one in outcomes)


def answer(link: Link, posted: Posted, receipt: Receipt) -> Json:
    """As `move --json`, with the referee's `doubt` and the `hint` as a play, where there are any."""
    if receipt.problem:
        receipt = _refused(posted, "unread", receipt.problem)
    sight = link.live.scene.sights.get(link.name or "") if link.live and link.live.scene else None
    return {
        "outcomes": receipt.outcomes,
        "held": [write(move) for move in sight.view.held] if sight else [],
        "send_to": None,
        "view": link.view(),
        "doubt": receipt.doubt,
        "hint": _hinted_play(receipt),
    }


def _hinted_play(receipt: Receipt) -> moves.Play | None:
    """A hint is a sentence, whichever plugin gave it. If it quotes a play, the page can lay that out."""
    hints = " ".join(outcome.message for outcome in receipt.outcomes if outcome.code == "hint")
    for quoted in re.findall("«([^«»]+)»", hints):
        with suppress(Refusal):
            if isinstance(move := parse(quoted), moves.Play):
                return move
    return None
