"""When each character takes insurance, which only a house table offers."""

from collections.abc import Callable

from game.room.bots.styles import FIRST_RIDE
from rules.chance import Chance
from rules.coaching.counting import Count
from rules.hands import TEN, Action
from rules.view import TableView

Habit = Callable[[TableView, Chance], bool]

TENS_IN_A_DECK = 16
INSURES_FROM_COUNT = 3


def answer(habit: Habit, view: TableView, chance: Chance) -> Action:
    return Action.INSURE if habit(view, chance) else Action.DECLINE


def never(view: TableView, chance: Chance) -> bool:
    return False


def always(view: TableView, chance: Chance) -> bool:
    return True


def on_a_whim(view: TableView, chance: Chance) -> bool:
    return chance.happens(0.5)


def when_riding(view: TableView, chance: Chance) -> bool:
    assert view.turn is not None
    return view.seats[view.turn.seat].bet.whole > FIRST_RIDE


def by_the_count(view: TableView, chance: Chance) -> bool:
    return Count.of(view).true >= INSURES_FROM_COUNT


def by_the_tens(view: TableView, chance: Chance) -> bool:
    """Exactly when it pays: over a third of the unseen cards are worth ten."""
    seen = view.cards_seen
    tens = TENS_IN_A_DECK * view.rules.decks - sum(card.points == TEN for card in seen)
    return 3 * tens > view.rules.shoe_size - len(seen)
