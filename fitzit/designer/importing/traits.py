"""Traits as people write them in a sheet of objects: a script's word, its wording, or a new one."""

import re
from collections.abc import Iterable

from ...base.text import closest
from ...lore import Vocabulary
from ...lore.faults import identifier
from ...lore.vocabulary import SCRIPT_WORDS, WORD
from .headers import words_of

GROUP = "sheet"
_VERB = re.compile(r"^(it )?(es|esta|tiene|is|has|s|se puede|can be)( (de|un|una|a|an|made of))? ")


class Traits:
    """`new` are the traits that the sheet brings, each with its wording."""

    def __init__(self, vocabulary: Vocabulary, scripts: Iterable[str], language: str) -> None:
        self.known, self.language = vocabulary.traits, language
        self.taken = {*vocabulary.scales, *SCRIPT_WORDS}
        self.scripted = script_words(scripts)
        self.new: dict[str, dict[str, str]] = {}
        phrases = {words_of(phrase): name for name, trait in self.known.items() for phrase in trait.phrases.values()}
        self.worded = {_VERB.sub("", phrase): name for phrase, name in phrases.items()} | phrases

    def named(self, written: str) -> str:
        """The trait that a heading or an item of a list means, which is new if there is none."""
        words = words_of(written)
        whole, bare = forms(written)
        scripted = next((name for name in (whole, bare) if name in self.scripted), None)
        known = next((name for name in (whole, bare) if name in self.known), None)
        name = scripted or known or self.worded.get(words) or self.worded.get(_VERB.sub("", words)) or bare or "trait"
        name += "_" if name in self.taken else ""
        if name not in self.known:
            wording = written.strip("¿? ")
            self.new.setdefault(name, {self.language: wording[:1].lower() + wording[1:]} if whole != bare else {})
        return name

    def listed(self, lines: list[str]) -> list[str]:
        names = []
        for item in filter(None, map(str.strip, re.split("[,;]", ",".join(lines)))):
            words = list(map(identifier, item.split()))
            is_list = all(word in self.known or word in self.scripted or word in self.new for word in words)
            names += [self._word(word) for word in item.split()] if is_list or len(words) == 1 else [self.named(item)]
        return list(dict.fromkeys(names))

    def _word(self, word: str) -> str:
        name = identifier(word)
        if name in self.known:
            return word
        is_meant = name in self.scripted or name in self.new or name in self.worded
        # A slip in a known trait's name is left for the pack's check to report.
        return word if not is_meant and closest(name, self.known, cutoff=0.88) else self.named(word)


def forms(written: str) -> tuple[str, str]:
    """«Es mágico» may be `es_magico` in a script, or `magico`."""
    words = words_of(written)
    return words.replace(" ", "_"), _VERB.sub("", words).replace(" ", "_")


def script_words(scripts: Iterable[str]) -> set[str]:
    return {identifier(word) for script in scripts for word in WORD.findall(script)}
