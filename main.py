"""Soft Seventeen. ``python main.py`` is the same as the ``soft17`` command.

This file only wires the packages together. It imports late, so that a checkout can set itself
up first and a command with no window never loads pygame.
"""

from __future__ import annotations

import gc
import os
import signal
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.net.links import RelayAddress
    from game.shell.app import App
    from game.store.store import Store
    from scenes.online.local_relay import LocalRelay
    from scenes.services import Services

TITLE = "Soft Seventeen"
CRASHED = 1
BAD_INPUT = 2
INTERRUPTED = 130


def main(words: Sequence[str] | None = None) -> int:
    from game.cli.console import CommandError, printable
    from game.cli.no_console import supply_missing_streams
    from game.cli.output import forgiving_output
    from game.cli.parser import console_command, parse

    has_no_console = supply_missing_streams()
    _prepare_process()
    arguments = Namespace(data_dir=None)
    has_window = False
    try:
        with forgiving_output():
            arguments = parse(sys.argv[1:] if words is None else words)
            if command := console_command(arguments):
                command(arguments)
            else:
                has_window = True
                # A launcher may ask the game to stop before its loop is there to listen.
                signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
                with ExitStack() as held:
                    with _without_collecting():
                        app = (_open_kiosk if arguments.kiosk else _open_game)(arguments, held)
                    app.run()
    except CommandError as error:
        print(f"soft17: {printable(str(error))}", file=sys.stderr)
        if has_no_console:
            from game.shell.window import show_error

            show_error(TITLE, printable(str(error)))
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        _report_crash(error, arguments, has_window)
        return CRASHED
    return 0


def _prepare_process() -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the odds need no pool of threads


@contextmanager
def _without_collecting() -> Iterator[None]:
    """What start-up makes lasts to the end: searching it for garbage slows launch, then frames."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def _open_game(arguments: Namespace, held: ExitStack) -> App:
    from game.cli.replay import open_record
    from game.cli.window_flags import overrides
    from game.shell.memory import LARGER_THAN_A_CARD, steady_the_heap
    from game.store.files import default_data_dir
    from game.store.store import Store
    from scenes.router import Router
    from sounds.mixer import Mixer

    steady_the_heap(LARGER_THAN_A_CARD)
    record = open_record(arguments.file) if arguments.command == "replay" else None
    start_relay = _relay_starter(arguments, held)
    store = held.enter_context(closing(Store(arguments.data_dir or default_data_dir())))
    held.callback(_last_words, store)
    store.preferences.override(**overrides(arguments))
    app = _open_window(arguments, store.preferences.current.fullscreen, held)
    mixer = held.enter_context(closing(Mixer()))
    router = held.enter_context(closing(Router(app, store, mixer, arguments.seed, start_relay)))
    _give_voice(router.services, held)
    router.services.look_for_screen_reader()
    router.open(arguments.start, arguments.guests, arguments.command is None, arguments.table)
    if record:
        router.replay(record)
    elif arguments.command == "host":
        router.online.host(arguments.relay, partial(print, flush=True), is_screen=arguments.screen)
    elif arguments.command == "join":
        router.online.join(arguments.link, arguments.watch)
    return app


def _give_voice(services: Services, held: ExitStack) -> None:
    from game.speech.system_voice import SystemVoice

    services.use_voice(SystemVoice)
    held.callback(services.speech.close)


def _last_words(store: Store) -> None:
    """A signal leaves no time to ask in the window."""
    words = store.take_alerts()
    if not store.flush():
        words.append(f"the latest play could not be saved: {store.fault}")
    for line in words:
        print(f"soft17: {' '.join(line.split())}", file=sys.stderr)


def _open_kiosk(arguments: Namespace, held: ExitStack) -> App:
    from game.cli.console import CommandError
    from game.cli.window_flags import overrides
    from game.store.files import default_data_dir
    from game.store.kiosk_book import KioskBook
    from game.store.kiosk_settings import KioskSettingsError, load_kiosk_settings
    from game.store.logs import start_log
    from scenes.kiosk.cabinet import Cabinet
    from scenes.kiosk.kiosk import Kiosk
    from scenes.kiosk.venue import Venue
    from sounds.mixer import Mixer
    from sprites.themes import THEMES

    folder = arguments.data_dir or default_data_dir()
    # Notepad adds ".txt" to a name, and Windows then hides it.
    usual = (folder / name for name in ("kiosk.toml", "kiosk.toml.txt"))
    try:
        path = arguments.kiosk_config or next((file for file in usual if file.is_file()), None)
        settings = load_kiosk_settings(path, THEMES)
    except KioskSettingsError as error:
        raise CommandError(str(error)) from None
    try:
        venue = Venue.of(settings.venue, settings.logo)
    except ValueError as error:
        raise CommandError(f"{path}: logo {error}") from None
    start_log(folder)
    app = _open_window(arguments, arguments.window is None, held)
    mixer = held.enter_context(closing(Mixer()))
    cabinet = Cabinet(venue, KioskBook(folder))
    start_relay = partial(_start_relay, settings.phone_port)
    kiosk = Kiosk(app, mixer, settings, overrides(arguments), arguments.seed, cabinet, start_relay)
    _give_voice(kiosk.router.services, held)
    held.enter_context(closing(kiosk)).open()
    return app


def _open_window(arguments: Namespace, fullscreen: bool, held: ExitStack) -> App:
    from game.cli.console import CommandError
    from game.shell.app import App
    from game.shell.window import Window, WindowError
    from sprites.logo import app_icon

    try:
        window = Window(
            TITLE, arguments.window, fullscreen=fullscreen, display=arguments.display or 0
        )
    except WindowError as error:
        raise CommandError(str(error)) from None
    held.callback(window.close)
    window.draw_icon(app_icon)
    return App(window)


def _relay_starter(arguments: Namespace, held: ExitStack) -> Callable[[], LocalRelay]:
    """A port that was asked for is taken at once, so that a failure is the command's own."""
    from game.cli.console import CommandError

    if arguments.command != "host" or not (arguments.port or arguments.public_url):
        return _start_relay
    start = partial(_start_relay, arguments.port, arguments.public_url)
    try:
        unused = [held.enter_context(closing(start()))]
    except OSError as error:
        raise CommandError(str(error)) from None
    return lambda: unused.pop() if unused else start()


def _start_relay(port: int | None = None, public_url: RelayAddress | None = None) -> LocalRelay:
    from game.net.links import USUAL_PORT
    from game.relay.embedded import EVERY_INTERFACE, EmbeddedRelay, HostingError

    try:
        return EmbeddedRelay(
            os.environ.get("SOFT17_BIND", EVERY_INTERFACE),
            port or USUAL_PORT,
            may_move=not (port or public_url),  # a tunnel leads to one port only
            public_address=public_url,
        )
    except HostingError as error:
        raise OSError(str(error)) from None


def _report_crash(error: Exception, arguments: Namespace, has_window: bool) -> None:
    from game.store.files import default_data_dir
    from game.store.logs import log_crash

    message = log_crash(error, arguments.data_dir or default_data_dir())
    print(f"soft17: {message}", file=sys.stderr)
    # A kiosk has nobody to press OK, and its service manager is waiting to start it again.
    if has_window and not arguments.kiosk:
        from game.shell.window import show_error

        show_error(TITLE, message)


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("soft17: Python 3.11 or later is needed.")
    from game import bootstrap

    if bootstrap.needs_environment():
        bootstrap.run_again_in_environment()
    sys.exit(main())
