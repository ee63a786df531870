"""The flags that choose a table's rules, for the commands with no window."""

import argparse

from game.cli.console import CommandError
from rules.houses import HouseError, house_words, parse_house
from rules.rulesets import RULESETS, SOLO, Ruleset


def add_table_flags(parser: argparse.ArgumentParser, takes_loose_words: bool = True) -> None:
    """Words need quotes round them where they could be taken for the command's own arguments."""
    parser.add_argument("--rules", type=str.lower, choices=RULESETS, default=SOLO.name)
    parser.add_argument(
        "--house",
        dest="house_words",
        action="extend",
        nargs="+" if takes_loose_words else 1,
        metavar="WORDS",
        help='a casino\'s rules, such as "2D H17 LS 6:5"',
    )


def chosen_rules(arguments: argparse.Namespace) -> Ruleset:
    """Raises CommandError."""
    words = getattr(arguments, "house_words", None)
    if words is None:
        return RULESETS[arguments.rules]
    if arguments.rules != SOLO.name:
        raise CommandError(
            f"--house is a solo table, and does not go with --rules {arguments.rules}"
        )
    try:
        return parse_house(" ".join(words))
    except HouseError as error:
        raise CommandError(str(error)) from None


def table_name(rules: Ruleset) -> str:
    """``the solo table``, or ``the 2D H17 table``."""
    return f"the {house_words(rules) if rules.is_house else rules.name} table"
