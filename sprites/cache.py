"""One store for every rendered sprite, bounded by bytes so that memory stays flat."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, suppress
from functools import wraps
from inspect import unwrap
from typing import Any, ParamSpec, TypeVar

from pygame import Surface

from sprites.look import Look
from sprites.sprite import Sprite

P = ParamSpec("P")
T = TypeVar("T")

# What a screen needs grows with the window, so the budget is counted in windows: 40 MiB at 1080p.
_WINDOWS_IN_BUDGET = 5
_LEAST_BUDGET = 24 * 2**20
_BYTES_PER_PIXEL = 4
_ENTRY_OVERHEAD = 1024  # the key, the links, and the Python and SDL objects
_MARK = object()  # an entry that is never used, so whatever is older has not been either


class OutOfTimeError(Exception):
    """Drawing was broken off. What was finished is in the store, so the next try gets further."""


class Store:
    def __init__(self) -> None:
        self.entries: OrderedDict[Hashable, tuple[Any, int]] = OrderedDict()
        self.used = 0
        self.budget = _LEAST_BUDGET
        self.is_out_of_time: Callable[[], bool] | None = None
        self.has_added = False

    def add(self, key: Hashable, value: object, arguments: tuple[object, ...]) -> None:
        if arguments and isinstance(look := arguments[0], Look):
            window = look.size[0] * look.size[1] * _BYTES_PER_PIXEL
            self.budget = max(self.budget, window * _WINDOWS_IN_BUDGET)
        self.put(key, value, _ENTRY_OVERHEAD + _weigh(value) + _weigh(arguments))

    def put(self, key: Hashable, value: object, weight: int) -> None:
        self.entries[key] = value, weight
        self.used += weight
        self.has_added = True
        self.shrink(self.budget)

    def shrink(self, size: float) -> None:
        while self.used > size:
            _, (_, freed) = self.entries.popitem(last=False)
            self.used -= freed


_store = Store()


class _ThisThread(threading.local):
    store = _store


_this_thread = _ThisThread()


def cached(draw: Callable[P, T]) -> Callable[P, T]:
    """Remember what ``draw`` returns, forgetting the least recently used when the store is full.

    The arguments must be hashable. The result is shared, so nobody may change it.
    """

    @wraps(draw)
    def remembering(*args: P.args, **kwargs: P.kwargs) -> T:
        key = (draw, args, *kwargs.items()) if kwargs else (draw, args)
        store = _this_thread.store
        value: T
        entry = store.entries.get(key)
        if entry is None:
            if store.is_out_of_time and store.has_added and store.is_out_of_time():
                raise OutOfTimeError
            value = draw(*args, **kwargs)
            store.add(key, value, args)
        else:
            value = entry[0]
            store.entries.move_to_end(key)
        return value

    return remembering


@contextmanager
def drawing_until(is_out_of_time: Callable[[], bool]) -> Iterator[None]:
    """Once one sprite has been drawn, asking for another ends the block if the time is up."""
    before = _store.is_out_of_time
    _store.is_out_of_time, _store.has_added = is_out_of_time, False
    try:
        with suppress(OutOfTimeError):
            yield
    finally:
        _store.is_out_of_time = before


def draw_apart(draw: Callable[[], object]) -> Store:
    """For another thread. It shares no sprite, since one that is being scaled cannot be blitted."""
    store = _this_thread.store = Store()
    try:
        draw()
    finally:
        del _this_thread.store
    return store


def take_in(drawn_apart: Store) -> None:
    """On the thread that draws the frames."""
    while drawn_apart.entries:
        key, (value, weight) = drawn_apart.entries.popitem(last=False)
        if key in _store.entries:
            _store.entries.move_to_end(key)
        else:
            _store.put(key, value, weight)


def clear_caches() -> None:
    """Forget every sprite. Call this when the theme or the window's size changes."""
    _store.entries.clear()
    _store.used = 0
    _store.budget = _LEAST_BUDGET


def forget_all_of(*drawers: Callable[..., object]) -> None:
    """Forget whatever these `cached` functions have drawn."""
    plain = [unwrap(drawer) for drawer in drawers]
    for key in [key for key in _store.entries if isinstance(key, tuple) and key[0] in plain]:
        _store.used -= _store.entries.pop(key)[1]


def forget_unused() -> None:
    """Forget every sprite that has not been asked for since the last call."""
    entries = _store.entries
    while _MARK in entries:
        _, (_, freed) = entries.popitem(last=False)
        _store.used -= freed
    entries[_MARK] = None, 0


def shrink_cache(share: float) -> None:
    """Forget the least recently used, until no more than this share of the store is full."""
    _store.shrink(share * _store.budget)


def cached_bytes() -> int:
    """About how much memory the store holds."""
    return _store.used


def _weigh(value: object) -> int:
    if isinstance(value, Sprite):
        value = value.image
    if isinstance(value, Surface):
        return value.get_pitch() * value.get_height()
    if isinstance(value, str):
        return len(value)
    return sum(map(_weigh, value)) if isinstance(value, (tuple, list)) else 0
