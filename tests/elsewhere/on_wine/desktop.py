"""The private X desktop, with the game on it as a Windows program."""

import json
import os
import struct
import subprocess

from main import TITLE
from tests.desktop import CHECKOUT, QUICK_SOLO, Desktop, Game, tool
from tests.elsewhere.windows import ENVIRONMENT, PYTHON, PYTHONS_LIBRARIES, wine

SLOWEST_COMMAND = 300


class WineGame(Game):
    def wait_for(self, condition, what, seconds=SLOWEST_COMMAND):
        return super().wait_for(condition, what, seconds)


class WineDesktop(Desktop):
    def __init__(self, folder):
        super().__init__(folder)
        self.environment |= ENVIRONMENT | PYTHONS_LIBRARIES | {"PATH": os.environ["PATH"]}
        self.program = (PYTHON, CHECKOUT / "main.py")
        # Wine keeps to the display that it started on, so each desktop has a Wine of its own.
        self._tell_wine("--kill")
        self._tell_wine("--wait")
        self._tell_wine("--persistent")
        self.callback(self._tell_wine, "--kill")
        # Its services start now, so that they do not hold a command's pipes open later.
        self._run_unheard("wineboot")
        self.start_window_manager()

    def _tell_wine(self, flag):
        subprocess.call([tool("wineserver"), flag], env=self.environment)

    def _run_unheard(self, *command):
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        assert self.spawn(wine(), *command, **quiet).wait(SLOWEST_COMMAND) == 0

    def spawn(self, *command, **options):
        """Under Wine 8 Python cannot start with its output sent to a file, so cat comes between."""
        for name in ("stdout", "stderr"):
            if hasattr(file := options.get(name), "write"):
                options[name] = super().spawn("cat", stdin=subprocess.PIPE, stdout=file).stdin
        return super().spawn(*command, stdin=subprocess.DEVNULL, **options)

    def start(self, *words):
        return WineGame(self, [wine(), *self.program, *words, "--data-dir", self.data])

    def run(self, *command):
        """A Windows command line, to its end."""
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        process = self.spawn(wine(), *command, **pipes)
        output, errors = process.communicate(timeout=SLOWEST_COMMAND)
        return process.returncode, output, errors

    def output_of(self, *words):
        status, output, errors = self.run(*self.program, *words)
        assert (status, errors) == (0, "")
        return output

    def windows(self):
        return self.xdotool("search", "--onlyvisible", "--name", f"^{TITLE}$", check=False).split()

    def double_click(self, program, *words):
        """Start it as Explorer does: with no console to inherit, and no standard streams."""
        script = "import os, sys; os.startfile(sys.argv[1], arguments=sys.argv[2])"
        arguments = subprocess.list2cmdline(map(str, words))
        self._run_unheard(PYTHON.with_name("pythonw.exe"), "-c", script, program, arguments)

    def consoles(self):
        return self.xdotool("search", "--onlyvisible", "--class", "conhost", check=False).split()


def play_with_a_kill_and_a_resume(desktop):
    game = desktop.open(*QUICK_SOLO)
    game.deal()
    before = desktop.saved().view.table
    game.kill()

    game = desktop.open(*QUICK_SOLO)
    assert game.table == before
    game.stand()
    game.press("alt+F4")
    assert (game.process.wait(SLOWEST_COMMAND), game.errors) == (0, "")
    (record,) = desktop.json_of("history", "--data-dir", desktop.data)
    assert [(one["bets"], one["moves"]) for one in record["rounds"]] == [([10], "stand")]
    assert not list(desktop.data.glob("*.log"))


def check_commands_print(desktop):
    """To a pipe, and with an exit status that a batch file can read."""
    program = " ".join(f'"{windows_path(word)}"' for word in desktop.program)
    lines = [
        f'@{program} odds "8 8" 6 --json | find "best"',
        f"@{program} odds nonsense 6",
        "@exit %errorlevel%",
    ]
    (batch := desktop.folder / "try.bat").write_text("\n".join(lines), "utf-8", newline="\r\n")
    status, output, errors = desktop.run("cmd", "/c", windows_path(batch))
    assert json.loads(output)["best"] == "split"
    assert (status, errors.startswith("soft17: ")) == (2, True)


def windows_path(path):
    return f"Z:{path}".replace("/", "\\")


def is_windowed(program):
    """Whether its header tells Windows to make no console for it."""
    image = program.read_bytes()
    (header,) = struct.unpack_from("<I", image, 0x3C)
    return struct.unpack_from("<H", image, header + 0x5C) == (2,)
