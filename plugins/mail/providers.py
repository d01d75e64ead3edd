"""Writing a settings file, from a provider's published servers or from the host's own."""

import re
from importlib.resources import files
from typing import Literal

import msgspec
import tomli
import tomli_w
from msgspec import Struct

from fitzit import Messages, SetupError, clean

from .settings import FORMAT, Server, Settings

_ = Messages(__file__)

SCHEMA_FILE = "mail.schema.json"
_STARTTLS_PORTS = (25, 143, 587)


class Provider(Struct, frozen=True):
    domains: tuple[str, ...]
    imap: Server
    smtp: Server
    auth: Literal["password", "oauth2"] = "password"


def providers() -> dict[str, Provider]:
    text = files(__package__).joinpath("providers.toml").read_text(encoding="utf-8")
    return msgspec.convert(tomli.loads(text), dict[str, Provider])


def provider_of(address: str) -> str | None:
    return next((name for name, known in providers().items() if address.partition("@")[2] in known.domains), None)


def server_from(text: str, tls_port: int) -> Server:
    """`HOST`, `HOST:PORT`, or that with `:tls` or `:starttls` where the port does not tell."""
    found = re.fullmatch(r"([\w.-]+)(?::(\d{1,5}))?(?::(tls|starttls))?", text.strip().lower())
    if not found or not 0 < (port := int(found[2] or tls_port)) < 65536:
        raise SetupError(
            _("«{text}» is not a server. Write it as mail.example.org:{port}.", text=clean(text), port=tls_port)
        )
    starts_plain = found[3] == "starttls" or (not found[3] and port in _STARTTLS_PORTS)
    return Server(found[1], port, "starttls" if starts_plain else "tls")


def settings_text(settings: Settings) -> str:
    def lines(**values: object) -> str:
        return tomli_w.dumps({key: value for key, value in values.items() if value})

    source = {"password_command": settings.password_command} if settings.password_command else {}
    return "\n".join([
        f"#:schema {SCHEMA_FILE}",
        lines(format=FORMAT, address=settings.address, name=settings.name, user=settings.user),
        "# " + _("The password or token is never written here. It comes from password_env or password_command."),
        lines(auth=settings.auth, **(source or {"password_env": settings.password_env}), ca_file=settings.ca_file),
        "# " + _("Seconds between two looks at the inbox, while serving."),
        f"check_every = {settings.check_every}\n",
        *(
            f"[{name}]\n" + lines(host=server.host, port=server.port, security=server.security)
            for name, server in (("imap", settings.imap), ("smtp", settings.smtp))
        ),
    ])  # fmt: skip
