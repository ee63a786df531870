"""Four games, two phones and two spectators finish a tournament through drops and relay kills."""

import base64
import json
import random
import re
import shutil
import tempfile
import time
from collections import Counter
from contextlib import ExitStack, closing
from pathlib import Path

from game.net.links import Link
from game.relay.database import open_in_folder
from game.relay.live_room import slot_for
from game.room.messages import Act, Offer, Ready, Start
from game.store.history import all_records
from game.store.saves import read_save
from rules.cards import SHOE_SIZE
from rules.chips import Chips
from rules.replay import result_of
from rules.shoe import Shoe
from rules.strategy import basic_strategy
from rules.view import RESHUFFLE_BELOW, Phase
from tests.net.device import Device
from tests.relay.go_between import GoBetween
from tests.relay.phone import Phone
from tests.relay.process import RelayProcess

PLAYERS, PHONES, SPECTATORS, ROUNDS = 4, 2, 2, 20
MESSAGES_IN_ROUND = 45
"""About as many as a round takes. A mishap comes after a random number of them."""
LONGEST_GAME = 300.0
CARD = re.compile(r'"([A2-9TJQK][shdc])"')


class Party:
    def __init__(self, folder, seed):
        self._folder, self._chance = folder, random.Random(seed)
        self.mishaps = Counter()
        self.steps_at_kills = []
        """How many steps lay in the journal, after the last whole save, at each kill."""
        self._shown = set()
        self._answered = {}

    def play(self, kills, drops):
        with ExitStack() as stack:
            self._relay = RelayProcess.with_no_beats(self._folder)
            stack.callback(lambda: self._relay.kill())
            self._devices = [
                stack.enter_context(closing(Device())) for _ in range(PLAYERS + SPECTATORS)
            ]
            port = self._relay.address.port
            self._lines = [stack.enter_context(closing(GoBetween(port))) for _ in self._devices]
            self._phone_lines = [
                stack.enter_context(closing(GoBetween(port))) for _ in range(PHONES)
            ]
            self._gather(stack)
            self._play_through(["kill"] * kills + ["drop"] * drops)
            self._relay.kill()
        with closing(open_in_folder(self._folder)) as database:
            self._state = read_save(database, slot_for(self._room))

    def _gather(self, stack):
        host = self._devices[0]
        self._room = host.host(self._lines[0].address).link.rpartition("/")[2]
        for number in range(1, len(self._devices)):
            link = Link(self._lines[number].address, self._room)
            self._devices[number].join(link, wants_seat=number < PLAYERS)
        self._phones = []
        for line in self._phone_lines:
            phone = Phone(Link(line.address, self._room), random.Random(self._chance.random()))
            self._phones.append(stack.enter_context(closing(phone)))
        host.send(Start())

    def _play_through(self, mishaps):
        moments = range(1, (ROUNDS - 3) * MESSAGES_IN_ROUND)
        due = sorted(zip(self._chance.sample(moments, len(mishaps)), mishaps, strict=True))
        witness, deadline = self._devices[-1], time.monotonic() + LONGEST_GAME
        round_began = (1, 0)
        while not self._is_settled():
            assert time.monotonic() < deadline, "the game did not finish"
            for device in self._devices:
                self._take_turn(device)
            for phone in self._phones:
                phone.play()
            if table := witness.channel.view.table:
                if table.round != round_began[0]:
                    round_began = (table.round, len(witness.messages))
                moment = (
                    (table.round - 1) * MESSAGES_IN_ROUND + len(witness.messages) - round_began[1]
                )
                if due and due[0][0] <= moment and witness.channel.status is None:
                    self._suffer(due.pop(0)[1])
            time.sleep(0.001)
        self.histories = [device.store.attempt(_records, None) for device in self._devices]
        self.views = [device.channel.view for device in self._devices]

    def _is_settled(self):
        view = self._devices[0].channel.view
        is_whole = view.spectators == SPECTATORS and all(one.is_present for one in view.members)
        if not all("rematch" in phone.own for phone in self._phones):
            return False
        return view.is_over and is_whole and all(one.channel.view == view for one in self._devices)

    def _suffer(self, mishap):
        self.mishaps[mishap] += 1
        if mishap == "drop":
            self._chance.choice(self._lines + self._phone_lines).cut()
            return
        time.sleep(self._chance.uniform(0, 0.02))
        self._relay.kill()
        assert "Traceback" not in self._relay.log, self._relay.log
        self.steps_at_kills.append(self._count_steps())
        self._relay = RelayProcess.with_no_beats(self._folder, self._relay.address.port)

    def _count_steps(self):
        """From a copy, so that the next relay finds the files just as they were left."""
        with tempfile.TemporaryDirectory() as copy:
            shutil.copytree(self._folder, copy, dirs_exist_ok=True)
            with closing(open_in_folder(Path(copy))) as database:
                return count_steps(database)

    def _take_turn(self, device):
        messages, channel = device.poll(), device.channel
        assert channel.ended is None, channel.ended
        table, seat = channel.view.table, channel.view.seat_of(channel.you)
        if messages and table and table.playing and table.phase is not Phase.BETTING:
            self._shown.add((table.round, tuple(table.dealt), table.has_hole_card))
        if channel.status:
            self._answered.pop(device, None)
        if table is None or seat is None or channel.status or not messages:
            return
        if table.phase is Phase.BETTING and not channel.view.ready[seat]:
            bet = Offer(table.round, Chips.of(10 + (table.round + seat) % 15))
            self._answer(device, bet, Ready(table.round))
        elif table.turn and table.turn.seat == seat:
            self._answer(device, Act(table.turn.prompt, basic_strategy(table)))

    def _answer(self, device, *commands):
        """Everything twice, and again after each snapshot, since the first may have been lost."""
        snapshots = sum(hasattr(message, "view") for message in device.messages)
        if self._answered.get(device) != (commands, snapshots):
            self._answered[device] = (commands, snapshots)
            for command in commands * 2:
                device.send(command)

    def check_everyone_agrees_with_the_rules(self):
        view = self._state.view
        assert self.views == [view] * (PLAYERS + SPECTATORS)
        record = view.record()
        result = result_of(record)
        assert (len(record.rounds), result.over) == (ROUNDS, True)
        assert list(result.winners) == view.table.winners
        assert list(result.rounds[-1].stacks) == [seat.stack.number for seat in view.table.seats]
        assert self.histories == [[record]] * PLAYERS + [[]] * SPECTATORS
        for phone in self._phones:
            seat = view.seat_of(phone.own["member"])
            assert phone.own["balance"] == str(view.table.seats[seat].stack)
            assert phone.pictures[-1]["results"]["winners"] == view.table.winners
            assert any(played.bets[seat] for played in record.rounds[ROUNDS // 2 :])

    def check_no_shown_card_changed(self):
        rounds = self._state.view.record().rounds
        shoe = Shoe.shuffled(self._state.keys.shoe)
        for played in rounds:
            if len(shoe.cards) < RESHUFFLE_BELOW:
                shoe.shuffle()
            assert played.cards.split() == [shoe.draw() for _ in played.cards.split()]
        assert len(self._shown) > ROUNDS
        for number, shown, has_hole_card in self._shown:
            cards = rounds[number - 1].cards.split()
            if has_hole_card:
                del cards[2 * sum(map(bool, rounds[number - 1].bets)) + 1]
            assert list(shown) == cards[: len(shown)]

    def check_no_pictured_card_changed(self):
        """A split moves a card to another hand, so each seat's cards are taken together."""
        rounds, checked = result_of(self._state.view.record()).rounds, 0
        for picture in (one for phone in self._phones for one in phone.pictures):
            if not (table := picture.get("table")):
                continue
            number = table["round"] - (table["phase"] == "betting")
            dealer = [card for card in table["dealer"]["cards"] if card]
            played = rounds[number - 1]
            assert dealer == played.dealer.split()[: len(dealer)]
            for seat, pictured in enumerate(picture["seats"]):
                shown = [card for hand in pictured.get("hands", []) for card in hand["cards"]]
                held = " ".join(hand.cards for hand in played.hands if hand.seat == seat)
                assert Counter(shown) <= Counter(held.split())
                checked += len(shown)
        assert checked > ROUNDS * PHONES

    def check_no_frame_held_a_secret(self):
        keys = (self._state.keys.shoe, self._state.keys.bots)
        spellings = [text for key in keys for text in (key.hex(), base64.b64encode(key).decode())]
        frames = [frame.decode() for line in self._lines for frame in line.frames()]
        assert len(frames) > ROUNDS * len(self._lines) * 10
        pictures = [frame.decode() for line in self._phone_lines for frame in line.frames()]
        assert not any(spelling in text for text in frames + pictures for spelling in spellings)
        for text in frames:
            frame, cards = json.loads(text), CARD.findall(text)
            if table := frame.get("view", {}).get("table"):
                # A card on the table is in `dealt` and in a hand. No other card is anywhere.
                seen = table["dealt"] + table["discards"]
                assert len(seen) + table["has_hole_card"] + table["shoe_left"] == SHOE_SIZE
                assert Counter(cards) == Counter(seen + table["dealt"])
            else:
                showing = ("CardDealt", "DealerDrew", "HoleTurned")
                events = frame.get("events", [])
                assert cards == [event["card"] for event in events if event["type"] in showing]


def _records(connection):
    return list(all_records(connection))


def count_steps(database):
    """Those that count, since a one-room relay's last save."""
    since = "SELECT max(id) FROM step_log WHERE number = 0"
    return database.execute(f"SELECT count(*) FROM step_log WHERE id > ({since})").fetchone()[0]
