"""When an argument gives the object another name: a longer one, the known thing that it is, or a likeness of it."""

from collections.abc import Iterator

from fitzit.lore import Lore, Phrase, split_words

from .arguments import Argument, Claim
from .asides import name_of
from .effects import effect_of
from .senses import puns
from .wordlists import depicts

PLACE = "fixed and size >= house"


def renamed(name: str, phrase: Phrase, argument: Argument, lore: Lore) -> str | None:
    """`phrase` is the reading of `name`."""
    return next(_longer_names(name, phrase, argument, lore), None) or next(_others(name, phrase, argument, lore), None)


def _longer_names(name: str, phrase: Phrase, argument: Argument, lore: Lore) -> Iterator[str]:
    head, language = phrase.head, phrase.language
    words = [claim.word for claim in argument.claims if claim == Claim(claim.word)]
    for word in words if argument.language == language and not phrase.copy else ():
        # A chair that has wheels is no wheelchair.
        if (effect := effect_of(word, language)) and effect.role not in ("material", "made", "place", "works"):
            continue
        for attempt in (f"{head} de {word}", f"{head} {word}") if language == "es" else (f"{word} {head}",):
            longer = lore.read_in(attempt, language)
            if longer.things & ~phrase.things and not longer.modifiers:
                listed = [one for thing in lore.members(longer.things) for one in thing.names(language)]
                # The look-up minds no «de», so the name is spelt as it is listed: «piedra pómez».
                bare = f"{head} {word}"
                yield _with_noun(name, phrase, bare if bare in listed else longer.head)


def _others(name: str, phrase: Phrase, argument: Argument, lore: Lore) -> Iterator[str]:
    nouns = [(one.link, one.noun) for one in argument.claims if one.noun and not one.noun.things & phrase.things]
    other_senses = lore.relatives(phrase.minor | puns(phrase, lore))
    for link, noun in sorted(nouns, key=lambda pair: pair[0] != "is"):
        other = name_of(noun, phrase.language, lore)
        if link == "with" or (phrase.copy and phrase.things):
            continue
        if not phrase.things:
            if link in ("is", "for") or (argument.renames and not lore.fit(PLACE).yes & noun.things):
                yield other
        elif noun.things & (other_senses | (lore.relatives(phrase.things) if link == "is" else 0)):
            yield _with_noun(name, phrase, other)
        elif link in ("is", "of") and not depicts(phrase):
            has_its_shape = link == "is" and argument.gives_a_shape and lore.fit("man_made").yes & noun.things
            if has_its_shape or depicts(noun):
                yield f"{other} {'de' if phrase.language == 'es' else 'of'} {name}"


def _with_noun(name: str, phrase: Phrase, noun: str) -> str:
    """The name with another noun, and the same words round it."""
    words = " ".join(split_words(name))
    return words.replace(phrase.head, noun, 1) if phrase.head in words else noun
