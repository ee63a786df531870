"""The words on badges and banners."""

from collections import Counter

from game.room.members import Member
from game.words import with_ai_label
from rules.cards import Card
from rules.chips import NO_CHIPS
from rules.hands import ACE, BEST_TOTAL, Hand, Outcome
from rules.settlement import explain
from rules.view import Phase, TableView
from sprites.badges import PillKind

_RESULTS = {
    Outcome.BLACKJACK: ("Blackjack {net}", PillKind.NATURAL),
    Outcome.WIN: ("{total} wins {net}", PillKind.WIN),
    Outcome.PUSH: ("{total} pushes", PillKind.PUSH),
    Outcome.LOSE: ("{total} loses {net}", PillKind.LOSS),
    Outcome.BUST: ("Bust {total} · {net}", PillKind.BUST),
}


def labelled_name(member: Member) -> str:
    """For running text, where there is no room for the AI tag."""
    return with_ai_label(member.name, member.is_ai)


def total_words(hand: Hand, says_hard: bool = False) -> str:
    """``Soft 18``, or ``16``. A hard total says so if asked to, or if it holds an ace."""
    if hand.total >= BEST_TOTAL:
        return "Blackjack" if hand.is_natural else f"Bust {hand.total}" if hand.is_bust else "21"
    if hand.is_soft:
        return f"Soft {hand.total}"
    has_ace = any(card.points == ACE for card in hand.cards)
    return f"Hard {hand.total}" if says_hard or has_ace else str(hand.total)


def up_card_words(up: Card) -> str:
    return "ace" if up.points == ACE else str(up.points)


def against_words(hand: Hand, up: Card) -> str:
    """A decision, such as ``Soft 18 against 9``."""
    return f"{total_words(hand, says_hard=True)} against {up_card_words(up)}"


def hand_badge(hand: Hand, is_active: bool, is_own: bool) -> tuple[str, PillKind]:
    if hand.outcome:
        words, kind = _RESULTS[hand.outcome]
        return words.format(total=hand.total, net=hand.net.signed()), kind
    words = total_words(hand, says_hard=is_own and is_active)
    if hand.is_doubled and not hand.is_split:
        words += " · Doubled"
    return words, PillKind.ACTIVE if is_active else _kind_of(hand)


def stake_words(hand: Hand) -> str | None:
    """Split hands each show their stake, until their result takes its place."""
    if hand.outcome or not hand.is_split:
        return None
    return f"{hand.stake.whole // 2} ×2" if hand.is_doubled else str(hand.stake)


def dealer_badge(table: TableView) -> tuple[str, PillKind]:
    if len(table.dealer.cards) == 1:
        points = table.up_card.points
        return f"Shows {'A' if points == ACE else points}", PillKind.PLAIN
    return total_words(table.dealer), _kind_of(table.dealer)


def result_banner(table: TableView, seat: int) -> tuple[str, PillKind] | None:
    """Each of a seat's results with its reason, once all are known."""
    player = table.seats[seat]
    if not player.hands or player.in_play or table.phase is Phase.DEALING:
        return None
    reasons = Counter(explain(hand, table.dealer) for hand in player.hands)
    words = "   |   ".join(f"{text} (×{n})" if n > 1 else text for text, n in reasons.items())
    net = player.net
    return words, PillKind.WIN if net > NO_CHIPS else PillKind.LOSS if net else PillKind.PUSH


def _kind_of(hand: Hand) -> PillKind:
    return (
        PillKind.BUST if hand.is_bust else PillKind.NATURAL if hand.is_natural else PillKind.PLAIN
    )
