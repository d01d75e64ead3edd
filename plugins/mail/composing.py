"""Writing one player's message."""

import re
from email.charset import QP, Charset
from email.message import Message
from email.mime.multipart import MIMEMultipart
from email.mime.nonmultipart import MIMENonMultipart
from email.utils import formataddr, formatdate
from itertools import repeat
from typing import NamedTuple
from urllib.parse import quote

from fitzit import Desk, Messages, Notice, Screen, Seat, View, clean, language
from fitzit.drawing import tag

from . import marks
from .ledger import Thread

_ = Messages(__file__)

_SAFE_ID = re.compile(r"<[!-;=?-~]{1,250}>")


class Envelope(NamedTuple):
    sender_name: str
    sender: str
    recipient: str
    message_id: str


def compose(desk: Desk, seat: Seat, view: View, notice: Notice, envelope: Envelope, thread: Thread) -> bytes:
    text, page = (
        marks.defused(desk.render(view, Screen(kind, title=desk.title, medium="email", notice=notice)))
        for kind in ("text", "html")
    )
    opening = marks.opening(view.moment)
    if view.phase != "over":
        opening += " " + _("Write your move above this line.")
    label = _("your move") if view.asked else _("the end") if view.phase == "over" else _("turn")
    topic = _header_text(f"{desk.title[:40]}, {seat.name}")
    # What a button sends has no reply headers, so its subject alone says whose move it is, and for when.
    page = _addressed(page, envelope.sender, "Re: " + marks.subject(seat.secret, view.moment, label, topic))
    parents = [one for one in dict.fromkeys((thread.first, thread.latest, thread.reply)) if _SAFE_ID.fullmatch(one)]
    message = automatic_message(
        envelope,
        marks.subject(seat.secret, view.moment, label, _encoded(topic)),
        plain=f"{opening}\n\n{text}\n{marks.CLOSING}\n",
        html=_between(opening, page),
    )
    if parents:
        message["In-Reply-To"] = parents[-1]
        message["References"] = " ".join(parents)
    if notice.receipts:
        message.replace_header("Auto-Submitted", "auto-replied")
    message["Content-Language"] = language()
    return as_bytes(message)


def automatic_message(envelope: Envelope, subject: str, **bodies: str) -> Message:
    """A message that other machines are asked not to answer (RFC 3834). `subject` is ASCII; `bodies` go by subtype."""
    message = MIMEMultipart("alternative")
    message["From"] = formataddr((_header_text(envelope.sender_name), envelope.sender))
    message["To"] = envelope.recipient
    message["Subject"] = subject
    message["Date"] = formatdate(localtime=True)
    message["Message-ID"] = envelope.message_id
    message["Auto-Submitted"] = "auto-generated"
    message["X-Auto-Response-Suppress"] = "OOF, AutoReply"
    charset = Charset("utf-8")
    charset.body_encoding = QP
    for subtype, body in bodies.items():
        part = MIMENonMultipart("text", subtype)
        part.set_payload(body, charset)
        message.attach(part)
    return message


def as_bytes(message: Message) -> bytes:
    """Headers are left unfolded, since some programs lose a Message-ID or a secret that is folded."""
    return message.as_bytes(policy=message.policy.clone(max_line_length=998))


def _header_text(text: str) -> str:
    """The text on one line, with nothing that a mail reader would decode as an encoded word."""
    return clean(text).replace("=?", "= ?")


def _encoded(text: str) -> str:
    """The text encoded for a header, if it is not ASCII. The rest of a subject stays plain, in case this is mangled."""
    if text.isascii():
        return text
    return " ".join(filter(None, Charset("utf-8").header_encode_lines(text, repeat(60))))


def _addressed(page: str, address: str, subject: str) -> str:
    """The page with its buttons completed (RFC 6068). A renderer gives only their bodies, and never sees the secret."""
    link = f"mailto:{quote(address, safe='@')}?subject={quote(subject, safe='')}"
    return page.replace(' href="mailto:?body=', f' href="{link}&amp;body=')


def _between(opening: str, page: str) -> str:
    """The page with a mark at each end of its body."""
    style = "margin:6px 12px;color:#5b6053;font-size:12px"
    top, bottom = (tag("p", mark, style=style) for mark in (opening, marks.CLOSING))
    body = re.search(r"<body[^>]*>", page)
    start, end = body.end() if body else 0, page.rfind("</body>") if "</body>" in page else len(page)
    return page[:start] + top + page[start:end] + bottom + page[end:]
