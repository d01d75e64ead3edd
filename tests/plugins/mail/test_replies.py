"""Reply shapes, written from the RFCs and from what mail programs are known to do."""

import base64
import quopri
import textwrap
from email.message import EmailMessage

import pytest

from fitzit import Moment, understand
from fitzit_plugins.mail import limits
from fitzit_plugins.mail.reading.replies import read_reply

PLAY = "jugar a 1 b fila: botella de champú"
LONG = (
    "argumentar: la mía es de metal porque la compré en una tienda de montaña y pesa bastante más que las de plástico"
)
OURS = "[fitzit 7/52] Escribe tu jugada encima de esta línea.\n\n- Para no hacer nada →\npasar\n\n[/fitzit]\n"
QUOTED = textwrap.indent(OURS, "> ", lambda line: True)
PAGE = "<p>[fitzit 7/52] Escribe tu jugada encima de esta línea.</p><p>pasar</p><p>[/fitzit]</p>"
NAMES = ("Ana", "Beto", "Paco", "Los Rojos")

INTRODUCTIONS = {
    "gmail es": "El lun, 5 ene 2026 a las 10:02, FitzIt (<games@example.org>) escribió:",
    "gmail es wrapped": "El lun, 5 ene 2026 a las 10:02, FitzIt (<games@example.org>)\nescribió:",
    "gmail en wrapped": "On Mon, Jan 5, 2026 at 10:02 AM FitzIt <\ngames@example.org> wrote:",
    "apple": "El 5 ene 2026, a las 10:02, FitzIt <games@example.org> escribió:",
    "yahoo": "   On Monday, January 5, 2026 at 10:02:11 AM GMT+1, FitzIt <games@example.org> wrote:  ",
    "thunderbird": "El 5/1/26 a las 10:02, FitzIt escribió:",
    "bare": "Ana wrote:",
    "android": "---- FitzIt escribió ----",
    "dated": "2026-01-05 10:02 GMT+01:00 FitzIt <games@example.org>:",
    "outlook en": "________\nFrom: FitzIt <games@example.org>\nSent: Monday\nTo: Ana\nSubject: [turn 7/52] FitzIt",
    "outlook es": "De: FitzIt\nEnviado el: lunes\nPara: Ana\nAsunto: [turno 7/52] FitzIt amigos,\nAna #0123",
    "outlook bold": "*De:* FitzIt\n*Enviado:* lunes\n*Asunto:* FitzIt",
    "outlook old": "-----Original Message-----\nFrom: FitzIt\nSent: Monday",
    "samsung": "-------- Mensaje original --------\nDe: FitzIt <games@example.org>\nFecha: 5/1/26",
}


def raw(body, kind="text/plain; charset=utf-8", more=""):
    return f"Content-Type: {kind}\n{more}\n".encode() + (body if isinstance(body, bytes) else body.encode())


def typed(data):
    return list(read_reply(data if isinstance(data, bytes) else raw(data), ["Ana"], NAMES).lines)


def lines(data):
    """What was typed, less the chat."""
    return [line for line in typed(data) if understand(line, names=NAMES).kind != "talk" or line.startswith("#")]


def both(plain, html):
    message = EmailMessage()
    message.set_content(plain)
    message.add_alternative(html, subtype="html")
    return message.as_bytes()


@pytest.mark.parametrize("introduction", INTRODUCTIONS.values(), ids=INTRODUCTIONS)
class TestEachProgram:
    @pytest.mark.parametrize("quote", [QUOTED, OURS], ids=["marked", "unmarked"])
    def test_above_and_below_the_quote(self, introduction, quote):
        assert lines(f"Hola:\n\n{PLAY}\n\nUn saludo,\nAna\n\n{introduction}\n\n{quote}") == [PLAY]
        assert lines(f"{introduction}\n\n{quote}\n{PLAY}\n") == [PLAY]
        assert lines(f"{introduction}\n{quote}{PLAY}\n") == [PLAY]

    def test_with_no_gap_before_the_quote(self, introduction):
        assert lines(f"{PLAY}\n{introduction}\n{QUOTED}") == [PLAY]

    @pytest.mark.parametrize("gap", ["\n", "\n\n"])
    def test_ones_own_earlier_move_is_none(self, introduction, gap):
        assert lines(f"¿Te llegó?\n\n{introduction}{gap}abandonar\n\n{introduction}\n{OURS}\nconfiar") == []
        assert lines(f"¿Te llegó?\n\n{introduction}\n\n{introduction}{gap}{OURS}\nabandonar") == []
        assert lines(f"aceptar\n\n{introduction}{gap}{OURS}\nabandonar") == ["aceptar"]
        assert lines(f"aceptar\n\n{introduction}{gap}> abandonar\n>\n>> pasar\n") == ["aceptar"]


