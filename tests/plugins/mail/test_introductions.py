"""The header of a quoted message, in any language, and the player's own lines that look like one."""

import html
import textwrap

import pytest

from fitzit_plugins.mail.reading.markup import as_text
from fitzit_plugins.mail.reading.quotes import own_lines
from fitzit_plugins.mail.reading.replies import read_reply

OURS = "[fitzit 7/52] Escribe tu jugada encima de esta línea.\n\npasar\n\n[/fitzit]\n"
GAME, ANA = "FitzIt <games@example.org>", "Ana Pérez <ana@example.org>"
SUBJECT = "[te toca 7/52] FitzIt la partida de los domingos, Ana #0123456789abcdef0123"
BLOCKS = {
    "de": "Von: {who}\nGesendet: Dienstag, 3. März 2026 10:12\nAn: Hugo\nBetreff: {subject}",
    "de, names alone": "Von: {name}\nGesendet: Dienstag, 3. März 2026 10:12\nAn: Hugo\nBetreff: {subject}",
    "de, title": "-----Ursprüngliche Nachricht-----\nVon: {who}\nGesendet: Dienstag\nAn: Hugo\nBetreff: {subject}",
    "fr": "De : {who}\nEnvoyé : mardi 3 mars 2026 10:12\nÀ : Hugo <hugo@example.org>\nObjet : {subject}",
    "it, bold": "*Da:* {who}\n*Inviato:* martedì 3 marzo 2026 10:12\n*A:* Hugo\n*Oggetto:* {subject}",
    "ca, spaced": "De: {who}\n\nEnviat el: dimarts, 3 de març de 2026 10:12\n\nPer a: Hugo\n\nTema: {subject}",
    "nl, apple": "Van: {who}\nOnderwerp: {subject}\nDatum: 3 maart 2026 om 10:12:00 CET",
    "ru": "От: {who}\nОтправлено: 3 марта 2026 г. 10:12\nКому: Hugo\nТема: {subject}",
    "zh": "发件人：{who}\n发送时间：2026年3月3日 10:12\n收件人：Hugo\n主题：{subject}",
    "hi": "प्रेषक: {who}\nभेजा गया: 3 मार्च 2026 10:12\nप्रति: Hugo\nविषय: {subject}",
    "es": "De: {who}\nEnviado el: martes, 3 de marzo de 2026 10:12\nPara: Hugo\nAsunto: {subject}",
}
SENTENCES = {
    "it": "Il giorno 3 mar 2026, alle 10:12, {who} ha scritto:",
    "de, gmail": "Am Di., 3. März 2026 um 10:12 Uhr schrieb {who}:",
    "de, thunderbird": "Am 03.03.26 um 10:12 schrieb {name}:",
    "de, phone": "{who} schrieb am Di., 3. März 2026, 10:12:",
    "fr": "Le mar. 3 mars 2026 à 10:12, {who} a écrit :",
    "eu": "{who} igorleak hau idatzi zuen (2026 mar. 3(a), ar. (10:12)):",
    "pl": "W dniu 3.03.2026 o 10:12, {name} pisze:",
    "fi": "ti 3.3.2026 klo 10.12 {who} kirjoitti:",
    "tr": "{who}, 3 Mar 2026 Sal, 10:12 tarihinde şunu yazdı:",
    "ru": "вт, 3 мар. 2026 г. в 10:12, {who}:",
    "ja": "2026年3月3日(火) 10:12 {who}:",
    "zh": "{who} 于2026年3月3日周二 10:12写道：",
    "ar": "في الثلاثاء، ٣ مارس ٢٠٢٦ في ١٠:١٢ ص تمت كتابة ما يلي بواسطة {who}:",
    "no date": "{who} napisał(a):",
    "samsung": "-------- Messaggio originale --------Da: {who} Data: 03/03/26 10:12 Oggetto: {subject}",
}
HEADERS = BLOCKS | {f"{name}, sentence": text for name, text in SENTENCES.items()}
OWN = [
    "vale",
    "👍",
    "la 2 no pega",
    "El 2 no pega",
    "Objeto: taza\nCartas: a, b",
    "Cartas: a, b\nCon: 1\nDirección: fila\nObjeto: Taza",
    "Objeto: Calendario de 2026\nHora: 10:12\nCartas: a",
    "pongo a con la 1 a las 10: reloj",
    "pongo a con la 1 a las 10:30:\nreloj",
    "pongo a con la 1 un calendario de 2026",
    "El 3/3/2026 a las 10:12 juego esto:\npaso",
    "decir: escríbeme a ana@example.org\ndecir: me gusta fitzit",
    "decir: esto es lo que Hugo escribió:\npaso",
    "--- mi jugada ---\npaso",
    "Para: Hugo\npaso",
]
each_header = pytest.mark.parametrize("header", HEADERS.values(), ids=HEADERS)


