"""When a seat is owed its view, and what is noted once it has been sent."""

from ..model.letters import Notice
from ..rules.state import State
from . import clock
from .hosting import Hosting, Post


def owed(state: State, side: str, hosting: Hosting, post: Post, now: float) -> Notice | None:
    asked = side in state.waiting_for
    question = asked and post.asked_at != state.asked_at
    reminder = asked and not question and clock.needs_reminder(hosting, post, state.phase, now)
    if not (post.receipts or post.seen != state.step or reminder):
        return None
    timed = Post() if question else Post(since=post.since, reminded=now if reminder else post.reminded)
    due = clock.due(hosting, timed, state.phase, now) if asked else None
    # An older copy of the game may have been put back, in which the seat has seen less.
    return Notice(tuple(post.receipts), not post.seen, question, reminder, due, min(post.seen, state.step))


def mark_sent(state: State, post: Post, notice: Notice, now: float) -> None:
    post.seen, post.receipts = state.step, []
    if notice.question:
        post.asked_at, post.since, post.reminded = state.asked_at, None, None
    elif notice.reminder:
        post.reminded = now
