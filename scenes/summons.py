"""What an online room is waiting for, to call back a player who is in another program."""

from game.channels.channel import Channel

YOUR_TURN = "Your turn"
YOUR_BET = "Place your bet"


def summons_for(channel: Channel, now: float) -> str | None:
    """None unless the viewer's own clock is running, in a room that will not pause for them."""
    view = channel.view
    if channel.can_pause or view is None or view.table is None or not channel.seconds_left(now):
        return None
    seat, turn = view.seat_of(channel.you), view.table.turn
    if turn and turn.seat == seat:
        return YOUR_TURN
    return YOUR_BET if seat in view.seats_to_bet(is_ai=False) else None
