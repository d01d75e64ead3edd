"""Where a table listens, and the address that phones are given."""

import socket
from types import SimpleNamespace

import pytest

from fitzit import FitzitError, SetupError
from fitzit_plugins.web.address import Address, asked_address
from fitzit_plugins.web.server import network


def test_what_the_options_leave_out_stays_as_it_was():
    earlier = asked_address({"listen": "[::1]", "port": "80", "public-url": "https://example.org:8443/a/"})
    assert earlier == Address("::1", 80, "https://example.org:8443/a")
    assert asked_address({}, earlier) == earlier
    assert asked_address({"listen": "LocalHost", "public-url": "off"}, earlier) == Address("127.0.0.1", 80)
    assert asked_address({}) == Address("0.0.0.0", None)


BAD = {
    "listen": ["", "mesa.local", "127.0.0.1:80", "300.1.1.1"],
    "port": ["", "-1", "65536", "８０", "80\n"],
    "public-url": [
        "example.org", "ftp://a.org", "https://", "https://a.org/?x", "https://a.org/#x", "https://u@a.org",
        "https://a.org:x", "https://a.org:0", "https://[", "https://a.org/a b",
    ],
}  # fmt: skip


@pytest.mark.parametrize(("option", "text"), [(option, text) for option in BAD for text in BAD[option]])
def test_a_bad_address_names_its_option(option, text):
    with pytest.raises(SetupError, match=f"--{option}"):
        asked_address({option: text})


def adapters(**addresses):
    return [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in addresses.items()]


def test_the_home_wifi_comes_before_other_networks_and_virtual_ones(monkeypatch):
    found = adapters(
        lo="127.0.0.1", docker0="172.17.0.1", vboxnet0="192.168.56.1", eth1="203.0.113.5", eth0="10.0.0.7",
        eth2="169.254.3.3", wlan1=("fe80::1", 0, 2), wlan0="192.168.1.20",
    )  # fmt: skip
    monkeypatch.setattr("ifaddr.get_adapters", lambda: found)
    assert network.hosts_for("0.0.0.0") == ["192.168.1.20", "10.0.0.7", "203.0.113.5", "192.168.56.1", "172.17.0.1"]
    assert (network.hosts_for("10.0.0.7"), network.hosts_for("::1")) == (["10.0.0.7"], ["[::1]"])
    del found[1:]
    assert network.hosts_for("0.0.0.0") == ["127.0.0.1"]


def test_a_busy_port_is_passed_over_unless_it_was_asked_for_or_links_name_it(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as other:
        busy = other.getsockname()[1]
        monkeypatch.setattr(network, "USUAL_PORTS", [busy, 0])
        for port, earlier in ((None, None), (0, busy)):
            with network.listen(Address("127.0.0.1", port), earlier) as listener:
                assert listener.getsockname()[1] != busy
        for port, earlier in ((busy, None), (None, busy)):
            with pytest.raises(FitzitError, match=str(busy)):
                network.listen(Address("127.0.0.1", port), earlier)
