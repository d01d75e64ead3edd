"""A party's lobby on loopback, served from the test's own process: it starts at once, and its limits can be changed."""

from contextlib import closing, contextmanager

import fitzit
from fitzit_plugins.web.address import Address
from fitzit_plugins.web.party.links import links_of
from fitzit_plugins.web.party.party import Party
from fitzit_plugins.web.record import Dealing, Record, Settings
from fitzit_plugins.web.server import network
from fitzit_plugins.web.server.site import Site
from support.games import numbered_pack
from support.party import join, order, view


class Lobby:
    """`url`, `screen` and `host` are as a `Served` has them. Its cards are numbered, and Ana starts."""

    def __init__(self, party):
        self.party, self.port = party, party.site.port
        self.base = f"http://127.0.0.1:{self.port}"
        record = party.record
        self.url, self.screen, self.host = (f"{self.base}/{one}" for one in (record.code, record.screen, record.host))

    def join(self, *names):
        return [join(self.url, name) for name in names]

    def start(self, *names):
        links = self.join(*names)
        order(self.host, "start")
        return links

    def settings(self, **changes):
        return view(self.host)["party"]["host"]["settings"] | changes

    def set(self, **changes):
        order(self.host, "set", settings=self.settings(**changes))

    @property
    def guests(self):
        return {guest["name"]: guest for guest in view(self.host)["party"]["host"]["guests"]}

    def game(self, at=0):
        return fitzit.open_game(self.party.record.tables[at].path)

    def sides(self, at=0):
        return {side.name: list(side.members) for side in self.game(at).view().sides}


@contextmanager
def lobby_in(folder, public_url="", **settings):
    packs = [str(numbered_pack(folder))]
    record = Record(
        address=Address("127.0.0.1", 0, public_url),
        settings=Settings(**{"packs": packs, "rules": {"referee": "off"}, **settings}),
        dealing=Dealing(packs, first="Ana", seed=1, shuffle=False, save=str(folder / "partida.fitzit")),
    )
    with serving(record) as lobby:
        yield lobby


@contextmanager
def serving(record):
    with network.listen(record.address) as listener:
        site = Site(listener)
        with closing(Party(record, site, links_of)) as party, closing(site):
            site.start()
            yield Lobby(party)
