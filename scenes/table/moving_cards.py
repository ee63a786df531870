"""The cards on the felt. Told where each should lie, it moves them there."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from rules.cards import Card
from scenes.table.lanes import Slot
from scenes.table.layout import Layout, Point
from scenes.widgets.layer import PutOff
from sprites.cache import drawing_until
from sprites.canvas import OPAQUE, Canvas, Item
from sprites.cards import CardSize, card_in_motion, card_sprite
from sprites.look import Look
from sprites.tween import Tween, ease_in_out, ease_out, lerp, linear, there_and_back

Key = tuple[int, int, int]
"""Seat, hand and card."""
DEALER_SEAT = -1

_ARC_HEIGHT = 46
_THROW_TURN = 38
_TURNED_OVER_BY = 0.6
"""The share of its flight in which a card turns face up."""
_FRAMES_OF_PATIENCE = 8
_FLIP_LIFT = 0.08
_PEEK_LIFT = 16
_SHUFFLE_CARDS = 14
_FURNITURE_CARD = CardSize.S


@dataclass(slots=True)
class _Piece:
    card: Card | None
    slot: Slot
    is_dimmed: bool = False
    origin: Slot | None = None
    tween: Tween | None = None
    face_before: Card | None = None
    is_thrown: bool = False
    is_peeked: bool = False
    at_rest: tuple[Look, list[Item]] | None = None

    def move(self, origin: Slot, tween: Tween, face_before: Card | None, is_thrown: bool) -> None:
        self.origin, self.tween, self.face_before = origin, tween, face_before
        self.is_thrown, self.is_peeked, self.at_rest = is_thrown, False, None


class MovingCards:
    """With `fades`, for reduced motion, nothing travels: cards fade in and out where they lie."""

    def __init__(self, layout: Layout) -> None:
        self.fades = False
        self.busy_until = -math.inf
        self._shoe = Slot(layout.shoe[0] - 50, layout.shoe[1], _FURNITURE_CARD, _THROW_TURN)
        self._tray = Slot(*layout.tray, _FURNITURE_CARD, 90)
        self._pieces: dict[Key, _Piece] = {}
        self._leaving: list[_Piece] = []

    def arrange(
        self, wanted: dict[Key, tuple[Card | None, Slot]], now: float, seconds: float
    ) -> None:
        """New cards come from the shoe, missing ones go to the tray, and the rest shift or flip."""
        before, self._pieces = self._pieces, {}
        tween = Tween(now, seconds, linear)
        for key, (card, slot) in wanted.items():
            piece = before.pop(key, None)
            if piece is None:
                piece = _Piece(card, slot)
                self._start(piece, self._shoe, tween, None, is_thrown=True)
            elif (piece.card, piece.slot) != (card, slot):
                self._start(piece, piece.slot, tween, piece.card)
                piece.card, piece.slot = card, slot
            self._pieces[key] = piece
        for piece in before.values():
            self._start(piece, piece.slot, tween, piece.card)
            piece.slot = self._tray
            self._leaving.append(piece)

    def split(self, seat: int, hand: int) -> None:
        """A hand's second card starts a new hand right after it."""

        def renumbered(key: Key) -> Key:
            if key[0] != seat or key[1:] <= (hand, 0):
                return key
            return seat, key[1] + 1, 0 if key[1] == hand else key[2]

        self._pieces = {renumbered(key): piece for key, piece in self._pieces.items()}

    def dim(self, seat: int, hand: int) -> None:
        for key, piece in self._pieces.items():
            if key[:2] == (seat, hand):
                piece.is_dimmed, piece.at_rest = True, None

    def dim_another(self) -> bool:
        """Say whether a bright card was left. Dimming them all would hold up a frame."""
        if piece := next((one for one in self._pieces.values() if not one.is_dimmed), None):
            piece.is_dimmed, piece.at_rest = True, None
        return piece is not None

    def peek(self, now: float, seconds: float) -> None:
        if not self.fades and (hole := self._pieces.get((DEALER_SEAT, 0, 1))):
            self._start(hole, hole.slot, Tween(now, seconds, linear), None)
            hole.is_peeked = True

    def shuffle(self, now: float, seconds: float) -> None:
        """A stream of backs from the tray to the shoe."""
        if self.fades:
            return
        flight = seconds * 0.4
        for number in range(_SHUFFLE_CARDS):
            piece = _Piece(None, self._shoe)
            start = now + (seconds - flight) * number / _SHUFFLE_CARDS
            self._start(piece, self._tray, Tween(start, flight, linear), None, is_thrown=True)
            self._leaving.append(piece)

    def land_all(self) -> None:
        for piece in self._pieces.values():
            piece.tween = None

    def clear(self) -> None:
        self._pieces, self._leaving = {}, []

    def forget_gone(self, now: float) -> None:
        if self._leaving:
            self._leaving = [p for p in self._leaving if p.tween and not p.tween.is_done(now)]

    def paint_lying(self, canvas: Canvas, now: float, put_off: PutOff | None = None) -> None:
        """All but the cards in the air, which go over the badges."""
        look, items = canvas.look, canvas.items
        for piece in self._pieces.values():
            if piece.tween and piece.tween.is_done(now):
                piece.tween = None
            if piece.tween is None:
                kept = piece.at_rest
                items += kept[1] if kept and kept[0] is look else _at_rest(piece, look)
                continue
            t = piece.tween.progress(now)
            if put_off and piece.at_rest is None:
                # The frame of a landing is busy enough without drawing the card at rest.
                put_off(partial(_prepare_rest, piece, look), int(t * _FRAMES_OF_PATIENCE))
            if not piece.is_thrown:
                self._paint_moving(canvas, piece, t)

    def paint_flying(self, canvas: Canvas, now: float) -> None:
        for piece in self._leaving:
            if piece.tween and piece.origin and 0 < (t := piece.tween.progress(now)) < 1:
                if self.fades:
                    _put(canvas, piece, piece.origin, OPAQUE * (1 - t))
                else:
                    _paint_leaving(canvas, piece, piece.origin, t)
        for piece in self._pieces.values():
            if piece.tween and piece.is_thrown:
                self._paint_moving(canvas, piece, piece.tween.progress(now))

    def _start(
        self, piece: _Piece, origin: Slot, tween: Tween, face: Card | None, is_thrown: bool = False
    ) -> None:
        piece.move(origin, tween, face, is_thrown)
        self.busy_until = max(self.busy_until, tween.start_time + tween.duration)

    def _paint_moving(self, canvas: Canvas, piece: _Piece, t: float) -> None:
        origin, slot = piece.origin or piece.slot, piece.slot
        is_turning = piece.face_before is not piece.card
        if self.fades:
            if is_turning and not piece.is_thrown:
                canvas.put(card_sprite(canvas.look, piece.face_before, slot.size), slot.x, slot.y)
            _put(canvas, piece, slot, OPAQUE * t if is_turning or piece.is_thrown else OPAQUE)
            return
        eased = ease_out(t)
        x, y = _between(origin, slot, eased, _ARC_HEIGHT if piece.is_thrown else 0)
        if piece.is_peeked:
            y -= _PEEK_LIFT * min(1, 1.6 * there_and_back(t))
        if origin.size is slot.size and not (is_turning or piece.is_thrown):
            _put(canvas, piece, Slot(x, y, slot.size, slot.tilt, slot.is_covered))
            return
        # A card that shrinks to make room starts from the picture that it already has.
        size = slot.size if piece.is_thrown else origin.size
        zoom = lerp(origin.size.width, slot.size.width, eased) / size.width
        turn = 1.0
        if is_turning:
            turn = min(1, t / _TURNED_OVER_BY) if piece.is_thrown else ease_in_out(t)
            zoom += _FLIP_LIFT * there_and_back(turn)
        face = piece.card if turn > 0.5 else piece.face_before
        tilt = lerp(origin.tilt, slot.tilt, eased)
        width = abs(math.cos(math.pi * turn))
        resting_tilt = 0 if is_turning or piece.is_thrown else origin.tilt
        canvas.put(card_in_motion(canvas.look, face, size, tilt, zoom, width, resting_tilt), x, y)


