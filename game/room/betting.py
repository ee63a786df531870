"""The betting window: bets are built in public, then handed to the table all at once."""

from game.room.errors import StaleError
from game.room.events import Event, Offered
from game.room.state import RoomState
from game.room.view import RoomView
from rules.chips import NO_CHIPS, Chips
from rules.legality import RefusedError, largest_bet, why_not_bet, why_not_offer
from rules.view import BETTING, TableView

FIRST_BET = Chips.of(10)


def leave_bets_down(state: RoomState, table: TableView) -> list[Event]:
    """Where nobody sits out, each player's last bet is waiting for them."""
    if table.rules.may_sit_out and not state.leaves_bets_down:
        return []
    return state.tell(
        *(
            Offered(number, min(seat.bet or FIRST_BET, largest_bet(table, number)), is_ready=False)
            for number, seat in enumerate(table.seats)
            if not seat.is_ai and table.can_afford_bet(number)
        )
    )


def offer(state: RoomState, seat: int, round_number: int, chips: Chips) -> list[Event]:
    table = _open_table(state.view, round_number)
    if reason := why_not_offer(table, seat, chips):
        raise RefusedError(reason)
    if chips == state.view.offers[seat]:
        return []
    return state.tell(Offered(seat, chips, is_ready=False))


def declare_ready(state: RoomState, seat: int, round_number: int) -> list[Event]:
    table = _open_table(state.view, round_number)
    if state.view.ready[seat]:
        raise StaleError("You are already ready.")
    chips = state.view.offers[seat]
    if not table.rules.may_sit_out and (reason := why_not_bet(table, seat, chips)):
        raise RefusedError(reason)
    return state.tell(Offered(seat, chips, is_ready=True))


def bet_for_bot(state: RoomState, table: TableView, seat: int) -> list[Event]:
    policy = state.policy_of(state.view.members[seat])
    chips = policy.bet(table, seat, state.chance(f"bet {table.round} {seat}"))
    return state.tell(Offered(seat, chips, is_ready=True))


def is_held_open(state: RoomState) -> bool:
    """Whether the window must wait for a player, or for its clock.

    With every player gone it runs in full, so that an outage never hurries the rounds past.
    """
    view = state.view
    for seat, is_ready in enumerate(view.ready):
        if not is_ready and _is_waited_for(state, seat):
            return True
    players = view.players
    return bool(players) and not any(player.is_present for player in players)


def note_absences(state: RoomState) -> None:
    """As a window closes. Whoever is away has now held up their one window."""
    state.waited_for = [player.id for player in state.view.players if not player.is_present]


def closing_bets(view: RoomView) -> list[Chips]:
    """A bet under the minimum sits out, at no cost."""
    return [chips if chips >= view.rules.min_bet else NO_CHIPS for chips in view.offers]


def _is_waited_for(state: RoomState, seat: int) -> bool:
    table, member = state.view.table, state.view.members[seat]
    if table is None or member.is_ai or member.is_banned or member.id in state.waited_for:
        return False
    return table.phase is BETTING and table.can_afford_bet(seat)


def _open_table(view: RoomView, round_number: int) -> TableView:
    table = view.table
    if table is None or table.phase is not BETTING or table.round != round_number:
        raise StaleError("Betting on that round is closed.")
    return table
