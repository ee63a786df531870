"""A sentence for each thing that happens in a room, for somebody who cannot see it.

Each is worded from the view that has just taken the event in, and so can tell of nothing later.
"""

from enum import Enum, auto
from typing import NamedTuple

from game.captions.hands import total_words
from game.captions.seats import labelled_name
from game.captions.spoken import spoken_card
from game.captions.table import RESHUFFLING, round_words
from game.captions.waiting_room import LEVELS
from game.room import events as room_events
from game.room.members import Line, LineKind, Member
from game.room.view import RoomView
from rules import events
from rules.cards import Card
from rules.chips import NO_CHIPS
from rules.hands import Action, Hand, Outcome
from rules.view import Phase, TableView, Turn


class Concern(Enum):
    """How much a remark matters to the listener."""

    OWN = auto()
    """The listener's moves, and what comes of them."""
    TABLE = auto()
    """The opening cards, the dealer's, and the course of the game."""
    OTHERS = auto()
    """How another seat's hand ends, and a tournament's bets."""
    DETAIL = auto()
    """Other seats' single cards, and their winnings."""


class Remark(NamedTuple):
    text: str
    concern: Concern


def remark_on(event: room_events.Event, view: RoomView, seat: int | None) -> Remark | None:
    """For whoever sits in `seat`. That seat's prompts and bets are worded apart."""
    table = view.table
    if table is None:
        return None
    match event:
        case (
            events.CardDealt(seat=who)
            | events.Acted(seat=who)
            | events.HandSettled(seat=who)
            | events.InsuranceSettled(seat=who)
            | events.TurnStarted(turn=Turn(seat=who))
            | room_events.Offered(seat=who)
            | room_events.TimedOut(seat=who)
        ):
            if who == seat:
                return _about_you(event, table)
            return _about_another(event, table, view.members[who])
        case events.DealerPeeked():
            return Remark("The dealer checks for blackjack.", Concern.DETAIL)
    text = _about_table(event, table, seat)
    return Remark(text, Concern.TABLE) if text else None


def spoken_line(line: Line) -> str:
    """What somebody types is always marked as chat, so that it cannot pass for the table's word."""
    if line.kind is LineKind.CHAT:
        return f"Chat from {line.name}: {line.text}"
    return f"{line.name}{' (AI)' * (line.kind is LineKind.BANTER)} says: {line.text}"


def company_news(event: room_events.Event, before: RoomView, you: int | None) -> str:
    """Who comes and goes, and what the host changes. `before` has not taken the event in."""
    match event:
        case room_events.MemberChanged(member):
            return _member_news(before.member(member.id), member, member.id == you)
        case room_events.MemberLeft(number) if number != you and (gone := before.member(number)):
            return f"{labelled_name(gone)} has left."
        case room_events.HostChanged(number) if host := before.member(number):
            return "You are now the host." if number == you else f"{host.name} is now the host."
        case room_events.LevelChanged(level):
            return f"The AI rivals are now {level}. {LEVELS[level]}"
        case room_events.FormatChanged(rules):
            clock = f", with {rules.decision_seconds} s to decide" if rules.decision_seconds else ""
            return f"The game is now {rules.round_limit} rounds{clock}."
        case room_events.Reopened():
            return "A rematch is open."
    return ""


def _member_news(was: Member | None, member: Member, is_you: bool) -> str:
    if was is None:
        return "You have a seat." if is_you else f"{labelled_name(member)} has taken a seat."
    if was.name != member.name:
        return f"You are now {member.name}." if is_you else f"{was.name} is now {member.name}."
    if was.is_present != member.is_present and not is_you:
        return f"{member.name} is {'back' if member.is_present else 'away'}."
    return ""


def _about_table(event: room_events.Event, table: TableView, seat: int | None) -> str:
    match event:
        case events.DealerDrew(card) if len(table.dealer.cards) == 1:
            return f"The dealer shows the {spoken_card(card)}."
        case events.DealerDrew(card):
            return f"The dealer draws the {spoken_card(card)}{_making(table.dealer)}."
        case events.HoleTurned(card):
            return f"The dealer turns the {spoken_card(card)}{_making(table.dealer)}."
        case events.Shuffled():
            return "The dealer shuffles."
        case events.DiscardsShuffled():
            return f"{RESHUFFLING}."
        case events.BettingOpened() if seat is None or not table.can_afford_bet(seat):
            return f"{round_words(table)}."
        case events.BetsPlaced(bets) if seat is not None and table.can_afford_bet(seat):
            return "" if bets[seat] else "You sit this round out."
        case events.GameEnded():
            return "The game is over."
    return ""


