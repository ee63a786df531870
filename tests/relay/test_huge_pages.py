"""A relay asks for huge pages for its heap, and for nothing else."""

import subprocess
import sys
from pathlib import Path

import pytest

from game.relay.huge_pages import heap_regions
from tests.paths import CHECKOUT

MAPS = b"""\
10000000-12000000 rw-p 00000000 00:00 0                          [heap]
20000000-22000000 rw-p 00000000 00:00 0
30000000-30800000 rw-p 00000000 00:00 0
40000000-42000000 ---p 00000000 00:00 0
50000000-52000000 rw-p 00000000 fe:00 17                         /a folder/a library.so
60000000-62000000 rw-s 00000000 fe:00 18                         /relay.sqlite3-shm
70000000-72000000 rw-p 00000000 00:00 0                          [stack]
"""
ASKING = """
import asyncio, pathlib
from game.relay.huge_pages import prefer_huge_pages

async def main():
    heap = bytearray(2**25)
    print(" hg" in pathlib.Path("/proc/self/smaps").read_text())
    prefer_huge_pages()
    print(" hg" in pathlib.Path("/proc/self/smaps").read_text())

asyncio.run(main())
"""


def test_files_and_stacks_are_not_taken_for_the_heap():
    assert list(heap_regions(MAPS)) == [(0x10000000, 0x12000000), (0x20000000, 0x22000000)]


@pytest.mark.skipif(
    not Path("/sys/kernel/mm/transparent_hugepage").exists(), reason="there are no huge pages"
)
def test_the_kernel_takes_note():
    said = subprocess.check_output(
        [sys.executable, "-c", ASKING], cwd=CHECKOUT, text=True, timeout=60
    )
    assert said.split() == ["False", "True"]
