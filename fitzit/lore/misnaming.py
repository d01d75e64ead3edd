"""The trait or the kind that a script's unknown word was probably meant to be."""

from ..base.i18n import language
from ..base.text import closest
from .faults import identifier
from .kinds import everyday_kinds, everyday_words, tree_kinds
from .vocabulary import SCRIPT_WORDS, Vocabulary

# Among hundreds of words, one that is less alike than this is near by chance: «mammoth» is not `smooth`.
SLIP = 0.75
# From this likeness, a word of the designer's own language is taken without looking further.
LETTER_OR_TWO = 0.8


def word_meant(name: str, vocabulary: Vocabulary) -> str:
    """By a trait's wording (`wood` for «madera»), by its spelling, or as a part of a kind's id. It may be none."""
    name = name[:50]
    by_wording: dict[str, str] = {}
    phrases = [(phrase, trait.name) for trait in vocabulary.traits.values() for phrase in trait.phrases.values()]
    for phrase, trait in sorted(phrases, key=lambda worded: (-len(worded[0]), worded[1])):
        by_wording |= {word: trait for word in identifier(phrase).replace(",", "").split() if len(word) > 3}
    usual = [*vocabulary.traits, *everyday_words(), *sorted(vocabulary.kinds), *SCRIPT_WORDS, "seldom"]
    choices = by_wording | {word: word for word in usual}
    spoken = [*vocabulary.traits, *(kind.noun(language()) for kind in everyday_kinds().values())]
    if near := closest(name, spoken, cutoff=LETTER_OR_TWO) or closest(name, choices, cutoff=SLIP):
        return choices.get(near, near)
    containing = sorted((kind for kind in tree_kinds() if name in kind.split("_")), key=lambda kind: (len(kind), kind))
    return containing[0] if containing else closest(name, sorted(tree_kinds()), cutoff=SLIP) or ""
