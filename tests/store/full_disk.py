"""A disk that really refuses writes."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager

import pytest

BLOCK = 4096


class SmallDisk:
    """A file system of its own, filled with ballast."""

    kind = "a full tmpfs"

    def __init__(self, folder):
        self.folder = folder
        self._ballast = folder / "ballast"

    def fill(self, spare_blocks=0):
        self.free()
        with self._ballast.open("wb") as file:
            size = shutil.disk_usage(self.folder).free - spare_blocks * BLOCK
            os.posix_fallocate(file.fileno(), 0, size)

    def free(self):
        self._ballast.unlink(missing_ok=True)


class SizeLimit:
    """Where nothing may be mounted: the system refuses this process any write past a size."""

    kind = "RLIMIT_FSIZE, since no file system can be mounted here"

    def __init__(self, folder):
        import resource

        self.folder = folder
        soft, hard = resource.getrlimit(resource.RLIMIT_FSIZE)
        self._usual = soft
        self._limit = lambda size: resource.setrlimit(resource.RLIMIT_FSIZE, (size, hard))

    def fill(self, spare_blocks=0):
        self._limit(spare_blocks * BLOCK)

    def free(self):
        self._limit(self._usual)


@contextmanager
def small_disk(folder, megabytes=16):
    folder.mkdir(exist_ok=True)
    mount = ["mount", "-t", "tmpfs", "-o", f"size={megabytes}m", "tmpfs", folder]
    is_mounted = shutil.which("mount") and not subprocess.run(mount, capture_output=True).returncode
    disk = SmallDisk(folder) if is_mounted else SizeLimit(folder)
    try:
        yield disk
    finally:
        disk.free()
        if is_mounted:
            subprocess.run(["umount", "--lazy", folder], check=True)


@pytest.fixture
def disk(tmp_path):
    if sys.platform == "win32":
        pytest.skip("Windows has neither a tmpfs nor a limit on a file's size")
    with small_disk(tmp_path / "disk") as disk:
        yield disk
