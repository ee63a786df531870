"""This computer's addresses, by how likely a friend in the same room is to reach each.

Only the adapters' names and addresses are read. Nothing is sent.
"""

import ipaddress
import re
from collections.abc import Iterable

import ifaddr

# Linux and macOS give an adapter a short name. Windows gives a description, and a name that its
# owner may have chosen.
_VIRTUAL = re.compile(
    r"^(docker|podman|cni|flannel|cali|lx[cd]|incus|waydroid|br-|bridge\d|virbr|veth|vmnet|vmenet"
    r"|vnic|vbox|tun|utun|tap|wg|zt|feth|ham\d|ppp|ipsec|gpd|awdl|llw|anpi|ap\d)"
    r"|virtual|vmware|hyper-v|vpn|tunnel|wireguard|wintun|tailscale|zerotier|hamachi|nordlynx"
    r"|mullvad|proton|cloudflare|anyconnect|fortinet|bluetooth|loopback"
)
_PHYSICAL = re.compile(r"^(en|eth|wl)|ethernet|wi-?fi|wireless|wlan")
_POINT_TO_POINT_PREFIX = 30
"""A network this small has no room for guests, whatever its tunnel is called."""


def lan_addresses(adapters: Iterable[ifaddr.Adapter]) -> dict[str, str]:
    """Each IPv4 address with its adapter's name, the likeliest first."""
    ranked = sorted(
        (_rank(adapter, ip), ip.ip, ip.nice_name)
        for adapter in adapters
        for ip in adapter.ips
        if isinstance(ip.ip, str) and _reaches_others(ipaddress.IPv4Address(ip.ip))
    )
    return {address: name for _, address, name in ranked}


def lan_address(adapters: Iterable[ifaddr.Adapter]) -> str | None:
    """The likeliest address on a home or office network."""
    return next(iter(lan_addresses(adapters)), None)


def _reaches_others(address: ipaddress.IPv4Address) -> bool:
    return not (address.is_loopback or address.is_link_local or address.is_unspecified)


def _rank(adapter: ifaddr.Adapter, ip: ifaddr.IP) -> tuple[bool, ...]:
    """Each reason to doubt an address, the gravest first."""
    names, address = (adapter.nice_name.lower(), ip.nice_name.lower()), str(ip.ip)
    return (
        any(map(_VIRTUAL.search, names)) or ip.network_prefix >= _POINT_TO_POINT_PREFIX,
        not any(map(_PHYSICAL.search, names)),
        not ipaddress.IPv4Address(address).is_private,
        address.endswith(".1"),  # a computer is the gateway of a network that it made itself
        not address.startswith("192.168."),
    )
