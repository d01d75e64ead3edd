"""A kill at any write loses no move and no message, and repeats none."""

import os
from itertools import count

import pytest

from fitzit_plugins.mail import servers
from fitzit_plugins.mail.outgoing import Outgoing
from support.mail import Host, Maildirs


class Killed(BaseException):
    pass


@pytest.mark.parametrize("after", [False, True], ids=["before the write", "after it"])
def test_a_kill_at_every_write(tmp_path, monkeypatch, after):
    for at in count():
        (tmp_path / str(at)).mkdir()
        host = Host(tmp_path / str(at) / "g.fitzit", Maildirs(tmp_path / str(at) / "post"), seed=at).tick()
        host.write("Ana", "jugar a 1 fila: taza\ndecir: hola")
        host.write("Beto", "Qué tal")
        writes, done = count(), False
        with monkeypatch.context() as patch:
            for name in ("replace", "unlink"):
                patch.setattr(os, name, deadly(getattr(os, name), writes, at, after))
            try:
                done = bool(host.tick())
            except Killed:
                servers._maildirs.cache_clear()
        host.tick().tick()
        assert (host.remarks(), host.game.phase, host.counts()) == (["hola"], "challenge", [2, 2, 2]), at
        assert "«jugar a 1 fila: taza»" in host.last("Ana")
        assert "== Lo que enviaste ==" in host.last("Beto")
        if done:
            break
    assert at > 15


def deadly(function, writes, at, after):
    """From the chosen write on, nothing more reaches the disk."""

    def call(path, *args, **options):
        if str(path).endswith(".lock"):
            return function(path, *args, **options)
        number = next(writes)
        if number < at or (number == at and after):
            function(path, *args, **options)
        if number >= at:
            raise Killed
        return None

    return call


def test_news_that_comes_before_the_next_tick_joins_the_message_that_was_queued(host, monkeypatch):
    offer = Outgoing.offer
    host.write("Ana", "decir: uno")
    with monkeypatch.context() as patch, pytest.raises(Killed):
        patch.setattr(Outgoing, "offer", deadly(offer, count(), 0, after=True))
        host.tick()
    host.say("Ana", "decir: dos")
    assert host.counts() == [2, 2, 2]
    assert all(f"«decir: {remark}»" in host.last("Ana") for remark in ("uno", "dos"))
