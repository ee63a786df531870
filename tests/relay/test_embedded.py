import socket
from contextlib import closing

import ifaddr
import pytest

from game.net.links import parse_link
from game.net.protocol import Cause
from game.relay.embedded import EmbeddedRelay, HostingError, lan_address
from game.relay.reception import NO_OPERATOR
from game.room.messages import Refusal, Say
from tests.net.device import Device


def test_guests_are_told_when_the_host_stops_hosting():
    with (
        closing(EmbeddedRelay("127.0.0.1", 0)) as relay,
        closing(Device()) as host,
        closing(Device()) as guest,
    ):
        link = parse_link(host.host(relay.address, remember=False).link)
        assert (link.relay, host.channel.is_shared) == (relay.public_address, False)
        guest.join(link)
        assert (host.sign_ins.seat, guest.sign_ins.seat) == (None, str(link))
        relay.close()
        assert guest.until(lambda channel: channel.ended).cause is Cause.CLOSED
        assert guest.sign_ins.seat is None


def test_a_report_is_refused_since_nobody_could_read_it():
    with (
        closing(EmbeddedRelay("127.0.0.1", 0)) as relay,
        closing(Device()) as host,
        closing(Device()) as guest,
    ):
        guest.join(parse_link(host.host(relay.address).link))
        host.send(Say("Something rude"))
        (line,) = guest.until(lambda channel: channel.view.lines).view.lines
        guest.channel.report(line.id)
        guest.until(lambda _: Refusal(NO_OPERATOR) in guest.messages)
        assert guest.channel.reported == set()


def test_the_usual_port_is_taken_if_it_is_free_and_any_other_if_not():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        usual = taken.getsockname()[1]
        with closing(EmbeddedRelay("127.0.0.1", usual)) as relay:
            assert relay.address.port != usual
    with closing(EmbeddedRelay("127.0.0.1", usual)) as relay:
        assert relay.address.port == usual


def test_a_computer_that_cannot_listen_says_why(monkeypatch):
    def refuse(address):
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr(socket, "create_server", refuse)
    with pytest.raises(HostingError, match="cannot host a room: Permission denied"):
        EmbeddedRelay("127.0.0.1", 0)


@pytest.mark.parametrize(
    ("addresses", "chosen"),
    [
        ({"lo": "127.0.0.1", "eth0": "169.254.3.4", "wlan0": ("fe80::1", 0, 2)}, None),
        ({"docker0": "172.17.0.1", "wlan0": "10.0.0.7"}, "10.0.0.7"),
        ({"VirtualBox Host-Only Adapter": "192.168.56.1", "Wi-Fi": "10.0.0.7"}, "10.0.0.7"),
        ({"eth0": "10.0.0.7", "eth1": "192.168.1.20"}, "192.168.1.20"),
        ({"lo": "127.0.0.1", "tun0": "10.8.0.2"}, "10.8.0.2"),
    ],
)
def test_the_invitation_names_the_likeliest_address(addresses, chosen):
    adapters = [
        ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in addresses.items()
    ]
    assert lan_address(adapters) == chosen
