"""Challenge windows, deadlines and reminders. The time is always passed in."""

from ..model.events import Phase
from .hosting import Hosting, Post

REMIND_AFTER = 0.75


def time_limit(hosting: Hosting, phase: Phase) -> float | None:
    return hosting.window if phase == "challenge" else hosting.deadline


def due(hosting: Hosting, post: Post, phase: Phase, now: float) -> float | None:
    """When this seat's time ends. A late reminder moves it, so that a reminder always leaves time to act."""
    limit = time_limit(hosting, phase)
    if limit is None:
        return None
    end = (now if post.since is None else post.since) + limit
    return end if post.reminded is None else max(end, post.reminded + limit * (1 - REMIND_AFTER))


def needs_reminder(hosting: Hosting, post: Post, phase: Phase, now: float) -> bool:
    limit = time_limit(hosting, phase)
    if phase == "challenge" or limit is None or post.since is None or post.reminded is not None:
        return False
    return now >= post.since + limit * REMIND_AFTER


def has_run_out(hosting: Hosting, post: Post, phase: Phase, now: float) -> bool:
    end = due(hosting, post, phase, now)
    warned = phase == "challenge" or post.reminded is not None
    return end is not None and post.since is not None and warned and now >= end
