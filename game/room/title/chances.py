"""Each seat's chance of the title, at any moment of a tournament.

This takes tens of milliseconds, so call it from a worker thread, on a copy of the view.
"""

from game.room.bots.expert.last_bet import last_bet
from game.room.bots.expert.policy import SLACK
from game.room.bots.policy import rounds_left
from game.room.title.futures import MOST_FUTURES, Futures
from game.room.title.hands import closing_scores, dealer_endings
from game.room.title.reading import Reading
from rules.view import Phase, TableView

HORIZON = 40
"""A longer game is judged as if it had this many rounds left."""
EFFORT = 60_000
"""Rounds to play for one answer, over all its futures. The nearer the end, the more futures."""
_BY_CARDS_COST = 8
"""A last round played card by card gets this many times fewer futures."""
_UNPLAYED = (Phase.BETTING, Phase.DEALING, Phase.PLAYING)


def title_odds(
    view: TableView, reading: Reading | None = None, effort: int = EFFORT
) -> list[float]:
    """A shared title counts as a fraction. `reading` holds the bets seen so far, if any were."""
    reading, seats = reading or Reading(), range(len(view.seats))
    if view.phase is Phase.OVER:
        return [1 / len(view.winners) if seat in view.winners else 0.0 for seat in seats]
    left = rounds_to_play(view)
    # Experts play their last hands for the title, which only a deal of real cards can follow.
    is_for_title = left == 1 and view.phase in _UNPLAYED and max(reading.expert_chances(view)) > 0.5
    count = futures_for(effort, left)
    futures = Futures(view, reading, max(count // _BY_CARDS_COST, 1) if is_for_title else count)
    if left == 1 and view.phase is Phase.BETTING and len(seats) > 1:
        futures.expect(_experts_last_bets(view, reading))
    if is_for_title:
        futures.play_last_round(view)
    elif view.phase is Phase.BETTING:
        left += 1
    elif view.phase is Phase.DEALING:
        futures.deal([[seat.bet.whole for seat in view.seats]], left)
    elif view.phase is not Phase.SETTLED:
        futures.settle(
            [
                (chance, [closing_scores(view, seat, ending) for seat in seats])
                for ending, chance in dealer_endings(view).items()
            ]
        )
    odds: list[float] = futures.play_out(left - 1).mean((1, 2), float).tolist()
    return odds


def rounds_to_play(view: TableView) -> int:
    """This one included."""
    left = rounds_left(view)
    if left is None:
        raise ValueError("only a tournament has a title")
    return min(left, HORIZON)


def futures_for(effort: int, left: int) -> int:
    return min(effort // left, MOST_FUTURES)


def _experts_last_bets(view: TableView, reading: Reading) -> dict[int, int]:
    least = view.rules.min_bet.whole
    return {
        seat: last_bet(view, seat, least, SLACK)
        for seat, chance in enumerate(reading.expert_chances(view))
        if chance > 0.05 and view.can_afford_bet(seat)
    }
