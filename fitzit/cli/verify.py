"""`fitzit verify`."""

import re

import click

from ..base.errors import FitzitError, SetupError
from ..base.i18n import Messages
from ..game.game import Game
from ..game.journal import Damaged
from ..game.saves import find_save
from ..game.verifying import Verified, lines_in_common, verify
from .options import lang_option
from .output import say
from .saved_game import game_argument, open_saved

_ = Messages(__file__)

SHORTEST_CODE = 16
_GUESSABLE_DIGITS = 20


@click.command("verify", help=_("Check a game's deal and every move. Given two copies, say which continues the other."))
@game_argument
@click.argument("other", required=False, metavar=_("[COPY]"), type=click.Path())
@click.option("--commitment", metavar=_("CODE"), help=_("The commitment that you saw at the start."))
@lang_option
def command(name: str, other: str | None, commitment: str | None, lang: str | None) -> int:
    games = []
    for game in [_opened(one) for one in (name, other) if one is not None]:
        assert game.path
        found = verify(game.path)
        if commitment is not None:
            _check_commitment(game, commitment)
        say("\n".join(_report(found, compared=commitment is not None)))
        games.append(found)
    if len(games) == 2:
        say(_relation(*games))
    return 0


def _opened(name: str) -> Game:
    try:
        return open_saved(name)
    except Damaged:
        verify(find_save(name))  # A move above the damage may break the rules, and the first fault is the one to name.
        raise


def _check_commitment(game: Game, typed: str) -> None:
    code = re.sub(r"[\s.-]", "", typed).lower()
    if not re.fullmatch(f"[0-9a-f]{{{SHORTEST_CODE},}}", code):
        raise SetupError(_("--commitment takes the code of 32 letters and digits that the first view showed."))
    if not game.id.startswith(code):
        raise FitzitError(
            _("{path}, line 1: this is not the committed deal. Its commitment is {code}.", path=game.path, code=game.id)
        )


def _report(found: Verified, compared: bool) -> list[str]:
    game = found.game
    lines = [
        _.plural(
            "{path} is intact, and its {n} move follows the rules.",
            "{path} is intact, and its {n} moves follow the rules.",
            found.moves, path=game.path,
        ),
        _("Commitment to the deal: {code}", code=game.id),
        _("It is the one that you gave.") if compared else _("It should be the one that the players saw at the start."),
    ]  # fmt: skip
    if found.timeouts or found.reseats:
        lines.append(
            _("On the host's word: {late} out of time, {moved} reseated.", late=found.timeouts, moved=found.reseats)
        )
    if found.rewinds:
        lines.append(
            _.plural(
                "The host took back a move {n} time. «fitzit replay» shows which.",
                "The host took back a move {n} times. «fitzit replay» shows which.",
                found.rewinds,
            )
        )
    seed = game.start.deal.seed
    if not game.over:
        lines.append(_("The game is not over, so the seed stays secret."))
    elif not found.shuffled:
        lines.append(_("The cards were not shuffled: they were dealt in the pack's order."))
    else:
        lines.append(_("The deal is the one that the seed {seed} gives.", seed=seed))
        if len(seed) < _GUESSABLE_DIGITS:
            lines.append(_("That seed was chosen, so whoever knew it could know the deal."))
    return lines


def _relation(first: Verified, second: Verified) -> str:
    one, other, common = first.game, second.game, lines_in_common(first, second)
    if not common:
        raise FitzitError(_("{one} and {other} are different games.", one=one.path, other=other.path))
    shorter, longer = sorted((first, second), key=lambda found: len(found.hashes))
    if common < len(shorter.hashes):
        raise FitzitError(
            _(
                "{one} and {other} part at line {line}: each has moves that the other lacks. "
                "Agree on one, and make the other's moves again in it.",
                one=one.path, other=other.path, line=common + 1,
            )
        )  # fmt: skip
    if not (more := len(longer.hashes) - common):
        return _("{one} and {other} are the same.", one=one.path, other=other.path)
    return _.plural(
        "{longer} continues {shorter}, with {n} more record. Go on with {longer}.",
        "{longer} continues {shorter}, with {n} more records. Go on with {longer}.",
        more, longer=longer.game.path, shorter=shorter.game.path,
    )  # fmt: skip
