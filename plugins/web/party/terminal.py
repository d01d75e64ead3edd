"""What the host's terminal shows while a party is served, and the keys that it takes."""

import os
import shutil
import signal
import sys
import textwrap
import threading
import time
import webbrowser
from contextlib import suppress
from ipaddress import ip_address

import segno

from fitzit import Messages, language, quoted, say_drawn, speaking, wants_colour

from .party import Party

_ = Messages(__file__)

ADVICE_AFTER_SECONDS = 60


def qr_lines(text: str) -> list[str]:
    """Two rows of the code to a line. It is black on white whatever the terminal's colours, where it can be."""
    rows = [list(row) for row in segno.make_qr(text).matrix_iter(border=2)]
    rows.append([0] * len(rows[0]))
    colour = wants_colour()
    # With no colours the background is taken to be dark, as most are, so the light modules are the ones drawn.
    blocks = " ▄▀█" if colour else "█▀▄ "
    pairs = zip(rows[::2], rows[1::2], strict=False)
    lines = ["".join(blocks[2 * top + bottom] for top, bottom in zip(*pair, strict=True)) for pair in pairs]
    return [f"\x1b[38;5;16;48;5;231m{line}\x1b[0m" for line in lines] if colour else lines


class Terminal:
    """It may be on a projector, so it shows the links themselves only when asked, or when nobody can ask."""

    def __init__(self, party: Party) -> None:
        self._party, self._base = party, party.site.base(party.record.address)
        self._greeted = self._present()
        self._greeting_is_last = False
        self._advice_at: float | None = time.monotonic() + ADVICE_AFTER_SECONDS

    def welcome(self) -> None:
        self._show_code()
        if ip_address(self._party.site.hosts[0].strip("[]")).is_loopback and not self._party.record.address.public_url:
            _tell(_("Only this computer can reach that address. For phones, join a network and leave --listen out."))
        if not _has_keyboard():
            self._show_links()
            _say(_("Ctrl-C stops the party."))
            return
        _tell(
            "",
            _("Enter: open the shared screen here, with the host's controls."),
            _("1 and Enter: host from your phone.   2 and Enter: show the links.   Ctrl-C: stop."),
        )
        threading.Thread(target=self._listen, args=[language()], name="keys", daemon=True).start()

    def look(self) -> None:
        """Say who has come and, if nobody does, what to try."""
        present = self._present()
        for name in present - self._greeted:
            # A line for each would soon push the code off the screen, while others are still to scan it.
            _say(_("{name} is here.", name=name), over_the_last=self._greeting_is_last)
            self._greeting_is_last, self._advice_at = wants_colour(), None
        self._greeted = present
        if any(self._party.site.is_here(guest.link) for guest in self._party.record.guests):
            self._advice_at = None
        if self._advice_at and time.monotonic() > self._advice_at:
            self._advice_at = None
            self._advise()

    def farewell(self) -> None:
        record = self._party.record
        game = f" {quoted(record.tables[0].path)}" if record.tables else ""
        _say("", _("The party is saved. To go on, with the same links:"), f"fitzit party --resume{game}")

    def _show_code(self) -> None:
        url = self._party.url
        _say(
            *qr_lines(url), _("Scan the code with each phone, or type: {address}", address=url.removeprefix("http://"))
        )

    def _url(self, secret: str) -> str:
        return f"{self._base}/{secret}"

    def _present(self) -> set[str]:
        return {guest.name for guest in self._party.record.guests if not guest.awaited}

    def _advise(self) -> None:
        site, record = self._party.site, self._party.record
        _tell(
            "",
            _("Nobody has joined yet. If the page does not open on a phone:"),
            _("- Put the phone on the same Wi-Fi as this computer, and turn off any VPN."),
            _("- If this computer asks about its firewall, allow Python on private networks."),
            _("- Guest and school Wi-Fi often keeps devices apart. Use a phone's hotspot for everyone instead."),
        )
        others = [f"{host}:{site.port}/{record.code}" for host in site.hosts[1:]]
        for address in () if record.address.public_url else others:
            _say(_("- Try this other address: {address}", address=address))
        self._show_code()

    def _show_links(self) -> None:
        record = self._party.record
        _say(
            _("The host's controls, for you alone: {link}", link=self._url(record.host)),
            _("The shared screen, with no controls: {link}", link=self._url(record.screen)),
            *(f"{guest.name}: {self._url(guest.link)}" for guest in record.guests),
        )

    def _listen(self, code: str) -> None:
        # Not sys.stdin, whose lock this thread would still hold as Python exits.
        with speaking(code), suppress(OSError):
            while typed := os.read(0, 1024):
                link, self._greeting_is_last = self._url(self._party.record.host), False
                if typed.strip() == b"1":
                    _say(*qr_lines(link), _("Scan this one yourself, and then press 0 and Enter to show everyone's."))
                elif typed.strip() == b"0":
                    _say("\n" * 30, *qr_lines(self._party.url), self._party.url.removeprefix("http://"))
                elif typed.strip():
                    self._show_links()
                elif not _open_browser(link):
                    _say(_("No browser could be opened here. Open this link in one:"), link)


def _say(*lines: str, over_the_last: bool = False) -> None:
    """A party goes on if nobody reads its output any more."""
    with suppress(OSError):
        if over_the_last:
            print("\x1b[A\r\x1b[K", end="")
        for line in lines:
            say_drawn(line)


def _tell(*sentences: str) -> None:
    width = shutil.get_terminal_size().columns
    _say(*(textwrap.fill(one, width, break_long_words=False, break_on_hyphens=False) for one in sentences))


def _has_keyboard() -> bool:
    if not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
        return False
    if os.name != "posix":
        return True
    signal.signal(signal.SIGTTIN, signal.SIG_IGN)  # Or reading would stop a party that is sent to the background.
    with suppress(OSError):
        return os.tcgetpgrp(0) == os.getpgrp()
    return False


def _open_browser(link: str) -> bool:
    """With no desktop, Python would start a text browser in this very terminal."""
    has_desktop = sys.platform in ("win32", "darwin") or any(map(os.getenv, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
    return has_desktop and webbrowser.open(link)
