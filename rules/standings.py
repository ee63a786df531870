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
    """Best first, with the unranked last.

    Below the title, of seats that are out of chips on equal stacks, the one that lasted leads.
    """
    scores = [seat.score for seat in view.seats]
    ranked = [n for n, seat in enumerate(view.seats) if seat.has_played and not seat.is_banned]
    best = max((scores[number] for number in ranked), default=None)

    def merit(number: int) -> tuple[Chips, int]:
        is_out = scores[number] != best and scores[number] < view.rules.min_bet
        return scores[number], view.seats[number].last_round_played if is_out else 0

    merits = {number: merit(number) for number in ranked}
    best_first = sorted(merits.values(), reverse=True)
    rows = [
        Standing(number, 1 + best_first.index(merits[number]) if number in merits else None, score)
        for number, score in enumerate(scores)
    ]
    return sorted(rows, key=lambda row: (row.rank is None, row.rank, -row.score.halves, row.seat))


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
