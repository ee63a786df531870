"""``python .pyinstaller/release.py``: makes this system's download, with its checksum.

It sets up ``.venv`` if need be, builds the folder, tries it, and packs it into ``dist/release``.
"""

import argparse
import hashlib
import json
import platform
import shutil
import subprocess
import sys
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent.parent
LARGEST_FOLDER = 120_000_000
LARGEST_SINGLE_FILE = 55_000_000
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
PROCESSOR = platform.machine().lower().replace("amd64", "x86_64")


def build(dist: Path, work: Path, *words: str) -> None:
    places = "--distpath", dist, "--workpath", work
    command = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level", "WARN", *places]
    subprocess.run([*command, "soft17.spec", "--", *words], cwd=CHECKOUT, check=True)


def size_of(path: Path) -> int:
    files = path.rglob("*") if path.is_dir() else [path]
    return sum(file.lstat().st_size for file in files if not file.is_dir())


def check(whole: Path, program: Path, limit: int) -> None:
    """Stop unless it is small enough, runs, and has a notice for everything in it."""
    from licences import NO_NOTICE

    def output_of(*words: str) -> bytes:
        return subprocess.check_output([program, *words], stdin=subprocess.DEVNULL)

    size = size_of(whole)
    print(f"{whole.name}: {size / 1e6:.1f} MB, of {limit / 1e6:g} allowed", flush=True)
    if size > limit:
        sys.exit(f"{whole} is too large.")
    if json.loads(output_of("odds", "8 8", "6", "--json"))["best"] != "split":
        sys.exit(f"{program} gives wrong odds.")
    if NO_NOTICE.encode() in output_of("--licences"):
        sys.exit("A library has no notice. Add it to .pyinstaller/libraries.toml.")


def pack(folder: Path, into: Path) -> Path:
    """Into an archive, beside a file that ``sha256sum --check`` reads."""
    into.mkdir(exist_ok=True)
    # A zip file made here would lose the links and permissions that Linux and macOS need.
    kind = "zip" if SYSTEM == "windows" else "gztar"
    stem = into / f"soft17-{SYSTEM}-{PROCESSOR}"
    archive = Path(shutil.make_archive(str(stem), kind, folder.parent, folder.name))
    line = f"{hashlib.sha256(archive.read_bytes()).hexdigest()}  {archive.name}\n"
    archive.with_name(f"{archive.name}.sha256").write_bytes(line.encode())
    return archive


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--into", type=Path, default=CHECKOUT, help="where dist/ and build/ go")
    parser.add_argument("--onefile", action="store_true", help="build and try the single file too")
    options = parser.parse_args()
    sys.path.append(str(CHECKOUT))
    from game import bootstrap

    if not bootstrap.has_all(bootstrap.requirements("dev")):
        sys.exit(subprocess.call([bootstrap.prepare("dev"), *sys.argv]))
    dist, work = options.into.resolve() / "dist", options.into.resolve() / "build"
    suffix = ".exe" if SYSTEM == "windows" else ""
    folder, program = dist / "soft17", dist / "soft17" / f"soft17{suffix}"
    if SYSTEM == "macos":
        folder = dist / "Soft Seventeen.app"
        program = folder / "Contents" / "MacOS" / "soft17"
    build(dist, work)
    check(folder, program, LARGEST_FOLDER)
    if options.onefile:
        build(dist, work, "--onefile")
        single_file = dist / f"soft17-onefile{suffix}"
        check(single_file, single_file, LARGEST_SINGLE_FILE)
    print(pack(folder, dist / "release"))


if __name__ == "__main__":
    main()
