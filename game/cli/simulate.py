"""``soft17 simulate``: the house edge, measured through the game's own table."""

import argparse
import secrets

from game.cli.console import add_json_flag, print_json, progress, whole_number
from game.cli.table_flags import add_table_flags, chosen_rules, table_name
from game.words import counted
from rules.simulation import simulate


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_table_flags(parser)
    parser.add_argument("--rounds", type=whole_number(1, 10**10), default=100_000, metavar="N")
    parser.add_argument("--seed", type=int, default=argparse.SUPPRESS, metavar="N")
    add_json_flag(parser)


def run(arguments: argparse.Namespace) -> None:
    rules = chosen_rules(arguments)
    seed = secrets.randbits(64) if arguments.seed is None else arguments.seed
    with progress(arguments.rounds, "rounds") as report:
        summary = simulate(rules, arguments.rounds, seed, report)
    if arguments.json:
        print_json(summary)
        return
    print(f"{counted(summary.rounds, 'round')} of basic strategy at {table_name(rules)}")
    print(f"Net per bet  {summary.mean:+.3%} (standard error {summary.stderr:.3%})")
    print(f"Win {summary.win:.2%}, push {summary.push:.2%}, loss {summary.loss:.2%}")
    print(f"Naturals     {summary.naturals:.3%}")