@pytest.mark.parametrize(
    "html",
    [
        f'<div dir="ltr">{PLAY}</div><br><div class="gmail_quote"><div class="gmail_attr">El lun, 5 ene 2026, FitzIt '
        f'escribió:<br></div><blockquote class="gmail_quote"><div>abandonar</div>{PAGE}</blockquote></div>',
        f'<div class="gmail_quote">On Mon, 5 Jan, X wrote:<blockquote>{PAGE}</blockquote><div>{PLAY}</div></div>',
        f'<div>{PLAY}</div><hr><div id="divRplyFwdMsg"><b>Von:</b> Ana</div><div>abandonar</div>{PAGE}',
        "<head><style>p{}\npasar</style><!--[if mso]><xml>pasar</xml><![endif]--></head>"
        "<p class=MsoNormal>jugar a 1\n"
        f"b fila: <span>botella&nbsp;de champ&uacute;</span><o:p></o:p></p><p><b>De:</b> X<br><b>Para:</b> Y</p>{PAGE}",
        f'{PLAY}<br><br><div>Enviado desde mi iPhone</div><blockquote type="cite">abandonar</blockquote>',
        f'<div>{PLAY}</div><div id="yahoo_quoted_1" class="ydp1yahoo_quoted"><div><div>abandonar</div></div></div>',
        f'<div class="moz-cite-prefix">El 5/1/26, X escribió:</div>'
        f'<blockquote type="cite">{PAGE}</blockquote><p>{PLAY}',
        f"<pre>hola\n{PLAY}\n\n&gt; pasar</pre>",
        f"<p><s>pasar</s></p><![bad[<p>{PLAY}</p>",
    ],
)
def test_html_alone(html):
    assert lines(raw(html, "text/html; charset=utf-8")) == [PLAY]


def test_html_mends_a_plain_part_that_was_run_together_or_left_empty():
    html = f"<div>{PLAY}</div><div>dar 1 a Beto</div><blockquote>{PAGE}</blockquote>"
    assert lines(both(f"{PLAY}dar 1 a Beto    El lunes, 5 de enero, X escribió:", html)) == [PLAY, "dar 1 a Beto"]
    assert lines(both("", html)) == [PLAY, "dar 1 a Beto"]


def test_html_that_quotes_in_an_unknown_way_gives_way_to_the_plain_part():
    assert lines(both("¿Llegó?\n\n> abandonar\n", '<p>¿Llegó?</p><div class="q">abandonar</div>')) == []


@pytest.mark.parametrize(
    "data",
    [
        raw(base64.encodebytes(PLAY.encode()), more="Content-Transfer-Encoding: base64\n"),
        raw(quopri.encodestring(PLAY.encode()), more="Content-Transfer-Encoding: quoted-printable\n"),
        raw(PLAY.encode("cp1252")),
        raw(PLAY.encode("latin-1"), "text/plain; charset=us-ascii"),
        raw(PLAY, "text/plain; charset=iso-8859-1"),
        raw(PLAY, "text/plain; charset=utf-16"),
        raw(PLAY, "text/plain; charset=klingon"),
        raw(PLAY.encode("mac-roman"), "text/plain; charset=macintosh"),
        raw(base64.encodebytes(PLAY.encode("utf-16")), more="Content-Transfer-Encoding: base64\n"),
        raw(PLAY.replace(" ", "\xa0").replace("ú", "u\u0301") + "\n").replace(b"\n", b"\r\n"),
        raw("\ufeff" + PLAY),
    ],
)
def test_encodings(data):
    assert lines(data) == [PLAY]


@pytest.mark.parametrize("width", [50, 60, 72, 76, 78])
def test_a_wrapped_move_is_joined(width):
    play = "jugar a 1 b fila: máquina de coser antigua de hierro con pedal y mueble tallado que hay en Buenos Aires"
    typed = [play, "dar 1 a Beto", LONG]
    assert lines("\n".join(textwrap.fill(line, width) for line in typed) + "\nAna\n") == typed


