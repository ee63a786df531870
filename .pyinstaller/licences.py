"""Gathers the licence of everything in the executable into one text file."""

import re
import sys
import sysconfig
import tomllib
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path, PurePath
from typing import Any

from contents import Entry

from game.bootstrap import CHECKOUT

Section = tuple[str, str]
"""A heading, and its text."""

NOTICES = Path(__file__).with_name("notices")
NO_NOTICE = "Also, from the system that built this, and with no notice here"

_LICENCE_FILE = re.compile(
    r"(\.dist-info/licenses/.*|(licen[cs]e|copying|notice|lgpl)[^/]*)(?<!\.py)(?<!\.pyc)$", re.I
)
_RULE = "=" * 78


def write(path: Path, code: list[Entry], binaries: list[Entry]) -> Path:
    libraries = sorted({PurePath(name).name for name, _, kind in binaries if kind == "BINARY"})
    sections = [
        ("Soft Seventeen", _read(CHECKOUT / "LICENSE")),
        (f"Python {sys.version.split()[0]}", pythons_licence()),
        *map(_of_distribution, _distributions(code)),
        ("Web fonts", _read(CHECKOUT / "game/relay/watch/static/fonts-licence.txt")),
        ("Native libraries", "\n".join(_describe(libraries))),
        *_notices(),
    ]
    text = "".join(f"{_RULE}\n{title}\n{_RULE}\n\n{body.strip()}\n\n" for title, body in sections)
    path.write_text(text, encoding="utf-8")
    return path


def known_libraries() -> dict[str, Any]:
    return tomllib.loads(_read(Path(__file__).with_name("libraries.toml")))


def pythons_licence() -> str:
    folders = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    names = "LICENSE.txt", "LICENSE_PYTHON.txt"  # the second is conda's, on Windows
    for file in (folder / name for folder in folders for name in names):
        if file.is_file():
            return _read(file)
    return "See python-parts, below."  # some systems package the file apart from Python


def _distributions(code: list[Entry]) -> list[metadata.Distribution]:
    """Those that the bundled modules come from, and PyInstaller for its loader."""
    owners = metadata.packages_distributions()
    packages = {re.split(r"[./\\]", name)[0] for name, _, _ in code}
    names = {"pyinstaller"}.union(*(owners.get(package, ()) for package in packages))
    return [metadata.distribution(name) for name in sorted(names - {"soft-seventeen"})]


def _of_distribution(distribution: metadata.Distribution) -> Section:
    facts = distribution.metadata
    named = (facts.get_all("License-Expression") or facts.get_all("License") or ["see below"])[0]
    links = facts.get_all("Project-URL") or facts.get_all("Home-page") or []
    files = [file for file in distribution.files or () if _LICENCE_FILE.search(file.as_posix())]
    texts = dict.fromkeys(_read(Path(file.locate())) for file in files)
    summary = "\n".join([f"Licence: {named.splitlines()[0]}", *links])
    return f"{distribution.name} {distribution.version}", "\n\n".join([summary, *texts])


def _describe(libraries: list[str]) -> Iterator[str]:
    left = set(libraries)
    for name, facts in known_libraries().items():
        starts = tuple(facts["files"])
        files = [one for one in libraries if one.lower().removeprefix("lib").startswith(starts)]
        left -= set(files)
        yield f"{name}: {facts['licence']}, {facts['source']}"
        yield from (f"    {file}" for file in files)
    if left:
        warning = f"{NO_NOTICE}: {', '.join(sorted(left))}"
        print(f"{warning}. Add them to .pyinstaller/libraries.toml.", file=sys.stderr)
        yield warning


def _notices() -> Iterator[Section]:
    """Each text once, under the names of all that it covers."""
    covered: dict[str, list[str]] = {}
    credits = {}
    for name, facts in known_libraries().items():
        for notice in facts["notices"]:
            covered.setdefault(notice, []).append(name)
            credits.setdefault(notice, facts.get("copied_from", "conda-forge's packages"))
    for notice, names in covered.items():
        title = f"{notice}, for {'; '.join(names)} (as in {credits[notice]})"
        yield title, _read(NOTICES / f"{notice}.txt")


def _read(file: Path) -> str:
    return file.read_text(encoding="utf-8", errors="replace")
