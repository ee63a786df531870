"""How the history describes a game."""

from datetime import datetime

from game.captions import table_name
from game.club.circuit import Match
from game.club.occasions import occasion_name, occasion_of
from game.store.history import Entry
from game.words import counted, ordinal, with_ai_label


def day_and_time(entry: Entry) -> tuple[str, str]:
    when = datetime.fromtimestamp(entry.played_at)
    return f"{when.day} {when:%b %Y}", f"{when:%H:%M}"


def kind_of(entry: Entry) -> str:
    if entry.is_online:
        return "Online"
    occasion = occasion_of(entry.room_game)
    return occasion_name(occasion) if occasion else table_name(entry.ruleset)


def length_and_house(entry: Entry) -> str:
    if isinstance(match := occasion_of(entry.room_game), Match):
        return match.name
    if (limit := entry.ruleset.round_limit) and entry.rounds < limit:
        return f"{entry.rounds} of {counted(limit, 'round')}"
    return " · ".join(filter(None, (counted(entry.rounds, "round"), entry.house)))


def has_title(entry: Entry) -> bool:
    """First place with no rival is no title."""
    return entry.rank == 1 and len(entry.seats) > 1


def company_of(entry: Entry) -> str:
    others = (seat for number, seat in enumerate(entry.seats) if number != entry.own_seat)
    names = [with_ai_label(seat.name, seat.ai) for seat in others]
    return ", ".join(names) or "Alone with the dealer"


def result_of(entry: Entry, is_under_way: bool) -> str:
    is_tournament = entry.ruleset.has_title
    if not entry.is_over:
        return "Under way" if is_under_way else "Unfinished" if is_tournament else "Left the table"
    if not is_tournament:
        return "Out of chips"
    if entry.rank is None:
        return "Unranked"
    if len(entry.seats) == 1:
        return "No rivals"
    return "Won the title" if has_title(entry) else f"{ordinal(entry.rank)} of {len(entry.seats)}"


def summary_of(entry: Entry) -> str:
    day, time = day_and_time(entry)
    return f"{kind_of(entry)}, {length_and_house(entry)}, {day} at {time}"


def file_stem(entry: Entry) -> str:
    kind = "house" if entry.house else entry.rules
    return f"soft17-{kind}-{datetime.fromtimestamp(entry.played_at):%Y-%m-%d-%H%M}"
