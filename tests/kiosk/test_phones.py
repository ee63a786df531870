"""A kiosk's room for phones, on a real relay on loopback."""

from contextlib import ExitStack, closing

import pytest

from game.net.links import parse_link
from game.relay import embedded
from game.relay.settings import Settings
from game.room.members import LineKind
from game.room.messages import Act, Offer, Ready, Rematch, Say
from game.room.pace import Speed
from rules.chips import Chips
from rules.hands import Action
from scenes.kiosk import phone_room, phone_screens
from scenes.kiosk.cabinet import ARCADE_NAME
from tests.net.device import Device
from tests.relay.rig import wait_until


class Stand:
    """A booth with phones, and the phones."""

    def __init__(self, open_booth, held):
        self.relays, self.failures, self._held = [], 0, held
        self.booth = open_booth(phones=True, start_relay=self._start)
        self.cabinet = self.booth.router.cabinet

    def _start(self):
        if self.failures:
            self.failures -= 1
            raise OSError("The port is in use.")
        self.relays.append(embedded.EmbeddedRelay("127.0.0.1", 0))
        return self.relays[-1]

    def until(self, condition, seconds=0.001):
        wait_until(lambda: (self.booth.frame(seconds=seconds), condition())[1])

    def until_showing(self, name):
        self.until(lambda: self.booth.showing == name)

    def link(self):
        self.until(lambda: self.cabinet.invitation)
        return self.cabinet.invitation.link

    def sit_down(self):
        phone = self._held.enter_context(closing(Device()))
        phone.join(parse_link(self.link()))
        self.until_showing("Gathering")
        return phone


@pytest.fixture
def stand(open_booth, monkeypatch):
    monkeypatch.setattr(embedded, "Settings", lambda **set: Settings(speed=Speed.INSTANT, **set))
    with ExitStack() as held:
        yield Stand(open_booth, held)


def play_on(phone):
    phone.poll()
    view = phone.channel.view
    seat = view.seat_of(phone.channel.you)
    if seat in view.seats_to_bet(is_ai=False):
        phone.send(Offer(view.table.round, Chips.of(10)))
        phone.send(Ready(view.table.round))
    elif view.table.turn and view.table.turn.seat == seat:
        phone.send(Act(view.table.turn.prompt, Action.STAND))
    else:
        return view.is_over
    heard = len(phone.messages)
    phone.until(lambda _: len(phone.messages) > heard)
    return False


def test_no_port_is_opened_unless_phones_are_set(open_booth):
    booth = open_booth(start_relay=pytest.fail)
    booth.wait(1)
    assert booth.kiosk.phones is None


def test_a_game_on_phones_starts_ends_and_goes_on_by_itself_and_shows_no_chat(stand):
    booth, first_link = stand.booth, stand.link()
    phone = stand.sit_down()
    phone.send(Say("Something rude"))
    booth.frame(seconds=phone_screens.GATHERING_SECONDS)
    stand.until_showing("PhoneTable")
    phone.send(Say("Something ruder"))
    phone.until(lambda channel: any("ruder" in line.text for line in channel.view.lines))
    shown = booth.router.channel

    def has_ended():
        assert not any(line.kind is LineKind.CHAT for line in shown.view.lines)
        return play_on(phone)

    stand.until(has_ended)
    assert not booth.sees("rude")
    stand.until(lambda: booth.showing == "PhoneResults", seconds=0.25)
    name = phone.channel.view.players[0].name
    assert [score.name for score in stand.cabinet.best_on_phones] == [name]
    assert stand.cabinet.best == ()
    assert (len(shown.view.members), stand.cabinet.book.all_visits) == (4, 1)

    phone.send(Rematch(1))
    stand.until(lambda: shown.view.game == 2)
    booth.frame(seconds=16)
    assert booth.showing == "Gathering"
    stand.until(lambda: len(shown.view.members) == 1)
    booth.click("Done")
    assert booth.showing == "DemoTable"
    phone.until(lambda channel: channel.ended)
    assert stand.link() != first_link


def test_a_table_that_every_phone_has_left_gives_way(stand):
    phone = stand.sit_down()
    stand.booth.click("Start now")
    stand.until_showing("PhoneTable")
    phone.channel.close()
    stand.until(lambda: not stand.booth.kiosk.phones.has_company)
    stand.booth.frame(seconds=phone_room.SILENCE_SECONDS)
    assert stand.booth.showing == "DemoTable"
    assert stand.link()


def test_it_recovers_from_a_relay_that_stops_and_from_one_that_cannot_start(stand, caplog):
    stand.sit_down()
    stand.failures = 1
    stand.relays[0].close()
    stand.until_showing("DemoTable")
    stand.until(lambda: "The port is in use" in caplog.text)
    stand.booth.frame(seconds=phone_room.RETRY_SECONDS)
    assert stand.sit_down()


def test_the_room_is_shut_while_someone_plays_at_the_cabinet(stand):
    first_link = stand.link()
    stand.booth.arrive(ARCADE_NAME)
    stand.booth.frame()
    assert (stand.booth.kiosk.phones.channel, stand.cabinet.invitation) == (None, None)
    stand.booth.click("Done")
    assert stand.link() != first_link