def test_flowed_text():
    flowed = " \n".join(textwrap.wrap(LONG, 30))
    assert lines(raw(f"{flowed}\nconfiar \npasar\n-- \nceder", "text/plain; format=flowed")) == [
        LONG,
        "confiar",
        "pasar",
    ]
    assert lines(raw("jugar a 1: para \nguas\n> uno \n> pasar", "text/plain; format=flowed; delsp=yes")) == [
        "jugar a 1: paraguas"
    ]


def test_the_tail_of_a_wrapped_line_is_no_move():
    prose = "Perdona el retraso, he estado fuera toda la semana pero no pienso"
    assert lines(f"{prose}\nabandonar.") == []
    assert lines(f"decir: {prose}\nabandonar") == [f"decir: {prose} abandonar"]
    assert lines(f"> - {prose} →\npasar\n> - otra\n\naceptar") == ["aceptar"]


def test_answers_between_quoted_lines():
    assert lines("> ¿aceptas?\naceptar\n> Tu mano\n\npasar\n\n> fin") == ["aceptar", "pasar"]


@pytest.mark.parametrize(
    "prose",
    [
        "Paso por tu casa",
        "Juego mañana",
        "Juego a las 5: no faltes",
        "Juego a las 5:30",
        "Dar a conocer nuestra empresa",
        "Doy clases los martes",
        "Pass me the link when you can",
        "Play later tonight",
        "Hola a todos",
        "Paco",
        "Enviado desde mi iPhone",
        "-- \nAna\npasar",
    ],
)
def test_prose_is_no_move(prose):
    assert lines(prose) == []
    assert lines(f"{prose.replace('-- ', '').replace('pasar', '')}\n\naceptar") == ["aceptar"]


@pytest.mark.parametrize(
    "after",
    ["Ana", "ana", "gracias", "Un abrazo", "Sent from my iPhone", "Saludos,\nSay no to plastic\nMesa", "--\nceder"],
)
def test_a_signature_is_not_joined_to_the_move(after):
    assert lines(f"{PLAY}\n{after}") == [PLAY]


@pytest.mark.parametrize(
    "slip",
    ["jugar a 1 fila", "jguar a 1 fila: taza", "jugar", "acepatr", "Acepto, gracias", "votar quizá", "descartar 3"],
)
def test_a_slip_is_passed_on_for_its_reason(slip):
    assert lines(f"Hola\n\n{slip}\n\nAna") == [slip]


def test_as_phones_type_it():
    assert lines("Aceptar.\nAna: Pasar\n# turno 7\nJugar a 1 fila:\ntaza") == [
        "Aceptar.", "Pasar", "# turno 7", "Jugar a 1 fila: taza",
    ]  # fmt: skip


def test_attachments_and_attached_messages_are_not_read():
    message, inner = EmailMessage(), EmailMessage()
    message.set_content("aceptar")
    inner.set_content("abandonar")
    message.add_attachment("pasar", filename="a.txt")
    message.add_attachment(inner, disposition="inline")
    assert lines(message.as_bytes()) == ["aceptar"]


def test_the_quote_tells_the_moment():
    assert read_reply(raw(f"pasar\n{QUOTED}")).moment == Moment(7, 52)


@pytest.mark.parametrize(
    "data",
    [
        raw("pasar\n" + "x" * limits.MESSAGE_BYTES),
        raw("pasar\n" + "x" * limits.TEXT_LENGTH),
        raw("pasar", "image/png"),
        raw("pasar", "multipart/mixed"),
        "".join(f"Content-Type: multipart/mixed; boundary={n}x\n\n--{n}x\n" for n in range(990)).encode(),
    ],
    ids=["huge", "long", "picture", "no boundary", "nested"],
)
def test_what_cannot_be_read_says_so(data):
    reply = read_reply(data)
    assert reply.problem
    assert reply.lines == ()


@pytest.mark.parametrize(
    "tail",
    [
        "    On Monday, January 5, 2026 at 10:02:11 AM GMT+1, FitzIt <games@example.org> wrote:  \n \n ",
        "    El lunes, 5 de enero de 2026, 10:02:11 CET, FitzIt <games@example.org> escribió:\n\n",
        "Enviado desde mi Galaxy\n-------- Mensaje original --------De: FitzIt <games@example.org> Fecha: 5/1/26 ",
        "-------- Original message --------From: FitzIt <games@example.org> Date: 1/5/26 ",
    ],
)
@pytest.mark.parametrize("move", ["jugar a 1 fila: taza", "descartar a"])
def test_what_a_phone_runs_on_after_the_move_is_no_part_of_it(move, tail):
    assert read_reply(f"Subject: Re\n\n{move}{tail}{OURS}".encode()).lines == (move,)
