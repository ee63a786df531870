import socket
from contextlib import closing

import ifaddr
import pytest

from game.net.links import RelayAddress, parse_link
from game.net.protocol import Cause
from game.relay.connections import NO_OPERATOR
from game.relay.embedded import EmbeddedRelay, HostingError, lan_address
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
        ({"bridge100": "192.168.64.1", "en0": "192.168.86.20"}, "192.168.86.20"),
        ({"WireGuard Tunnel": "10.2.0.2", "Wi-Fi": "10.20.3.7"}, "10.20.3.7"),
        ({"office": "192.168.2.2", "wlp3s0": "10.20.3.7"}, "10.20.3.7"),
        ({"tailscale0": "100.70.1.2", "lxdbr0": "10.1.2.1", "br0": "10.20.3.7"}, "10.20.3.7"),
        ({"utun4": "192.168.9.2", "en1": "172.20.10.3"}, "172.20.10.3"),
        ({"vEthernet (WSL)": "172.17.0.1", "vEthernet (External)": "172.19.0.8"}, "172.19.0.8"),
    ],
)
def test_the_invitation_names_the_likeliest_address(addresses, chosen):
    adapters = [
        ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in addresses.items()
    ]
    assert lan_address(adapters) == chosen


def adapter(description, name, address, prefix=24):
    return ifaddr.Adapter(name, description, [ifaddr.IP(address, prefix, name)])


@pytest.mark.parametrize(
    "tunnel",
    [
        adapter("Wintun Userspace Tunnel", "Ethernet 3", "192.168.2.2"),
        adapter("Acme Ethernet Adapter", "Work VPN", "192.168.2.2"),
        adapter("enterprise", "enterprise", "192.168.2.2", prefix=32),
    ],
)
def test_the_other_addresses_stay_on_offer(tunnel):
    adapters = [tunnel, adapter("Intel(R) AX201 160MHz", "Wi-Fi", "10.20.3.7")]
    with closing(EmbeddedRelay("127.0.0.1", 0, adapters=adapters)) as relay:
        assert [address.host for address in relay.addresses] == ["10.20.3.7", "192.168.2.2"]
        assert relay.addresses[relay.public_address] == "Wi-Fi"


def test_a_port_that_was_asked_for_is_the_only_one_tried():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(HostingError, match=f"Port {port} is in use"):
            EmbeddedRelay("127.0.0.1", port, may_move=False)


def test_invitations_name_a_tunnel():
    tunnel = RelayAddress("cards.example.org", 443, is_secure=True)
    with (
        closing(EmbeddedRelay("127.0.0.1", 0, public_address=tunnel)) as relay,
        closing(Device()) as host,
    ):
        assert parse_link(host.host(relay.address).link).relay == tunnel
