"""What a player sees after a double click."""

from functools import partial

from tests import desktop as x11
from tests.desktop import QUICK_SOLO
from tests.elsewhere.on_wine.desktop import SLOWEST_COMMAND, windows_path

wait_for = partial(x11.wait_for, seconds=SLOWEST_COMMAND)


def check_it_opens_no_console(desktop, program):
    # A console program does get one, which shows that a console would be noticed.
    desktop.double_click("cmd.exe")
    wait_for(desktop.consoles, "a console")
    desktop.run("taskkill", "/f", "/im", "cmd.exe")
    wait_for(lambda: not desktop.consoles(), "the console to go")

    data = "--data-dir", windows_path(desktop.data)
    desktop.double_click(windows_path(program), *QUICK_SOLO, *data)
    wait_for(lambda: desktop.windows() and desktop.saved(), "the table")
    assert desktop.consoles() == []
    close_the_window(desktop, "alt+F4")
    assert not list(desktop.data.glob("*.log"))

    # With nowhere to print, a mistake in a shortcut is shown in a message box.
    desktop.double_click(windows_path(program), "--no-such-flag", *data)
    wait_for(desktop.windows, "a message box")
    assert desktop.consoles() == []
    close_the_window(desktop, "Return")


def close_the_window(desktop, key):
    def has_closed():
        for window in desktop.windows():
            desktop.xdotool("windowactivate", window, "key", key, check=False)
        return not desktop.windows()

    wait_for(has_closed, "the window to close")
