"""Who leads, when a game ends, and who takes the title."""

from msgspec import Struct

from rules.chips import Chips
from rules.view import TableView


class Standing(Struct, frozen=True):
    seat: int
    rank: int | None
    """Equal scores share a rank (1, 1, 3). A seat that never played, or is banned, has none."""
    score: Chips


def standings(view: TableView) -> list[Standing]:
    """Best first, with the unranked last."""
    scores = [(seat.score, seat.has_played and not seat.is_banned) for seat in view.seats]
    best_first = sorted((score for score, is_ranked in scores if is_ranked), reverse=True)
    rows = [
        Standing(number, 1 + best_first.index(score) if is_ranked else None, score)
        for number, (score, is_ranked) in enumerate(scores)
    ]
    return sorted(rows, key=lambda row: (row.rank is None, -row.score.halves, row.seat))


def leaders(view: TableView) -> list[int]:
    """The seats that would share the title if the game ended now."""
    return [row.seat for row in standings(view) if row.rank == 1]


def can_go_on(view: TableView) -> bool:
    """Whether the stacks allow another round. A solo game ends with its human, if it has one."""
    least = view.rules.min_bet
    has_human = bot_can_bet = False
    for seat in view.seats:
        if seat.stack >= least:
            if not seat.is_ai:
                return True
            bot_can_bet = True
        has_human |= not seat.is_ai
    return bot_can_bet and (view.rules.has_title or not has_human)
