"""Someone who comes late joins a side, and shares its hand like any member (rule 2)."""

from ..base.errors import Refusal, SetupError
from ..model import events as ev
from ..model import moves as mv
from .setup import all_different, checked_name
from .state import State


def join(state: State, side: str, move: mv.Join) -> ev.Joined:
    """Whoever has left a team may come back under the same name, to any side."""
    gone = not any(move.name in one.members or move.name == one.name != side for one in state.sides.values())
    try:
        all_different([*(name for name in state.side_of if not (gone and name == move.name)), checked_name(move.name)])
    except SetupError as error:
        raise Refusal("bad_name", str(error)) from None
    return ev.Joined(side, move.name, move.how)
