"""``soft17 chart``: a table's basic strategy and its edge, to read, to print or as JSON."""

import argparse
from pathlib import Path

from game.chart_sheet import chart_sheet
from game.chart_words import (
    CAUTION,
    HEADINGS,
    advice_by_total,
    card_label,
    card_letter,
    legend_of,
    rows_of,
)
from game.cli.console import CommandError, add_json_flag, print_json, printable
from game.cli.table_flags import add_table_flags, chosen_rules, table_name
from game.store.files import cause_of
from rules.odds.edge import house_edge
from rules.rulesets import Ruleset
from rules.strategy import UP_CARDS, HandKind, chart_for


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_table_flags(parser)
    parser.add_argument("--html", type=Path, metavar="FILE", help="write it as a page to print")
    add_json_flag(parser)


def run(arguments: argparse.Namespace) -> None:
    rules = chosen_rules(arguments)
    if arguments.html is not None:
        _write(arguments.html, chart_sheet(rules))
    if arguments.json:
        print_json({"edge": house_edge(rules), "chart": _letters(rules)})
    elif arguments.html is not None:
        print(f"Wrote {printable(str(arguments.html))}. Open it in a browser to print it.")
    else:
        _show(rules)


def _write(path: Path, page: str) -> None:
    try:
        path.expanduser().write_text(page, encoding="utf-8")
    except (OSError, RuntimeError, ValueError) as error:
        raise CommandError(f"cannot write {path}: {cause_of(error)}") from None


def _letters(rules: Ruleset) -> dict[str, dict[str, str]]:
    return {
        f"{kind} {card_letter(total) if kind is HandKind.PAIR else total}": {
            card_letter(up): advice.letters for up, advice in zip(UP_CARDS, row, strict=True)
        }
        for kind in HandKind
        for total, row in advice_by_total(chart_for(rules), kind).items()
    }


def _show(rules: Ruleset) -> None:
    chart = chart_for(rules)
    print(f"Basic strategy at {table_name(rules)}")
    print(f"House edge {house_edge(rules):.3%}, off a fresh shoe with the best play")
    for kind, heading in HEADINGS.items():
        print(f"\n{_line(heading, [card_label(up) for up in UP_CARDS])}")
        for row in rows_of(chart, kind):
            # Not every console has a dash.
            print(_line(row.label.replace("–", "-"), [advice.letters for advice in row.advice]))
    print()
    for advice, meaning in legend_of(chart).items():
        print(f"{advice.letters:<3}{meaning}")
    print(f"\n{CAUTION}")


def _line(label: str, cells: list[str]) -> str:
    return f"{label:<7}{''.join(f'{cell:<4}' for cell in cells)}".rstrip()
