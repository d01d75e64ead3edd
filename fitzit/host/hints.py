"""Answering the lines that ask for something which the view does not show."""

from ..game.game import Game, state_of
from .hosting import Post


def answer(game: Game, name: str, post: Post, topic: str) -> str:
    if topic == "hint":
        asked_at = state_of(game).asked_at
        post.hints = (asked_at, post.hints[1] + 1 if post.hints[0] == asked_at else 1)
        return game.registry.hint(game.view(name), post.hints[1])
    if topic in ("help", "rules"):
        from ..plugin.rulebook import moves_text, rules_text

        return moves_text() if topic == "help" else rules_text(game.setup.rules, game.view().plugins)
    return ""