def _about_you(event: room_events.Event, table: TableView) -> Remark | None:
    text = ""
    match event:
        case events.CardDealt(seat, number, card):
            hand = table.seats[seat].hands[number]
            if table.phase is Phase.DEALING:
                return Remark(f"You get the {spoken_card(card)}{_making(hand)}.", Concern.TABLE)
            # Otherwise a prompt or a result is about to give the total.
            total = _making(hand) if hand.is_finished and not hand.is_bust else ""
            text = f"You draw the {spoken_card(card)}{total}."
        case events.Acted(seat, number, action):
            player = table.seats[seat]
            text = {
                Action.STAND: f"You stand on {player.hands[number].total}.",
                Action.DOUBLE: f"You double your bet to {player.hands[number].stake}.",
                Action.SPLIT: "You split.",
                Action.INSURE: f"You insure for {player.insurance}.",
                Action.DECLINE: "No insurance.",
            }.get(action, "")
        case events.HandSettled(seat, number):
            hands = table.seats[seat].hands
            text = _own_result(hands[number], table.dealer)
            text = f"Hand {number + 1}: {text}" if hands[1:] else text
        case events.InsuranceSettled(_, net):
            text = f"Your insurance {f'wins {net}' if net > NO_CHIPS else f'loses {-net}'}."
        case room_events.TimedOut():
            text = "Your time is up."
    return Remark(text, Concern.OWN) if text else None


def _own_result(hand: Hand, dealer: Hand) -> str:
    against = f"{total_words(hand).lower()} against {total_words(dealer).lower()}"
    if not (hand.is_natural or dealer.is_natural):
        against = f"{hand.total} against {dealer.total}"
    match hand.outcome:
        case Outcome.BLACKJACK:
            return f"You win {hand.net}, with a blackjack."
        case Outcome.BUST:
            return f"You lose {-hand.net}, going bust with {hand.total}."
        case Outcome.SURRENDER:
            return f"You lose {-hand.net}, by surrendering."
        case Outcome.WIN if dealer.is_bust:
            return f"You win {hand.net}, as the dealer is bust."
        case Outcome.WIN:
            return f"You win {hand.net}, with {against}."
        case Outcome.LOSE:
            return f"You lose {-hand.net}, with {against}."
    return f"You keep your bet: a push, with {against}."


def _about_another(event: room_events.Event, table: TableView, member: Member) -> Remark | None:
    name = member.name
    match event:
        case events.CardDealt(seat, number, card):
            hand = table.seats[seat].hands[number]
            text = f"{name} gets {_rank(card)}{_making(hand)}."
            return Remark(text, Concern.OTHERS if hand.is_finished else Concern.DETAIL)
        case events.Acted(seat, number, action):
            verb = {
                Action.STAND: f"stands on {table.seats[seat].hands[number].total}",
                Action.DOUBLE: "doubles",
                Action.SPLIT: "splits",
                Action.SURRENDER: "surrenders",
                Action.INSURE: "insures",
            }.get(action)
            return Remark(f"{name} {verb}.", Concern.OTHERS) if verb else None
        case events.HandSettled(_, _, outcome, net) if outcome is not Outcome.BUST:
            verb = f"wins {net}" if net > NO_CHIPS else f"loses {-net}" if net else "pushes"
            return Remark(f"{name} {verb}.", Concern.DETAIL)
        case events.TurnStarted(turn) if not member.is_ai and len(table.hand_of(turn).cards) == 2:
            return Remark(f"{name} to play.", Concern.TABLE)
        case room_events.Offered(_, chips, True) if table.rules.has_title:
            return Remark(f"{name} {f'bets {chips}' if chips else 'sits out'}.", Concern.OTHERS)
        case room_events.TimedOut():
            return Remark(f"{name} is out of time.", Concern.OTHERS)
    return None


def _rank(card: Card) -> str:
    rank = card.rank.name.lower()
    return f"{'an' if rank[0] in 'ae' else 'a'} {rank}"


def _making(hand: Hand) -> str:
    if len(hand.cards) < 2:
        return ""
    if hand.is_bust:
        return f", and busts with {hand.total}"
    return f", making {total_words(hand).lower()}"
