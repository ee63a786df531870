"""A house's chart, edge and simulation: ``python -m tests.benchmarks.houses [--rounds N]``.

Each first calculation is timed in a new process, NumPy's import included. Exits with 1 on a miss.
"""

import argparse
import os
import subprocess
import sys

from rules.houses import parse_house
from rules.odds.edge import house_edge
from rules.simulation import simulate
from tests.benchmarks.report import judge
from tests.odds.tables import rows

FIRST_TIME_TARGET = 2.0
HEAVIEST = ("8D H17 RSA LS", "8D H17 RSA ENHC")
"""The most cards, hands and dealer's draws."""
STANDARD_ERRORS = 3
CHART_COST = 0.002
"""At most, for one deck, and less by the number of decks. The edge is of a first round played
perfectly: the chart reads only totals, and dealing to a cut card favours the house."""

FIRST_TIME = """
import sys, time
import psutil
from rules.houses import parse_house
from rules.odds.edge import house_edge
from rules.odds.indices import indices_for
from rules.strategy import chart_for

rules, process = parse_house(sys.argv[1]), psutil.Process()
memory, began = process.memory_info().rss, time.process_time()
chart_for(rules), house_edge(rules)
charted, grown = time.process_time(), process.memory_info().rss - memory
indices_for(rules)
print(charted - began, grown / 2**20, time.process_time() - charted)
"""


def agrees(summary, edge, decks):
    error = STANDARD_ERRORS * summary.stderr
    return -error <= -summary.mean - edge <= error + CHART_COST / decks


def time_first_calculation(house):
    environment = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    printed = subprocess.check_output([sys.executable, "-c", FIRST_TIME, house], env=environment)
    seconds, mebibytes, indices = map(float, printed.split())
    figure = f"{seconds:.2f} s of CPU and {mebibytes:.0f} MiB (indices {indices:.1f} s more)"
    is_met = seconds <= FIRST_TIME_TARGET
    return judge(f"{house}, chart and edge", figure, None, f"{FIRST_TIME_TARGET:.0f} s", is_met)


def check_simulation(house, rounds, seed):
    rules = parse_house(house)
    summary, edge = simulate(rules, rounds, seed), house_edge(rules)
    figure = f"{-summary.mean:.3%} (standard error {summary.stderr:.3%})"
    target = f"{STANDARD_ERRORS} standard errors, and {CHART_COST / rules.decks:.3%} for the chart"
    is_met = agrees(summary, edge, rules.decks)
    return judge(f"{house}, loss in {rounds:,} rounds", figure, f"{edge:.3%}", target, is_met)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1_000_000, help="for each house; 0 for none")
    rounds = parser.parse_args().rounds
    listed = [row["house"] for row in rows("house_edges")]
    results = [time_first_calculation(house) for house in (*listed, *HEAVIEST)]
    if rounds:
        results += [check_simulation(house, rounds, seed) for seed, house in enumerate(listed)]
    return not all(results)


if __name__ == "__main__":
    sys.exit(main())