def _between(origin: Slot, target: Slot, share: float, arc: float) -> Point:
    y = lerp(origin.y, target.y, share) - arc * there_and_back(share)
    return lerp(origin.x, target.x, share), y


def _put(canvas: Canvas, piece: _Piece, slot: Slot, alpha: float = OPAQUE) -> None:
    is_bare = slot.is_covered and slot.size is CardSize.XS
    sprite = card_sprite(canvas.look, piece.card, slot.size, slot.tilt, piece.is_dimmed, is_bare)
    canvas.put(sprite, slot.x, slot.y, alpha=int(alpha))


def _at_rest(piece: _Piece, look: Look) -> list[Item]:
    if piece.at_rest is None or piece.at_rest[0] is not look:
        canvas = Canvas(look)
        _put(canvas, piece, piece.slot)
        piece.at_rest = look, canvas.items
    return piece.at_rest[1]


def _prepare_rest(piece: _Piece, look: Look, is_out_of_time: Callable[[], bool]) -> None:
    with drawing_until(is_out_of_time):
        _at_rest(piece, look)


def _paint_leaving(canvas: Canvas, piece: _Piece, origin: Slot, t: float) -> None:
    """A whole table leaves at once, so these slide as they are: turning each costs too much."""
    x, y = _between(origin, piece.slot, ease_in_out(t), -_ARC_HEIGHT if piece.is_thrown else 0)
    slot = Slot(x, y, origin.size, origin.tilt, origin.is_covered)
    _put(canvas, piece, slot, OPAQUE * min(1, 4 * (1 - t)))
