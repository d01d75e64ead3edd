"""An outlet over SMTP."""

import base64
import re
import smtplib
import socket
import ssl

from fitzit import Messages, TransportError

from .. import limits
from ..settings import Settings
from .ends import Outlet, Rejected
from .link import Link

_ = Messages(__file__)

# These are about the account and not the message, whatever their code: Gmail's daily limit is a 550.
_ACCOUNT = re.compile(
    r"^(530|535|554 5\.2\.0)\b|\b5\.4\.5\b|(sending|daily|rate|hourly) (limit|quota)|"
    r"authenticat\w+ (is )?required|not authenticated|relay(ing)? (access )?denied|sender address rejected",
    re.IGNORECASE,
)


class SmtpLink(Link[smtplib.SMTP]):
    protocol = "SMTP"
    errors = (OSError, ValueError)

    def connect(self, context: ssl.SSLContext) -> smtplib.SMTP:
        host, port, timeout = self.server.host, self.server.port, limits.TIMEOUT_SECONDS
        # Left to itself, smtplib looks up this computer's name, which is slow and tells players what it is.
        own_name = "[127.0.0.1]"
        if self.server.security == "tls":
            return smtplib.SMTP_SSL(host, port, own_name, timeout=timeout, context=context)
        client = smtplib.SMTP(host, port, own_name, timeout=timeout)
        try:
            client.starttls(context=context)
        except BaseException:
            client.close()
            raise
        return client

    def log_in(self, client: smtplib.SMTP, user: str, password: str) -> None:
        client.ehlo_or_helo_if_needed()
        if not client.has_extn("auth"):
            return
        if self.settings.auth == "password" and (user + password).isascii():
            client.login(user, password)
            return
        # smtplib knows neither OAuth2 nor passwords with accents.
        oauth2 = self.settings.auth == "oauth2"
        proof = base64.b64encode(self.bearer(user, password) if oauth2 else self.plain(user, password)).decode()
        code, said = client.docmd("AUTH", f"{'XOAUTH2' if oauth2 else 'PLAIN'} {proof}")
        if code == 334:
            code, said = client.docmd("")
        if code != 235:
            raise smtplib.SMTPAuthenticationError(code, said)

    def hang_up(self, client: smtplib.SMTP) -> None:
        try:
            if isinstance(client.sock, socket.socket):
                client.sock.settimeout(2)
            client.quit()
        finally:
            client.close()


class SmtpOutlet(Outlet):
    def __init__(self, settings: Settings) -> None:
        self.link = SmtpLink(settings, settings.smtp)

    def deliver(self, name: str, address: str, data: bytes) -> None:
        self.link.use(lambda client: self._send(client, address, data))

    def try_sender(self, client: smtplib.SMTP) -> None:
        """Ask whether the account may send, without sending."""
        code, said = client.mail(self.link.settings.address)
        if code != 250:
            raise self._refusal(code, said, of_sender=True)
        client.rset()

    def _send(self, client: smtplib.SMTP, address: str, data: bytes) -> None:
        try:
            client.sendmail(self.link.settings.address, [address], data.replace(b"\n", b"\r\n"))
        except smtplib.SMTPRecipientsRefused as error:
            raise self._refusal(*error.recipients[address], of_sender=False) from None
        except smtplib.SMTPResponseException as error:
            of_sender = isinstance(error, smtplib.SMTPSenderRefused)
            raise self._refusal(error.smtp_code, error.smtp_error, of_sender=of_sender) from None

    def _refusal(self, code: int, said: bytes | str, *, of_sender: bool) -> Exception:
        cause = f"{code} {self.link.quoted(said)}"
        if code == 421:
            return smtplib.SMTPServerDisconnected(cause)
        if not (of_sender or _ACCOUNT.search(cause)):
            return Rejected(cause, permanent=code >= 500)
        self.link.drop()  # The token may have expired.
        message = _(
            "It takes no mail from {address} just now ({cause}). Check «address», and the account's daily limit.",
            address=self.link.settings.address, cause=cause,
        )  # fmt: skip
        return TransportError(f"SMTP {self.link.server}: {message}")
