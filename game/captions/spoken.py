"""The table as it stands, for somebody who cannot see it."""

from game.captions.hands import insurance_question, result_words, total_words
from game.captions.table import round_words, which_hand
from game.room.view import RoomView
from game.words import listed
from rules.cards import Card
from rules.hands import Hand
from rules.view import Phase


def spoken_card(card: Card) -> str:
    return f"{card.rank.name.lower()} of {card.suit.name.lower()}"


def spoken_hand(hand: Hand, has_hole_card: bool = False) -> str:
    """``Ace of spades and six of hearts: soft 17.``"""
    cards = [*map(spoken_card, hand.cards), *["a card face down"] * has_hole_card]
    if len(hand.cards) < 2:
        return f"{' and '.join(cards).capitalize()}." if cards else ""
    return f"{listed(cards).capitalize()}: {total_words(hand).lower()}."


def spoken_prompt(view: RoomView, seat: int) -> str:
    """What a player who cannot see the table needs in order to act, or their result."""
    table = view.table
    if table is None or view.is_over:
        return ""
    if table.turn and table.turn.seat == seat:
        hand, up = spoken_hand(table.hand_of(table.turn)), spoken_card(table.up_card)
        if table.offers_insurance:
            return f"{hand} The dealer shows the {up}. {insurance_question(table.seats[seat])}."
        return f"Your turn{which_hand(table, table.turn)}. {hand} The dealer shows the {up}."
    player = table.seats[seat]
    if table.phase is Phase.BETTING:
        if not table.can_afford_bet(seat):
            return "You are out of chips."
        return f"{round_words(table)}. You have {player.stack} chips. Place your bet."
    if results := result_words(table, seat):
        return f"{'. '.join(results)}. You have {player.stack} chips."
    return ""
