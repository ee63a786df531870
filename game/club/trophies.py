"""Trophies, for skill and for stories. None counts time, days or chips wagered."""

from collections.abc import Callable, Iterator

from msgspec import Struct

from game.club.circuit import MATCHES, Match
from game.club.occasions import occasion_of
from game.club.progress import Progress
from game.room.bots.characters import CHARACTERS
from game.room.bots.policy import Level
from game.room.view import RoomView
from rules.events import Acted
from rules.hands import BEST_TOTAL, Hand, Outcome
from rules.records import Record, RecordError, SeatRecord
from rules.replay import Replay
from rules.strategy import basic_strategy
from rules.view import TableView

DRILL_STREAK = 25
_FIELD = 3
"""The rivals that it takes to make a title worth a trophy."""
_LEAST_DECISIONS = 10


class Trophy(Struct, frozen=True):
    id: str
    """It is stored, so it never changes."""
    name: str
    how: str
    emblem: str
    """The name of an icon, or else a few characters to engrave."""


TROPHIES = (
    Trophy("soft-17", "House Special", "Double a soft 17, and win.", "A6"),
    Trophy("five-cards", "The Long Way", "Win with a hand of five cards or more.", "5"),
    Trophy("sevens", "Three Sevens", "Make 21 from 7, 7 and 7.", "777"),
    Trophy("aces", "Twin Spires", "Split aces, and make 21 on both.", "AA"),
    Trophy("spread", "Full Spread", "Split to three hands or more, and win them all.", "club"),
    Trophy("snap", "Snap", "Meet the dealer’s blackjack with your own.", "21"),
    Trophy("twelve", "Poker Face", "Stand on a hard 12, and see the dealer bust.", "12"),
    Trophy("survivor", "Sole Survivor", "Win while three or more other seats all lose.", "flag"),
    Trophy("robbed", "Daylight Robbery", "Lose with 20 to a 21 of five cards or more.", "20"),
    Trophy("streak", "Hot Hand", "Come out ahead five rounds running.", "heart"),
    Trophy("title", "Champion", "Take a title against three rivals or more.", "crown"),
    Trophy("photo", "Photo Finish", "Take a title by 10 chips or less.", "eye"),
    Trophy("last-word", "The Last Word", "Come from behind in the last round for a title.", "step"),
    Trophy("wire", "Wire to Wire", "Lead three rivals or more after every round.", "play"),
    Trophy(
        "brink", "Off the Ropes", "Lose three quarters of your chips, and take the title.", "undo"
    ),
    Trophy("experts", "Giant Killer", "Take a title against three experts or more.", "spade"),
    Trophy(
        "book", "By the Book", "Keep to the chart for a tournament of ten plays or more.", "check"
    ),
    Trophy("drill", "Word Perfect", "Get 25 answers running in the strategy drill.", "25"),
    Trophy("daily", "Front Page", "Win a daily deal at the first attempt.", "diamond"),
    Trophy("everyone", "Talk of the Club", "Finish ahead of all seven on the circuit.", "7"),
    Trophy("circuit", "Keys to the Club", "Win every match of the circuit.", "house"),
)
TROPHY_BY_ID = {trophy.id: trophy for trophy in TROPHIES}


def won_in_round(view: RoomView, seat: int, number: int) -> list[str]:
    """For one of the ledger's recent rounds. The table may have been swept, so it is replayed."""
    ledger = view.ledger
    index = number - ledger.oldest_round
    played = ledger.recent[index]
    before = ledger.recent[index - 1].stacks if index else ledger.points[0].stacks
    if not played.bets[seat] or not before or (index == 0 and number > 1):
        return []
    seats = [SeatRecord("", ai=True, stack=stack) for stack in before]
    try:
        table = next(Replay(Record.under(view.rules, seats, [played])).settled_rounds())
    except RecordError:
        return []
    is_on_streak = number == ledger.rounds_played and ledger.tallies[seat].streak >= 5
    return _those_met(_stories(table, seat) | {"streak": is_on_streak})


