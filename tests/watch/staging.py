"""Rooms in chosen positions, reached by playing real cards through a real table."""

from game.room.events import GameStarted, fold
from game.room.members import DEALER, Line, LineKind, Member
from game.room.view import RoomView
from rules.cards import parse_cards
from rules.chips import Chips
from rules.hands import Action
from rules.record_reader import read_record
from rules.rulesets import STARTING_STACK, TOURNAMENT
from rules.shoe import Shoe
from rules.table import Table
from rules.view import Phase
from tests.paths import DATA

CROWDED = read_record((DATA / "records/crowded.json").read_bytes())
COMPANY = (
    ("Amber Heron", "newsboy", False),
    ("Odette", "odette", True),
    ("Mellow Moose", "cloche", False),
    ("Basil", "basil", True),
    ("Marlowe", "marlowe", True),
    ("Quiet Fox", "halo", False),
)


def waiting_room(seats=6):
    members = [Member(number, *member) for number, member in enumerate(COMPANY[:seats], 1)]
    view = RoomView("staged", TOURNAMENT, members=members, host=1, spectators=7)
    view.lines = [
        Line(1, LineKind.BANTER, 2, "Odette", "odette", "Do take your time, darling."),
        Line(2, LineKind.COMMENTARY, None, "Dealer", DEALER, "A fresh shoe, and the last seats."),
        Line(3, LineKind.CHAT, 1, "Amber Heron", "newsboy", "yes I split kings, no regrets"),
    ]
    return view


class Staged:
    """A started room. `view` follows each card and move."""

    def __init__(self, seats=6):
        self.view = waiting_room(seats)
        fold(self.view, GameStarted(tuple(range(1, seats + 1)), (STARTING_STACK,) * seats))
        self.table = Table(self.view.table, Shoe(b""))

    def deal(self, bets, cards):
        self.table.shoe.stack(parse_cards(cards))
        self._follow(self.table.bet([Chips.of(bet) for bet in bets]))
        return self

    def step(self):
        self._follow(self.table.step())
        return self

    def play(self, moves=""):
        """Make these moves, and go on to the next decision or the end of the round."""
        for move in moves.split():
            self.play().act(move)
        while self.table.is_dealers_move and self.table.view.phase is not Phase.SETTLED:
            self.step()
        return self

    def act(self, move):
        self._follow(self.table.act(self.table.view.turn.seat, Action(move)))
        return self

    def open_betting(self):
        while self.table.is_dealers_move:
            self.step()
        return self

    def sit_out_to_the_end(self):
        while not self.view.is_over:
            if self.table.is_dealers_move:
                self.step()
            else:
                self.deal([0] * len(self.view.members), "")
        return self

    def _follow(self, events):
        for event in events:
            self.view.follow(event)


def crowded():
    """Twenty-four hands, with the last decision still open."""
    played = CROWDED.rounds[0]
    return Staged().deal(played.bets, played.cards).play(played.moves.rsplit(" ", 1)[0])


def longest_hand():
    """Twenty cards in the first seat, against a dealer who will draw nine."""
    aces = ["As", "Ah", "Ad", "Ac"] * 6
    draws = [*aces[:8], "2d", *aces[8:17]]
    cards = " ".join(["As 9h 2c Ah 9d 2s", *draws, "2h 2d 2c 2s 2h 2d 2c"])
    return Staged(2).deal([500, 10], cards).play("hit " * len(draws))


def my_turn():
    """A full table, where the first seat has a pair of sevens against a ten."""
    cards = "7h As Td 8c 9s 5d Kc 7d Kh 5s 8d Jh 6c 7c 2h 3d 4s 2c 9d"
    return Staged().deal([100, 80, 60, 50, 200, 35], cards).play()


def four_hands():
    """A full table, where the first seat has split three times and drawn to two of its hands."""
    cards = "8s As Td 9c 9s 5d 7c 8h Kh 5s 8d Jh 6c Tc 8d 3h 8c Qs 2d Kd 2s 3c 2h 4d"
    moves = "split split split hit hit hit stand hit"
    return Staged().deal([100, 80, 60, 50, 200, 35], cards).play(moves)


def second_round():
    """Betting is open, beside the cards of the first round."""
    return my_turn().play("stand stand stand stand stand").open_betting()
