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
from typing import NamedTuple

from tests.benchmarks import relay_servers

USUAL_ROOMS = 500
"""Up to this many rooms of games, the CPU and the shorter delay are targets too."""
MAX_CPU_RATIO = 1.5
MAX_USUAL_DELAY_MS = 25.0
MAX_DELAY_MS = 50.0
MAX_MIB = 300.0
STAGGER_SECONDS = 20.0
"""Games start over this long, so that the rooms are not all betting at once."""
COMPARED_SECONDS = 120.0
"""Of a longer run, the baseline sends only the first part again."""
SETTLE_SECONDS = 1.0
AT_THE_DOOR = 10
SPARE_SECONDS = 300.0
LONGEST_RUN = 1800


class Run(NamedTuple):
    companies: list
    script: list
    """(seconds, path, frame or its length), over the part that is compared."""
    cpu_seconds: float
    """Over the same part."""
    peak_mib: float
    full_collections: list[float]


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


async def read_meter(orders, order="measure"):
    orders.send(order)
    return await asyncio.to_thread(orders.recv)


async def load_relay(orders, port, rooms, seconds, in_browsers, collects=False):
    from tests.benchmarks.relay_load import Company, Game, Page

    compared, script = min(seconds, COMPARED_SECONDS), []
    async with asyncio.timeout(seconds + SPARE_SECONDS):
        companies = [Company(number, Page if in_browsers else Game) for number in range(rooms)]
        for first in range(0, rooms, AT_THE_DOOR):
            await asyncio.gather(*(one.gather(port) for one in companies[first:][:AT_THE_DOOR]))
        # A pause of this process would be counted against the relay.
        gc.disable()
        for company in companies:
            company.start()
            await asyncio.sleep(min(STAGGER_SECONDS, seconds) / rooms)
        before = await read_meter(orders)
        began, own_cpu = time.monotonic(), time.process_time()
        for company in companies:
            company.script = script
        await asyncio.sleep(compared)
        for company in companies:
            company.script = None
        cpu = (await read_meter(orders)).cpu_seconds - before.cpu_seconds
        if collects:
            await read_meter(orders, "collect")
        await asyncio.sleep(max(seconds - compared, SETTLE_SECONDS * collects))
        after = await read_meter(orders)
        print(f"The clients took {(time.process_time() - own_cpu) / seconds:.1%} of a core")
        for company in companies:
            company.is_playing = False
        await asyncio.sleep(SETTLE_SECONDS)
        orders.send("stop")
        await asyncio.gather(
            *(one.spectator.client.socket.wait_disconnected() for one in companies)
        )
        await asyncio.sleep(SETTLE_SECONDS)
    gc.enable()
    script = [(when - began, path, frame) for when, path, frame in script]
    collections = after.full_collections[len(before.full_collections) :]
    return Run(companies, script, cpu, after.peak_mib, collections)


async def load_bare(orders, port, rooms):
    """The CPU seconds that it takes to send the script."""
    from tests.benchmarks.relay_load import PLAYERS, dial

    async with asyncio.timeout(COMPARED_SECONDS + SPARE_SECONDS):
        for room in rooms:
            for path in ("play",) * (PLAYERS + 1) + ("watch",):
                (await dial(port, f"/r/{room}/{path}")).listen(len)
        before, after = await read_meter(orders), await read_meter(orders, "play")
        orders.send("stop")
    return after.cpu_seconds - before.cpu_seconds


def count_losses(companies, folder):
    """Commands never answered, and rooms where a game heard other than what was saved."""
    from game.relay.database import open_in_folder
    from game.relay.live_room import slot_for
    from game.store.saves import read_save

    with closing(open_in_folder(folder)) as database:
        return sum(
            sum(len(player.awaited) for player in company.players)
            + any(
                player.checksum != company.spectator.checksum
                for player in company.players
                if not player.features
            )
            + (read_save(database, slot_for(company.room)).view != company.view)
            for company in companies
        )


def main():
    import uvloop

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rooms", type=int, default=USUAL_ROOMS)
    parser.add_argument("--seconds", type=float, default=COMPARED_SECONDS)
    parser.add_argument("--browsers", action="store_true", help="every seat is in a browser")
    parser.add_argument("--collect", action="store_true", help="force a full garbage collection")
    parser.add_argument("--no-baseline", action="store_true", help="for profiling")
    arguments = parser.parse_args()
    rooms, seconds = arguments.rooms, arguments.seconds
    if rooms < 1 or not 5 <= seconds <= LONGEST_RUN:
        parser.error(f"give at least one room, and 5 to {LONGEST_RUN} seconds")
    relay_servers.allow_open_files()
    with tempfile.TemporaryDirectory() as folder:
        with server(relay_servers.run_relay, Path(folder)) as relay:
            load = load_relay(*relay, rooms, seconds, arguments.browsers, arguments.collect)
            run = uvloop.run(load)
        losses = count_losses(run.companies, Path(folder))

    delays = [1000 * delay for one in run.companies for p in one.players for delay in p.delays]
    centiles = statistics.quantiles(delays, n=100, method="inclusive")
    compared = min(seconds, COMPARED_SECONDS)
    updates = sum(path.endswith("play") for _, path, _ in run.script)
    pauses = ", ".join(f"{1000 * pause:.0f} ms" for pause in run.full_collections)
    print(f"{rooms} rooms for {seconds:g} s: {updates / compared:,.0f} updates a second")
    print(
        f"The relay took {run.cpu_seconds / compared:.1%} of a core, "
        f"{1e6 * run.cpu_seconds / updates:.0f} µs an update"
    )
    print(f"{len(delays):,} commands: median {centiles[49]:.1f} ms, slowest {max(delays):.0f} ms")
    print(f"Full garbage collections: {pauses or 'none'}")
    print(f"load average {os.getloadavg()[0]:.1f}; delays count only if two cores were free")
    is_usual = rooms <= USUAL_ROOMS and not arguments.browsers
    results = [
        ("99th percentile, ms", centiles[98], MAX_USUAL_DELAY_MS if is_usual else MAX_DELAY_MS),
        ("peak memory, MiB", run.peak_mib, MAX_MIB),
        ("lost", losses, 0),
    ]
    if is_usual and not arguments.no_baseline:
        with server(relay_servers.run_bare, run.script) as bare:
            bare_cpu = uvloop.run(load_bare(*bare, [one.room for one in run.companies]))
        print(f"The bare broadcast took {bare_cpu / compared:.1%} of a core")
        results.append(("CPU against the baseline", run.cpu_seconds / bare_cpu, MAX_CPU_RATIO))
    for name, figure, target in results:
        verdict = "met" if figure <= target else "MISSED"
        print(f"{name:<26}{figure:>8.2f}   at most {target:<5g} {verdict}")
    return any(figure > target for _, figure, target in results)


if __name__ == "__main__":
    sys.exit(main())
