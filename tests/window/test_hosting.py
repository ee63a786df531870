"""`soft17 host` in a real window, with another client for the phone."""

import socket
import subprocess
from contextlib import closing
from http.client import HTTPConnection

import pygame
import pytest

from game.net.links import Link, RelayAddress, parse_link
from tests.desktop import PATIENCE, tool
from tests.net.device import Device

TUNNEL = "https://cards.example.org"
START = (1600, 966)


def test_a_shared_screen_behind_a_tunnel_is_scanned_joined_and_started(desktop):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    game = desktop.open("host", "--screen", "--port", port, "--public-url", TUNNEL)
    link = parse_link(game.wait_for(lambda: game.output, "the link"))
    assert game.output == f"{TUNNEL}/r/{link.room}\n"

    def scan():
        pygame.image.save(desktop.screenshot(), picture := desktop.folder / "screen.png")
        command = [tool("zbarimg"), "--raw", "-q", picture]
        return subprocess.run(command, capture_output=True, text=True).stdout

    assert game.wait_for(scan, "a QR code") == game.output
    with closing(HTTPConnection("127.0.0.1", port, PATIENCE)) as browser:
        browser.request("GET", "/")
        assert browser.getresponse().headers["Location"].endswith(link.room)
    with closing(Device()) as phone:
        view = phone.join(Link(RelayAddress("127.0.0.1", port), link.room)).view
        assert (len(view.members), view.has_screen, view.host) == (1, True, None)

        def has_started():
            phone.poll()
            return phone.channel.view.table

        game.insist(lambda: game.click(START), has_started, "the start")
    assert (game.stop(), game.errors) == (0, "")


@pytest.mark.parametrize(
    ("words", "fault"),
    [
        (["--port", "{port}"], "Port {port} is in use"),
        (["--port", "0"], "must be from 1 to 65,535"),
        (["--relay", "127.0.0.1:{port}", "--port", "1717"], "--port is for hosting on this"),
        (["--relay", "127.0.0.1:{port}", "--public-url", TUNNEL], "does not go with --relay"),
        (["--public-url", "ftp://example.org"], "is not like https://example.org"),
    ],
)
def test_what_cannot_be_hosted_is_refused_in_one_line(desktop, words, fault):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        game = desktop.start("host", *(word.format(port=port) for word in words))
        assert game.process.wait(PATIENCE) == 2
    (line,) = game.errors.splitlines()
    assert fault.format(port=port) in line
