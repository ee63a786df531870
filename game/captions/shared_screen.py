"""A screen that a whole room watches."""

from game.captions.seats import labelled_name
from game.captions.table import Status, status_before_podium
from game.room.view import RoomView
from game.words import counted, listed
from rules.chips import NO_CHIPS
from rules.view import Phase


def shared_status(view: RoomView) -> Status:
    """As `status`, for a whole room: it names who did best, and then who has yet to bet."""
    headline, detail = status_before_podium(view)
    table = view.table
    if table is None or table.phase is not Phase.BETTING:
        return headline, detail
    unready = (view.members[seat] for seat in view.seats_to_bet(is_ai=False))
    names = [one.name for one in unready if one.is_present and not one.is_banned]
    has_begun = any(
        is_ready and not one.is_ai for is_ready, one in zip(view.ready, view.members, strict=True)
    )
    if names and has_begun:
        return "Place your bets", f"Waiting for {listed(names) if names[1:] else names[0]}"
    nets = [seat.net for seat in table.seats]
    if (best := max(nets)) > NO_CHIPS and nets.count(best) == 1:
        name = labelled_name(view.members[nets.index(best)])
        detail = f"Best of the last round: {name}, {best.signed()}"
    return "Place your bets", detail


def company_words(view: RoomView) -> str:
    """Beside Start."""
    players = view.players
    if not players:
        return "Nothing to install.\nAny phone’s browser will do."
    if asked := sum(player.is_asked for player in players):
        return f"{len(players) - asked} of {counted(len(players), 'player')} in for the rematch."
    return f"{counted(len(players), 'player')} seated.\nStart when ready."
