"""Turns a room's updates into motion and sound, one step at a time.

It keeps two folds of the same events. `_ahead` has the card that is in the air, and says where
cards should lie. `view` has only what has landed, and all that is written or heard comes from
it, so nothing can give a card away early.
"""

import math
from collections import deque
from collections.abc import Callable, Iterable
from typing import NamedTuple

from pygame import FRect

from game.room.events import Event, fold
from game.room.messages import Update
from game.room.pace import is_mid_deal, suspense_share
from game.room.view import RoomView
from rules import events as table_events
from rules.cards import Card
from rules.chips import NO_CHIPS, Chips
from rules.hands import Action, Outcome
from rules.view import Phase, TableView, Turn
from scenes.table.chip_routes import ChipRoutes
from scenes.table.lanes import Row, Slot, dealer_row, folded, seat_rows
from scenes.table.layout import Point, layout_for
from scenes.table.moving_cards import DEALER_SEAT, Key, MovingCards
from scenes.table.moving_chips import Counter, MovingChips
from sounds.cues import Cue
from sprites.tween import Tween, linear

CARD_FLIGHT = 0.28
CARD_FLIP = 0.36
CARD_SLIDE = 0.33
CHIP_FLIGHT = 0.24
COUNTING = 0.45
FLOURISH = 1.3
SHUFFLE = 0.9
HURRY_AFTER = 0.9
"""Seconds of steps in the queue beyond which motion runs at double speed."""
SNAP_AFTER = 3.0
FOLD = 0.5
CROWDING_HANDS = 3

_DIMMED = (Outcome.BUST, Outcome.SURRENDER)
_REVEALS = (
    table_events.CardDealt,
    table_events.DealerDrew,
    table_events.HoleDealt,
    table_events.HoleTurned,
)


class HeldCard(NamedTuple):
    """A card that may decide something, which waits face down before it is turned."""

    slot: Slot
    wait: Tween
    flip_seconds: float


