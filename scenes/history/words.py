"""How the history describes a game."""

from datetime import datetime

from game.store.history import Entry
from game.words import counted, ordinal, with_ai_label
from rules.rulesets import RULESETS


def day_and_time(entry: Entry) -> tuple[str, str]:
    when = datetime.fromtimestamp(entry.played_at)
    return f"{when.day} {when:%b %Y}", f"{when:%H:%M}"


def kind_of(entry: Entry) -> str:
    if entry.is_online:
        return "Online"
    return "Tournament" if RULESETS[entry.rules].has_title else "Solo table"


def company_of(entry: Entry) -> str:
    others = (seat for number, seat in enumerate(entry.seats) if number != entry.own_seat)
    names = [with_ai_label(seat.name, seat.ai) for seat in others]
    return ", ".join(names) or "Alone with the dealer"


def result_of(entry: Entry, is_under_way: bool) -> str:
    has_title = RULESETS[entry.rules].has_title
    if not entry.is_over:
        return "Under way" if is_under_way else "Unfinished" if has_title else "Left the table"
    if not has_title:
        return "Out of chips"
    if entry.rank is None:
        return "Unranked"
    return "Won the title" if entry.rank == 1 else f"{ordinal(entry.rank)} of {len(entry.seats)}"


def summary_of(entry: Entry) -> str:
    day, time = day_and_time(entry)
    return f"{kind_of(entry)}, {counted(entry.rounds, 'round')}, {day} at {time}"


def file_stem(entry: Entry) -> str:
    return f"soft17-{entry.rules}-{datetime.fromtimestamp(entry.played_at):%Y-%m-%d-%H%M}"
