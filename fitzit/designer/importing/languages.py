"""Which language the cards are in, from their small words, their letters and their script."""

import re
import unicodedata
from collections import Counter
from typing import NamedTuple

from ...base.i18n import LANGUAGES, Messages, language
from .headers import words_of

_ = Messages(__file__)

UNKNOWN = "und"

_SHARED = "es de se en la que un una no con por para a o y al su lo le si"
_WORDS = {
    "es": f"{_SHARED} el los las del tiene puede puedes está esta hace suele muy más hay lleva sirve cabe vive son "
    "da pesa mide huele sabe va usa come vuela flota brilla salta",
    "en": "it it's is has the of you can in made makes with your a an and or to on at for than not are be has found "
    "used",
    "fr": "c'est est ça il elle on peut les des du dans une sur avec pour très plus pas fait être ne qu'un qu'une "
    "au aux et ou sert sent de se en la que un a le",
    "pt": "é tem pode feito feita não muito em na nas nos dos das um uma com ao faz fica mais serve costuma são do "
    "da cheira você de se que a o para por no está cabe vive como",
    "it": "è ha può fatto fatta di il gli della dello nel nella non molto più che per fa trova serve sta ci sono ed "
    "uno in si la un una con a al del lo le",
    "de": "ist hat kann aus der die das ein eine einen einem man nicht sehr und oder mit im zum zur macht wird sich "
    "für passt auf als es in",
    "ca": "és té pot fet feta amb els les dels molt més fa serveix viu cap per i hi pel d'un d'una l'aigua gaire es "
    "de en la que un una no a al el del",
    "gl": "é ten pode feito feita moi unha cun cunha nun nunha non máis fai adoita ser de se en que un no con a o está",
    "nl": "het een heeft kan niet zeer erg voor wordt maakt gemaakt zijn je van is in de en",
    "eu": "da du ditu dago daiteke eta ez oso bat dauka egiten egina",
}
_KNOWN = {code: frozenset(words.split()) for code, words in _WORDS.items()}
# Spanish or English words too, so they count for another language only beside a word that is its alone.
_DOUBTFUL = (
    "on plus sent pour pas do da dos das nos em serve pode ha di non per uno die hat man als pot cap i hi fa "
    "té ten ser van je sur les com fet bat der ed au et est mit im"
)
_NOT_TELLING = _KNOWN["es"] | _KNOWN["en"] | set(_DOUBTFUL.split())
_LETTERS = {"pt": "ãõ", "fr": "œêâîûëù", "de": "ßäö", "it": "ì", "ca": "ŀ", "es": "ñ¿¡íóú"}
_OWN_LETTERS = frozenset("áéíóúüñºª")
_SCRIPTS = {"GREEK": "el", "HEBREW": "he", "ARABIC": "ar", "HIRAGANA": "ja", "KATAKANA": "ja", "HANGUL": "ko"}
_SCRIPTS |= {"THAI": "th", "CJK": "zh", "DEVANAGARI": "hi", "CYRILLIC": "ru"}
_LANGUAGE_NAME = re.compile(
    r"es|en|fr|pt|de|it|ca|espa[nñ]ol|castellano|spanish|ingles|english|frances|french|francais|portugues|portuguese"
    r"|italiano|italian|aleman|german|deutsch|catalan|catala|valenciano|gallego|galego|euskera|original"
)


class Guess(NamedTuple):
    """It is `sure` if most of the texts show their language."""

    code: str
    sure: bool


def names_a_language(heading: str) -> bool:
    return _LANGUAGE_NAME.fullmatch(words_of(heading)) is not None


def guess_language(texts: list[str]) -> Guess:
    """Spanish or English unless a third of the texts say otherwise, and the user's own if none says anything."""
    texts = [text.lower().replace("’", "'") for text in texts[:200]]
    scores = [_scores(text) for text in texts]
    total = sum(scores, Counter[str]())
    own = max(LANGUAGES, key=lambda code: (total[code], code == language()))
    best = max((code for code in _KNOWN if code not in LANGUAGES), key=total.__getitem__)
    scored = [
        (text, score[best], max(score[code] for code in LANGUAGES)) for text, score in zip(texts, scores, strict=True)
    ]
    worded = [text for text, foreign, known in scored if foreign > known]
    lettered = [text for text, _foreign, known in scored if _has_other_letters(text, known)]
    if texts and len({*worded, *lettered}) >= max(min(2, len(texts)), len(set(texts)) / 3):
        if script := _script("".join(lettered)):
            return Guess(script, True)
        if total[best] > total[own] and any(_telling(text) & _KNOWN[best] for text in worded):
            return Guess(best, True)
        if total[own] < len(texts) / 2 and len(lettered) > max(2, len(texts) / 3):
            return Guess(UNKNOWN, True)
    other = next(code for code in LANGUAGES if code != own)
    return Guess(own, sum(score[own] > score[other] for score in scores) > len(texts) / 2)


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+(?:'[^\W\d_]+)?", text)


def _telling(text: str) -> set[str]:
    return set(_words(text)) - _NOT_TELLING


def _scores(text: str) -> Counter[str]:
    words = _words(text)
    score = Counter({code: sum(word in known for word in words) for code, known in _KNOWN.items()})
    return score + Counter(code for code, letters in _LETTERS.items() if any(sign in text for sign in letters))


def _has_other_letters(text: str, known: int) -> bool:
    """Whether it has letters that neither language uses, which a borrowed word beside `known` ones may explain."""
    letters = [sign for sign in text if sign.isalpha()]
    strange = [sign for sign in letters if not sign.isascii() and sign not in _OWN_LETTERS]
    return bool(strange) and (known == 0 or len(strange) > len(letters) / 2)


def _script(text: str) -> str | None:
    """The usual language of a script other than Latin, if most letters are in one."""
    scripts = Counter(unicodedata.name(sign, "?").split()[0] for sign in text if sign.isalpha())
    if scripts["LATIN"] * 2 >= scripts.total():
        return None
    if scripts["HIRAGANA"] or scripts["KATAKANA"]:
        return "ja"
    return "uk" if re.search("[іїєґ]", text) else _SCRIPTS.get(scripts.most_common(1)[0][0], UNKNOWN)


def foreign_note(code: str) -> str:
    return _(
        "The cards seem to be in neither Spanish nor English (language: {code}; --lang changes it). They can be "
        "played and printed, but the referee and the bots know objects only by their Spanish and English names, "
        "and judge a card only by its examples or its script. Let the players vote.",
        code=code,
    )
