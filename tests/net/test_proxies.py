"""The relay's name is never looked up: only the proxy, on loopback, is dialled."""

import os
import socket
import ssl
import urllib.request
from contextlib import ExitStack, closing

import pytest
import trustme

from game.net import sockets
from game.net.links import Link, parse_relay
from game.net.proxies import proxy_for
from tests.net.socks_server import SocksServer

FAR_RELAY = parse_relay("http://relay.example:1717")


@pytest.fixture(autouse=True)
def no_proxies_of_this_machine(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    monkeypatch.setattr(urllib.request, "getproxies", urllib.request.getproxies_environment)
    monkeypatch.setattr(urllib.request, "proxy_bypass", urllib.request.proxy_bypass_environment)


@pytest.fixture
def socks():
    with ExitStack() as servers:
        yield lambda *given: servers.enter_context(closing(SocksServer(*given)))


@pytest.mark.parametrize(
    ("name", "value", "proxy"),
    [
        ("all_proxy", "socks5://gate:9", "socks5://gate:9"),
        ("all_proxy", "socks://gate:9/", "socks5h://gate:9"),
        ("https_proxy", "SOCKS5H://ada:key@gate", "socks5h://ada:key@gate:1080"),
        ("socks_proxy", "gate:9", "socks5h://gate:9"),
        ("socks_proxy", "http://gate:9", "socks5h://gate:9"),  # as macOS reports it
        ("http_proxy", "gate:3128", "http://gate:3128"),
        ("ftp_proxy", "http://gate:3128", None),
    ],
)
def test_each_usual_spelling_of_a_proxy_is_understood(monkeypatch, name, value, proxy):
    monkeypatch.setenv(name, value)
    assert proxy_for(Link(FAR_RELAY, "room")) == proxy
    assert proxy_for(Link(parse_relay("192.168.1.20"), "room")) is None
    monkeypatch.setenv("no_proxy", ".example")
    assert proxy_for(Link(FAR_RELAY, "room")) is None


def test_a_room_is_opened_through_socks(relay, new_device, socks, monkeypatch):
    server = socks(relay.address.port)
    monkeypatch.setenv("all_proxy", f"socks://127.0.0.1:{server.address.port}")
    assert new_device().host(FAR_RELAY).you
    assert server.asked_for == [("relay.example", 1717)]


def test_socks_with_a_password_and_tls(relay, new_device, socks, go_between, monkeypatch, tmp_path):
    authority, tls = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("relay.example").configure_cert(tls)
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "ca.pem"))
    monkeypatch.setattr(sockets, "tls_context", sockets.tls_context.__wrapped__)
    server = socks(go_between(relay.address.port, tls=tls).address.port, ("ada", "p@ss"))
    host, secure = new_device(), parse_relay("relay.example")

    monkeypatch.setenv("https_proxy", f"socks5h://ada:wrong@127.0.0.1:{server.address.port}")
    assert "proxy does not let the game" in host.host(secure).ended
    monkeypatch.setenv("https_proxy", f"socks5h://ada:p%40ss@127.0.0.1:{server.address.port}")
    assert host.host(secure).you
    assert "certificate of other.example" in host.host(parse_relay("other.example")).ended


@pytest.mark.parametrize(
    ("scheme", "cause"),
    [("socks5h", "Is the proxy running?"), ("gopher", "proxy setting")],
)
def test_a_proxy_at_fault_is_blamed_and_not_quoted(new_device, monkeypatch, scheme, cause):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("all_proxy", f"{scheme}://ada:secret@127.0.0.1:{deaf.getsockname()[1]}")
        ended = new_device().host(FAR_RELAY).ended
    assert cause in ended
    assert "secret" not in ended
