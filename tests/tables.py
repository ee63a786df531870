"""Tables and rooms with chosen cards, and a fake clock to run them on."""

import json
import math

from game.cast import load_script
from game.room import seating
from game.room.messages import Act, Offer, Ready
from game.room.openings import empty_room
from game.room.pace import Speed
from game.room.room import Room
from game.room.state import Keys
from rules.cards import parse_cards
from rules.chips import Chips
from rules.hands import Action
from rules.rulesets import SOLO, TOURNAMENT
from rules.table import Table
from rules.view import Phase, Seat
from tests.paths import DATA


def cases(name):
    lines = (DATA / "records" / name).read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


def chips(number):
    return Chips(int(number * 2))


def put_on_top(shoe, cards):
    """The next cards to be drawn. The shoe keeps its size."""
    top = parse_cards(cards)[::-1]
    shoe.cards[len(shoe.cards) - len(top) :] = top


def open_table(rules=SOLO, stacks=(1000,), cards=""):
    """The first seat is a human's."""
    seats = [Seat(chips(stack), is_ai=number > 0) for number, stack in enumerate(stacks)]
    table = Table.open(rules, seats, b"key")
    put_on_top(table.shoe, cards)
    return table


def run_dealer(table):
    """Step until a seat must decide or the round is settled."""
    events = []
    while table.is_dealers_move and table.view.phase is not Phase.SETTLED:
        events += table.step()
    return events


def play(cards, moves="", bets=(20,), rules=SOLO, stacks=None):
    """A table after these moves, with the dealer caught up."""
    table = open_table(rules, stacks or [1000] * len(bets), cards)
    table.bet([chips(bet) for bet in bets])
    run_dealer(table)
    for move in moves.split():
        table.act(table.view.turn.seat, Action(move))
        run_dealer(table)
    return table


class Sitting:
    """A room on a fake clock. Accounts and names are the same: "ann", "bob" and so on."""

    def __init__(self, players=("ann",), bots=(), rules=TOURNAMENT, seed=1, **options):
        state = empty_room(rules, Keys.fresh(seed))
        for player in players:
            seating.seat_player(state, player, player, "newsboy")
        for bot in bots:
            seating.seat_bot(state, bot)
        self.now = 0.0
        self.log = []
        self.room = Room(
            state, load_script(), self.now, options.pop("speed", Speed.NORMAL), **options
        )
        self.opening = self.room.snapshot(None, self.now)

    @property
    def view(self):
        return self.room.view

    @property
    def table(self):
        return self.view.table

    @property
    def events(self):
        return [event for _, update in self.log for event in update.events]

    @property
    def clock(self):
        return self.room.snapshot(None, self.now).clock

    def seat(self, player):
        return self.view.seat_of(self.room.state.accounts[player])

    def player_in(self, seat):
        return self.view.members[seat].name

    def start(self, cards=""):
        self.note(self.room.start(self.now))
        put_on_top(self.room.state.shoe, cards)
        return self

    def send(self, player, command):
        self.note(self.room.handle(player, command, self.now))

    def bet(self, player, amount, ready=True):
        self.send(player, Offer(self.table.round, chips(amount)))
        if ready:
            self.send(player, Ready(self.table.round))

    def act(self, move):
        turn = self.table.turn
        self.send(self.player_in(turn.seat), Act(turn.prompt, Action(move)))

    def wait(self, seconds):
        end = self.now + seconds
        while self.room.wake_at <= end:
            self._wake()
        self.now = end

    def until(self, condition):
        while not condition():
            assert self.room.wake_at < math.inf, "the room is waiting for a player"
            self._wake()

    def until_turn(self):
        self.until(lambda: self.table.turn and not self.table.seats[self.table.turn.seat].is_ai)

    def note(self, updates):
        self.log += [(self.now, update) for update in updates]

    def _wake(self):
        self.now = max(self.now, self.room.wake_at)
        self.note(self.room.tick(self.now))
