"""``soft17 reports``: the chat reports that a relay has stored. It changes nothing."""

import argparse
import sys
from collections.abc import Iterator
from contextlib import closing

from game.cli.console import add_data_dir, add_json_flag, print_json, printable
from game.cli.relay_data import database_path, explained
from game.relay.database import MIGRATIONS
from game.relay.reports import ChatReport, all_reports
from game.store.database import open_copy


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_data_dir(parser)
    add_json_flag(parser)


def run(arguments: argparse.Namespace) -> None:
    path = database_path(arguments)
    with explained(path), closing(open_copy(path, MIGRATIONS)) as database:
        reports = all_reports(database)
    if arguments.json:
        print_json(reports)
        return
    text = "\n\n".join("\n".join(map(printable, _describe(report))) for report in reports)
    # Spell out whatever this console cannot show, rather than fail on it.
    encoding = sys.stdout.encoding or "ascii"
    print(text.encode(encoding, "backslashreplace").decode(encoding) or "No reports.")


def _describe(report: ChatReport) -> Iterator[str]:
    times = "" if report.times == 1 else f", reported {report.times:,} times"
    yield f"Report {report.id}, {report.made_at:%Y-%m-%d %H:%M} UTC, room {report.room}{times}"
    for quote in report.context:
        yield f"  {'>' if quote.is_reported else ' '} {quote.name} [{quote.account}]: {quote.text}"
    if report.is_banned:
        yield f"  Account {report.account} is banned."
    else:
        yield f"  To ban the speaker: soft17 ban {report.account}"
