"""Shares each pass of the event loop among addresses, so that no flood keeps others waiting."""

import asyncio
from collections import deque
from collections.abc import Callable

Work = Callable[[], tuple[float, bool]]
"""Does a little. It gives what that cost, in messages, and whether it has more to do."""


class Turns:
    """An address that has spent its share waits for the next pass. Nothing of its own is lost."""

    def __init__(self, share: int) -> None:
        self._share = share
        self._spent: dict[str, float] = {}
        self._waiting: dict[str, deque[Work]] = {}

    @property
    def has_work(self) -> bool:
        return bool(self._waiting)

    def ask(self, address: str, work: Work) -> None:
        """The work is done at once, unless the address has been busy."""
        self._waiting.setdefault(address, deque()).append(work)
        self._open_pass()
        self._serve(address)

    def take(self, address: str) -> bool:
        """Whether one message may be read here and now. If so, it is counted."""
        spent = self._spent.get(address, 0)
        if spent >= self._share or address in self._waiting:
            return False
        self._open_pass()
        self._spent[address] = spent + 1
        return True

    def charge(self, address: str, cost: float) -> None:
        """For work that turned out to be more than a message's worth."""
        self._open_pass()
        self._spent[address] = self._spent.get(address, 0) + cost

    async def wait(self, address: str) -> None:
        """For work that no message has paid for."""
        turn = asyncio.Event()

        def go_on() -> tuple[float, bool]:
            turn.set()
            return 1, False

        self.ask(address, go_on)
        await turn.wait()

    def _open_pass(self) -> None:
        if not self._spent:
            asyncio.get_running_loop().call_soon(self._next_pass)

    def _serve(self, address: str) -> None:
        queue = self._waiting[address]
        self._spent.setdefault(address, 0)
        while queue and self._spent[address] < self._share:
            work = queue.popleft()
            cost, has_more = work()
            self._spent[address] += cost
            if has_more:
                queue.append(work)
        if not queue:
            del self._waiting[address]

    def _next_pass(self) -> None:
        """What was overspent is carried over."""
        debts = ((address, spent - self._share) for address, spent in self._spent.items())
        self._spent = {address: debt for address, debt in debts if debt > 0}
        if self._spent or self._waiting:
            asyncio.get_running_loop().call_soon(self._next_pass)
        for address in list(self._waiting):
            self._serve(address)
