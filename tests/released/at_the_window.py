"""A person who plays through the real screens of whichever tree is on the path.

It is run as a script, with a link. It takes one order a line, and answers each with a line of JSON.
"""

import json
import sys

import msgspec

from game.net.links import parse_link
from scenes.results.screen import Results
from scenes.table.scene import TableScene
from scenes.waiting_room import WaitingRoom
from tests.online.player import Player

GLANCE = 0.25
"""Seconds of the game's fake clock, and longer than its controls stay locked on a new prompt."""


class Person(Player):
    def play(self) -> object:
        """Bets the least and stands, to the results."""
        self.reach(TableScene)
        while type(self.top) is not Results:
            self.until(lambda: type(self.top) is Results or self._choice(), step=GLANCE)
            if type(self.top) is TableScene:
                self._choose(self._choice())
        return self.top.view.record()

    def rematch(self) -> None:
        self.press("r")
        self.reach(WaitingRoom)

    def _choice(self) -> tuple[str, int] | None:
        view = self.channel.view
        assert self.channel.ended is None, self.channel.ended
        seat = view.seat_of(self.channel.you)
        if seat in view.seats_to_bet(is_ai=False):
            return "bet", view.table.round
        turn = view.table.turn
        return ("act", turn.prompt) if turn and turn.seat == seat else None

    def _choose(self, choice: tuple[str, int]) -> None:
        name = "Chip 10" if choice[0] == "bet" else "Stand"
        self.until(lambda: name in self.names and not self.widget(name).disabled_reason, GLANCE)
        self.frame(seconds=GLANCE)
        self.press(*(("c", "3", "enter") if choice[0] == "bet" else ("s",)))
        self.until(lambda: self._choice() != choice)


def main(link: str) -> None:
    with Person() as person:

        def answer(value: object = None) -> None:
            view = person.channel.view
            shown = {"you": person.channel.you, "names": [each.name for each in view.members]}
            shown |= {"filed": person.store.rounds_played(), "value": msgspec.to_builtins(value)}
            print(json.dumps(shown), flush=True)

        person.join(parse_link(link))
        answer()
        for order in sys.stdin:
            answer(getattr(person, order.strip())())


if __name__ == "__main__":
    main(sys.argv[1])