def written(header, who, width=200):
    subject = SUBJECT if who == GAME else f"AW: {SUBJECT}"
    text = header.format(who=who, name=who.partition(" <")[0], subject=subject)
    if header.startswith("--------"):
        return text
    return "\n".join(textwrap.fill(line, width, break_on_hyphens=False) for line in text.split("\n"))


def page(text):
    return "".join(f"<div>{html.escape(line)}</div>" for line in text.split("\n"))


def typed(text):
    """The writer's lines, which are the same in plain text and in HTML."""
    plain, marked_up = (list(filter(None, own_lines(one).lines)) for one in (text, as_text(page(text))))
    assert plain == marked_up
    return plain


def moves(body, kind="text/plain"):
    return read_reply(f"Content-Type: {kind}\n\n{body}".encode(), ["Ana"], ["Ana", "Hugo"]).lines


@each_header
@pytest.mark.parametrize("width", [50, 60, 72, 200])
@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_only_what_is_above_an_earlier_message_is_read(header, width, gap):
    earlier = f"{written(header, ANA, width)}{gap}abandonar\n\n{written(header, GAME, width)}{gap}{OURS}"
    for own in OWN:
        assert typed(f"{own}{gap}{earlier}") == own.split("\n")


@each_header
def test_an_earlier_message_needs_no_mark_below_it_to_be_left_out(header):
    assert moves(f"aceptar\n\n{written(header, GAME)}\n\nabandonar") == ("aceptar",)
    assert moves(f"{written(header, ANA)}\n\nabandonar\n\n{OURS}") == ()


@pytest.mark.parametrize("own", OWN)
def test_a_players_own_lines_are_no_header(own):
    assert typed(f"{own}\naceptar") == [*own.split("\n"), "aceptar"]


@each_header
@pytest.mark.parametrize("width", [60, 200])
@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize("own", ["vale", "decir: hola\npaso", "Objeto: taza\nCartas: a, b"])
def test_what_is_typed_between_the_header_and_the_mark_is_read(header, width, gap, own):
    for quote in (OURS, textwrap.indent(OURS, "> ")):
        assert typed(f"{written(header, GAME, width)}{gap}{own}{gap}{quote}") == own.split("\n")


def test_so_is_a_move_on_the_line_of_the_mark():
    assert moves(f"{written(BLOCKS['es'], GAME)}\n\naceptar{OURS}") == ("aceptar",)


@pytest.mark.parametrize(("who", "read"), [(GAME, ("aceptar",)), (ANA, ())])
def test_under_outlooks_own_block(who, read):
    block = html.escape(written(BLOCKS["de"], who)).replace("\n", "<br>")
    body = f'<p>Obtener Outlook para Android</p><hr><div id="divRplyFwdMsg">{block}</div><p>aceptar</p>{page(OURS)}'
    assert moves(body, "text/html") == read


@each_header
def test_a_move_under_the_end_of_a_bare_copy_is_read(header):
    assert moves(f"Hola\n\n{written(header, GAME)}\n\n{OURS}\naceptar") == ("aceptar",)


@pytest.mark.parametrize(
    "tail",
    [
        f"    Am Dienstag, 3. März 2026 um 10:12:11 MEZ hat {ANA} Folgendes geschrieben:  ",
        written(SENTENCES["samsung"], ANA),
    ],
)
def test_a_header_that_a_phone_runs_on_is_no_part_of_the_move(tail):
    assert moves(f"jugar a 1 fila: taza{tail}\nabandonar") == ("jugar a 1 fila: taza",)


@pytest.mark.parametrize("first", ["vale", "la 2 no pega", "pongo la a y la c con la 1: una taza de café"])
def test_a_space_that_a_phone_leaves_joins_no_lines(first):
    assert moves(f"decir: {first} \npasar", "text/plain; format=flowed") == (f"decir: {first}", "pasar")
    assert moves(f"{first} \npasar", "text/plain; format=flowed")[-1] == "pasar"


@pytest.mark.parametrize("break_", ["<\nana@example.org> ", "<ana@example.org\n> ", "<ana@example.org>\n"])
def test_a_header_wrapped_at_its_address(break_):
    assert moves(f"aceptar\nOp di 3 mrt 2026 om 10:12 heeft Ana {break_}gezegd:\nabandonar") == ("aceptar",)
