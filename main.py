"""Soft Seventeen. ``python main.py`` is the same as the ``soft17`` command."""

import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from contextlib import ExitStack, closing

BAD_INPUT = 2
INTERRUPTED = 130


def main(words: Sequence[str] | None = None) -> int:
    from game.cli.console import CommandError, printable
    from game.cli.parser import console_command, parse

    try:
        arguments = parse(sys.argv[1:] if words is None else words)
        if command := console_command(arguments):
            command(arguments)
            sys.stdout.flush()
        else:
            play(arguments)
    except CommandError as error:
        print(f"soft17: {printable(str(error))}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # The reader has gone, as `head` does. Keep Python from complaining again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0


def play(arguments: Namespace) -> None:
    """Open the window. Only this imports pygame."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from game.cli.console import CommandError
    from game.shell.app import App
    from game.shell.window import Window, WindowError
    from game.store.files import default_data_dir
    from game.store.store import Store
    from scenes.router import Router
    from sounds.mixer import Mixer
    from sprites.logo import app_icon

    with ExitStack() as stack:
        store = stack.enter_context(closing(Store(arguments.data_dir or default_data_dir())))
        store.preferences.override(**_overrides(arguments))
        try:
            window = Window(
                "Soft Seventeen",
                arguments.window,
                fullscreen=store.preferences.current.fullscreen,
                display=arguments.display or 0,
            )
        except WindowError as error:
            raise CommandError(str(error)) from None
        stack.callback(window.close)
        window.set_icon(app_icon(64))
        app = App(window)
        router = Router(app, store, stack.enter_context(closing(Mixer())), arguments.seed)
        router.open(arguments.start, arguments.guests)
        app.run()


def _overrides(arguments: Namespace) -> dict[str, object]:
    """The preferences that flags set for this run only."""
    from game.room.pace import Speed

    values: dict[str, object] = {}
    if arguments.fullscreen or arguments.window:
        values["fullscreen"] = arguments.fullscreen
    if arguments.mute:
        values["muted"] = True
    if arguments.speed:
        values["speed"] = Speed(arguments.speed)
    return values


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("soft17: Python 3.11 or later is needed.")
    from game import bootstrap

    if bootstrap.needs_environment():
        bootstrap.run_again_in_environment()
    sys.exit(main())
