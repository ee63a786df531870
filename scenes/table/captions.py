"""The table's words, each with the kind of badge that it goes on."""

from game import captions
from game.captions import Tone, against_words, labelled_name, total_words, up_card_words
from rules.chips import Chips
from rules.hands import Hand, Outcome
from rules.view import TableView
from sprites.badges import PillKind

__all__ = [
    "against_words",
    "dealer_badge",
    "hand_badge",
    "has_banner",
    "labelled_name",
    "net_kind",
    "result_banner",
    "stake_words",
    "total_words",
    "up_card_words",
]

_OUTCOMES = {
    Outcome.BLACKJACK: PillKind.NATURAL,
    Outcome.WIN: PillKind.WIN,
    Outcome.PUSH: PillKind.PUSH,
    Outcome.LOSE: PillKind.LOSS,
    Outcome.BUST: PillKind.BUST,
    Outcome.SURRENDER: PillKind.LOSS,
}
_TOTALS = {Tone.BUST: PillKind.BUST, Tone.NATURAL: PillKind.NATURAL, Tone.PLAIN: PillKind.PLAIN}
_NETS = {Tone.GAIN: PillKind.WIN, Tone.LOSS: PillKind.LOSS, Tone.PLAIN: PillKind.PUSH}


def hand_badge(
    hand: Hand, is_active: bool, is_own: bool, tells_result: bool = True
) -> tuple[str, PillKind]:
    if hand.outcome:
        words = captions.outcome_words(hand) if tells_result else total_words(hand)
        return words, _OUTCOMES[hand.outcome]
    words = total_words(hand, says_hard=is_own and is_active)
    if hand.is_doubled and not hand.is_split:
        words += " · Doubled"
    return words, PillKind.ACTIVE if is_active else _TOTALS[captions.total_tone(hand)]


def stake_words(hand: Hand) -> str | None:
    """Split hands each show their stake, until their result takes its place."""
    return captions.stake_words(hand) if hand.is_split and not hand.outcome else None


def dealer_badge(table: TableView) -> tuple[str, PillKind]:
    return captions.dealer_words(table.dealer), _TOTALS[captions.total_tone(table.dealer)]


def result_banner(table: TableView, seat: int) -> tuple[str, PillKind] | None:
    if results := captions.result_words(table, seat):
        return "   |   ".join(results), net_kind(table.seats[seat].net)
    return None


def has_banner(table: TableView, seat: int) -> bool:
    """Whether a banner tells the viewer's result. With more hands it has no room, and badges do."""
    return len(table.seats[seat].hands) <= 2 and bool(captions.result_words(table, seat))


def net_kind(net: Chips) -> PillKind:
    return _NETS[captions.net_tone(net)]
