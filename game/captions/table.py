"""The table: its name, its lettering, and what is happening at it."""

from functools import lru_cache
from math import ceil

from game.captions.hands import decision_words, total_words
from game.captions.seats import labelled_name
from game.room.view import RoomView
from game.words import counted, listed
from rules.hands import DEALER_STANDS_ON, Hand
from rules.houses import house_words
from rules.presets import preset_of
from rules.rulesets import SOLO, Ruleset
from rules.settlement import INSURANCE_PAYS, pay_words
from rules.strategy import current_cell
from rules.view import BETTING, Phase, TableView, Turn

NO_CASH_VALUE = "Play chips only. No cash value."
LAST_ROUND = "Last round"
HURRY_HINTS = {"keys": "Click or Space to hurry", "pad": "A to hurry", "touch": "Tap to hurry"}
INSURANCE_LINE = f"INSURANCE PAYS {INSURANCE_PAYS} TO 1"
NO_HOLE_CARD = "No hole card"
RESHUFFLING = "The shoe has run out. Shuffling the discards"

Status = tuple[str, str]
"""A headline, and a smaller line to go under it."""


def status(view: RoomView, you: int | None = None, seconds_left: float | None = None) -> Status:
    """Give `seconds_left` only where no clock is drawn beside the words."""
    table, seat = view.table, None if you is None else view.seat_of(you)
    if table is None:
        return _waiting(view, you)
    if table.turn:
        return _turn(view, table, table.turn, seat, seconds_left)
    match table.phase:
        case Phase.BETTING:
            limits = f"{table.rules.min_bet} to {table.rules.max_bet} chips"
            if seconds_left is not None:
                return f"{ceil(seconds_left)} s to bet", limits
            can_bet = seat is not None and table.can_afford_bet(seat)
            return "Place your bet" if can_bet else "Bets, please", limits
        case Phase.OVER:
            return announcement(view, you) if table.rules.has_title else ("Game over", "")
        case _ if not table.playing:
            was_played = any(player.bet for player in table.seats)
            is_swept = table.phase is Phase.SETTLED and was_played and not table.discards
            return ("Shuffling", "") if is_swept else ("No bets", "Everyone sits this round out")
        case Phase.DEALING:
            return "Dealing", ""
        case Phase.PLAYING:
            return "In play", ""
        case Phase.DEALER:
            return "The dealer plays", _dealer(table.dealer)
        case _:
            return "Round over", _dealer(table.dealer)


def status_before_podium(
    view: RoomView, you: int | None = None, seconds_left: float | None = None
) -> Status:
    """As `status`, on a table that gives way to a podium, which is left to name the winner."""
    if view.is_over and view.rules.has_title:
        return "No more hands", "Now for the podium"
    return status(view, you, seconds_left)


def announcement(view: RoomView, you: int | None) -> Status:
    assert view.table is not None
    winners = [view.members[seat] for seat in view.table.winners]
    winners.sort(key=lambda member: member.id != you)
    names = ["You" if member.id == you else labelled_name(member) for member in winners]
    if not winners:
        was_played = any(seat.has_played for seat in view.table.seats)
        return "No winner", "Nobody is ranked." if was_played else "Nobody was dealt a hand."
    if len(winners) == 1:
        return "You win" if winners[0].id == you else f"{names[0]} wins", ""
    return "A shared title", listed(names)


def highlights(view: RoomView, seat: int) -> list[tuple[str, str, str]]:
    """A player's game in three figures, each with a label above it and a note below."""
    tally, played = view.ledger.tallies[seat], view.ledger.rounds_played
    peak_at = f"after round {tally.peak_round:,}" if tally.peak_round else "at the start"
    best = tally.best_gain.signed(), f"in round {tally.best_round:,}"
    return [
        ("Your peak", str(tally.peak), peak_at),
        ("Your best round", *(best if tally.best_round else ("–", ""))),
        ("Rounds gained", f"{tally.rounds_gained:,}", f"of {played:,}"),
    ]


def round_words(table: TableView) -> str:
    last = table.rules.round_limit
    return f"Round {table.round} of {last}" if last else f"Round {table.round:,}"


def table_name(rules: Ruleset) -> str:
    if not rules.is_house:
        return "Tournament" if rules.has_title else "Solo table"
    return preset.name if (preset := preset_of(rules)) else "House table"


def table_title(rules: Ruleset) -> str:
    """A house is told from others by its words: ``The Boulevard · 6D H17``."""
    return f"{table_name(rules)} · {house_words(rules)}" if rules.is_house else table_name(rules)


def short_title(rules: Ruleset) -> str:
    """Where there is little room, a house with no name goes by its words alone."""
    return house_words(rules) if rules.is_house and not preset_of(rules) else table_title(rules)


def seats_note(rules: Ruleset) -> str:
    """Why a house has room for fewer guests than the solo table, if it has."""
    if rules.max_seats >= SOLO.max_seats:
        return ""
    guests = counted(rules.max_seats - 1, "guest")
    return f"One deck split to {rules.max_hands} hands has cards for you and {guests}."


@lru_cache(maxsize=32)
def lettering(rules: Ruleset) -> tuple[str, str]:
    """The two lines printed on the felt."""
    dealer = (
        f"HITS SOFT {DEALER_STANDS_ON}"
        if rules.hits_soft_17
        else f"STANDS ON ALL {DEALER_STANDS_ON}s"
    )
    return f"BLACKJACK PAYS {pay_words(rules).upper()}", f"DEALER {dealer}"


def shoe_words(table: TableView) -> str:
    """Under the shoe."""
    is_cut = table.rules.is_house and table.needs_shuffle
    return f"{'Cut card out' if is_cut else 'Shoe'}  {table.shoe_left}"


def past_words(table: TableView) -> str:
    """While bets are made beside the cards of the round before."""
    return "Previous round" if table.phase is BETTING and table.playing else ""


def which_hand(table: TableView, turn: Turn) -> str:
    hands = len(table.seats[turn.seat].hands)
    return f", hand {turn.hand + 1} of {hands}" if hands > 1 else ""


def _waiting(view: RoomView, you: int | None) -> Status:
    host = view.member(view.host)
    headline = "Waiting for the rematch" if view.game > 1 else "Waiting for the start"
    rivals = f", with {view.level} AI rivals" if len(view.players) < len(view.members) else ""
    if host and host.id == you:
        return "You are the host", f"Start when everyone is here{rivals}"
    if host and host.is_present:
        return headline, f"{host.name} starts the game{rivals}"
    if view.has_screen:
        return headline, f"The game starts from the shared screen{rivals}"
    return headline, "The room is waiting for a host"


def _turn(
    view: RoomView, table: TableView, turn: Turn, seat: int | None, seconds_left: float | None
) -> Status:
    member, which = view.members[turn.seat], which_hand(table, turn)
    if table.offers_insurance:
        if turn.seat == seat:
            return "Insurance?", f"Half your bet, paid {INSURANCE_PAYS} to 1"
        return f"{labelled_name(member)} to answer", "Insurance is on offer"
    decision = decision_words(current_cell(table))
    if turn.seat == seat:
        clock = None if seconds_left is None else f"Auto-stand in {ceil(seconds_left)} s"
        return f"Your turn{which}", clock or decision
    headline = f"{labelled_name(member)}{which or ' to play'}"
    return headline, decision if member.is_present else "Away, so the hand will stand"


def _dealer(hand: Hand) -> str:
    if hand.is_bust:
        return f"Dealer busts with {hand.total}"
    return f"Dealer has {total_words(hand).lower()}"
