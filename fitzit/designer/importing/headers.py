"""The names that people give their columns."""

import re
from functools import lru_cache
from itertools import pairwise

from ...base.text import fold
from ...packs import KINDS, kind_key
from .table import Row

# Earlier names win: beside «Descripción», a column «Carta» is likely a number or a title.
_RANKED = {
    "text": (
        "texto text texte testo",
        "descripcion description descricao descrizione descripcio beschreibung",
        "frase phrase enunciado caracteristica pista clue",
        "carta card tarjeta carte karte",
        "adjetivo adjective adjectif aggettivo adjektiv adjectiu cualidad palabra word termino term anverso front",
    ),
    "id": ("id identificador identifier clave codigo code",),
    "kind": (
        "kind tipo type categoria category categorie kategorie tipus typ clase",
        "tema theme topic thema",
        "grupo group familia family seccion section bloque apartado palo suit",
    ),
    "when": ("when guion script condicion condition",),
    "copies": (
        "copies copia copy cantidad quantity ejemplares",
        "qty count duplication duplicate duplicado amount cant cdad ctd uds unidades veces times repeticion repeat "
        "repetition quantite quantidade quantita quantitat anzahl",
    ),
    "picture": ("imagen image picture foto photo dibujo ilustracion illustration img art artwork",),
    "icon": ("icono icon emoji simbolo symbol",),
    "colour": ("color colour",),
}
_NAMES = {
    name: (field, rank)
    for field, ranks in _RANKED.items()
    for rank, names in enumerate(ranks)
    for name in names.split()
}
_FITS = r"(encajan?|caben?|valen?|cumplen?|sirven?|fits?|fitting|match(es)?)"
_THAT = r"((ejemplos?|objetos?|cosas|examples?|objects?|things|lo) )?((que|that|which|what|de|of) )?"
_PATTERNS = {
    "fits": rf"{_THAT}((si|do|does) )?{_FITS}|(ejemplos?|examples?)( (si|yes|positivos?))?|positive examples?",
    "does_not_fit": rf"{_THAT}(no|not|non|(does|do) ?n[o ]?t) {_FITS}|contra ?ejemplos?|misfits?"
    r"|(counter|non|negative) ?examples?|(ejemplos?|examples?) (no|negativos?)",
    "copies": r"(numero|number|num|n o|no?|cantidad) ((de|of) )?(cartas|cards|tarjetas|copias|copies|veces)"
    r"|cuant[ao]s( copias| cartas)?|how many( copies| cards)?",
    "colour": r"colou?r (del?|of( the)?) (tipo|kind|fondo)|(kind|background) colou?r",
}
# Columns that stand beside the cards, and never hold them.
_ASIDE = re.compile(
    r"(sinonimo|synonym|antonimo|antonym|contrario|opposite|definicion|definition|significado|meaning|traduccion"
    r"|translation|reverso|back|nivel|level|dificultad|difficulty|nota|note|comentario|comment|observacion|autora?"
    r"|author|alumn[oa]|student|pupil|fecha|date|curso|etiqueta|tag|revisad[ao]|checked|reviewed|impres[ao]|printed"
    r"|hech[ao]|done|ok|aprobad[ao]|approved|incluir|include)(s|es)?"
)
TEXT_HEADER = _NAMES["text"]
SEARCHED_ROWS = 30


def words_of(cell: str) -> str:
    """A header without its case, accents, signs, or a remark in brackets."""
    return " ".join(re.findall(r"[^\W_]+", re.sub(r"\(.*\)", "", fold(cell[:200]))))


@lru_cache(maxsize=1024)
def meaning(cell: str) -> tuple[str, int] | None:
    """The field that a header names, and its rank among that field's names."""
    whole = words_of(cell)
    name = re.sub(r"^(cards?|numero de|n de|no de) | (de (las? )?|of (the )?)?(cartas?|cards?|tarjetas?)$", "", whole)
    if field := next(
        (field for field, pattern in _PATTERNS.items() if re.fullmatch(rf"({pattern})( ?\d+)?", whole)), None
    ):
        return field, 0
    return _NAMES.get(name) or _NAMES.get(name.removesuffix("s")) or _NAMES.get(name.removesuffix("es"))


def field_of(cell: str) -> str | None:
    return found[0] if (found := meaning(cell)) else None


def is_aside(cell: str) -> bool:
    return _ASIDE.fullmatch(words_of(cell)) is not None


def named_columns(header: Row) -> dict[str, list[int]]:
    """The columns that each field could have, the likeliest first."""
    named: dict[str, list[int]] = {}
    for (field, _rank), column in sorted(
        (found, at) for at, cell in enumerate(header.cells) if (found := meaning(cell))
    ):
        named.setdefault(field, []).append(column)
    words = [words_of(cell) for cell in header.cells]
    for left, pair in enumerate(pairwise(words)):
        # «Sí» and «No» head examples only as a pair: alone, «No» is a number.
        if set(pair) in ({"si", "no"}, {"yes", "no"}):
            named = {"fits": [left + 1 - pair.index("no")], "does_not_fit": [left + pair.index("no")]} | named
    return named


def numbered_texts(header: Row) -> list[int]:
    """The columns «Carta 1», «Carta 2» and so on, if there are several."""
    ordinal = r"\b(\d+ ?[ao]?|primera|segunda|tercera|cuarta|quinta|otra|first|second|third|fourth|fifth|another)\b"
    bare = [re.sub(rf"{ordinal}|\d+$", "", words_of(cell)) for cell in header.cells]
    columns = [at for at, name in enumerate(bare) if field_of(name) == "text"]
    columns = [at for at in columns if bare[at].strip() == bare[columns[-1]].strip()]
    return columns if len({header.cells[at] for at in columns}) > 1 else []


def fields(row: Row) -> set[str]:
    # «Color» is a kind of card as often as it is a header.
    return (set(named_columns(row)) - {"colour"}) | ({"text"} if numbered_texts(row) else set())


def find_header(rows: list[Row]) -> Row | None:
    """The row near the top that best reads as a header. A title such as «Cartas» loses to a real one below it."""
    top = rows[:SEARCHED_ROWS]
    candidates = [row for at, row in enumerate(top) if _may_be_header(row, top[:at], top[at + 1 :])]
    return max(candidates, key=_merit, default=None)


def _may_be_header(row: Row, above: list[Row], below: list[Row]) -> bool:
    named = fields(row)
    if len(named) > 1:
        return True
    if len(row.filled) == 1:
        found = meaning(row.filled[0])
        is_title = found != TEXT_HEADER and sum(len(other.filled) > 1 for other in below) > len(below) / 2
        # «Palabra» or «Front» may be a card, further down.
        return named == {"text"} and len(above) < (5 if found and found[1] < 4 else 1) and not is_title
    # One word proves little in the middle of a table: «cantidad» is a kind of card, too.
    if "text" in named:
        return sum(len(other.filled) >= len(row.filled) for other in above) < 3
    is_data = any(" " in cell for cell in row.cells) and any(kind_key(cell) in KINDS for cell in row.cells)
    repeats = any(cell == other.cell(at) for other in below for at, cell in enumerate(row.cells) if meaning(cell))
    return bool(named) and not (is_data or repeats) and all(len(other.filled) < len(row.filled) for other in above)


def _merit(row: Row) -> tuple[int, int, int]:
    ranks = [found[1] for cell in row.cells if (found := meaning(cell))]
    return len(fields(row)), len(row.filled), -min(ranks, default=0)
