"""Those who share a room across releases: a game at its window, the manual's bot, a new client."""

import json
import re
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from game.channels.remote import RemoteChannel
from game.net.links import Link, RelayAddress, new_opening, room_id_for
from game.room.messages import Act, Offer, Ready, Refusal
from game.room.view import RoomView
from rules.chips import Chips
from rules.hands import Action
from tests.net.device import EAGER, Device
from tests.released.release import Release, finished


class Window:
    """Gives orders to `at_the_window.py`."""

    def __init__(self, process: subprocess.Popen[str]) -> None:
        self._process = process
        self.member: int = self.answer()["you"]

    def order(self, word: str) -> None:
        print(word, file=self._process.stdin, flush=True)

    def answer(self) -> dict[str, Any]:
        line = self._process.stdout.readline()
        assert line, self._process.stderr.read()
        return json.loads(line)

    def ask(self, word: str) -> dict[str, Any]:
        self.order(word)
        return self.answer()


@contextmanager
def window(tree: Release, link: Link) -> Iterator[Window]:
    with tree.python(Path(__file__).with_name("at_the_window.py"), link) as process:
        yield Window(process)
        finished(process)


def manual_s_bot(release: Release) -> str:
    manual = (release.folder / "docs" / "protocol.md").read_text(encoding="utf-8")
    (source,) = re.findall(r"```python\n(.*?)```", manual, re.DOTALL)
    return source


class Client(Device):
    """This tree's own channel, with no window."""

    @property
    def view(self) -> RoomView:
        return self.channel.view

    def present(self, relay: RelayAddress) -> RemoteChannel:
        opening = new_opening()
        link = Link(relay, room_id_for(opening))
        options = {"wants_seat": False, "is_screen": True, "opening": opening, "patience": EAGER}
        return self._settle(RemoteChannel(link, self.store, self.sign_ins, **options))

    def await_players(self, count: int) -> None:
        self.until(lambda _: sum(each.is_present for each in self.view.players) == count)

    def play(self, until_round: int | None = None) -> None:
        """Bets 20 and stands, to the end, or to its first turn in or after a round."""
        self.until(lambda _: self.view.table)
        last = None
        while True:
            self.until(lambda _, last=last: self.view.is_over or self._move() not in (None, last))
            last = self._move()
            is_late = until_round and self.view.table.round >= until_round
            if last is None or (is_late and isinstance(last, Act)):
                return
            if isinstance(last, Ready):
                self.send(Offer(last.round, Chips.of(20)))
            self.send(last)

    def refusals(self) -> list[str]:
        return [each.reason for each in self.messages if isinstance(each, Refusal)]

    def _move(self) -> Act | Ready | None:
        assert self.channel.ended is None, self.channel.ended
        seat, table = self.view.seat_of(self.channel.you), self.view.table
        if seat in self.view.seats_to_bet(is_ai=False):
            return Ready(table.round)
        is_own_turn = table.turn and table.turn.seat == seat
        return Act(table.turn.prompt, Action.STAND) if is_own_turn else None
