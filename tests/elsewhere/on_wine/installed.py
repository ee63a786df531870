"""The wheel, installed by Windows' own pip. Its libraries are borrowed, so nothing is fetched."""

import subprocess
import sys

from tests.desktop import CHECKOUT
from tests.elsewhere.on_wine.consoles import check_it_opens_no_console
from tests.elsewhere.on_wine.desktop import check_commands_print, is_windowed
from tests.elsewhere.windows import PYTHON


def test_soft17_prints_and_soft17w_opens_no_console(desktop):
    build = "-m", "build", "--wheel", "--no-isolation", "--outdir", desktop.folder, CHECKOUT
    subprocess.run([sys.executable, *build], check=True, capture_output=True)
    (wheel,) = desktop.folder.glob("*.whl")
    scripts = desktop.folder / "its own" / "Scripts"
    desktop.program = (PYTHON,)
    desktop.output_of("-m", "venv", "--without-pip", "--system-site-packages", scripts.parent)
    desktop.program = (scripts / "python.exe",)
    desktop.output_of("-m", "pip", "install", "--no-deps", "--no-index", "--no-compile", wheel)

    desktop.program = (scripts / "soft17.exe",)
    check_commands_print(desktop)
    assert not is_windowed(scripts / "soft17.exe")
    assert is_windowed(scripts / "soft17w.exe")
    check_it_opens_no_console(desktop, scripts / "soft17w.exe")
