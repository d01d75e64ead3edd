"""Phones and screens: windows of one real Chromium, driven by taps."""

from itertools import count

from selenium.common import ElementClickInterceptedException, NoSuchElementException, StaleElementReferenceException
from selenium.webdriver.common.by import By

from support.party import until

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
        return self.browser.current_url.replace(self.host, "127.0.0.1")

    def open(self, link):
        self.browser.get(link.replace("127.0.0.1", self.host))
        self.find("main")

    def resize(self, size):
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

    def find(self, selector):
        try:
            return until(lambda: self.all(selector))[0]
        except AssertionError:
            raise AssertionError(f"no {selector} in: {self.text()}") from None

    def texts(self, selector):
        return self.run("return [...document.querySelectorAll(arguments[0])].map((one) => one.innerText)", selector)

    def text(self, selector="body"):
        return "\n".join(self.texts(selector))

    def sees(self, words, selector="body"):
        try:
            return until(lambda: words in self.text(selector))
        except AssertionError:
            raise AssertionError(f"no «{words}» in: {self.text()}") from None

    def tap(self, selector):
        """A real click, once the thing is there and is taking taps."""

        def tapped():
            try:
                self.find(f"{selector}:not([aria-disabled='true'])").click()
            except (StaleElementReferenceException, ElementClickInterceptedException, NoSuchElementException):
                return False
            return True

        until(tapped)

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

    def close(self):
        self.browser.close()
        self._browser.switch_to.window(self._browser.window_handles[0])
