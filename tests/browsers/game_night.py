"""A guest follows a link and plays twenty rounds, while the host checks each press at the relay."""

import re
import time
from collections import Counter
from collections.abc import Callable
from contextlib import ExitStack, closing
from pathlib import Path
from typing import TypeVar

from game.net.links import Link, parse_link
from game.room.messages import Act, AddBot, GiveUpSeat, Offer, Ready, Start, Update
from game.room.view import RoomView
from rules.chips import Chips
from rules.events import Acted
from rules.hands import Action
from rules.legality import legal_actions
from rules.replay import result_of
from tests.browsers.browser import PHONE, Browser
from tests.desktop import wait_for
from tests.net.device import Device
from tests.relay.go_between import GoBetween
from tests.relay.process import RelayProcess

T = TypeVar("T")

ROUNDS = 20
BOTS = ("marlowe", "odette", "basil", "vera")
MOST_REQUESTS, MOST_BYTES = 8, 400_000
READING_SECONDS = 0.45
"""The page takes a press that comes sooner after a new prompt as meant for the last one."""
SETTLING_SECONDS = 2.0
BETS = (
    (("Add 10",), 10),
    (("Add 25", "Add 1"), 26),
    (("Repeat",), 26),
    (("Add 500", "Undo", "Add 10", "Add 5"), 15),
    (("Add 100", "Clear"), 0),
)
"""What is pressed in successive rounds, and the bet that it makes. None can empty the stack."""
CANARY = "an error made on purpose"


