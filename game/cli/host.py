"""``soft17 host``: opens the window on a new online room, and prints its invitation."""

import argparse

from game.cli.console import whole_number
from game.cli.window_flags import add_window_flags
from game.net.links import USUAL_PORT, LinkError, RelayAddress, parse_relay


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--relay",
        type=_relay,
        metavar="URL",
        help="the relay to host on (default: this computer, for the local network)",
    )
    parser.add_argument(
        "--screen",
        action="store_true",
        help="be the shared screen: take no seat, and show the table while others play by phone",
    )
    parser.add_argument(
        "--port",
        type=whole_number(1, 65535),
        metavar="P",
        help=f"listen on this port and no other (default: {USUAL_PORT}, or any that is free)",
    )
    parser.add_argument(
        "--public-url",
        type=_public_url,
        metavar="URL",
        help="the tunnel or forwarded port that leads to this computer, for invitations to name",
    )
    add_window_flags(parser, is_offline=False)


def _public_url(text: str) -> RelayAddress:
    try:
        return parse_relay(text)
    except LinkError:
        raise argparse.ArgumentTypeError(f"{text!r} is not like https://example.org") from None


def _relay(text: str) -> RelayAddress:
    try:
        return parse_relay(text)
    except LinkError as error:
        raise argparse.ArgumentTypeError(str(error)) from None
