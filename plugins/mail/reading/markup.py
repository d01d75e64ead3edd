"""An HTML reply as plain text, with its quoted lines marked as a plain reply would mark them."""

import re
from contextlib import suppress
from html.parser import HTMLParser

_BLOCKS = frozenset(
    "p div br hr li ul ol tr table blockquote pre h1 h2 h3 h4 h5 h6 section article header footer body dd dt".split()  # noqa: SIM905
)
_VOID = frozenset(["br", "hr", "img", "meta", "link", "input", "col", "wbr", "base", "area"])
_HIDDEN = frozenset(["style", "script", "title", "xml", "del", "s", "strike"])
# Gmail's box is not among these: an answer typed under the quote goes in it too.
_QUOTE = re.compile(r"yahoo_quoted|protonmail_quote|zmail_extra|moz-forward-container", re.IGNORECASE)
# Outlook and some phones quote by putting the old message after one of these, not inside it.
_HEADER_BLOCK = re.compile("divRplyFwdMsg|OLK_SRC_BODY_SECTION|reference-message-container|originalMessage")
_BUTTON = re.compile("mailto:.*[?&]body=")
_DEEPEST = 500


def as_text(html: str) -> str:
    reader = _Reader()
    # The parser asserts on some broken declarations, and crawls through a run of unclosed tags.
    with suppress(AssertionError):
        reader.feed(re.sub(r"<(?![^<>]*>|!--)|<(?=!\[(?!if|endif|CDATA))", "&lt;", html) + "\n")
    reader.end_line()
    return "\n".join(reader.lines)


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.lines: list[str] = []
        self.words: list[str] = []
        #: Each open element, with what its text is: own, pre, quoted or hidden.
        self.open: list[tuple[str, str]] = [("", "own")]

    @property
    def role(self) -> str:
        return self.open[-1][1]

    def end_line(self, even_blank: bool = False) -> None:
        line = " ".join("".join(self.words).split())
        if line or even_blank:
            self.lines.append(f"> {line}" if self.role == "quoted" else line)
        self.words = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        names = " ".join(value or "" for name, value in attrs if name in ("class", "id"))
        if tag in _BLOCKS:
            self.end_line(even_blank=tag == "br")
        if _HEADER_BLOCK.search(names) and self.role != "quoted":
            self.end_line()
            self.lines.append("-----Original Message-----")
        if tag not in _VOID and len(self.open) < _DEEPEST:
            # The game's own buttons read as moves, wherever a quote has put them.
            button = tag == "a" and _BUTTON.match(dict(attrs).get("href") or "")
            self.open.append((tag, "hidden" if button else self._role_of(tag, names)))

    def _role_of(self, tag: str, names: str) -> str:
        if tag in _HIDDEN or self.role == "hidden":
            return "hidden"
        if tag == "blockquote" or self.role == "quoted" or _QUOTE.search(names):
            return "quoted"
        return "pre" if tag == "pre" else self.role

    def handle_endtag(self, tag: str) -> None:
        if tag in _BLOCKS and tag not in _VOID:
            self.end_line()
        elif tag in ("td", "th"):
            self.words.append(" ")
        at = next((at for at in range(len(self.open) - 1, 0, -1) if self.open[at][0] == tag), None)
        if at:
            if self.role == "quoted" and self.open[at - 1][1] != "quoted":
                self.end_line()
            del self.open[at:]

    def handle_data(self, data: str) -> None:
        if self.role == "hidden":
            return
        *whole, last = data.split("\n") if self.role == "pre" else [data]
        for line in whole:
            self.words.append(line)
            self.end_line(even_blank=True)
        self.words.append(last)
