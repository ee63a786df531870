"""Each seat's chance of the title, at any moment of a tournament.

This takes tens of milliseconds, so call it from a worker thread, on a copy of the view.
"""

from game.room.bots.expert.last_bet import last_bet
from game.room.bots.expert.policy import SLACK
from game.room.bots.policy import rounds_left
from game.room.title.futures import Futures
from game.room.title.hands import closing_scores, dealer_endings
from game.room.title.reading import Reading
from rules.view import Phase, TableView

HORIZON = 40
"""A longer game is judged as if it had this many rounds left."""
EFFORT = 60_000
"""Rounds to play for one answer, over all its futures. The nearer the end, the more futures."""
_MOST_FUTURES = 16_000


def title_odds(
    view: TableView, reading: Reading | None = None, effort: int = EFFORT
) -> list[float]:
    """A shared title counts as a fraction. `reading` holds the bets seen so far, if any were."""
    reading, seats = reading or Reading(), range(len(view.seats))
    if view.phase is Phase.OVER:
        return [1 / len(view.winners) if seat in view.winners else 0.0 for seat in seats]
    left = rounds_to_play(view)
    futures = Futures(view, reading, futures_for(effort, left))
    if view.phase is Phase.BETTING:
        if left == 1 and len(seats) > 1:
            futures.expect(_experts_last_bets(view, reading))
        left += 1
    elif view.phase is Phase.DEALING:
        futures.deal([[seat.bet.whole for seat in view.seats]], left)
    elif view.phase is not Phase.SETTLED:
        experts = reading.expert_chances(view)
        doubles = [left == 1 and experts[seat] > 0.5 and needs_double(view, seat) for seat in seats]
        futures.settle(
            [
                (chance, [closing_scores(view, seat, ending, doubles[seat]) for seat in seats])
                for ending, chance in dealer_endings(view).items()
            ]
        )
    odds: list[float] = futures.play_out(left - 1).mean((1, 2)).tolist()
    return odds


def rounds_to_play(view: TableView) -> int:
    """This one included."""
    left = rounds_left(view)
    if left is None:
        raise ValueError("only a tournament has a title")
    return min(left, HORIZON)


def futures_for(effort: int, left: int) -> int:
    return min(effort // left, _MOST_FUTURES)


def needs_double(view: TableView, seat: int) -> bool:
    """Whether winning its bet would still leave a seat behind the best other score."""
    me = view.seats[seat]
    return any(me.score + me.bet < other.score for other in view.seats)


def _experts_last_bets(view: TableView, reading: Reading) -> dict[int, int]:
    least = view.rules.min_bet.whole
    return {
        seat: last_bet(view, seat, least, SLACK)
        for seat, chance in enumerate(reading.expert_chances(view))
        if chance > 0.05 and view.can_afford_bet(seat)
    }
