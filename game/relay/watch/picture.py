"""Works a room's public view into a picture, so that the page needs no rule of its own."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar, cast

import msgspec

from game.relay.watch import captions
from game.relay.watch.assets import known_portrait
from game.relay.watch.frame import (
    VERSION,
    Badge,
    Clock,
    HandPicture,
    LinePicture,
    Picture,
    ResultsPicture,
    SeatPicture,
    StandingPicture,
    TablePicture,
    Tone,
)
from game.room.members import Line, LineKind, Member
from game.room.view import RoomView
from rules.cards import Card
from rules.chips import NO_CHIPS, Chips, make_change
from rules.hands import Hand
from rules.settlement import explain
from rules.standings import Standing, standings
from rules.view import Phase, TableView

T = TypeVar("T")

_LABELS = {LineKind.CHAT: "", LineKind.BANTER: "SCRIPTED AI", LineKind.COMMENTARY: "SCRIPTED"}


class PictureParts:
    """The parts of a room's last picture. A step changes few, so most are used again."""

    def __init__(self) -> None:
        self._parts: dict[object, tuple[bytes, Any]] = {}

    def part(self, name: object, facts: object, make: Callable[[], T]) -> T:
        """`facts` must hold all that `make` reads."""
        fingerprint = msgspec.msgpack.encode(facts)
        kept = self._parts.get(name)
        if kept is None or kept[0] != fingerprint:
            kept = self._parts[name] = fingerprint, make()
        return cast("T", kept[1])


def picture_frame(
    view: RoomView, clock: float | None, beat: float, kept: PictureParts | None = None
) -> bytes:
    """The whole page as UTF-8 JSON. `clock` is the seconds left to bet or decide, if any."""
    return msgspec.json.encode(picture(view, clock, beat, kept))


def picture(
    view: RoomView, clock: float | None, beat: float, kept: PictureParts | None = None
) -> Picture:
    table, kept = view.table, kept or PictureParts()
    headline, detail = captions.status(view)
    free_seats = 0 if table else view.rules.max_seats - len(view.members)
    if table:
        seats = [
            kept.part(number, _seat_facts(view, table, number), partial(_seat, view, table, number))
            for number in range(len(table.seats))
        ]
        notes = [seat.note for seat in seats]
        facts = notes, table.phase, [(s.stack, s.in_play, s.net, s.has_played) for s in table.seats]
        ranking = kept.part("standings", facts, partial(_standings, view, table))
    else:
        seats, ranking = [_waiting_seat(view, member) for member in view.members], []
    return Picture(
        version=VERSION,
        beat=beat,
        status=headline,
        detail=detail,
        seating=captions.seating(view, free_seats),
        free_seats=free_seats,
        watching=view.spectators,
        seats=seats,
        chat=kept.part("chat", view.lines[-1:], lambda: [_line(line) for line in view.lines]),
        clock=_clock(table, clock) if table else None,
        table=_table(table) if table else None,
        standings=ranking,
        results=_results(view, table) if table and view.is_over else None,
    )


def _waiting_seat(view: RoomView, member: Member) -> SeatPicture:
    return SeatPicture(
        member.name,
        known_portrait(member.portrait),
        ai=member.is_ai,
        away=not member.is_present,
        note=captions.waiting_note(view, member),
    )


def _seat_facts(view: RoomView, table: TableView, number: int) -> tuple[object, ...]:
    seat, turn = table.seats[number], table.turn
    # A result is explained by the dealer's hand, which may still grow after an early bust.
    dealer = table.dealer if any(hand.outcome for hand in seat.hands) else None
    own_turn = turn if turn and turn.seat == number else None
    return (
        seat,
        view.members[number],
        view.offers[number],
        view.ready[number],
        table.phase,
        own_turn,
        dealer,
    )


