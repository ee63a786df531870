"""Works a room's public view into a picture, so that the page needs no rule of its own."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, TypeVar, cast

import msgspec
from msgspec import Raw, structs

from game import captions
from game.captions import Tone
from game.relay.watch.assets import known_portrait
from game.relay.watch.frame import (
    VERSION,
    Badge,
    ClockPicture,
    HandPicture,
    Highlight,
    LinePicture,
    MissedPicture,
    Payout,
    Picture,
    ResultsPicture,
    SeatPicture,
    StandingPicture,
    TablePicture,
    Talk,
)
from game.relay.watch.revisions import Revisions
from game.room.events import LINES_KEPT, Event, Offered
from game.room.members import Line, LineKind, Member
from game.room.view import RoomView
from game.room.winnings import chips_poured
from game.words import ordinal
from rules import events as table_events
from rules.cards import Card
from rules.chips import Chips, make_change
from rules.hands import Hand
from rules.settlement import explain
from rules.standings import Standing, standings
from rules.view import BETTING, Seat, TableView

T = TypeVar("T")

_encode = msgspec.json.Encoder().encode

_AMOUNTS_KEPT = 512
_LABELS = {LineKind.CHAT: "", LineKind.BANTER: "SCRIPTED AI", LineKind.COMMENTARY: "SCRIPTED"}
_SOUNDS: dict[type, str] = {
    table_events.CardDealt: "card",
    table_events.DealerDrew: "card",
    table_events.HoleDealt: "card",
    table_events.HoleTurned: "flip",
    table_events.HandSettled: "chips",
    table_events.Shuffled: "shuffle",
    Offered: "chip",
}


class PictureParts:
    """The parts of a room's last picture. A step changes few, so most are used again."""

    def __init__(self, revisions: Revisions | None = None) -> None:
        """`revisions` must be told of every event. With none, each picture is made afresh."""
        self.revisions, self._is_told = revisions or Revisions(), revisions is not None
        self._parts: dict[object, tuple[object, Any]] = {}

    def part(self, name: object, facts: object, make: Callable[[], T]) -> T:
        """`facts` must change whenever anything does that `make` reads."""
        fingerprint = msgspec.msgpack.encode(facts)
        kept = self._parts.get(name)
        if kept is None or kept[0] != fingerprint:
            kept = self._parts[name] = fingerprint, make()
        return cast("T", kept[1])

    def encoded(self, name: object, facts: object, make: Callable[..., T], *given: object) -> T:
        """A part that is kept as JSON, and so is good for nothing but to be encoded.

        These `facts` are kept as they are, so nothing in them may be changed later.
        """
        if not self._is_told:
            return make(*given)
        kept = self._parts.get(name)
        if kept is None or kept[0] != facts:
            kept = self._parts[name] = facts, Raw(_encode(make(*given)))
        return cast("T", kept[1])


def sound_of(event: Event) -> str | None:
    return _SOUNDS.get(type(event))


def picture_frame(
    view: RoomView,
    clock: float | None,
    beat: float,
    kept: PictureParts | None = None,
    after_line: int | None = None,
    sounds: Sequence[str] = (),
    suspense: float = 0.0,
) -> bytes:
    """The whole page as UTF-8 JSON. `clock` is the seconds left to bet or decide, if any.

    With `after_line`, only the talk since that line is in it.
    """
    return _encode(picture(view, clock, beat, kept, after_line, sounds, suspense))


def talk_frame(view: RoomView) -> bytes:
    return _encode(Talk(_lines(view.lines)))


def missed_frame(view: RoomView, member: int) -> bytes:
    return _encode(MissedPicture(picture(view, None, 0.0), member))


def picture(
    view: RoomView,
    clock: float | None,
    beat: float,
    kept: PictureParts | None = None,
    after_line: int | None = None,
    sounds: Sequence[str] = (),
    suspense: float = 0.0,
) -> Picture:
    table, kept = view.table, kept or PictureParts()
    headline, detail = captions.status(view)
    free_seats = 0 if table else view.rules.max_seats - len(view.members)
    if table:
        revisions = kept.revisions
        seats = [
            kept.encoded(number, revisions.of_seat(number), _seat, view, table, number, kept)
            for number in range(len(table.seats))
        ]
        facts = revisions.of_stakes, _sitting_out(view, table)
        ranking = kept.encoded("standings", facts, _standings, view, table)
    else:
        seats, ranking = [_waiting_seat(view, member) for member in view.members], []
    if after_line is None:
        lines = view.lines[-LINES_KEPT:]
        chat = kept.encoded("chat", lines[-1].id if lines else None, _lines, lines)
    else:
        chat = [_line(line) for line in view.lines if line.id > after_line]
    return Picture(
        version=VERSION,
        beat=beat,
        status=headline,
        detail=detail,
        seating=captions.seating(view, free_seats),
        free_seats=free_seats,
        watching=view.spectators,
        seats=seats,
        chat=chat,
        clock=_clock(table, clock) if table else None,
        table=_table(table, kept) if table else None,
        standings=ranking,
        results=_results(view, table) if table and view.is_over else None,
        game=view.game,
        terms="" if table else captions.terms(view.rules),
        sounds=list(sounds),
        suspense=suspense,
    )


def _member(member: Member) -> SeatPicture:
    return SeatPicture(
        member.name,
        known_portrait(member.portrait),
        ai=member.is_ai,
        away=not member.is_present,
        member=member.id,
        asked=member.is_asked,
        titles=captions.title_words(member),
    )


