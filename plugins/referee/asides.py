"""The aside of a phrase, as in «toalla (mojada, de playa)»: writing what an argument adds, and reading it back."""

import re
from collections.abc import Sequence

from fitzit import fold
from fitzit.lore import Lore, Modifier, Phrase, grammar_of, split_words

from .arguments import Claim

_ASIDE = re.compile(r"(.*\S)\s*\(([^()]*)\)\W*", re.DOTALL)
#: What comes before a word, by its link.
_MARKS = {
    "es": {"with": "con", "without": "sin", "made": "hecho de", "of": "de"},
    "en": {"with": "with", "without": "without", "made": "made of", "for": "for"},
}
_COPIES = {"es": {"toy": "de juguete", "plush": "de peluche"}, "en": {"toy": "toy", "plush": "plush"}}
# What comes before an entry's usual Spanish word where that is a noun: by its role, or by the word itself.
_BEFORE_ROLE = {"material": "de", "place": "de", "made": "de", "part": "con", "likeness": "en"}
_BEFORE_WORD = {"adorno": "de", "monumento": "de", "polvo": "en", "pila": "a", "bebé": "", "artificial": ""}


def split_aside(text: str) -> tuple[str, list[str]]:
    """A phrase's name, and the items in the brackets after it."""
    found = _ASIDE.fullmatch(text) if ")" in text else None
    return (found[1], [item.strip() for item in found[2].split(",") if item.strip()]) if found else (text, [])


def with_aside(name: str, items: Sequence[str]) -> str:
    return f"{name} ({', '.join(items)})" if items else name


def aside_modifiers(items: Sequence[str], language: str, lore: Lore) -> list[Modifier]:
    small, found = grammar_of(language), []
    for item in items:
        made = item.startswith(_MARKS[language]["made"])
        words = split_words(item)[made:]
        links = [small.links[word] for word in words if small.links.get(word, "and") != "and"]
        link = "made" if made else next(iter(links), "")
        while words and (words[0] in small.links or words[0] in small.determiners):
            del words[0]
        noun = lore.read_in(" ".join(words), language)
        whole = noun.things and not noun.modifiers
        found += [Modifier(word, link) for word in ([" ".join(words)] if whole else words) if word not in small.links]
    return found


def item_for(claim: Claim, spoken: str, phrase: Phrase, lore: Lore) -> str:
    """A claim that was `spoken` in some language, as a few words in the phrase's."""
    language = phrase.language
    mark = _MARKS[language].get(claim.link, "")
    if claim.copy:
        return _COPIES[language][claim.copy]
    if claim.noun:
        return f"{mark or ('de' if language == 'es' else 'for')} {name_of(claim.noun, language, lore)}"
    assert claim.effect
    if claim.word and spoken == language:
        return f"{mark} {claim.word}".strip()
    word: str = (getattr(claim.effect, language).split() or [claim.word])[0]
    if claim.link in ("with", "without") or language == "en":
        return f"{mark} {word}".strip()
    before = _BEFORE_WORD.get(word, _BEFORE_ROLE.get(claim.effect.role))
    return _agreeing(word, phrase, lore) if before is None else f"{before} {word}".strip()


def name_of(noun: Phrase, language: str, lore: Lore) -> str:
    """A noun of an argument, in the language of the object's name."""
    return noun.head if noun.language == language else next(lore.members(noun.things)).name(language)


def _agreeing(adjective: str, phrase: Phrase, lore: Lore) -> str:
    noun = fold(phrase.head.partition(" ")[0])
    things = [thing for thing in lore.members(phrase.things) if fold(thing.name("es")).startswith(noun)]
    feminine = things[0].gender == "f" if things else noun.endswith(("a", "as"))
    plural = "s" * noun.endswith(("as", "os"))
    if adjective.endswith("e"):
        return adjective + plural
    if not adjective.endswith("o") or (adjective.endswith(("ando", "endo")) and adjective != "blando"):
        return adjective
    return adjective[:-1] + ("a" if feminine else "o") + plural
