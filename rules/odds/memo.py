"""Slow answers, each worked out once however many threads ask for it."""

from collections.abc import Callable, Hashable
from threading import Lock
from typing import Generic, TypeVar

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")


class _Entry(Generic[V]):
    def __init__(self) -> None:
        self.working = Lock()
        self.answer: V | None = None


class Memo(Generic[K, V]):
    """Keeps the `size` answers last asked for. A thread waits only for the one that it wants."""

    def __init__(self, work_out: Callable[[K], V], size: int) -> None:
        self._work_out, self._size = work_out, size
        self._entries: dict[K, _Entry[V]] = {}
        self._listing = Lock()

    def get(self, key: K) -> V:
        with self._listing:
            entry = self._entries.pop(key) if key in self._entries else _Entry[V]()
            self._entries[key] = entry
            if len(self._entries) > self._size:
                del self._entries[next(iter(self._entries))]
        with entry.working:
            if entry.answer is None:
                entry.answer = self._work_out(key)
            return entry.answer

    def has(self, key: K) -> bool:
        with self._listing:
            entry = self._entries.get(key)
        return entry is not None and entry.answer is not None
