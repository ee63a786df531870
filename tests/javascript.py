"""``python -m tests.javascript`` lints and type-checks the project's JavaScript, with Deno."""

import os
import subprocess
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path

from deno import find_deno_bin

CHECKOUT = Path(__file__).resolve().parent.parent
STATIC = CHECKOUT / "game" / "relay" / "watch" / "static"
FOLDERS = ("docs", "game", "rules", "scenes", "sounds", "sprites", "tests")
UNTYPED = frozenset(
    STATIC / f"{name}.js"
    for name in (
        *("cards", "chart", "chat", "clock", "connection", "director", "dom", "filters"),
        *("hands", "invitation", "main", "motion", "results", "standings", "table", "waiting"),
    )
)
"""The first release's files, which are older than these checks. Nothing is added here."""


def checked_files(top: Path = CHECKOUT) -> list[Path]:
    files = (file for folder in FOLDERS for file in (top / folder).rglob("*"))
    return sorted(file for file in files if file.suffix in (".js", ".mjs") and file not in UNTYPED)


def deno(*words: str | Path) -> subprocess.CompletedProcess[str]:
    quiet = os.environ | {"DENO_NO_UPDATE_CHECK": "1", "NO_COLOR": "1"}
    return subprocess.run(
        [find_deno_bin(), *words], env=quiet, capture_output=True, encoding="utf-8", timeout=300
    )


def faults_in(files: Sequence[Path]) -> list[str]:
    if not files:  # Deno would take that to mean every file
        return []
    options = "--quiet", "--config", CHECKOUT / ".deno.json"
    runs = (
        deno("lint", *options, *files),
        deno("check", *options, "--no-remote", "--no-npm", *files),
    )
    return [*_unmarked(files), *(run.stdout + run.stderr for run in runs if run.returncode)]


def _unmarked(files: Iterable[Path]) -> Iterable[str]:
    """Deno passes over a file that does not ask to be checked, ahead of its code."""
    for file in files:
        source = file.read_text(encoding="utf-8")
        if "// @ts-check" not in _opening_comments(source) or "@ts-nocheck" in source:
            yield f"{file} must start with // @ts-check, and have no @ts-nocheck."


def _opening_comments(source: str) -> Iterable[str]:
    for line in map(str.strip, source.splitlines()):
        if line and not line.startswith("//"):
            return
        yield line


def main() -> int:
    files = checked_files()
    faults = faults_in(files)
    print(*faults or [f"JavaScript: no faults in {len(files)} files"], sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
