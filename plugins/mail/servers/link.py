"""A connection that is kept for every game, made again when it drops, and left alone while it fails."""

import base64
import re
import socket
import ssl
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Generic, TypeVar

from fitzit import FitzitError, Messages, TransportError, clean, describe_os_error

from .. import limits
from ..settings import Server, Settings, password_of

_ = Messages(__file__)
Client = TypeVar("Client")
T = TypeVar("T")


class Dropped(TransportError):
    """The server lets us in, and breaks off at one request."""


class Link(ABC, Generic[Client]):
    protocol: str
    #: What the network and the client library raise.
    errors: tuple[type[Exception], ...]

    def __init__(self, settings: Settings, server: Server) -> None:
        self.settings, self.server = settings, server
        #: Told of each step that succeeds.
        self.report: Callable[[str], None] = lambda step: None
        self._client: Client | None = None
        self._password = ""
        self._failures, self._not_before, self._fault = 0, 0.0, ""

    @abstractmethod
    def connect(self, context: ssl.SSLContext) -> Client:
        """Return only once the connection is encrypted."""

    @abstractmethod
    def log_in(self, client: Client, user: str, password: str) -> None: ...

    @abstractmethod
    def hang_up(self, client: Client) -> None: ...

    def prepare(self, client: Client) -> None:
        """Finish setting up a new connection, after the login."""

    def use(self, action: Callable[[Client], T], *, vital: bool = True) -> T:
        """Servers close idle connections, so a failure on an old one is tried again on a new one.

        Unless the action is `vital`, its failure is no reason to leave the server alone.
        """
        if self._client is not None:
            try:
                return action(self._client)
            except self.errors:
                self.drop()
        client = self._open()
        try:
            result = action(client)
        except self.errors as error:
            fault = self._worded(_("The connection broke off: {cause}", cause=self.quoted(error)))
            self.drop()
            if vital:
                self._back_off(fault)
            raise Dropped(fault) from None
        self._failures = 0
        return result

    def _back_off(self, fault: str) -> None:
        self._failures, self._fault = self._failures + 1, fault
        self._not_before = time.monotonic() + limits.wait_after(self._failures)

    def drop(self) -> None:
        client, self._client = self._client, None
        if client is not None:
            with suppress(*self.errors):
                self.hang_up(client)

    def quoted(self, said: object) -> str:
        """What a server or a library said. A server may repeat what it was sent, so the password is taken out."""
        parts = said.args if isinstance(said, Exception) and said.args else (said,)
        text = " ".join(part.decode(errors="replace") if isinstance(part, bytes) else str(part) for part in parts)
        if self._password:
            user = self.settings.user_at(self.server)
            raw = self._password.encode(errors="replace")
            sent = (raw, self.plain(user, self._password), self.bearer(user, self._password))
            escaped = self._password.replace("\\", "\\\\").replace('"', '\\"')
            for form in (*(base64.b64encode(one).decode() for one in sent), repr(raw)[2:-1], escaped, self._password):
                text = text.replace(form, "***")
        # IMAPClient words a refused login as Python would print its bytes.
        return clean(re.sub(r"^b(['\"])(.*)\1$", r"\2", text))[:300]

    @staticmethod
    def plain(user: str, password: str) -> bytes:
        return f"\0{user}\0{password}".encode(errors="replace")

    @staticmethod
    def bearer(user: str, token: str) -> bytes:
        return f"user={user}\1auth=Bearer {token}\1\1".encode(errors="replace")

    def _open(self) -> Client:
        if time.monotonic() < self._not_before:
            raise TransportError(self._fault)
        try:
            self._password = password_of(self.settings)
            with self._step(self._unreachable):
                client = self._client = self.connect(self._context())
            self.report(_("{server} answers, and its certificate is good.", server=self.server))
            with self._step(self._not_let_in):
                self.log_in(client, self.settings.user_at(self.server), self._password)
            self.report(_("It lets {user} in.", user=self.settings.user_at(self.server)))
            with self._step(self._no_folder):
                self.prepare(client)
        except FitzitError as error:
            self.drop()
            self._back_off(str(error))
            raise
        return client

    @contextmanager
    def _step(self, explain: Callable[[Exception], str]) -> Iterator[None]:
        try:
            yield
        except self.errors as error:
            raise TransportError(self._worded(explain(error))) from None

    def _worded(self, message: str) -> str:
        return f"{self.protocol} {self.server}: {message}"

    def _context(self) -> ssl.SSLContext:
        if not self.settings.ca_file:
            return ssl.create_default_context()
        path = Path(self.settings.home, Path(self.settings.ca_file).expanduser())
        try:
            return ssl.create_default_context(cafile=path)
        except OSError as error:
            cause = _("it holds no certificate") if isinstance(error, ssl.SSLError) else describe_os_error(error)
            raise TransportError(_("The ca_file {path} cannot be used: {cause}.", path=path, cause=cause)) from None

    def _unreachable(self, error: Exception) -> str:
        other = "starttls" if self.server.security == "tls" else "tls"
        if isinstance(error, ssl.SSLCertVerificationError):
            return _(
                "Its certificate cannot be trusted ({cause}), so the password was not sent. Check «host» and this "
                "computer's date; for a server of your own, set «ca_file».",
                cause=error.verify_message,
            )
        if isinstance(error, socket.gaierror | UnicodeError):
            return _("No server of that name was found. Check «host», and that this computer is online.")
        if isinstance(error, ConnectionRefusedError):
            return _("The connection was refused. Check «port», or try again later.")
        if isinstance(error, TimeoutError) or "timed out" in str(error):
            return _('It does not answer. Check «host» and «port», or try security = "{other}".', other=other)
        return _(
            'No encrypted connection could be made ({cause}), so the password was not sent. '
            'Check «port», or try security = "{other}".',
            cause=self.quoted(error), other=other,
        )  # fmt: skip

    def _not_let_in(self, error: Exception) -> str:
        cure = _("Check «user» and the password. Most providers want an app password, not the one for their website.")
        if self.settings.auth == "oauth2":
            cure = _("Check «user», and that the OAuth2 token is fresh and covers IMAP and SMTP.")
        return _("The login failed ({cause}).", cause=self.quoted(error)) + " " + cure

    def _no_folder(self, error: Exception) -> str:
        folder = self.server.folder
        return _(
            "The folder «{folder}» does not open ({cause}). Check «folder».", folder=folder, cause=self.quoted(error)
        )
