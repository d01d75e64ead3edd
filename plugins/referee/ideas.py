"""Rule 14: telling an idea from a thing."""

from functools import cache

from fitzit import Verdict, fold
from fitzit.lore import Lore, Phrase, singulars

from .effects import is_neutral
from .wordlists import folded, word_file

SHORTEST_FOREIGN = 4  # the Spanish idea «fin» is an English thing
SHORTEST_ROOT = 3  # letters before an ending


class Ideas:
    """One language's abstract nouns."""

    def __init__(self, language: str) -> None:
        lists = word_file(f"abstract-{language}")
        self.always, self.alone, self.concrete = (folded(lists[key]) for key in ("always", "alone", "concrete"))
        self.endings = tuple(folded(lists["endings"]))

    def lists(self, word: str) -> bool:
        return word in self.always or word in self.alone

    def suspects(self, forms: list[str]) -> bool:
        """Whether a word has an idea's ending, and is not one of the things that end so."""
        return self.concrete.isdisjoint(forms) and any(form[SHORTEST_ROOT:].endswith(self.endings) for form in forms)


ideas = cache(Ideas)


def tangibility(phrase: Phrase, language: str, lore: Lore) -> Verdict:
    """`no` for an idea, `maybe` for an idea's word that may start a thing's name, and never `no` on ignorance."""
    if phrase.copy or (phrase.things and phrase.exact and phrase.language == language):
        return "yes"
    own, head = ideas(language), fold(phrase.head)
    # Read in the game's own language, a foreign phrase has its noun at the other end.
    foreign_words = [fold(each.word) for each in phrase.modifiers if phrase.language != language]
    if foreign_words and own.lists(foreign_words[0 if language == "es" else -1]):
        return "maybe"
    # A listed word outranks a guess at a name: «celos» is not the plural of «celo».
    if phrase.things and not own.lists(head):
        return "yes"
    forms = singulars(head, language)
    said = [modifier for modifier in phrase.modifiers if not is_neutral(modifier.word, phrase.language)]
    if not own.always.isdisjoint(forms):
        # English makes things out of ideas by putting a noun in front: a fire escape.
        compound = any(not each.link and lore.find(each.word, language) for each in said)
        return "maybe" if language == "en" and compound else "no"
    if not own.alone.isdisjoint(forms) or own.suspects(forms):
        return "maybe" if said else "no"
    foreign = ideas("en" if language == "es" else "es")
    return "no" if len(head) >= SHORTEST_FOREIGN and not said and head in foreign.always else "unknown"
