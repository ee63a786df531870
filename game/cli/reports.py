"""``soft17 reports``: the chat reports that a relay has stored."""

import argparse
from collections.abc import Iterator
from contextlib import closing

from game.cli.console import CommandError, add_data_dir, add_json_flag, print_json, whole_number
from game.cli.relay_data import existing_database, explained, opened, print_lines
from game.relay.database import MIGRATIONS
from game.relay.reports import ChatReport, all_reports, dismiss_reports
from game.store.database import open_copy
from game.words import counted


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--dismiss",
        type=whole_number(1, 2**62),
        nargs="+",
        action="extend",
        metavar="N",
        help="delete these reports",
    )
    add_data_dir(parser)
    add_json_flag(parser)


def run(arguments: argparse.Namespace) -> None:
    path = existing_database(arguments)
    if dismissed := getattr(arguments, "dismiss", None):
        with opened(path) as database:
            try:
                dismiss_reports(database, dismissed)
            except KeyError as error:
                raise CommandError(f"there is no report {error}, so none is dismissed") from None
            database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
    with explained(path), closing(open_copy(path, MIGRATIONS)) as database:
        reports = all_reports(database)
    if arguments.json:
        print_json(reports)
    elif dismissed:
        print(f"{counted(len(set(dismissed)), 'report')} dismissed; {len(reports):,} left.")
    else:
        lines = [line for report in reports for line in ("", *_describe(report))]
        print_lines(lines[1:] or ["No reports."])


def _describe(report: ChatReport) -> Iterator[str]:
    times = "" if report.times == 1 else f", reported {report.times:,} times"
    yield f"Report {report.id}, {report.made_at:%Y-%m-%d %H:%M} UTC, room {report.room}{times}"
    for quote in report.context:
        yield f"  {'>' if quote.is_reported else ' '} {quote.name} [{quote.account}]: {quote.text}"
    if report.is_banned:
        yield f"  Account {report.account} is banned."
    else:
        yield f"  To ban the speaker: soft17 ban {report.account}"
    yield f"  When it is dealt with: soft17 reports --dismiss {report.id}"
