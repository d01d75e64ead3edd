"""A whole game's moves, which bots work out beforehand so that nobody thinks while a server is being timed."""

from typing import NamedTuple

import fitzit
from fitzit_plugins.bots.seats import Bots

# Bots nearly always find a play, and people do not.
TURNS_TO_A_DISCARD = 7


class Cue(NamedTuple):
    """One move. `after` is the game as its maker then sees it."""

    name: str
    line: str
    after: fitzit.View


def rehearse(names, first, seed):
    """The cues of the game that a party deals to these people with this seed."""
    chosen, seen = [], []

    class Recorded(Bots):
        name = "recorded"

        def choose(self, seat, view):
            if chosen:
                seen.append(self.desk.view(chosen[-1][0]))
            discards = view.phase == "play" and view.turn % TURNS_TO_A_DISCARD == 0
            move = fitzit.moves.Discard("a") if discards else super().choose(seat, view)
            chosen.append((seat.name, fitzit.write(move)))
            return move

    class Plugin:
        @fitzit.hookimpl
        def fitzit_transports(self):
            return [Recorded]

    game = fitzit.new_game(names, first=first, seed=seed, transport="recorded:normal", plugins={"recorded": Plugin()})
    with fitzit.Table(game) as table:
        table.tick()
    assert game.over
    seen.append(game.view(chosen[-1][0]))
    return [Cue(name, line, after) for (name, line), after in zip(chosen, seen, strict=True)]
