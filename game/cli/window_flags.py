"""The flags that every command with a window takes."""

import argparse
import re

from game.cli.console import add_data_dir, whole_number
from game.room.pace import Speed

SMALLEST_WINDOW = (1024, 600)
LARGEST_SIDE = 8192

DEFAULTS = {
    "fullscreen": False,
    "window": None,
    "display": None,
    "mute": False,
    "speech": None,
    "seed": None,
    "speed": None,
    "data_dir": None,
}
"""Set once, on the main parser, so that a flag works before or after a command's name."""


def add_window_flags(parser: argparse.ArgumentParser, is_offline: bool = True) -> None:
    flags = parser.add_argument_group("window", argument_default=argparse.SUPPRESS)
    flags.add_argument("--fullscreen", action="store_true", help="fill the screen")
    flags.add_argument("--window", type=_window_size, metavar="WxH", help="such as 1280x720")
    flags.add_argument(
        "--display", type=whole_number(0, 63), metavar="N", help="which screen; the first is 0"
    )
    flags.add_argument("--mute", action="store_true", help="play without sound")
    flags.add_argument(
        "--speech",
        action=argparse.BooleanOptionalAction,
        help="speak through a screen reader or the system's voice; F2 does the same",
    )
    if is_offline:
        flags.add_argument("--seed", type=int, metavar="N", help="deal a new game repeatably")
        speeds = [speed.value for speed in Speed]
        flags.add_argument("--speed", type=str.lower, choices=speeds, help="of the animation")
    add_data_dir(parser)


def overrides(arguments: argparse.Namespace) -> dict[str, object]:
    """The preferences that flags set, for this run only."""
    values: dict[str, object] = {}
    if arguments.fullscreen or arguments.window:
        values["fullscreen"] = arguments.fullscreen
    if arguments.mute:
        values["muted"] = True
    if getattr(arguments, "speech", None) is not None:
        values["speech"] = arguments.speech
    if arguments.speed:
        values["speed"] = Speed(arguments.speed)
    return values


def _window_size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*(\d{1,5})\s*[xX×]\s*(\d{1,5})\s*", text)
    if not match:
        raise argparse.ArgumentTypeError(f"{text!r} is not a size: write it as 1280x720")
    width, height = int(match[1]), int(match[2])
    least_width, least_height = SMALLEST_WINDOW
    if width < least_width or height < least_height or max(width, height) > LARGEST_SIDE:
        raise argparse.ArgumentTypeError(
            f"a window is from {least_width}x{least_height} to {LARGEST_SIDE}x{LARGEST_SIDE}"
        )
    return width, height
