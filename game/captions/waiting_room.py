"""Before a game, and between games."""

from game.room.bots.characters import CHARACTERS
from game.room.bots.policy import Level
from game.room.members import Member
from game.room.view import RoomView
from game.words import listed
from rules.hands import BEST_TOTAL, DEALER_STANDS_ON
from rules.rulesets import STARTING_STACK, Ruleset
from rules.settlement import pay_words

ABOUT = "A blackjack tournament with friends: the most chips at the end takes the title."
SEAT_GOES = "You give up your seat. The link brings you back if one is still free."
LEVELS = {
    Level.EASY: "They keep their styles, ignore the standings, and make human mistakes.",
    Level.NORMAL: "They play their hands well, keep their styles, and wake up near the end.",
    Level.EXPERT: "They size every bet from the standings, and play the last hand for the title.",
}


def terms(rules: Ruleset) -> str:
    clocks = f"{rules.bet_seconds} s to bet and {rules.decision_seconds} s to decide"
    return (
        f"{rules.round_limit} rounds of blackjack, {STARTING_STACK} chips each, "
        f"{clocks if rules.bet_seconds else 'and no clocks'}."
    )


def guide(rules: Ruleset) -> list[tuple[str, str]]:
    """How to play a tournament, for a guest who has never played: headings and paragraphs."""
    return [
        (
            "The aim",
            f"Everyone starts on {STARTING_STACK} chips and plays against the dealer, never each "
            "other. Whoever has the most after the last round takes the title.",
        ),
        (
            "A hand",
            f"Finish closer to {BEST_TOTAL} than the dealer, without going over. Number cards "
            "score their number, and picture cards 10. An ace scores 11 while that keeps you "
            f"within {BEST_TOTAL}, which makes the hand soft, and otherwise 1.",
        ),
        (
            "Betting",
            f"Add chips before the clock runs out, from {rules.min_bet} to "
            f"{rules.max_bet}. Ready tells the table that you are done. With no bet you sit the "
            "round out, at no cost.",
        ),
        (
            "Your turn",
            "Hit takes a card. Stand keeps what you have. Double doubles your bet for exactly one "
            "more card. Split plays two cards of one rank as two hands, with a bet on each. If "
            "your clock runs out, the hand stands.",
        ),
        (
            "The dealer",
            "The dealer plays last and has no choices: turn the hidden card, draw below "
            f"{DEALER_STANDS_ON}, and then stand. If the dealer goes over, every hand still in "
            "play wins.",
        ),
        (
            "Winning",
            "A win pays as much as you bet, and equal totals give your bet back. "
            f"{BEST_TOTAL} on your first two cards is a blackjack, and pays {pay_words(rules)}.",
        ),
    ]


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
        return character.style_at(view.level, view.rules.has_title) if character else ""
    if member.is_asked:
        return "Has not answered"
    return "Host" if member.id == view.host else "Player"


def rematch_question(view: RoomView) -> str:
    """For a player who has yet to answer."""
    if view.table:
        return "The rematch has started. Your seat is kept, and you sit out until you join."
    if host := view.member(view.host):
        return f"{host.name} has opened a rematch. Play again?"
    return "A rematch is open. Play again?"


def start_warning(view: RoomView) -> str:
    """What a host should know before starting, if anything."""
    names = [member.name for member in view.members if member.is_asked]
    if not names:
        return ""
    who = f"{names[0]} has" if len(names) == 1 else f"{listed(names)} have"
    return f"{who} not answered. If you start now, they sit out until they join."


def removal_warning(member: Member) -> str:
    if member.is_ai:
        return ""
    if not member.is_present:
        return f"{member.name} is away. This frees the seat, and they can take another."
    if member.is_asked:
        return f"{member.name} has not answered. This frees the seat, and they can take another."
    return f"{member.name} can still watch, but cannot take a seat in this room again."