def won_in_game(view: RoomView, seat: int) -> list[str]:
    """For a tournament that is over."""
    assert view.table is not None
    rivals = [number for number in range(len(view.members)) if number != seat]
    met = {"book": _is_by_the_book(view, seat)}
    if view.table.winners == [seat] and rivals:
        points = view.ledger.points
        leads = [one.stacks[seat] - max(one.stacks[n] for n in rivals) for one in points]
        has_field = len(rivals) >= _FIELD
        met |= {
            "title": has_field,
            "photo": 0 < leads[-1] <= 10,
            "last-word": leads[-2] < 0,
            "wire": has_field and min(leads[1:]) > 0,
            "brink": 4 * min(one.stacks[seat] for one in points) <= points[0].stacks[seat],
            "experts": _experts_in(view) >= _FIELD,
        }
    return _those_met(met)


def won_by_progress(progress: Progress) -> list[str]:
    return _those_met(
        {
            "daily": any(finish.rank == 1 for finish in progress.dailies.values()),
            "everyone": all(progress.record_against(name)[0] for name in CHARACTERS),
            "circuit": progress.matches_won == len(MATCHES),
        }
    )


def _those_met(conditions: dict[str, bool]) -> list[str]:
    return [trophy for trophy, is_met in conditions.items() if is_met]


def _stories(table: TableView, seat: int) -> dict[str, bool]:
    hands, dealer = table.seats[seat].hands, table.dealer
    others = [table.seats[number] for number in table.playing if number != seat]

    def won(test: Callable[[Hand], bool]) -> bool:
        return any(hand.outcome is Outcome.WIN and test(hand) for hand in hands)

    def points(hand: Hand) -> list[int]:
        return [card.points for card in hand.cards]

    is_alone = len(others) >= _FIELD and all(other.net.halves < 0 for other in others)
    has_long_21 = dealer.total == BEST_TOTAL and len(dealer.cards) >= 5
    return {
        "soft-17": won(lambda hand: hand.is_doubled and sorted(points(hand)[:2]) == [1, 6]),
        "five-cards": won(lambda hand: len(hand.cards) >= 5),
        "sevens": any(points(hand) == [7, 7, 7] for hand in hands),
        "aces": sum(hand.is_split_ace and hand.total == BEST_TOTAL for hand in hands) >= 2,
        "spread": len(hands) >= 3 and all(hand.outcome is Outcome.WIN for hand in hands),
        "snap": hands[0].is_natural and dealer.is_natural,
        "twelve": dealer.is_bust and won(_stood_on_hard_12),
        "survivor": is_alone and table.seats[seat].net.halves > 0,
        "robbed": has_long_21 and any(hand.total == 20 for hand in hands),
    }


def _stood_on_hard_12(hand: Hand) -> bool:
    return hand.has_stood and hand.total == 12 and not hand.is_soft


def _experts_in(view: RoomView) -> int:
    if isinstance(match := occasion_of(view.id), Match):
        return sum(opponent.level is Level.EXPERT for opponent in match.opponents)
    return sum(member.is_ai for member in view.members) if view.level is Level.EXPERT else 0


def _is_by_the_book(view: RoomView, seat: int) -> bool:
    try:
        marks = list(_marked_plays(Replay(view.record()), seat))
    except ValueError:
        return False
    return len(marks) >= _LEAST_DECISIONS and all(marks)


def _marked_plays(replay: Replay, seat: int) -> Iterator[bool]:
    """Whether each play was the chart's. It stops at the first that was not."""
    advised = None
    for events in replay.steps():
        if advised and isinstance(play := events[0], Acted):
            yield play.action is advised
            if play.action is not advised:
                return
        turn = replay.view.turn
        advised = basic_strategy(replay.view) if turn and turn.seat == seat else None
