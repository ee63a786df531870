"""What is going on in a room, in words for a spectator."""

from game.room.bots.characters import CHARACTERS
from game.room.members import Member
from game.room.view import RoomView
from game.words import listed
from rules.hands import BEST_TOTAL, Hand
from rules.view import Phase, TableView, Turn

Status = tuple[str, str]
"""A headline, and a smaller line to go under it."""


def status(view: RoomView) -> Status:
    table = view.table
    if table is None:
        return _waiting(view)
    if table.turn:
        return _turn(view, table, table.turn)
    match table.phase:
        case Phase.BETTING:
            limits = f"Bets run from {table.rules.min_bet} to {table.rules.max_bet}"
            is_last = table.round == table.rules.round_limit
            return f"Betting on {'the last round' if is_last else f'round {table.round}'}", limits
        case Phase.OVER:
            return _announcement(view, table), f"Final standings after round {table.round}"
        case _ if not table.playing:
            if table.phase is Phase.SETTLED and not table.discards and _anyone_bet(table):
                return "Shuffling", "All six decks go back in the shoe"
            return "Everyone sits this round out", ""
        case Phase.DEALING:
            return f"Dealing round {table.round}", ""
        case Phase.PLAYING:
            return f"Round {table.round} is in play", ""
        case _:
            return _dealer(table.dealer), ""


def seating(view: RoomView, free_seats: int) -> str:
    if view.is_over:
        return "Seats open again if a player asks for a rematch."
    if view.table:
        return "The game has started, so seats are closed until a rematch."
    if free_seats == 0:
        return "Every seat is taken for now."
    return "One seat is free." if free_seats == 1 else f"{free_seats} seats are free."


def waiting_note(view: RoomView, member: Member) -> str:
    if member.is_ai:
        character = CHARACTERS.get(member.portrait)
        return character.style if character else ""
    return "Host" if member.id == view.host else "Player"


def total(hand: Hand) -> str:
    if hand.is_natural:
        return "Blackjack"
    if hand.is_bust:
        return f"Bust {hand.total}"
    return f"Soft {hand.total}" if hand.is_soft and hand.total < BEST_TOTAL else str(hand.total)


def _waiting(view: RoomView) -> Status:
    host = view.member(view.host)
    headline = "Waiting for the rematch" if view.game > 1 else "Waiting for the start"
    if host is None or not host.is_present:
        return headline, "The room is waiting for a host"
    rivals = f", with {view.level} AI rivals" if len(view.players) < len(view.members) else ""
    return headline, f"{host.name} starts the game{rivals}"


def _turn(view: RoomView, table: TableView, turn: Turn) -> Status:
    member = view.members[turn.seat]
    hands = table.seats[turn.seat].hands
    headline = f"{_labelled(member)} to play"
    if not member.is_present:
        return headline, "Away, so the hand will stand"
    place = f"Hand {turn.hand + 1} of {len(hands)}: " if len(hands) > 1 else ""
    return headline, f"{place}{total(hands[turn.hand])} against {table.up_card.rank.label}"


def _dealer(hand: Hand) -> str:
    if hand.is_natural:
        return "Dealer has blackjack"
    if hand.is_bust:
        return f"Dealer busts with {hand.total}"
    return f"Dealer has {total(hand).lower()}"


def _announcement(view: RoomView, table: TableView) -> str:
    names = [_labelled(view.members[seat]) for seat in table.winners]
    if not names:
        return "Nobody played, so nobody wins"
    if len(names) == 1:
        return f"{names[0]} wins"
    return f"{listed(names)} share the title"


def _anyone_bet(table: TableView) -> bool:
    return any(seat.bet for seat in table.seats)


def _labelled(member: Member) -> str:
    return f"{member.name}\N{NO-BREAK SPACE}(AI)" if member.is_ai else member.name
