"""Smaller copies of the largest files, which do all that the game asks of the originals."""

import logging
import os
import shutil
import subprocess
import sys
import unicodedata
from pathlib import Path, PurePath

from contents import Entry
from fontTools import subset
from fontTools.ttLib import TTFont

FIRST_FONT = "NotoSansSC-Regular"
LATER_FONTS = ("NotoSansJP-Regular", "NotoSansKR-Regular")
"""Text looks in these only for what the first font lacks."""
_WORTH_STRIPPING = 150_000


def without_symbols(binaries: list[Entry], scratch: Path) -> list[Entry]:
    if sys.platform != "linux" or not shutil.which("strip"):
        return binaries
    return [(name, _stripped(Path(file), scratch / name), kind) for name, file, kind in binaries]


def without_repeated_ideographs(files: list[Entry], scratch: Path) -> list[Entry]:
    scratch.mkdir(exist_ok=True)
    logging.getLogger("fontTools").setLevel(logging.ERROR)
    fonts = {PurePath(name).stem: file for name, file, _ in files}
    with TTFont(fonts[FIRST_FONT]) as first:
        repeated = set(filter(_is_ideograph, first.getBestCmap()))
    cut = {fonts[name]: _cut(Path(fonts[name]), repeated, scratch) for name in LATER_FONTS}
    return [(name, cut.get(file, file), kind) for name, file, kind in files]


def _stripped(library: Path, copy: Path) -> str:
    if library.stat().st_size < _WORTH_STRIPPING:
        return str(library)
    copy.parent.mkdir(parents=True, exist_ok=True)
    subprocess.run(["strip", "--strip-unneeded", "-o", copy, library], capture_output=True)
    # Some versions of strip break a library that has been patched to fit in a wheel.
    is_better = copy.exists() and copy.stat().st_size < library.stat().st_size
    return str(copy if is_better and _loads(copy, like=library) else library)


def _loads(copy: Path, like: Path) -> bool:
    """Whether the system's loader finds just what it found for the original."""

    def complaints(library: Path) -> tuple[int, int]:
        found = subprocess.run(["ldd", "-r", library], capture_output=True, env=environment)
        return found.returncode, (found.stdout + found.stderr).count(b"undefined symbol")

    neighbours = [
        like.parent,
        *(folder for top in like.parents[:3] for folder in top.glob("*.libs")),
    ]
    environment = os.environ | {"LD_LIBRARY_PATH": os.pathsep.join(map(str, neighbours))}
    return complaints(copy) == complaints(like)


def _is_ideograph(code: int) -> bool:
    return unicodedata.name(chr(code), "").startswith("CJK UNIFIED IDEOGRAPH")


def _cut(file: Path, unwanted: set[int], scratch: Path) -> str:
    # The stand-in box keeps its shape, since text tells a missing letter by it.
    options = subset.Options(notdef_outline=True, name_IDs=["*"], name_languages=["*"])
    subsetter = subset.Subsetter(options)
    with subset.load_font(file, options) as font:
        subsetter.populate(unicodes=font.getBestCmap().keys() - unwanted)
        subsetter.subset(font)
        subset.save_font(font, scratch / file.name, options)
    return str(scratch / file.name)