class GameNight:
    def __init__(self, held: ExitStack, browser: Browser, data: Path, pictures: Path) -> None:
        self._browser, self._pictures = browser, pictures
        self._relay = held.enter_context(RelayProcess("-m", "tests.browsers.relay", data))
        self._requests: list[str] = []
        self._line = held.enter_context(closing(GoBetween(None, choose_port=self._note_request)))
        self._host = held.enter_context(closing(Device()))
        self._room = parse_link(self._host.host(self._relay.address).link).room
        self._host_s_last_move: object = None
        self._bets: list[int] = []
        self._actions: list[Action] = []
        self._pictured: set[str] = set()
        self._faults: list[str] = []

    def run(self) -> str:
        """Raises AssertionError with every fault. It plays on past those that it can."""
        try:
            self._sit_down()
            self._play()
            self._check_results()
            requests, size = self._check_requests()
            self._host_a_rematch()
            self._open_a_room()
            self._check_that_errors_are_noticed()
        except (AssertionError, TimeoutError) as error:
            self._faults.append(str(error))
            self._picture("failure")
        assert not self._faults, "\n".join(dict.fromkeys(self._faults))
        moves = ", ".join(f"{count} {action}" for action, count in Counter(self._actions).items())
        return f"{ROUNDS} rounds ({moves}); {requests} requests, {size / 1000:.0f} kB of files"

    @property
    def _view(self) -> RoomView:
        return self._host.channel.view

    @property
    def _seat(self) -> int:
        return self._view.seat_of(self._guest)

    def _sit_down(self) -> None:
        for character in BOTS:
            self._host.send(AddBot(character))
        self._browser.visit(str(Link(self._line.address, self._room)))
        size = tuple(self._browser.probe("size"))
        assert size == PHONE, f"the page is {size}"
        self._place_of("Take a seat")
        self._picture("invitation")
        self._press("Take a seat")
        self._guest = self._until(lambda: self._view.players[1:], "the guest's seat")[0].id
        self._read(self._view.member(self._guest).name)
        self._picture("waiting")
        self._press("Message", may_scroll=True)
        self._browser.type("Good evening\n")
        self._until(lambda: "Good evening" in [line.text for line in self._view.lines], "the chat")

    def _play(self) -> None:
        self._host.send(Start())
        while True:
            self._until(lambda: self._view.is_over or self._move_of(self._seat), "the next move")
            match self._move_of(self._seat):
                case None:
                    return
                case Ready(round=number) as move:
                    self._bet(number)
                case move:
                    self._act()
            self._until(lambda move=move: self._move_of(self._seat) != move, "the press to count")

    def _bet(self, number: int) -> None:
        names, bet = BETS[(number - 1) % len(BETS)]
        self._place_of(names[0])
        time.sleep(READING_SECONDS)
        for name in names:
            self._press(name)
        if number == 7:
            self._picture("betting")
        self._press("Ready" if bet else "Sit out")
        self._bets.append(bet)

    def _act(self) -> None:
        table = self._view.table
        total = table.seats[self._seat].hands[table.turn.hand].total
        legal = legal_actions(table, self._seat)
        can_spare = table.seats[self._seat].stack > Chips.of(800)
        wishes = {
            Action.SPLIT: can_spare,
            Action.DOUBLE: can_spare and total <= 12,
            Action.HIT: total < 16,
            Action.STAND: True,
        }
        action = next(each for each, is_wished in wishes.items() if is_wished and each in legal)
        self._place_of(action.title())
        time.sleep(READING_SECONDS)
        self._picture("split" if len(table.seats[self._seat].hands) > 1 else "turn")
        self._press(action.title())
        self._actions.append(action)

    def _check_results(self) -> None:
        record = self._view.record()
        result_of(record)
        assert len(record.rounds) == ROUNDS
        bets = [played.bets[self._seat] for played in record.rounds]
        assert bets == self._bets, f"pressed for {self._bets}, and the record has {bets}"
        updates = (each for each in self._host.messages if isinstance(each, Update))
        acted = (event for each in updates for event in each.events if isinstance(event, Acted))
        actions = [event.action for event in acted if event.seat == self._seat]
        assert actions == self._actions, f"pressed {self._actions}, and the relay took {actions}"
        self._place_of("Rematch", may_scroll=True)
        self._picture("results")
        words = self._browser.probe("words")
        for seat, stack in zip(record.seats, record.rounds[-1].stacks, strict=True):
            shown = (
                rf"{re.escape(seat.name)}\D*{re.escape(str(Chips.from_number(stack)))}(?![\d.,])"
            )
            assert re.search(shown, words, re.IGNORECASE), f"no {stack} for {seat.name}: {words!r}"

    def _check_requests(self) -> tuple[int, int]:
        """Both what reached the relay, and what the browser had from its cache or elsewhere."""
        fetched = self._browser.probe("fetched")
        # One websocket watches, and another takes the seat.
        files = [path for path in self._requests if not path.endswith("/play")]
        for paths in (files, fetched):
            self._expect(len(set(paths)) == len(paths), f"something was fetched twice: {paths}")
        own = f"{self._line.address}/", "data:"
        self._expect(all(url.startswith(own) for url in fetched), f"from elsewhere: {fetched}")
        self._expect(len(self._requests) <= MOST_REQUESTS, f"too many requests: {self._requests}")
        answers = self._line.sent_to_clients
        size = sum(len(each) for each in answers if not each.startswith(b"HTTP/1.1 101"))
        self._expect(size <= MOST_BYTES, f"the files came to {size} bytes")
        fonts = self._browser.probe("fonts")
        self._expect(len(fonts) == 3, f"of three fonts, only {fonts} were loaded")
        return len(self._requests), size

    def _host_a_rematch(self) -> None:
        self._press("Rematch", may_scroll=True)
        self._until(lambda: self._view.game == 2, "the rematch")
        self._place_of("Start", may_scroll=True)
        self._picture("hosting")
        self._host.send(GiveUpSeat())
        self._until(lambda: self._host.channel.ended, "the first host to leave")
        self._host.watch(Link(self._relay.address, self._room))
        self._press("Start", may_scroll=True)
        self._until(lambda: self._view.table, "the second game")

    def _open_a_room(self) -> None:
        self._check_page()
        self._browser.visit(f"{self._line.address}/")
        self._place_of("Open a room")
        self._picture("front")
        self._press("Open a room")
        self._until(lambda: "/r/" in self._browser.probe("address"), "the new room's address")
        self._place_of("Start", may_scroll=True)
        self._host.watch(Link(self._relay.address, parse_link(self._browser.probe("address")).room))
        self._picture("own-room")
        self._read(self._until(lambda: self._view.players, "the host's seat")[0].name)

    def _check_that_errors_are_noticed(self) -> None:
        self._check_page()
        known = len(self._browser.errors())
        self._browser.probe("fail", CANARY)
        assert self._browser.errors()[known:], f"{CANARY} went unnoticed"

    def _check_page(self) -> None:
        self._faults += [f"script error: {error}" for error in self._browser.errors()]
        extra = self._browser.probe("overflow")
        self._expect(extra <= 0, f"the page is {extra} px too wide")

    def _expect(self, is_so: bool, fault: str) -> None:
        if not is_so:
            self._faults.append(fault)

    def _move_of(self, seat: int | None) -> Act | Ready | None:
        if seat in self._view.seats_to_bet(is_ai=False):
            return Ready(self._view.table.round)
        turn = self._view.table and self._view.table.turn
        return Act(turn.prompt, Action.STAND) if turn and turn.seat == seat else None

    def _until(self, condition: Callable[[], T], what: str) -> T:
        """Meanwhile the host plays their own hand."""

        def look() -> T:
            self._host.poll()
            move = self._move_of(self._view.seat_of(self._host.channel.you))
            if move and move != self._host_s_last_move:
                self._host_s_last_move = move
                if isinstance(move, Ready):
                    self._host.send(Offer(move.round, Chips.of(20)))
                self._host.send(move)
            return condition()

        return wait_for(look, what)

    def _place_of(self, name: str, may_scroll: bool = False) -> list[int]:
        """The table's controls must be on the first screen."""
        return self._until(lambda: self._browser.probe("placeOf", name, may_scroll), name)

    def _press(self, name: str, may_scroll: bool = False) -> None:
        self._browser.tap(*self._place_of(name, may_scroll))
        self._check_page()

    def _read(self, text: str) -> None:
        self._until(lambda: text.lower() in self._browser.probe("words").lower(), text)

    def _picture(self, name: str) -> None:
        if name not in self._pictured:
            self._pictured.add(name)
            time.sleep(SETTLING_SECONDS)
            (self._pictures / f"{name}.png").write_bytes(self._browser.screenshot())

    def _note_request(self, request: bytes) -> int:
        self._requests.append(request.split()[1].decode())
        return self._relay.address.port
