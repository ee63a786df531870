"""Cards, hands and their results."""

from collections import Counter
from enum import StrEnum

from rules.cards import DECK, Card
from rules.chips import NO_CHIPS, Chips
from rules.hands import ACE, BEST_TOTAL, Hand, Outcome
from rules.settlement import INSURANCE_PAYS, explain
from rules.strategy import Cell, HandKind, current_cell
from rules.view import Phase, Seat, TableView

_ACES = frozenset(card for card in DECK if card.points == ACE)
_RESULTS = {
    Outcome.BLACKJACK: "Blackjack {net}",
    Outcome.WIN: "{total} wins {net}",
    Outcome.PUSH: "{total} pushes",
    Outcome.LOSE: "{total} loses {net}",
    Outcome.BUST: "Bust {total} · {net}",
    Outcome.SURRENDER: "Surrendered {net}",
}


class Tone(StrEnum):
    """How to colour words, which always say the same thing by themselves."""

    PLAIN = "plain"
    ACTIVE = "active"
    NATURAL = "natural"
    BUST = "bust"
    STAKE = "stake"
    GAIN = "gain"
    LOSS = "loss"


def total_words(hand: Hand, says_hard: bool = False) -> str:
    """``Soft 18``, or ``16``. A hard total says so if asked to, or if it holds an ace."""
    if hand.total >= BEST_TOTAL:
        return "Blackjack" if hand.is_natural else f"Bust {hand.total}" if hand.is_bust else "21"
    if hand.is_soft:
        return f"Soft {hand.total}"
    has_ace = not _ACES.isdisjoint(hand.cards)
    return f"Hard {hand.total}" if says_hard or has_ace else str(hand.total)


def total_tone(hand: Hand) -> Tone:
    return Tone.BUST if hand.is_bust else Tone.NATURAL if hand.is_natural else Tone.PLAIN


def net_tone(net: Chips) -> Tone:
    return Tone.GAIN if net > NO_CHIPS else Tone.LOSS if net else Tone.PLAIN


def up_card_words(up: Card) -> str:
    return "ace" if up.points == ACE else str(up.points)


def against_words(hand: Hand, up: Card) -> str:
    """A decision, such as ``Soft 18 against 9``."""
    return f"{total_words(hand, says_hard=True)} against {up_card_words(up)}"


def row_words(cell: Cell) -> str:
    """A hand as the chart reads it: ``Hard 12``, but ``Pair of 6s``."""
    if cell.kind is HandKind.PAIR:
        return f"Pair of {'ace' if cell.total == ACE else cell.total}s"
    return f"{cell.kind.title()} {cell.total}"


def decision_words(cell: Cell, is_insurance: bool = False) -> str:
    """Such as ``Pair of 6s against 2``."""
    if is_insurance:
        return "Insurance"
    return f"{row_words(cell)} against {'ace' if cell.up == ACE else cell.up}"


def decision_total(table: TableView) -> str:
    """The hand whose turn it is, by the coach's name for it: ``Hard 16``, ``Pair of 8s · 16``."""
    assert table.turn is not None
    hand, cell = table.hand_of(table.turn), current_cell(table)
    if table.offers_insurance or cell.kind is not HandKind.PAIR:
        return total_words(hand, says_hard=True)
    return f"{row_words(cell)} · {hand.total}"


def outcome_words(hand: Hand) -> str:
    """A settled hand on its badge, such as ``20 wins +50``."""
    assert hand.outcome is not None
    return _RESULTS[hand.outcome].format(total=hand.total, net=hand.net.signed())


def stake_words(hand: Hand) -> str:
    return f"{hand.stake.whole // 2} ×2" if hand.is_doubled else str(hand.stake)


def dealer_words(dealer: Hand) -> str:
    """For the dealer's badge."""
    if len(dealer.cards) == 1:
        points = dealer.cards[0].points
        return f"Shows {'A' if points == ACE else points}"
    return total_words(dealer)


def result_words(table: TableView, seat: int) -> list[str]:
    """Each of a seat's results with its reason. There are none until all are known."""
    player = table.seats[seat]
    if player.in_play or table.phase is Phase.DEALING:
        return []
    reasons = Counter(explain(hand, table.dealer, table.rules) for hand in player.hands)
    results = [f"{text} (×{times})" if times > 1 else text for text, times in reasons.items()]
    return [*results, insurance_words(player)] if player.insurance_net else results


def insurance_words(seat: Seat) -> str:
    """Once it is settled."""
    return f"Insurance {seat.insurance_net.signed()}"


def insurance_question(seat: Seat) -> str:
    cost = seat.cost_of_insurance
    wins = Chips(INSURANCE_PAYS * cost.halves)
    return f"Insurance? {cost} wins {wins} if the dealer has blackjack"
