"""Who plays and under which house rules: all that is fixed before the deal."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from ..base.errors import SetupError
from ..base.i18n import Messages
from ..base.text import clean, fold
from ..model.policy import RuleOption, RuleValue
from ..words.notation import is_verb

_ = Messages(__file__)

MOST_SIDES = 4
MOST_PLAYERS = 100
LONGEST_NAME = 60
LONG_PILE = 20


class Team(Struct, frozen=True):
    """A side and its people. Someone who plays alone is a team of one, under their own name."""

    name: str
    members: tuple[str, ...]


class Chosen(Struct, frozen=True):
    """A plugin that a game chose, and the package to install if it is missing."""

    name: str
    package: str = ""
    version: str = ""


class Setup(Struct, frozen=True):
    """`seats` gives each person's transport. `by_post` marks a game that is played over time.

    `scored` and `own_ending` say that a plugin had those hooks at the deal. They are asked in no other game,
    so a plugin that gains them later leaves the rules of its earlier games alone. `words` is how many each side
    may give (rule 34), or None in a game without rules 32 to 34.
    """

    teams: tuple[Team, ...]
    seats: dict[str, str]
    rules: dict[str, RuleValue]
    language: str
    plugins: tuple[Chosen, ...] = ()
    by_post: bool = False
    scored: bool = False
    own_ending: bool = False
    words: int | None = None


def form_teams(players: Sequence[str], named: Mapping[str, Sequence[str]]) -> tuple[Team, ...]:
    """Rule 2. Players who are in no named team are a side each, or are dealt into teams if there are many."""
    teams = [
        Team(checked_name(name), tuple(checked_name(member) for member in members)) for name, members in named.items()
    ]
    people = [checked_name(player) for player in players]
    all_different(people)
    in_teams = {fold(member) for team in teams for member in team.members}
    people = [person for person in people if fold(person) not in in_teams]
    if len(people) + len(in_teams) > MOST_PLAYERS:
        raise SetupError(_("A game takes at most {most} players.", most=MOST_PLAYERS))
    if teams or len(people) <= MOST_SIDES:
        teams += [Team(person, (person,)) for person in people]
    else:
        count = 3 if len(people) % 3 == 0 and len(people) % 4 else 4
        colours = [_("Red"), _("Blue"), _("Green"), _("Yellow"), _("Purple"), _("Orange"), _("Grey"), _("White")]
        names = [*colours, *(f"{colours[0]}{n}" for n in range(2, MOST_PLAYERS))]
        free = [name for name in names if fold(name) not in map(fold, people)]
        teams = [Team(free[n], tuple(people[n::count])) for n in range(count)]
    _check(teams)
    return tuple(teams)


def _check(teams: Sequence[Team]) -> None:
    for team in teams:
        if not team.members:
            raise SetupError(_("Team «{name}» has nobody in it. Write it as --team {name}=Ana,Beto.", name=team.name))
    all_different([name for team in teams for name in dict.fromkeys((team.name, *team.members))])
    all_different([member for team in teams for member in team.members])
    if len(teams) < 2:
        raise SetupError(_("A game needs two sides or more. Add a player, or a bot with --bots 1."))
    if len(teams) > MOST_SIDES:
        raise SetupError(_("That makes {n} sides, and the most is four. Put everyone in a --team.", n=len(teams)))


def checked_name(text: str) -> str:
    """A person's or a team's name, cleaned. Raises `SetupError` if no game would take it."""
    name = clean(text)
    if not name:
        raise SetupError(_("A name is empty. Write names as Ana,Beto."))
    if len(name) > LONGEST_NAME:
        raise SetupError(_("The name «{name}…» is over {most} letters long.", name=name[:20], most=LONGEST_NAME))
    if ":" in name or "," in name:
        raise SetupError(_("The name «{name}» has a colon or a comma, which moves use. Leave it out.", name=name))
    if is_verb(name):
        raise SetupError(_("«{name}» is a word of the game's moves. Choose another name.", name=name))
    return name


def all_different(names: Sequence[str]) -> None:
    seen = set()
    for name in names:
        if fold(name) in seen:
            raise SetupError(_("The name «{name}» is there twice. Give everyone a different one.", name=name))
        seen.add(fold(name))


def classic_options() -> list[RuleOption]:
    return [
        RuleOption("pile", 15, _("Cards in each side's pile."), least=5),
        RuleOption("bridging", True, _("A line may reach a card of another row or column.")),
        RuleOption("stack_gifts", True, _("A play that earns two gifts gets both.")),
    ]


def house_rules(options: Sequence[RuleOption], asked: Mapping[str, RuleValue]) -> dict[str, RuleValue]:
    """Every option's value: as asked, or its default."""
    known = {fold(option.name).replace("-", "_"): option for option in options}
    rules = {option.name: option.default for option in options}
    for name, value in asked.items():
        if not (option := known.get(fold(name).replace("-", "_"))):
            raise SetupError(_("There is no house rule «{name}». There are: {all}.", name=name, all=", ".join(rules)))
        rules[option.name] = _value(option, fold(str(value)))
    return rules | {option.name: "off" for option in options if rules.get(option.needs) == "off"}


_SWITCH = {"true": True, "on": True, "yes": True, "si": True, "false": False, "off": False, "no": False}


def words_each(rules: Mapping[str, RuleValue]) -> int | None:
    """How often a side may give its word under these house rules, if rules 32 to 34 apply at all."""
    words = rules.get("word")
    return words if isinstance(words, int) else None


def _means(word: str, choice: str) -> bool:
    return word == fold(choice) or (word in _SWITCH and _SWITCH[word] == _SWITCH.get(choice))


def _value(option: RuleOption, word: str) -> RuleValue:
    if isinstance(option.default, bool):
        if word in _SWITCH:
            return _SWITCH[word]
        takes = "true, false"
    elif choice := next((choice for choice in option.choices if _means(word, choice)), None):
        return choice
    elif isinstance(option.default, int):
        if word.isdecimal() and len(word) < 10 and int(word) >= option.least:
            return int(word)
        takes = ", ".join([_("a whole number from {least} up", least=option.least), *option.choices])
    elif not option.choices:
        return word
    else:
        takes = ", ".join(option.choices)
    raise SetupError(
        _("House rule {name} cannot be «{value}». It takes: {takes}.", name=option.name, value=word, takes=takes)
    )
