"""The odds of the title in plain English, for the review, the puzzles and the command."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.room.bots.expert.finish import title_chance_against
from game.room.bots.expert.forecast import DEALER_BUST, result
from game.room.bots.policy import rivals_of, rounds_left
from game.room.title.hands import closing_scores, dealer_endings
from game.words import counted
from rules.chips import Chips
from rules.hands import Action
from rules.view import TableView

if TYPE_CHECKING:  # it loads NumPy, which no frame should wait for
    from game.room.title.review import Slip

_LARGE_BET = 100
_ENDINGS = (
    (1, 1, "If everyone wins"),
    (-1, -1, "If everyone loses"),
    (1, -1, "If you win and the others lose"),
    (1, 0, "If you win and the others push"),
    (-1, 0, "If you lose and the others push"),
    (-1, 1, "If you lose and the others win"),
    (2, 1, "If you win a double and the others win"),
    (2, -1, "If you win a double and the others lose"),
    (1, 2, "If you win and a rival wins a double"),
    (1, 1.5, "If you win and a rival gets a natural"),
    (2, 0, "If you win a double and the others push"),
    (2, 2, "If you and a rival both win doubles"),
    (1.5, 1, "If you get a natural and the others win"),
    (1.5, -1, "If you get a natural and the others lose"),
)
"""The bets won by the seat and by each rival, with the likeliest first."""


def chance_words(chance: float) -> str:
    """Whole points. A slim chance never rounds to 0%, nor a likely one to 100%."""
    if 1e-9 < chance < 0.01:
        return "<1%"
    return ">99%" if 0.99 < chance < 1 - 1e-9 else f"{chance:.0%}"


def choice_words(choice: int | Action) -> str:
    if isinstance(choice, Action):
        return choice.title()
    return f"Bet {choice}" if choice else "Sit out"


def reason_for(slip: Slip, seat: int, names: Sequence[str]) -> str:
    """Why the better choice is better."""
    view, chosen, best = slip.view, slip.chosen, slip.best
    if not _contenders(view, seat, slip.bets):
        return "With nobody to beat, the title only needs you to play a hand."
    if isinstance(chosen, Action) and isinstance(best, Action):
        return _for_play(view, seat, names, chosen, best)
    if rounds_left(view) == 1:
        return _for_last_bet(view, seat, names, slip.bets, int(chosen), int(best))
    return _for_early_bet(view, seat, names, slip.bets, int(chosen), int(best))


def _contenders(view: TableView, seat: int, bets: Sequence[int]) -> list[int]:
    return [
        rival
        for rival in rivals_of(view, seat)
        if (view.seats[rival].has_played or bets[rival]) and not view.seats[rival].is_banned
    ]


def _for_last_bet(
    view: TableView, seat: int, names: Sequence[str], bets: Sequence[int], bet: int, best: int
) -> str:
    stack = view.seats[seat].stack.number
    if not (bet or view.seats[seat].has_played):
        return "A seat that never plays a hand cannot take the title."

    def finish(chips: int, won: float, start: float = stack) -> float:
        return start + chips * (won if won < 2 or start >= 2 * chips else 1)

    for own, others, ending in _ENDINGS:
        mark, rival = max(
            (finish(bets[rival], others, view.seats[rival].stack.number), rival)
            for rival in _contenders(view, seat, bets)
        )
        if finish(best, own) > mark >= finish(bet, own):
            return (
                f"{ending}, {names[rival]} ends on {_chips(mark)}. {_staking(best).capitalize()} "
                f"puts you ahead on {_chips(finish(best, own))}; {_staking(bet)} leaves you on "
                f"{_chips(finish(bet, own))}."
            )
    if stack >= 2 * best > 0 and stack < 2 * bet:
        return f"Betting {best} keeps enough chips to double or split; betting {bet} does not."
    return f"{_staking(best).capitalize()} comes first in more of the ways that hands can differ."


def _for_early_bet(
    view: TableView, seat: int, names: Sequence[str], bets: Sequence[int], bet: int, best: int
) -> str:
    rival = max(_contenders(view, seat, bets), key=lambda other: view.seats[other].stack)
    name, lead = names[rival], (view.seats[seat].stack - view.seats[rival].stack).number
    gap = f"{_chips(abs(lead))} {'ahead of' if lead > 0 else 'behind'}" if lead else "level with"
    where = f"You were {gap} {name} with {counted(rounds_left(view) or 1, 'round')} left."
    if best < bet and lead > 0:
        why = f"Losing {bet} hurts that lead more than winning it helps."
    elif best < bet and bets[rival] > 2 * best + _LARGE_BET:
        why = f"{name} bet {bets[rival]}, so holding back gains ground when the table loses."
    elif best < bet:
        why = f"Losing {bet} leaves too little for a later chase, and there was time to wait."
    elif lead > 0 and lead + bet > bets[rival]:
        why = f"That lead may not survive the late bets. A win at {best} builds a safer one."
    elif lead > 0:
        why = f"Rivals meet the same dealer, so {best} keeps pace when the table wins."
    elif lead + best > bets[rival] >= lead + bet:
        why = f"A win at {best} passes {name} even if you both win; {_staking(bet)} does not."
    elif lead + best > 0 >= lead + bet:
        why = f"One win at {best} makes that up; {_staking(bet)} does not."
    else:
        why = f"One win at {best} gains more ground than a run of small bets is likely to."
    return f"{where} {why}"


def _for_play(view: TableView, seat: int, names: Sequence[str], move: Action, best: Action) -> str:
    assert view.turn is not None
    me, raises = view.seats[seat], (Action.DOUBLE, Action.SPLIT)
    rivals = _contenders(view, seat, [other.bet.whole for other in view.seats])

    def mark(won: int) -> tuple[float, str]:
        seats = ((view.seats[rival], names[rival]) for rival in rivals)
        return max((one.score.number + won * one.in_play.number, name) for one, name in seats)

    stake = view.hand_of(view.turn).stake.number
    win, loss = (me.score + me.in_play).number, me.stack.number
    for won, ending in ((1, "with a win"), (0, "with a push"), (-1, "even with a loss")):
        score, name = mark(won)
        if best in raises and move not in raises and win <= score < win + stake:
            return (
                f"One bet is not enough: a win takes you to {_chips(win)}, and {name} has "
                f"{_chips(score)} {ending}. Two bets take you to {_chips(win + stake)}."
            )
        if move in raises and best not in raises and loss - stake <= score < loss:
            return (
                f"Losing one bet keeps you on {_chips(loss)}, above the {_chips(score)} that "
                f"{name} has {ending}. Losing two drops you to {_chips(loss - stake)}."
            )
    if Action.STAND in (move, best) and len(me.hands) == 1:
        return _for_standing(view, seat, rivals, is_best=best is Action.STAND)
    if move is Action.DOUBLE:
        return "A double takes only one card. Winning the hand matters more here than its stake."
    if move is Action.SPLIT:
        return "Two hands can cancel each other out. One result serves you better here."
    if best is Action.SPLIT:
        return "Two hands give you more ways to end differently from your rivals."
    if best is Action.DOUBLE:
        return "The second bet gains more places when it wins than it gives up when it loses."
    return f"To {best} leaves you first in more of the ways that the dealer can finish."


def _for_standing(view: TableView, seat: int, rivals: Sequence[int], is_best: bool) -> str:
    me = view.seats[seat]
    hand, good = me.hands[0], []
    for ending in sorted(dealer_endings(view)):
        finish = title_chance_against([closing_scores(view, rival, ending) for rival in rivals])
        if finish(me.score.number + result(hand.total, ending) * hand.stake.number) >= 0.5:
            good.append(ending)
    totals = [str(ending) for ending in good if ending != DEALER_BUST]
    ends = " or ".join(filter(None, [", ".join(totals[:-1]), *totals[-1:]]))
    ways = " or ".join(["busts"] * (DEALER_BUST in good) + [f"ends on {ends}"] * bool(totals))
    standing = f"Standing on {hand.total}"
    if is_best and len(good) == len(dealer_endings(view)):
        return f"{standing} favours you however the dealer ends. Another card only adds risk."
    if is_best and ways:
        return f"{standing} favours you if the dealer {ways}. Another card risks more than it adds."
    if is_best:
        return f"{standing} needs luck, but another card spoils that chance more than it helps."
    if ways:
        return f"{standing} favours you only if the dealer {ways}. Drawing gives you more ways."
    return f"{standing} probably leaves you behind however the dealer ends, so draw."


def _staking(bet: int) -> str:
    return f"betting {bet}" if bet else "sitting out"


def _chips(number: float) -> str:
    return str(Chips.from_number(number))
