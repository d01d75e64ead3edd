"""Phones and screens: windows of one real Chromium, driven by taps."""

from contextlib import suppress
from itertools import count

from selenium.common import WebDriverException
from selenium.webdriver.common.by import By

from support.party import move, until, view

PHONE, SMALL_PHONE, LAPTOP, TELEVISION = (390, 664), (320, 568), (1366, 768), (1920, 1080)
_HOSTS = count(1)


class Device:
    """Each has a host name of its own, and so its own storage and connections. None is a secure context."""

    def __init__(self, browser, link, size=PHONE, dark=False):
        self._browser, self.host = browser, f"n{next(_HOSTS)}.mesa.test"
        browser.switch_to.new_window("window")
        self._window = browser.current_window_handle
        self.resize(size)
        self.set_dark(dark)
        self.open(link)

    @property
    def browser(self):
        if self._browser.current_window_handle != self._window:
            self._browser.switch_to.window(self._window)
        return self._browser

    @property
    def link(self):
        """The link that this page uses, though a host's is not in the address bar."""
        shown = self.browser.current_url.replace(self.host, "127.0.0.1")
        return shown + self.run("return sessionStorage['fitzit:host']") if shown.endswith("/") else shown

    def open(self, link):
        self.browser.get(link.replace("127.0.0.1", self.host))
        self.find("main")

    def resize(self, size):
        self.width = size[0]
        metrics = {"width": size[0], "height": size[1], "deviceScaleFactor": 1, "mobile": size[0] < 600}
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)

    def set_dark(self, dark):
        features = {"prefers-color-scheme": "dark" if dark else "light", "prefers-reduced-motion": "reduce"}
        media = {"features": [{"name": name, "value": value} for name, value in features.items()]}
        self.browser.execute_cdp_cmd("Emulation.setEmulatedMedia", media)

    def run(self, script, *args):
        return self.browser.execute_script(script, *args)

    def all(self, selector):
        return self.browser.find_elements(By.CSS_SELECTOR, selector)

    def _until(self, condition, wanted):
        """The page may be redrawn, or left for another, in the middle of any step."""

        def met():
            with suppress(WebDriverException):
                return condition()
            return None

        try:
            return until(met)
        except AssertionError:
            raise AssertionError(f"no {wanted} in: {self.text()}") from None

    def find(self, selector):
        return self._until(lambda: self.all(selector), selector)[0]

    def texts(self, selector):
        return self.run("return [...document.querySelectorAll(arguments[0])].map((one) => one.innerText)", selector)

    def text(self, selector="body"):
        return "\n".join(self.texts(selector))

    def sees(self, words, selector="body"):
        self._until(lambda: words in self.text(selector), f"«{words}»")

    def tap(self, selector):
        """A real click, once the thing is there and is taking taps."""
        ready = f"{selector}:not([aria-disabled='true'])"
        self._until(lambda: self.browser.find_element(By.CSS_SELECTOR, ready).click() or True, ready)

    def do(self, action):
        self.tap(f"[data-do='{action}']")

    def type(self, name, text):
        self.find(f"input[name='{name}']").send_keys(text)

    def submit(self, name, text):
        self.type(name, text)
        self.tap(f"form:has([name='{name}']) [type='submit']")

    def join(self, name):
        self.submit("name", name)
        self.sees(name, "h1")
        return self

    def network(self, *, offline=False, blocked=()):
        self.browser.execute_cdp_cmd("Network.enable", {})
        self.browser.execute_cdp_cmd("Network.setBlockedURLs", {"urls": list(blocked)})
        speeds = {"latency": 0, "downloadThroughput": -1, "uploadThroughput": -1}
        self.browser.execute_cdp_cmd("Network.emulateNetworkConditions", {"offline": offline, **speeds})

    def lay(self, cards):
        """Tap the first cards of the hand, and then a lit place that is in sight."""
        for slot in range(1, cards + 1):
            self.tap(f".hand button.card:nth-child({slot})")
        if not self.run(_PLACE_IN_SIGHT):
            self.do("whole")
        self._until(lambda: self.run(_PLACE_IN_SIGHT), "lit place").click()
        self.find(".must-fit")

    def play(self, cards, name):
        self.lay(cards)
        self.submit("object", name)


_PLACE_IN_SIGHT = """return [...document.querySelectorAll(".place")].find((place) => {
    const box = place.getBoundingClientRect();
    const at = (x, y) => place.contains(document.elementFromPoint(x, y));
    return at(box.left + 5, box.top + box.height / 2) && at(box.right - 5, box.top + box.height / 2);
})"""


def faults_of(browser):
    """Whatever the pages have thrown or been forbidden. A request that failed is no fault of theirs."""
    return [entry["message"] for entry in browser.get_log("browser") if entry["source"] != "network"]


def play_on(seats, stop=lambda now: False):
    """Make the hinted plays over HTTP, with no challenge or gift, until the game ends or `stop` likes its view."""
    while (now := view(next(iter(seats.values()))))["phase"] != "over" and not stop(now):
        side = next(side for side in now["sides"] if side["name"] == now["waiting_for"][0])
        link = seats[side["members"][0]]
        if now["phase"] == "play":
            move(link, move(link, "hint", "hint")["hint"] or "discard a")
        else:
            move(link, {"challenge": "accept", "argue": "argue", "vote": "vote yes", "gift": "give none"}[now["phase"]])
    return now
