"""Gathers the licence of everything in the executable into one text file."""

import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path, PurePath

from contents import Entry

from game.bootstrap import CHECKOUT

Section = tuple[str, str]
"""A heading, and its text."""

_LICENCE_FILE = re.compile(r"(licen[cs]e|copying|notice|lgpl)[^/]*(?<!\.py)(?<!\.pyc)$", re.I)
_SHARED_TEXT = re.compile(r"/usr/share/common-licenses/[\w.-]*\w")
_RULE = "=" * 78


def write(path: Path, code: list[Entry], binaries: list[Entry]) -> Path:
    libraries = sorted({PurePath(name).name for name, _, kind in binaries if kind == "BINARY"})
    sections = [
        ("Soft Seventeen", _read(CHECKOUT / "LICENSE")),
        (f"Python {sys.version.split()[0]}", _pythons()),
        *map(_of_distribution, _distributions(code)),
        ("Web fonts", _read(CHECKOUT / "game/relay/watch/static/fonts-licence.txt")),
        ("Native libraries", "\n".join(_describe(libraries))),
        *_from_system_packages(libraries),
    ]
    text = "".join(f"{_RULE}\n{title}\n{_RULE}\n\n{body.strip()}\n\n" for title, body in sections)
    path.write_text(text, encoding="utf-8")
    return path


def _pythons() -> str:
    folders = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    for file in (folder / "LICENSE.txt" for folder in folders):
        if file.is_file():
            return _read(file)
    raise SystemExit(f"Python's LICENSE.txt is in neither {folders[0]} nor {folders[1]}")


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
    known = tomllib.loads(_read(Path(__file__).with_name("libraries.toml")))
    left = set(libraries)
    for name, facts in known.items():
        starts = tuple(facts["files"])
        if files := [
            one for one in libraries if one.lower().removeprefix("lib").startswith(starts)
        ]:
            left -= set(files)
            yield f"{name}: {facts['licence']}, {facts['source']}\n    {', '.join(files)}"
    if left:
        yield f"Also, from the system that built this: {', '.join(sorted(left))}"


def _from_system_packages(libraries: list[str]) -> Iterator[Section]:
    """The full notices, from the packages of the same libraries on a Debian or Ubuntu system."""
    if not shutil.which("dpkg-query"):
        return
    stems = {re.sub(r"(-[\d.]+)?(-[0-9a-f]{8}.*|\.so.*)", "", name) for name in libraries}
    patterns = [f"*/{stem}{version}.so.*" for stem in stems for version in ("", "-[0-9]*")]
    found = subprocess.run(["dpkg-query", "--search", *patterns], capture_output=True, text=True)
    packages = {line.partition(":")[0] for line in found.stdout.splitlines()}
    notices: dict[str, list[str]] = {}
    for package in sorted(name for name in packages if name.startswith("lib")):
        if (file := Path("/usr/share/doc", package, "copyright")).is_file():
            notices.setdefault(_read(file), []).append(package)
    for text, names in notices.items():
        yield ", ".join(names), text
    for file in map(Path, sorted(set(_SHARED_TEXT.findall("\n".join(notices))))):
        if file.is_file():
            yield file.name, _read(file)


def _read(file: Path) -> str:
    return file.read_text(encoding="utf-8", errors="replace")
