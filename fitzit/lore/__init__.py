"""What the game knows about objects, and the scripts that say which of them a card fits."""

from .checking import check_lore
from .faults import Fault
from .grammar import Grammar, fold_each, grammar_of, singulars, split_words
from .labels import Labels
from .lore import Lore, load_lore
from .nodes import Finding
from .phrases import Modifier, Phrase
from .script import ScriptError, check_script
from .things import Thing
from .verdicts import Fit, Verdict
from .vocabulary import Scale, Trait, Vocabulary, load_vocabulary

__all__ = [
    "Fault",
    "Finding",
    "Fit",
    "Grammar",
    "Labels",
    "Lore",
    "Modifier",
    "Phrase",
    "Scale",
    "ScriptError",
    "Thing",
    "Trait",
    "Verdict",
    "Vocabulary",
    "check_lore",
    "check_script",
    "fold_each",
    "grammar_of",
    "load_lore",
    "load_vocabulary",
    "singulars",
    "split_words",
]
