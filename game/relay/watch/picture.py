"""Works a room's public view into a picture, so that the page needs no rule of its own."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import TypeVar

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
from game.relay.watch.parts import KeptParts
from game.relay.watch.parts import PictureParts as PictureParts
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
from rules.view import BETTING, OVER, TableView

T = TypeVar("T")

_encode = msgspec.json.Encoder().encode
_decode = msgspec.json.Decoder(Picture).decode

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


def sound_of(event: Event) -> str | None:
    return _SOUNDS.get(type(event))


def picture_frame(
    view: RoomView,
    clock: float | None,
    beat: float,
    kept: KeptParts | PictureParts | None = None,
    after_line: int | None = None,
    sounds: Sequence[str] = (),
    suspense: float = 0.0,
) -> bytes:
    """The whole page as UTF-8 JSON. `clock` is the seconds left to bet or decide, if any.

    With `after_line`, only the talk since that line is in it.
    """
    table, kept = view.table, kept if isinstance(kept, KeptParts) else KeptParts()
    outline = kept.outline = kept.outline or _outline(view, kept)
    if after_line is None:
        chat = kept.chat = kept.chat or _encoded(_lines(view.lines[-LINES_KEPT:]))
    elif view.lines and view.lines[-1].id > after_line:
        chat = [_line(line) for line in view.lines if line.id > after_line]
    else:
        chat = []
    if table is None or outline.table is None:
        return _encode(structs.replace(outline, beat=beat, chat=chat, sounds=list(sounds)))
    for number in kept.stale_seats if kept.seats else range(len(table.seats)):
        kept.seats[number] = _encoded(_seat(view, table, number, kept))
    kept.stale_seats.clear()
    kept.standings = kept.standings or _encoded(_standings(view, table, kept))
    return _encode(
        structs.replace(
            outline,
            beat=beat,
            chat=chat,
            sounds=list(sounds),
            suspense=suspense,
            seats=[*kept.seats.values()],
            clock=None if clock is None else _clock(table, clock),
            table=structs.replace(outline.table, shoe=table.shoe_left),
            standings=kept.standings,
        )
    )


def talk_frame(view: RoomView) -> bytes:
    return _encode(Talk(_lines(view.lines)))


def missed_frame(view: RoomView, member: int) -> bytes:
    return _encode(MissedPicture(picture(view, None, 0.0), member))


def picture(
    view: RoomView, clock: float | None, beat: float, kept: KeptParts | PictureParts | None = None
) -> Picture:
    return _decode(picture_frame(view, clock, beat, kept))


def _encoded(part: T) -> T:
    """It is then good for nothing but to be encoded again, which only copies it."""
    return Raw(_encode(part))  # type: ignore[return-value]


def _outline(view: RoomView, kept: KeptParts) -> Picture:
    """All that a card or a bet leaves as it is."""
    table = view.table
    headline, detail = captions.status(view)
    free_seats = 0 if table else view.rules.max_seats - len(view.members)
    return Picture(
        version=VERSION,
        beat=0.0,
        status=headline,
        detail=detail,
        seating=captions.seating(view, free_seats),
        free_seats=free_seats,
        watching=view.spectators,
        seats=[] if table else [_waiting_seat(view, member) for member in view.members],
        chat=[],
        table=_table(table, kept) if table else None,
        results=_results(view, table) if table and view.is_over else None,
        game=view.game,
        terms="" if table else captions.terms(view.rules),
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


def _seat(view: RoomView, table: TableView, number: int, kept: KeptParts) -> SeatPicture:
    turn = table.turn
    active = turn.hand if turn and turn.seat == number else None
    if number not in kept.plates:
        kept.plates[number] = _plate(view, table, number)
    if number not in kept.hands:
        kept.hands[number] = []
        for place, hand in enumerate(table.seats[number].hands):
            kept.hands[number].append(_encoded_hand(hand, table, place == active))
    return structs.replace(kept.plates[number], active=active is not None, hands=kept.hands[number])


def _plate(view: RoomView, table: TableView, number: int) -> SeatPicture:
    seat = table.seats[number]
    is_betting, in_play = table.phase is BETTING, seat.in_play
    note = captions.seat_note(view, number)
    bet, chips = _bet(view.offers[number] if is_betting and not note else in_play)
    return structs.replace(
        _member(view.members[number]),
        ready=is_betting and view.ready[number] and bool(bet),
        note=note,
        score=str(seat.stack + in_play),
        bet=bet,
        bet_chips=chips,
        payout=None if in_play.halves else _payout(seat.net),
    )


@lru_cache(maxsize=_AMOUNTS_KEPT)
def _bet(chips: Chips) -> tuple[str, list[int]]:
    return str(chips) if chips else "", list(make_change(chips))


@lru_cache(maxsize=_AMOUNTS_KEPT)
def _payout(chips: Chips) -> Payout | None:
    if (net := _net(chips)) is None:
        return None
    return Payout(net, list(make_change(max(chips, -chips))), chips_poured(chips))


def _encoded_hand(hand: Hand, table: TableView, is_active: bool) -> HandPicture:
    if len(hand.cards) <= 2 and not (hand.outcome or hand.is_split or hand.is_doubled):
        return _opening_hand(is_active, *hand.cards)
    reason = explain(hand, table.dealer, table.rules) if hand.outcome else ""
    return _encoded(_hand(hand, is_active, reason))


@cache
def _opening_hand(is_active: bool, *cards: Card) -> HandPicture:
    """Most hands that are drawn are one of these few thousand."""
    return _encoded(_hand(Hand.of(cards), is_active))


def _hand(hand: Hand, is_active: bool, reason: str = "") -> HandPicture:
    total = aside = None
    if len(hand.cards) > 1:
        tone = Tone.ACTIVE if is_active else captions.total_tone(hand)
        total = Badge(captions.total_words(hand), tone)
    if hand.outcome:
        aside = _net(hand.net) or Badge("Push")
    elif hand.is_doubled or hand.is_split:
        aside = Badge(captions.stake_words(hand), Tone.STAKE)
    return HandPicture([*hand.cards], total, aside, reason, captions.spoken_hand(hand))


@lru_cache(maxsize=_AMOUNTS_KEPT)
def _net(chips: Chips) -> Badge | None:
    return Badge(chips.signed(), captions.net_tone(chips)) if chips else None


def _dealer(table: TableView) -> HandPicture:
    dealer = table.dealer
    cards: list[Card | None] = [*dealer.cards, *[None] * table.has_hole_card]
    total = Badge(captions.dealer_words(dealer), captions.total_tone(dealer)) if cards else None
    return HandPicture(cards, total, spoken=captions.spoken_hand(dealer, table.has_hole_card))


def _table(table: TableView, kept: KeptParts) -> TablePicture:
    kept.dealer = kept.dealer or _encoded(_dealer(table))
    return TablePicture(
        table.round,
        table.rules.round_limit,
        kept.dealer,
        table.shoe_left,
        len(table.discards),
        phase=table.phase,
        full_shoe=table.rules.shoe_size,
        past=captions.past_words(table),
        lettering=captions.lettering(table.rules),
    )


def _clock(table: TableView, left: float) -> ClockPicture | None:
    rules = table.rules
    length = rules.bet_seconds if table.phase is BETTING else rules.decision_seconds
    return None if length is None else ClockPicture(left, length)


def _standings(view: RoomView, table: TableView, kept: KeptParts) -> list[StandingPicture]:
    rows = standings(table)
    return [_standing(view, table, row, rows, kept.plates[row.seat]) for row in rows]


def _standing(
    view: RoomView, table: TableView, row: Standing, rows: list[Standing], plate: SeatPicture
) -> StandingPicture:
    seat = table.seats[row.seat]
    note = plate.note if row.score == seat.stack else f"{plate.bet} in play"
    if table.phase is not OVER:
        gap = captions.gap_words(row, rows)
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
