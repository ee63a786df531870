"""The online seat to come back to, and whether the player wants to."""

from contextlib import suppress

from game.store.sign_ins import SignIns
from game.store.store import Store

MARK_NAME = "seat-set-aside"
"""An empty file in the data folder."""


class KeptSeat:
    """A seat is wanted until the player walks away from it, and is then only on offer."""

    def __init__(self, store: Store) -> None:
        self.sign_ins = SignIns(store)
        self._mark = store.folder / MARK_NAME if store.folder else None
        self._is_set_aside = False

    @property
    def link(self) -> str | None:
        return self.sign_ins.seat

    @property
    def is_screen(self) -> bool:
        return self.sign_ins.is_screen

    @property
    def is_wanted(self) -> bool:
        is_set_aside = self._mark.exists() if self._mark else self._is_set_aside
        return self.link is not None and not is_set_aside

    def set_aside(self) -> None:
        self._is_set_aside = True
        if self._mark and self.link:
            # The store reports a failing disk. All that is lost here is one Cancel.
            with suppress(OSError):
                self._mark.touch()

    def take_up(self) -> None:
        self._is_set_aside = False
        if self._mark:
            with suppress(OSError):
                self._mark.unlink(missing_ok=True)

    def forget(self) -> None:
        if self.link:
            self.sign_ins.forget_seat(self.link)
