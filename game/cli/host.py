"""``soft17 host``: opens the window on a new online room, and prints its invitation."""

import argparse

from game.cli.window_flags import add_window_flags
from game.net.links import LinkError, RelayAddress, parse_relay


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--relay",
        type=_relay,
        metavar="URL",
        help="the relay to host on (default: this computer, for the local network)",
    )
    add_window_flags(parser, is_offline=False)


def _relay(text: str) -> RelayAddress:
    try:
        return parse_relay(text)
    except LinkError as error:
        raise argparse.ArgumentTypeError(str(error)) from None
