"""Each person's time zone: the one that the host gave, or else the one that their letters show."""

import time

from ..base.errors import Refusal, SetupError
from ..base.i18n import Messages
from ..base.text import clean, closest, fold
from ..game.game import Game
from ..words.times import LOCAL, offset_of, offset_text, time_in, zone_named
from .hosting import Hosting

_ = Messages(__file__)

#: Among a host's options, `zone:Ana` is Ana's zone, and `zone:` that of everyone who has no other.
ZONE = "zone:"


def checked_zone(given: str) -> str:
    """The zone as it is stored, or "" for `off`."""
    text = clean(given)[:60]
    if text.lower() in ("off", "no"):
        return ""
    if (offset := offset_of(text)) is not None:
        return offset_text(offset)
    from zoneinfo import available_timezones

    known = {_spelling(name): name for name in sorted(available_timezones() - {"localtime"})}
    if zone := known.get(_spelling(text)):
        return zone
    # A city alone is only suggested, since there is a Córdoba and a Mérida on each side of the ocean.
    cities = {spelling.rpartition("/")[2]: name for spelling, name in known.items() if "/" in name}
    near = closest(_spelling(text).rpartition("/")[2], cities)
    advice = _("Write it as Europe/Madrid, America/Mexico_City or UTC-6.")
    advice = _("Did you mean «{word}»?", word=cities[near]) + " " + advice if near else advice
    raise SetupError(_("«{text}» is not a time zone.", text=text) + " " + advice)


def _spelling(name: str) -> str:
    return fold(name).replace(" ", "_")


def give_zone(game: Game, hosting: Hosting, name: str, given: str) -> None:
    """A team's name stands for all its people, and "" for everyone who has no zone of their own."""
    try:
        name, side = game.find(name) if name else ("", "")
    except Refusal as stranger:
        raise SetupError(f"--zone: {stranger}") from None
    zone = checked_zone(given)
    for person in game.members(side) if name and name not in game.seats else [name]:
        if zone:
            hosting.zones[person] = zone
        else:
            hosting.zones.pop(person, None)


def learn_zone(hosting: Hosting, name: str, shown: str) -> None:
    """Someone at the table's own offset most likely changes their clocks with it, so they keep the table's zone."""
    if (offset := offset_of(shown)) == time_in(time.time(), hosting.zones.get("", LOCAL)).utcoffset():
        hosting.learnt_zones.pop(name, None)
    elif zone_named(shown):
        hosting.learnt_zones[name] = shown if offset is None else offset_text(offset)


def zone_of(hosting: Hosting, name: str) -> str:
    """Empty if it is not known."""
    return hosting.zones.get(name) or hosting.learnt_zones.get(name) or hosting.zones.get("", "")
