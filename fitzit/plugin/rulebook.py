"""How to play, in short, for every transport to show. Each paragraph is one line, for its reader to wrap."""

from collections.abc import Mapping, Sequence

from ..base.i18n import Messages
from ..model.policy import RuleValue
from .discovery import installed
from .registry import registry_for

_ = Messages(__file__)


def rules_text(rules: Mapping[str, RuleValue] | None = None, plugins: Sequence[str] = ()) -> str:
    """The game in plain words, under these house rules and with these chosen plugins."""
    classic = {option.name: option.default for option in registry_for(()).rule_options()}
    registry = registry_for(plugins)
    others = ", ".join(f"{name}={str(value).lower()}" for name, value in (rules or {}).items() if name not in classic)
    defaults = {option.name: option.default for option in registry.rule_options()}
    # A game's own rules name every rule but those that came after it was saved.
    older = {"word": "off"} if rules and classic.keys() - rules.keys() == {"word"} else {}
    rules = {**defaults, **older, **(rules or {})}
    sections = {
        ("aim", _("THE AIM")): [
            _(
                "Be the first with no cards. You start with {pile}: five in your hand and the rest in your pile. "
                "Each card is a description, such as «It is made of metal».",
                pile=rules["pile"],
            )
        ],
        ("turn", _("YOUR TURN")): [
            _(
                "Lay one to five cards in a row or a column, through a card on the table, and name one object that "
                "fits every card of that line, old and new. Or swap any cards for new ones from the box, or pass. "
                "Then you fill your hand from your pile."
            )
        ],
        ("cards", _("WHERE CARDS GO")): [
            _("A new card may not have another card at its side, and you may not join two lines end to end."),
            _("Your line may reach a card of another line, and then the object must fit that card too.")
            if rules["bridging"]
            else _("At this table your line may not reach a card of another line."),
        ],
        ("object", _("THE OBJECT")): [
            _(
                "It must be something you can touch, and new to this game: after «water jug», neither «orange water "
                "jug» nor «water bottle» will do."
            ),
        ],
        ("challenges", _("CHALLENGES")): [
            _(
                "The others accept your play, or challenge one card or the object. You argue or concede, and those "
                "who are not in the dispute vote. On a tie the card stays."
            ),
            _(
                "A new card that fails goes under your pile. If an old card or the object fails, you take your "
                "cards back and your turn ends."
            ),
        ],
        ("gifts", _("GIFTS")): [
            _(
                "Lay four cards and you may give the fifth to an opponent. Lay five and you may give two from your "
                "pile. Add to a line of four or more and you may give as many from your pile as you added."
            ),
            _("A play that earns two gifts gets both.")
            if rules["stack_gifts"]
            else _("At this table a play that earns two gifts gets only the larger."),
        ],
        ("end", _("THE END")): [
            _(
                "The first with no hand and no pile wins. If the box is empty and nobody lays a card for two rounds, "
                "whoever has the fewest cards wins."
            )
        ],
        ("variants", _("VARIANTS, WHICH OVERRULE THE ABOVE")): _variants(plugins),
        ("others", _("OTHER HOUSE RULES")): [others],
    }
    for added in registry.rules_text(rules):
        for (key, _title), body in sections.items():
            body.append(added.get(key, ""))
    return "\n\n".join(
        f"{title}\n{' '.join(filter(None, body))}" for (_key, title), body in sections.items() if any(body)
    )


def _variants(chosen: Sequence[str]) -> list[str]:
    """Each variant's summary, or only its name if it is not installed here."""
    here = {plugin.name: plugin for plugin in (installed() if chosen else ()) if plugin.code}
    variants = [name for name in chosen if name not in here or here[name].must_be_chosen]
    return [(name in here and here[name].summary) or f"«{name}»." for name in variants]


def moves_text() -> str:
    """The move language. Examples are quoted, so that a reply which includes this text makes no move."""
    moves = {
        _("«I put a and c with 1: bottle»"): _("lay a and c wherever they can go by card 1"),
        _("«b below 7: piano»"): _("or say where: above, left, right"),
        _("«play c 1 a across: bottle»"): _("or write the line as it will read"),
        _("«I insist»"): _("play although the referee objects"),
        _("«I swap b and d», «pass»"): _("change those cards, or none"),
        _("«ok», «I accept»"): _("let another's play stand"),
        _("«4 doesn't fit, because…»"): _("challenge card 4 (or «challenge object»)"),
        _("«argue: reason», «concede»"): _("defend your play, or give way"),
        _("«yes», «no»"): _("vote: yes means that it fits"),
        _("«one for Beto, two for Caro»"): _("hand out your gift (or «give none»)"),
        _("«undo»"): _("take back a play that nobody has answered"),
        _("«say: good luck!»"): _("talk to the table"),
        _("«resign»"): _("leave the game for good"),
        _("«board», «hand», «objects»"): _("look at them"),
        _("«hint», «rules», «help»"): _("an idea, how to play, this list"),
    }
    widest = max(map(len, moves))
    rows = [f"{move:<{widest}}  {meaning}" for move, meaning in moves.items()]
    return "\n".join([_("Use your own words. Letters a-e are your cards; numbers, those on the table."), "", *rows])
