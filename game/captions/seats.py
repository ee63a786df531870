"""Who sits where, how they stand, and what their buttons say."""

from game.room.members import Member
from game.room.view import RoomView
from game.words import counted, with_ai_label
from rules.chips import NO_CHIPS, Chips
from rules.hands import Action
from rules.rulesets import Ruleset
from rules.standings import Standing, standings
from rules.view import BETTING

BET_REASONS = {
    "undo": "There is no chip to take back.",
    "clear": "There is no bet to clear.",
    "repeat": "You have not bet yet.",
    "ready": "You are ready. Waiting for the others.",
}


def labelled_name(member: Member) -> str:
    """For running text, where there is no room for the AI tag."""
    return with_ai_label(member.name, member.is_ai)


def seat_note(view: RoomView, number: int) -> str:
    """Why a seat has no hand to come, if it has none."""
    table = view.table
    assert table is not None
    if table.seats[number].is_banned:
        return "Banned"
    if table.is_out_of_chips(number):
        return "Out of chips"
    if table.phase is BETTING:
        sits_out = view.ready[number] and view.offers[number] < table.rules.min_bet
    else:
        sits_out = not table.seats[number].bet and not view.is_over
    return "Sitting out" if sits_out else ""


def gap_words(row: Standing, rows: list[Standing]) -> str:
    if row.rank is None:
        return ""
    if row.rank > 1:
        return f"{rows[0].score - row.score} behind"
    return "Leads" if len(rows) == 1 or rows[1].rank != 1 else "Tied"


def lead_words(view: RoomView, seat: int | None) -> str:
    """Who is ahead and by how much, for whoever sits in `seat`."""
    assert view.table is not None
    rows = [row for row in standings(view.table) if row.rank]
    if len(rows) < 2:
        return "The most chips takes the title."
    first, second = rows[:2]
    if first.score == second.score:
        return f"The lead is shared, on {first.score}."
    if first.seat == seat:
        return f"You lead by {first.score - second.score}."
    leader = labelled_name(view.members[first.seat])
    if own := next((row for row in rows if row.seat == seat), None):
        return f"{leader} leads you by {first.score - own.score}."
    return f"{leader} leads by {first.score - second.score}."


def rival_words(view: RoomView, seat: int, rival: int) -> str:
    """How `seat` stands against the one seat that it has to beat."""
    assert view.table is not None
    own, theirs = (view.table.seats[one].score for one in (seat, rival))
    name = labelled_name(view.members[rival])
    if own == theirs:
        return f"You are level with {name}."
    if own > theirs:
        return f"You lead {name} by {own - theirs}."
    return f"{name} leads you by {theirs - own}."


def title_words(member: Member) -> str:
    return counted(member.titles, "title") if member.titles else ""


def move_label(action: Action, cost_of_insurance: Chips = NO_CHIPS) -> str:
    """On a move's button."""
    if action is Action.INSURE and cost_of_insurance:
        return f"Insure for {cost_of_insurance}"
    return "No insurance" if action is Action.DECLINE else action.title()


def confirm_label(rules: Ruleset, bet: Chips) -> str:
    """On the button that ends a player's betting."""
    return "Deal" if not rules.may_sit_out else "Ready" if bet else "Sit out"