class Director:
    """Times are the channel's. `on_shown` hears each event as the viewer learns of it."""

    def __init__(
        self,
        view: RoomView,
        you: int | None,
        play: Callable[[Cue], None],
        on_shown: Callable[[Event], None],
    ) -> None:
        self.layout = layout_for(view.rules)
        self.cards = MovingCards(self.layout)
        self.chips = MovingChips(self.layout.chip_width)
        self.tempo = 1.0
        self.revision = 0
        """Goes up whenever `view` changes."""
        self.hidden = FRect()
        """The part of the felt that a lesson's card covers just now."""
        self._play = play
        self._on_shown = on_shown
        self._busy_until = self._updated_at = -math.inf
        self.reset(view, you)

    @property
    def table(self) -> TableView:
        assert self.view.table is not None
        return self.view.table

    @property
    def shows_past(self) -> bool:
        """Whether the last round's cards lie among bets that several people are making."""
        return self.table.phase is Phase.BETTING and self.view.rules.may_sit_out

    @property
    def lit_turn(self) -> Turn | None:
        """The open turn. A rival's lasts until the next, or its light would blink at each card."""
        latest, ahead = self._latest_turn, self._ahead.table
        lasts = latest and latest.seat != self.seat and ahead and ahead.phase is Phase.PLAYING
        return latest if lasts else self.table.turn

    def reset(self, view: RoomView, you: int | None) -> None:
        """Show a whole room at once, with no motion."""
        self.view, self._ahead = view.copy(), view.copy()
        self.seat = view.seat_of(you)
        self.places = self.layout.seat_places(len(view.members))
        self._routes = ChipRoutes(self.layout, self.places, self.chips, self._play)
        self.figures = [Counter(self._figure(seat)) for seat in range(len(view.members))]
        self.flourishes: dict[int, Tween] = {}
        self.is_peeking = self.is_reshuffling = False
        self.revision += 1
        self._queue: deque[Update] = deque()
        self.held: HeldCard | None = None
        self._in_the_air: deque[tuple[float, list[Event]]] = deque()
        """When each card lands, and the events that wait for it."""
        self._next_card_at = -math.inf
        self._last_turn: tuple[int, int, int] | None = None
        self._latest_turn = None if self.table.offers_insurance else self.table.turn
        self.cards.clear()
        self.chips.clear()
        self.cards.arrange(self._wanted_cards(), -math.inf, 0)
        for number, seat in enumerate(self.table.seats):
            for hand in (n for n, hand in enumerate(seat.hands) if hand.outcome in _DIMMED):
                self.cards.dim(number, hand)

    def set_reduced_motion(self, is_reduced: bool) -> None:
        self.cards.fades = self.chips.fades = is_reduced

    def take(self, update: Update) -> None:
        self._queue.append(update)

    def hurry(self, now: float) -> None:
        """Put down whatever is in the air."""
        self.held, self._next_card_at = None, now
        self.cards.arrange(self._wanted_cards(), now, 0)
        self.cards.land_all()
        self._in_the_air = deque((now, events) for _, events in self._in_the_air)

    def update(self, now: float) -> bool:
        """Say whether anything looks different."""
        revision = self.revision
        if self.held and self.held.wait.is_done(now):
            wait = self.held.wait
            turns_at = wait.start_time + wait.duration
            self.cards.arrange(self._wanted_cards(), turns_at, self.held.flip_seconds)
            self._play(Cue.FLIP)
            self.held = None
        while self._in_the_air or self._queue:
            if self._in_the_air and now >= self._in_the_air[0][0]:
                self._show(self._in_the_air.popleft()[1], now, self._pace())
            elif self._in_the_air and not self._can_overlap(now):
                break
            elif self.view.is_over:
                self._queue.clear()  # what follows belongs to the results
            else:
                self._begin(self._queue.popleft(), now)
        self.cards.forget_gone(now)
        self.chips.forget_arrived(now)
        busy_until = max(self._busy_until, self.cards.busy_until, self.chips.busy_until)
        was_moving = self._updated_at < min(now, busy_until)
        self._updated_at = now
        was_moving |= self.shows_past and self.cards.dim_another()
        return was_moving or revision != self.revision

    def rows(self, seat: int, table: TableView | None = None) -> tuple[Row, ...]:
        hands = (table or self.table).seats[seat].hands
        cards = tuple(len(hand.cards) for hand in hands)
        return seat_rows(self.places[seat], cards, seat == self.seat)

    def dealer_row(self, cards: int, table: TableView | None = None) -> Row:
        seats = (table or self.table).seats
        return dealer_row(self.layout, cards, any(len(s.hands) >= CROWDING_HANDS for s in seats))

    def insurance_place(self, seat: int) -> Point:
        return self._routes.insurance_place(self.table, seat)

    def on_spot(self, seat: int) -> Chips:
        if self.table.phase is Phase.BETTING:
            return self.view.offers[seat]
        return self.table.seats[seat].in_play - self.table.seats[seat].insurance

    def in_hand(self, seat: int) -> Chips:
        """The chips that are neither on the spot nor on the insurance line."""
        return self._figure(seat) - self.on_spot(seat) - self.table.seats[seat].insurance

    def _figure(self, seat: int) -> Chips:
        """What a seat's plate says: all that it has, so that only a result moves the figure."""
        return self.table.seats[seat].score

    def _pace(self) -> float:
        backlog = sum(update.beat for update in self._queue)
        return self.tempo * (0 if backlog > SNAP_AFTER else 0.5 if backlog > HURRY_AFTER else 1)

    def _can_overlap(self, now: float) -> bool:
        """In the opening deal, a card leaves the shoe while the one before is still flying."""
        assert self._ahead.table is not None
        if not self._queue or now < self._next_card_at or not self._queue[0].events:
            return False
        return is_mid_deal(self._queue[0].events, self._ahead.table)

    def _begin(self, update: Update, now: float) -> None:
        pace, events = self._pace(), update.events
        seconds, cue = CARD_SLIDE, None
        for event in events:
            fold(self._ahead, event)
            match event:
                case table_events.Acted(seat, hand, Action.SPLIT):
                    self.cards.split(seat, hand)
                case table_events.Acted(action=Action.SURRENDER):
                    seconds, cue = FOLD, Cue.FLIP
                case table_events.HoleTurned():
                    seconds, cue = CARD_FLIP, Cue.FLIP
                case (
                    table_events.CardDealt() | table_events.DealerDrew() | table_events.HoleDealt()
                ):
                    seconds, cue = CARD_FLIGHT, Cue.CARD
        ahead = self._ahead.table
        assert ahead is not None
        is_timed = bool(events and update.beat)
        if is_timed and pace and (share := suspense_share(events, ahead)):
            suspense = share * update.beat * pace / self.tempo
            flip = min(CARD_FLIP * pace, update.beat - suspense)
            flight = min(CARD_FLIGHT * pace, suspense)
            self._hold(events[0], Tween(now, suspense, linear), flip, flight)
            seconds = suspense + flip
        else:
            overlaps = is_timed and is_mid_deal(events, ahead)
            seconds = seconds * pace if overlaps else min(seconds * pace, update.beat)
            self.cards.arrange(self._wanted_cards(), now, seconds)
            if cue:
                self._play(cue)
        self._next_card_at = now + min(seconds, update.beat) / 2
        first_card = next((n for n, e in enumerate(events) if isinstance(e, _REVEALS)), len(events))
        self._show(events[:first_card], now, pace, update.beat)
        if events[first_card:]:
            self._in_the_air.append((now + seconds, events[first_card:]))

    def _hold(self, event: Event, wait: Tween, flip: float, flight: float) -> None:
        """Lay a step's card face down. A hole card, which is there already, is lifted."""
        wanted, hand = self._wanted_cards(), (DEALER_SEAT, 0)
        if isinstance(event, table_events.Acted):
            hand = event.seat, event.hand
        key = max(key for key in wanted if key[:2] == hand)
        slot = wanted[key][1]
        self.cards.arrange(wanted | {key: (None, slot)}, wait.start_time, flight)
        if isinstance(event, table_events.HoleTurned):
            self.cards.peek(wait.start_time, wait.duration)
        else:
            self._play(Cue.CARD)
        self.held = HeldCard(slot, wait, flip)
        self._busy_until = max(self._busy_until, wait.start_time + wait.duration)

    def _show(self, events: Iterable[Event], now: float, pace: float, beat: float = 0) -> None:
        for event in events:
            self._routes.follow(event, self.view, now, CHIP_FLIGHT * pace)
            fold(self.view, event)
            if isinstance(event, table_events.TurnStarted | table_events.BetsPlaced):
                self._latest_turn = self.table.turn
            self._mark(event, now, pace, beat)
            self._on_shown(event)
        counting = 0 if self.cards.fades else COUNTING * pace
        for seat, counter in enumerate(self.figures):
            if counter.value(math.inf) != (figure := self._figure(seat)):
                counter.aim(figure, now, counting)
                self._busy_until = max(self._busy_until, now + counting)
        self.revision += 1

    def _mark(self, event: Event, now: float, pace: float, beat: float) -> None:
        """Flourishes and sounds for an event that `view` has just taken in."""
        table = self.table
        if isinstance(event, table_events.TableEvent):
            self.is_peeking = isinstance(event, table_events.DealerPeeked)
            self.is_reshuffling = isinstance(event, table_events.DiscardsShuffled)
        match event:
            case table_events.CardDealt(seat, hand) if table.seats[seat].hands[hand].is_natural:
                self.flourishes[seat] = Tween(now, FLOURISH * pace, linear)
                self._busy_until = max(self._busy_until, now + FLOURISH * pace)
                if seat == self.seat:
                    self._play(Cue.NATURAL)
            case table_events.DealerPeeked():
                self.cards.peek(now, beat * 0.8)
            case table_events.Shuffled() | table_events.DiscardsShuffled():
                self._play(Cue.SHUFFLE)
                seconds = beat and max(beat, SHUFFLE * pace)  # it may run on into the betting
                self.cards.shuffle(now + seconds * 0.2, seconds * 0.8)
            case table_events.TurnStarted(turn) if turn.seat == self.seat:
                if self._last_turn != (table.round, turn.seat, turn.hand):
                    self._last_turn = table.round, turn.seat, turn.hand
                    self._play(Cue.YOUR_TURN)
            case table_events.InsuranceOffered(turn) if turn.seat == self.seat:
                self._play(Cue.YOUR_TURN)
            case table_events.InsuranceSettled(seat, net) if seat == self.seat and net > NO_CHIPS:
                self._play(Cue.WIN)
            case table_events.HandSettled(seat, hand, outcome):
                if is_forfeit := outcome in _DIMMED:
                    self.cards.dim(seat, hand)
                if seat == self.seat and (is_forfeit or not table.seats[seat].in_play):
                    net = event.net if is_forfeit else table.seats[seat].net
                    self._play(Cue.WIN if net > NO_CHIPS else Cue.LOSS if net else Cue.PUSH)

    def _wanted_cards(self) -> dict[Key, tuple[Card | None, Slot]]:
        table = self._ahead.table
        assert table is not None
        faces: list[Card | None] = [*table.dealer.cards, *([None] if table.has_hole_card else [])]
        slots = self.dealer_row(len(faces), table).slots
        wanted = {
            (DEALER_SEAT, 0, n): pair for n, pair in enumerate(zip(faces, slots, strict=True))
        }
        for seat in table.playing:
            rows = zip(table.seats[seat].hands, self.rows(seat, table), strict=True)
            for number, (hand, row) in enumerate(rows):
                if hand.outcome is Outcome.SURRENDER:
                    wanted |= {(seat, number, n): (None, at) for n, at in enumerate(folded(row))}
                    continue
                for n, pair in enumerate(zip(hand.cards, row.slots, strict=True)):
                    wanted[seat, number, n] = pair
        return wanted
