"""What goes into the executable. It goes by rule, so a new screen or picture needs no entry."""

import sys
import tomllib
from collections.abc import Iterable, Iterator
from fnmatch import fnmatch
from importlib.util import find_spec
from pathlib import Path, PurePath

from game.bootstrap import CHECKOUT, PROJECT_FILE
from sprites.fonts import Face, font_file

Entry = tuple[str, str, str]
"""PyInstaller's own: the name in the bundle, the file that it comes from, and its kind."""

# These make the sounds and the page's fonts, which are committed.
_MAKERS = ("sounds.synthesis", "game.relay.watch.cut_fonts")
UNUSED_MODULES = [
    *("_distutils_hack", "pkg_resources", "setuptools", "tkinter", "readline", "curses"),
    *("bz2", "lzma", "doctest", "pdb", "pydoc", "unittest", "attr", "attrs", "yaml", "PIL"),
    *("compression.bz2", "compression.lzma", "compression.zstd", "multiprocessing", "xmlrpc"),
    *("cffi", "pycparser", "regex.tests", "regex.test_regex"),  # speech needs only _cffi_backend
    "uvloop",  # 13 MB, and the relay runs on asyncio's own loop without it
    *("numpy.f2py", "numpy.fft", "numpy.polynomial", "numpy.testing"),
    *("pygame.docs", "pygame.examples", "pygame.tests", *_MAKERS),
]
_LIBRARY_SUFFIXES = (".so", ".dylib", ".dll", ".pyd")
_UNUSED_FILES = (
    # Text falls back on the regular weights of pygame-gui's fonts alone.
    *("NotoSans*-Bold*", "NotoSans-Italic.*"),
    # Part of Windows since version 10.
    *("ucrtbase.dll", "api-ms-win-*"),
    # Every Linux has these, and its graphics and sound drivers need its own versions.
    *("libstdc++.so*", "libgcc_s.so*", "libz.so*", "libuuid.so*", "libasound.so*", "libpulse*"),
    *("libX*.so*", "libxcb*.so*", "libGL*.so*", "libdrm*.so*", "libwayland*.so*"),
)


def modules() -> list[str]:
    """Those that no import statement names: the game's commands, and what Prism's C code loads."""
    sources = (file.with_suffix("") for file in _own_files() if file.suffix == ".py")
    names = (".".join(source.parts).removesuffix(".__init__") for source in sources)
    return [*(name for name in names if not name.startswith(_MAKERS)), "_cffi_backend"]


def speech_libraries() -> list[tuple[str, str]]:
    """Prism adds their folder to its own path as it runs, so PyInstaller cannot find them."""
    if (prism := find_spec("prism")) is None:
        print("prismatoid is not installed, so this build will not speak.", file=sys.stderr)
        return []
    files = Path(prism.origin).with_name("_native").iterdir()
    return [(str(file), "prism/_native") for file in files if file.suffix in _LIBRARY_SUFFIXES]


def data_files() -> list[tuple[str, str]]:
    """Each file, and the folder that it goes to."""
    own = [(CHECKOUT / file, file.parent) for file in _own_files() if file.suffix != ".py"]
    fonts = [(file, Path(*file.parts[-3:-1])) for file in map(font_file, Face)]
    return [(str(file), str(folder)) for file, folder in own + fonts]


def wanted(entries: Iterable[Entry]) -> list[Entry]:
    # On Linux a wheel's libraries find each other without links, which a copy to a memory
    # stick or a zip file would turn into second copies.
    return [
        (name, source, kind)
        for name, source, kind in entries
        if not (kind == "SYMLINK" and sys.platform == "linux")
        and not any(fnmatch(PurePath(name).name, pattern) for pattern in _UNUSED_FILES)
    ]


def _own_files() -> Iterator[Path]:
    """What the wheel holds, relative to the checkout."""
    project = tomllib.loads(PROJECT_FILE.read_text(encoding="utf-8"))
    for name in project["tool"]["hatch"]["build"]["targets"]["wheel"]["only-include"]:
        for file in sorted((CHECKOUT / name).rglob("[!.]*")):
            if file.is_file() and "__pycache__" not in file.parts:
                yield file.relative_to(CHECKOUT)
