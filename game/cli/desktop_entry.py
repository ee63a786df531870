"""``soft17 desktop-entry``: puts the game in a Linux desktop's menu, or takes it out."""

import argparse
import os
import re
import sys
from collections.abc import Sequence
from pathlib import Path

from game.cli.console import CommandError, printable
from game.store.files import cause_of, write_whole

_TOP = Path(__file__).resolve().parents[2]
# Found by its place and not by an import, because importing the sprites would load pygame.
_ICON = _TOP / "sprites" / "art" / "logo" / "icon.svg"
_NO_MENU_TO_JOIN = {"win32": "make a shortcut to the program", "darwin": "drag the app to the Dock"}
_ENTRY = """\
[Desktop Entry]
Type=Application
Name=Soft Seventeen
GenericName=Blackjack
Comment=Blackjack in an art-deco card room. Play chips only.
Exec={command}
Icon={icon}
Terminal=false
Categories=Game;CardGame;
Keywords=blackjack;cards;21;
StartupWMClass=soft17
Actions=fullscreen;

[Desktop Action fullscreen]
Name=Play in full screen
Exec={command} --fullscreen
"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--remove", action="store_true", help="take the entry and its icon out")


def run(arguments: argparse.Namespace) -> None:
    if sys.platform in _NO_MENU_TO_JOIN:
        instead = _NO_MENU_TO_JOIN[sys.platform]
        raise CommandError(f"desktop entries are for Linux; on this system, {instead}")
    home = _data_home()
    entry = home / "applications" / "soft17.desktop"
    icon = home / "icons" / "hicolor" / "scalable" / "apps" / "soft17.svg"
    try:
        print(printable(_remove(entry, icon) if arguments.remove else _install(entry, icon)))
    except OSError as error:
        raise CommandError(f"{error.filename or home}: {cause_of(error)}") from None
    except UnicodeEncodeError:
        raise CommandError("a desktop entry cannot hold a path that is not UTF-8") from None


def launch_command() -> list[str]:
    """How to start this very copy of the game, from any working folder."""
    if getattr(sys, "frozen", False):
        return [sys.executable]
    script = Path(sys.argv[0]).absolute()
    if script.name == "soft17" and script.is_file():
        return [str(script)]
    return [sys.executable, str(_TOP / "main.py")]


def exec_value(command: Sequence[str]) -> str:
    """A command as the ``Exec`` key wants it: quoted as arguments, then escaped as a string."""
    if re.search("[%=]", command[0]):
        # The format forbids "=" in a program's path, and GNOME cannot find one that has "%".
        command = ["/bin/sh", "-c", 'exec "$0" "$@"', *command]
    quoted = ('"' + re.sub(r'(["`$\\])', r"\\\1", word) + '"' for word in command)
    return _escaped(" ".join(quoted)).replace("%", "%%")


def _escaped(text: str) -> str:
    return text.translate(str.maketrans({"\\": r"\\", "\n": r"\n", "\t": r"\t", "\r": r"\r"}))


def _data_home() -> Path:
    chosen = Path(os.environ.get("XDG_DATA_HOME", ""))
    return chosen if chosen.is_absolute() else Path.home() / ".local" / "share"


def _install(entry: Path, icon: Path) -> str:
    # The icon goes by its path, which works even where an icon cache is out of date.
    text = _ENTRY.format(command=exec_value(launch_command()), icon=_escaped(str(icon)))
    for path, content in ((icon, _ICON.read_bytes()), (entry, text.encode("utf-8"))):
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, content)
    return f"Soft Seventeen is in the desktop's menu: {entry}"


def _remove(*paths: Path) -> str:
    present = [path for path in paths if path.exists()]
    for path in present:
        path.unlink()
    return f"Soft Seventeen {'is no longer' if present else 'was not'} in the desktop's menu."
