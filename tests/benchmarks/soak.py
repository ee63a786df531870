"""A kiosk's day: ``python -m tests.benchmarks.soak --hours 24``. Exits with 1 on a miss.

The real scenes are drawn into a window that nobody sees, on a fake clock, at a low frame rate.
An hour's memory is the median of its last ten minutes, which span several games. Pages of
libraries are left out: the kernel drops those when it likes, which could hide a leak. The figures
come from /proc, so this runs on Linux only.
"""

import argparse
import os
import statistics
import sys
import time
from pathlib import Path

HOUR = 3600
MEMORY_TOLERANCE = 0.05
VISITS_AN_HOUR = 6
VISIT_INTERVAL = 7 * 60
READING_SECONDS = 10 * 60
READING_INTERVAL = 10
INPUTS_A_VISIT = (20, 300)
SIZE = (1024, 600)


def memory_mib(field):
    """One of the kernel's figures for this process."""
    status = Path("/proc/self/status").read_text(encoding="utf-8")
    return int(status.partition(f"{field}:")[2].split()[0]) / 1024


def run_hour(crowd, hour):
    """Visitors, then a lull in which memory is read: like for like, in the attract loop."""
    for visit in range(VISITS_AN_HOUR):
        crowd.pass_time(hour * HOUR + visit * VISIT_INTERVAL - crowd.app.now)
        crowd.visit(crowd.chance.randint(*INPUTS_A_VISIT))
    readings = []
    for before_end in reversed(range(0, READING_SECONDS, READING_INTERVAL)):
        crowd.pass_time((hour + 1) * HOUR - before_end - crowd.app.now)
        readings.append(memory_mib("RssAnon") + memory_mib("VmSwap"))
    return readings


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hours", type=int, default=24)
    parser.add_argument("--seed", type=int, default=17)
    parser.add_argument("--fps", type=float, default=1, help="frames in a simulated second")
    arguments = parser.parse_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", OPENBLAS_NUM_THREADS="1")
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    from tests.kiosk.crowd import Crowd

    levels = []
    with Crowd(arguments.seed, SIZE, 1 / arguments.fps) as crowd:
        for hour in range(arguments.hours):
            readings = run_hour(crowd, hour)
            levels.append(statistics.median(readings))
            print(
                f"hour {hour + 1:2}: {levels[-1]:6.1f} MiB ({levels[-1] / levels[0] - 1:+.1%}), "
                f"from {min(readings):.1f} to {max(readings):.1f}, last {readings[-1]:.1f}; "
                f"libraries {memory_mib('RssFile'):.1f}; {time.process_time():.0f} CPU s",
                flush=True,
            )
            if crowd.faults:
                break
    drift = max((level / levels[0] - 1 for level in levels), key=abs)
    print(f"{crowd.visits:,} visitors, {crowd.inputs:,} inputs, {crowd.drawn:,} frames drawn")
    print("frames by scene:", ", ".join(f"{name} {n:,}" for name, n in crowd.frames.most_common()))
    print(f"memory, furthest from the first hour's: {drift:+.1%} (within {MEMORY_TOLERANCE:.0%})")
    print(f"memory at its peak, libraries included: {memory_mib('VmHWM'):.1f} MiB")
    print(*crowd.faults or ["no error, no way out, nothing stored"], sep="\n")
    return int(bool(crowd.faults) or abs(drift) > MEMORY_TOLERANCE)


if __name__ == "__main__":
    sys.exit(main())