def _seat(view: RoomView, table: TableView, number: int) -> SeatPicture:
    member, seat, turn = view.members[number], table.seats[number], table.turn
    active_hand = turn.hand if turn and turn.seat == number else None
    is_betting = table.phase is Phase.BETTING
    note = _seat_note(view, table, number)
    bet = view.offers[number] if is_betting and not note else seat.in_play
    return SeatPicture(
        member.name,
        known_portrait(member.portrait),
        ai=member.is_ai,
        away=not member.is_present,
        active=active_hand is not None,
        ready=is_betting and view.ready[number] and bool(bet),
        note=note,
        score=str(seat.score),
        bet=str(bet) if bet else "",
        bet_chips=list(make_change(bet)),
        hands=[_hand(hand, table.dealer, n == active_hand) for n, hand in enumerate(seat.hands)],
    )


def _seat_note(view: RoomView, table: TableView, number: int) -> str:
    seat = table.seats[number]
    if table.is_out_of_chips(number):
        return "Out of chips"
    if table.phase is Phase.BETTING:
        sits_out = view.ready[number] and view.offers[number] < table.rules.min_bet
    else:
        sits_out = not seat.bet and not view.is_over
    return "Sitting out" if sits_out else ""


def _hand(hand: Hand, dealer: Hand, is_active: bool) -> HandPicture:
    cards: list[Card | None] = [*hand.cards]
    total = _total(hand, is_active) if len(cards) > 1 else None
    if hand.outcome:
        return HandPicture(cards, total, _net(hand.net) or Badge("Push"), explain(hand, dealer))
    if hand.is_doubled:
        return HandPicture(cards, total, Badge(f"{hand.stake.whole // 2} ×2", Tone.STAKE))
    return HandPicture(cards, total, Badge(str(hand.stake), Tone.STAKE) if hand.is_split else None)


def _total(hand: Hand, is_active: bool = False) -> Badge:
    if hand.is_bust:
        tone = Tone.BUST
    elif hand.is_natural:
        tone = Tone.NATURAL
    else:
        tone = Tone.ACTIVE if is_active else Tone.PLAIN
    return Badge(captions.total(hand), tone)


def _net(chips: Chips) -> Badge | None:
    if not chips:
        return None
    return Badge(chips.signed(), Tone.GAIN if chips > NO_CHIPS else Tone.LOSS)


def _table(table: TableView) -> TablePicture:
    cards: list[Card | None] = [*table.dealer.cards]
    total = None
    if len(cards) == 1:
        total = Badge(f"Shows {table.up_card.rank.label}")
    elif cards:
        total = _total(table.dealer)
    if table.has_hole_card:
        cards.append(None)
    dealer = HandPicture(cards, total)
    return TablePicture(
        table.round, table.rules.round_limit, dealer, table.shoe_left, len(table.discards)
    )


def _clock(table: TableView, left: float | None) -> Clock | None:
    rules = table.rules
    length = rules.bet_seconds if table.phase is Phase.BETTING else rules.decision_seconds
    return None if left is None or length is None else Clock(left, length)


def _standings(view: RoomView, table: TableView) -> list[StandingPicture]:
    return [_standing(view, table, row) for row in standings(table)]


def _standing(view: RoomView, table: TableView, row: Standing) -> StandingPicture:
    seat = table.seats[row.seat]
    note = f"{seat.in_play} in play" if seat.in_play else _seat_note(view, table, row.seat)
    if not view.is_over:
        return StandingPicture(row.seat, row.rank, note, _net(seat.net))
    change = _net(seat.score - view.ledger.tallies[row.seat].opening)
    return StandingPicture(row.seat, row.rank, note if row.rank else "Unranked", change)


def _results(view: RoomView, table: TableView) -> ResultsPicture:
    by_round = (point.stacks for point in view.ledger.points)
    return ResultsPicture(table.winners, [list(stacks) for stacks in zip(*by_round, strict=True)])


def _line(line: Line) -> LinePicture:
    portrait = known_portrait(line.portrait)
    return LinePicture(line.id, line.kind, line.name, portrait, line.text, _LABELS[line.kind])