def _waiting_seat(view: RoomView, member: Member) -> SeatPicture:
    note = captions.waiting_note(view, member)
    return structs.replace(_member(member), note=note, host=member.id == view.host)


def _sitting_out(view: RoomView, table: TableView) -> list[int]:
    """A bet changes the standings only if it is to sit out."""
    ready = enumerate(view.ready) if table.phase is BETTING else ()
    return [
        seat for seat, is_ready in ready if is_ready and view.offers[seat] < table.rules.min_bet
    ]


def _seat(view: RoomView, table: TableView, number: int, kept: PictureParts) -> SeatPicture:
    member, seat, turn = view.members[number], table.seats[number], table.turn
    active_hand = turn.hand if turn and turn.seat == number else None
    is_betting, in_play = table.phase is BETTING, seat.in_play
    note = captions.seat_note(view, number)
    bet = view.offers[number] if is_betting and not note else in_play
    given = kept.revisions.of_hands(number), _hands, seat, table, active_hand
    return structs.replace(
        _member(member),
        active=active_hand is not None,
        ready=is_betting and view.ready[number] and bool(bet),
        note=note,
        score=str(seat.stack + in_play),
        bet=str(bet) if bet else "",
        bet_chips=list(make_change(bet)),
        hands=kept.encoded(("hands", number), *given) if seat.hands else [],
        payout=None if in_play else _payout(seat.net),
    )


@lru_cache(maxsize=_AMOUNTS_KEPT)
def _payout(chips: Chips) -> Payout | None:
    if (net := _net(chips)) is None:
        return None
    return Payout(net, list(make_change(max(chips, -chips))), chips_poured(chips))


def _hands(seat: Seat, table: TableView, active: int | None) -> list[HandPicture]:
    return [_hand(hand, table, number == active) for number, hand in enumerate(seat.hands)]


def _hand(hand: Hand, table: TableView, is_active: bool) -> HandPicture:
    total = aside = None
    if len(hand.cards) > 1:
        tone = Tone.ACTIVE if is_active else captions.total_tone(hand)
        total = Badge(captions.total_words(hand), tone)
    if hand.outcome:
        aside = _net(hand.net) or Badge("Push")
    elif hand.is_doubled or hand.is_split:
        aside = Badge(captions.stake_words(hand), Tone.STAKE)
    reason = explain(hand, table.dealer, table.rules) if hand.outcome else ""
    return HandPicture([*hand.cards], total, aside, reason, captions.spoken_hand(hand))


@lru_cache(maxsize=_AMOUNTS_KEPT)
def _net(chips: Chips) -> Badge | None:
    return Badge(chips.signed(), captions.net_tone(chips)) if chips else None


def _dealer(table: TableView) -> HandPicture:
    dealer = table.dealer
    cards: list[Card | None] = [*dealer.cards, *[None] * table.has_hole_card]
    total = Badge(captions.dealer_words(dealer), captions.total_tone(dealer)) if cards else None
    return HandPicture(cards, total, spoken=captions.spoken_hand(dealer, table.has_hole_card))


def _table(table: TableView, kept: PictureParts) -> TablePicture:
    dealer = *table.dealer.cards, table.has_hole_card
    return TablePicture(
        table.round,
        table.rules.round_limit,
        kept.encoded("dealer", dealer, _dealer, table),
        table.shoe_left,
        len(table.discards),
        phase=table.phase,
        full_shoe=table.rules.shoe_size,
        past=captions.past_words(table),
        lettering=kept.encoded("lettering", table.rules, captions.lettering, table.rules),
    )


def _clock(table: TableView, left: float | None) -> ClockPicture | None:
    rules = table.rules
    length = rules.bet_seconds if table.phase is BETTING else rules.decision_seconds
    return None if left is None or length is None else ClockPicture(left, length)


def _standings(view: RoomView, table: TableView) -> list[StandingPicture]:
    rows = standings(table)
    return [_standing(view, table, row, captions.gap_words(row, rows)) for row in rows]


def _standing(view: RoomView, table: TableView, row: Standing, gap: str) -> StandingPicture:
    seat = table.seats[row.seat]
    in_play = seat.in_play
    note = f"{in_play} in play" if in_play else captions.seat_note(view, row.seat)
    if not view.is_over:
        return StandingPicture(row.seat, row.rank, note, _net(seat.net), gap)
    change = _net(seat.score - view.ledger.tallies[row.seat].opening)
    if row.rank is None:
        return StandingPicture(row.seat, None, note if seat.is_banned else "Unranked", change)
    return StandingPicture(row.seat, row.rank, note, change, place=ordinal(row.rank))


def _results(view: RoomView, table: TableView) -> ResultsPicture:
    by_round = (point.stacks for point in view.ledger.points)
    by_seat = [list(stacks) for stacks in zip(*by_round, strict=True)]
    worded = (captions.highlights(view, seat) for seat in range(len(table.seats)))
    highlights = [[Highlight(*words) for words in each] for each in worded]
    return ResultsPicture(table.winners, by_seat, f"games/{view.game}.json", highlights)


def _lines(lines: list[Line]) -> list[LinePicture]:
    return [_line(line) for line in lines]


def _line(line: Line) -> LinePicture:
    portrait, label = known_portrait(line.portrait), _LABELS[line.kind]
    return LinePicture(line.id, line.kind, line.name, portrait, line.text, label, line.member)
