"""``soft17 join LINK``: opens the window on someone's online room."""

import argparse

from game.cli.window_flags import add_window_flags
from game.net.links import Link, LinkError, parse_link


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("link", type=_link, metavar="LINK", help="the invitation")
    parser.add_argument("--watch", action="store_true", help="watch, without taking a seat")
    add_window_flags(parser, is_offline=False)


def _link(text: str) -> Link:
    try:
        return parse_link(text)
    except LinkError as error:
        raise argparse.ArgumentTypeError(str(error)) from None
