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
from rules.chips import NO_CHIPS, Chips
from rules.hands import Action, Hand, Outcome
from rules.view import TableView, Turn


class Concern(Enum):
    """How much a remark matters to the listener."""

    OWN = auto()
    """The listener's cards and moves, the dealer's cards against them, and what comes of it."""
    TABLE = auto()
    """The course of the game."""
    OTHERS = auto()
    """The other seats, and whatever else the listener can do without."""


class Remark(NamedTuple):
    text: str
    concern: Concern
    gist: str = ""
    """Of another seat, what is left for a listener who wants only bets and totals."""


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
                text = _about_you(event, table)
                return Remark(text, Concern.OWN) if text else None
            return _about_another(event, table, view.members[who])
        case events.DealerDrew(card) | events.HoleTurned(card):
            text = f"Dealer: {spoken_card(card)}{_making(table.dealer)}."
            return Remark(text, Concern.OWN if seat in table.playing else Concern.TABLE)
        case events.DealerPeeked():
            return Remark("The dealer checks for blackjack.", Concern.OTHERS)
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


def _about_you(event: room_events.Event, table: TableView) -> str:
    match event:
        case events.CardDealt(seat, number, card):
            hand = table.seats[seat].hands[number]
            # A hand that goes on has its total in the next prompt.
            return f"You: {spoken_card(card)}{_making(hand) if hand.is_finished else ''}."
        case events.Acted(seat, number, action):
            player = table.seats[seat]
            return {
                Action.STAND: "You stand.",
                Action.DOUBLE: f"You double to {player.hands[number].stake}.",
                Action.SPLIT: "You split.",
                Action.SURRENDER: "You surrender.",
                Action.INSURE: f"You insure for {player.insurance}.",
                Action.DECLINE: "No insurance.",
            }.get(action, "")
        case events.HandSettled(seat, number, _, net):
            result = f"You {f'win {net}' if net > NO_CHIPS else f'lose {-net}' if net else 'push'}."
            return f"Hand {number + 1}: {result}" if table.seats[seat].hands[1:] else result
        case events.InsuranceSettled(_, net):
            return f"Your insurance {_gain(net)}."
        case room_events.TimedOut():
            return "Your time is up."
    return ""


def _about_another(event: room_events.Event, table: TableView, member: Member) -> Remark | None:
    name, text, gist = member.name, "", ""
    match event:
        case events.CardDealt(seat, number, card):
            hand = table.seats[seat].hands[number]
            text = f"{name}: {_rank(card)}{_making(hand)}."
            gist = f"{name} {_ending(hand)}." if hand.is_finished else ""
        case events.Acted(seat, number, Action.STAND):
            text, gist = f"{name} stands.", f"{name} {_ending(table.seats[seat].hands[number])}."
        case events.Acted(action=Action.DOUBLE):
            text = f"{name} doubles."
        case events.Acted(action=Action.SPLIT | Action.SURRENDER | Action.INSURE as action):
            text = gist = f"{name} {action}s."
        case events.HandSettled(_, _, outcome, net) if outcome is not Outcome.BUST:
            text = f"{name} {_gain(net)}."
        case events.TurnStarted(turn) if not member.is_ai and len(table.hand_of(turn).cards) == 2:
            text = gist = f"{name} to play."
        case room_events.Offered(_, chips, True) if table.rules.has_title:
            text = gist = f"{name} {f'bets {chips}' if chips else 'sits out'}."
        case room_events.TimedOut():
            text = gist = f"{name} is out of time."
    return Remark(text, Concern.OTHERS, gist) if text else None


def _gain(net: Chips) -> str:
    return f"wins {net}" if net > NO_CHIPS else f"loses {-net}" if net else "pushes"


def _ending(hand: Hand) -> str:
    if hand.is_natural:
        return "has blackjack"
    ending = "busts" if hand.is_bust else f"has {hand.total}"
    return f"doubles and {ending}" if hand.is_doubled else ending


def _rank(card: Card) -> str:
    rank = card.rank.name.lower()
    return f"{'an' if rank[0] in 'ae' else 'a'} {rank}"


def _making(hand: Hand) -> str:
    if len(hand.cards) < 2:
        return ""
    return f", bust with {hand.total}" if hand.is_bust else f", {total_words(hand).lower()}"
