"""Who leads, when a game ends, and who takes the title."""

from msgspec import Struct

from rules.chips import NO_CHIPS, Chips
from rules.view import TableView


class Standing(Struct, frozen=True, gc=False):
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
    enough = min(view.rules.min_bet, max([scores[n] for n in ranked], default=NO_CHIPS))
    demerits = [
        (-scores[n].halves, -view.seats[n].last_round_played if scores[n] < enough else 0)
        for n in ranked
    ]
    best_first = sorted(demerits)
    rows = [
        Standing(number, 1 + best_first.index(demerit), scores[number])
        for demerit, number in sorted(zip(demerits, ranked, strict=True))
    ]
    if len(rows) < len(scores):
        unranked = sorted((-score, n) for n, score in enumerate(scores) if n not in ranked)
        rows += [Standing(number, None, scores[number]) for _, number in unranked]
    return rows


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
