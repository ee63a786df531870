"""One relay at real pace, beside a bare broadcast: ``python -m tests.benchmarks.relay``."""

import argparse
import asyncio
import gc
import multiprocessing
import os
import statistics
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path

from tests.benchmarks import relay_servers

MAX_CPU_RATIO = 4.0
MAX_DELAY_MS = 50.0
MAX_MIB = 300.0
STAGGER_SECONDS = 20.0
"""Games start over this long, so that the rooms are not all betting at once."""
SETTLE_SECONDS = 1.0
AT_THE_DOOR = 10
SPARE_SECONDS = 300.0
LONGEST_RUN = 300
"""Seconds. No game ends this soon, so the load never thins out."""


@contextmanager
def server(run, argument):
    context = multiprocessing.get_context("spawn")
    orders, theirs = context.Pipe()
    process = context.Process(target=run, args=(theirs, argument), daemon=True)
    process.start()
    theirs.close()
    try:
        yield orders, orders.recv()
        process.join(30)
    finally:
        process.kill()


async def load_relay(orders, port, rooms, seconds):
    from tests.benchmarks.relay_load import Company

    async with asyncio.timeout(seconds + SPARE_SECONDS), asyncio.TaskGroup() as tasks:
        companies = [Company(number, tasks) for number in range(rooms)]
        for first in range(0, rooms, AT_THE_DOOR):
            await asyncio.gather(*(one.gather(port) for one in companies[first:][:AT_THE_DOOR]))
        # A pause of this process would be counted against the relay.
        gc.disable()
        for company in companies:
            await company.start()
            await asyncio.sleep(min(STAGGER_SECONDS, seconds) / rooms)
        orders.send("begin")
        began, own_cpu = time.monotonic(), time.process_time()
        await asyncio.sleep(seconds)
        orders.send("end")
        ended = time.monotonic()
        print(f"The clients took {(time.process_time() - own_cpu) / seconds:.1%} of a core")
        cost = await asyncio.to_thread(orders.recv)
        for company in companies:
            company.is_playing = False
        await asyncio.sleep(SETTLE_SECONDS)
        orders.send("stop")
    gc.enable()
    heard = (line for company in companies for line in company.script if began <= line[0] < ended)
    return companies, cost, sorted((when - began, path, frame) for when, path, frame in heard)


async def load_bare(orders, port, rooms, seconds):
    from tests.benchmarks.relay_load import PLAYERS, dial, drain

    async with asyncio.timeout(seconds + SPARE_SECONDS), asyncio.TaskGroup() as tasks:
        for room in rooms:
            for path in ("play",) * (PLAYERS + 1) + ("watch",):
                tasks.create_task(drain(await dial(port, f"/r/{room}/{path}")))
        orders.send("begin")
        await asyncio.sleep(seconds)
        orders.send("end")
        cost = await asyncio.to_thread(orders.recv)
        orders.send("stop")
    return cost


def count_losses(companies, folder):
    """Commands never answered, and rooms where anyone heard other than what was saved."""
    from game.relay.database import open_in_folder
    from game.relay.live_room import slot_for
    from game.store.saves import read_save

    with closing(open_in_folder(folder)) as database:
        return sum(
            sum(len(listener.awaited) for listener in company.listeners)
            + (len({listener.checksum for listener in company.listeners}) != 1)
            + (read_save(database, slot_for(company.room)).view != company.view)
            for company in companies
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rooms", type=int, default=500)
    parser.add_argument("--seconds", type=float, default=120)
    arguments = parser.parse_args()
    rooms, seconds = arguments.rooms, arguments.seconds
    if rooms < 1 or not 5 <= seconds <= LONGEST_RUN:
        parser.error(f"give at least one room, and 5 to {LONGEST_RUN} seconds")
    relay_servers.allow_open_files()
    with tempfile.TemporaryDirectory() as folder:
        with server(relay_servers.run_relay, Path(folder)) as relay:
            companies, (cpu, mib), script = asyncio.run(load_relay(*relay, rooms, seconds))
        losses = count_losses(companies, Path(folder))
    with server(relay_servers.run_bare, script) as bare:
        bare_cpu, _ = asyncio.run(load_bare(*bare, [one.room for one in companies], seconds))

    delays = [1000 * delay for one in companies for each in one.listeners for delay in each.delays]
    centiles = statistics.quantiles(delays, n=100, method="inclusive")
    updates = sum(path.endswith("play") for _, path, _ in script)
    print(f"{rooms} rooms for {seconds:g} s: {updates / seconds:,.0f} updates a second")
    print(f"CPU: relay {cpu / seconds:.1%} of a core, bare broadcast {bare_cpu / seconds:.1%}")
    print(f"{len(delays):,} commands: median {centiles[49]:.1f} ms, slowest {max(delays):.0f} ms")
    print(f"load average {os.getloadavg()[0]:.1f}; delays count only if two cores were free")
    results = (
        ("CPU against the baseline", cpu / bare_cpu, MAX_CPU_RATIO),
        ("99th percentile, ms", centiles[98], MAX_DELAY_MS),
        ("peak memory, MiB", mib, MAX_MIB),
        ("lost", losses, 0),
    )
    for name, figure, target in results:
        verdict = "met" if figure <= target else "MISSED"
        print(f"{name:<26}{figure:>8.1f}   at most {target:<5g} {verdict}")
    return any(figure > target for _, figure, target in results)


if __name__ == "__main__":
    sys.exit(main())
