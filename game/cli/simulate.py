"""``soft17 simulate``: the house edge, measured through the game's own table."""

import argparse
import secrets

from game.cli.console import add_json_flag, print_json, progress, whole_number
from rules.rulesets import RULESETS
from rules.simulation import simulate


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--rules", type=str.lower, choices=RULESETS, default="solo")
    parser.add_argument("--rounds", type=whole_number(1, 10**10), default=100_000, metavar="N")
    parser.add_argument("--seed", type=int, default=argparse.SUPPRESS, metavar="N")
    add_json_flag(parser)


def run(arguments: argparse.Namespace) -> None:
    seed = secrets.randbits(64) if arguments.seed is None else arguments.seed
    with progress(arguments.rounds, "rounds") as report:
        summary = simulate(RULESETS[arguments.rules], arguments.rounds, seed, report)
    if arguments.json:
        print_json(summary)
        return
    print(f"{summary.rounds:,} rounds of basic strategy at the {arguments.rules} table")
    print(f"Net per bet  {summary.mean:+.3%} (standard error {summary.stderr:.3%})")
    print(f"Win {summary.win:.2%}, push {summary.push:.2%}, loss {summary.loss:.2%}")
    print(f"Naturals     {summary.naturals:.3%}")
