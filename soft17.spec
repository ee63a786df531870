"""Builds the executable. docs/install.md has the details.

pyinstaller soft17.spec               the folder dist/soft17/
pyinstaller soft17.spec -- --onefile  the single file dist/soft17-onefile
"""

import argparse
import shutil
import sys
from pathlib import Path

TOP = Path(SPECPATH)
sys.path[:0] = [str(TOP / ".pyinstaller"), str(TOP)]

import contents
import icons
import licences
import slimming
import unpacked

from game import __version__

parser = argparse.ArgumentParser(prog="pyinstaller soft17.spec --")
parser.add_argument("--onefile", action="store_true", help="build a single file")
options = parser.parse_args()
scratch = Path(workpath)
is_mac, is_windows = sys.platform == "darwin", sys.platform == "win32"

analysis = Analysis(
    [str(TOP / ".pyinstaller" / "start.py")],
    pathex=[str(TOP)],
    binaries=contents.speech_libraries(),
    datas=contents.data_files(),
    hiddenimports=contents.modules(),
    excludes=contents.UNUSED_MODULES,
)
binaries = slimming.without_symbols(contents.wanted(analysis.binaries), scratch / "stripped")
notices = licences.write(scratch / unpacked.LICENCES, analysis.pure + analysis.binaries, binaries)
datas = slimming.without_repeated_ideographs(contents.wanted(analysis.datas), scratch / "fonts")
datas.append((notices.name, str(notices), "DATA"))
code = [PYZ(analysis.pure), analysis.scripts]
icon = icons.write(scratch)
settings = {
    "icon": icon,
    "upx": False,
    # A Mac app prints to a terminal anyway, and as a console program has no Dock icon.
    "console": not is_mac,
}
if is_windows:
    # A shell waits only for a console program. The manifest asks that no console be made for it,
    # and where Windows is too old to understand that, the console is hidden.
    settings["manifest"] = str(TOP / ".pyinstaller" / "windows.manifest")
    settings["hide_console"] = "hide-early"

if options.onefile:
    EXE(*code, binaries, datas, [unpacked.label(scratch)], name="soft17-onefile", **settings)
    shutil.copy(notices, DISTPATH)
else:
    programs = [EXE(*code, exclude_binaries=True, name="soft17", **settings)]
    if is_windows:
        windowed = settings | {"console": False, "hide_console": None}
        programs.append(EXE(*code, exclude_binaries=True, name="Soft Seventeen", **windowed))
    folder = COLLECT(*programs, binaries, datas, name="soft17")
    shutil.copy(notices, folder.name)
    if is_mac:
        BUNDLE(
            folder,
            name="Soft Seventeen.app",
            icon=icon,
            bundle_identifier="game.soft-seventeen",
            version=__version__,
            info_plist={
                "LSApplicationCategoryType": "public.app-category.card-games",
                "NSHighResolutionCapable": True,
                "NSLocalNetworkUsageDescription": "To play with friends on your network.",
            },
        )
