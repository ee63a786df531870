"""Saving, restarts, faults and expiry."""

import shutil
import sqlite3
from contextlib import closing
from itertools import groupby

import pytest

from game.net.links import Link, room_id_for
from game.net.protocol import Cause, Join, Watch
from game.relay import live_room, picture_feed
from game.relay.database import DATABASE_NAME
from game.relay.live_room import slot_for
from game.relay.members import MemberList
from game.relay.reports import all_reports
from game.relay.rooms import MAX_FAULTS
from game.room.messages import Act, Offer, Rematch, Say
from game.room.room import Room
from game.store.saves import read_save, slots
from rules.chips import Chips
from rules.hands import Action
from tests.paths import FORMATS
from tests.relay.post_office import PostOffice
from tests.relay.rig import wait_until
from tests.relay.tables import dealt, started

CARDS = "5s 9c 6h 4d 7c Td 3c"
VERSION_1 = FORMATS / "relay-1.sqlite3"


def test_whatever_is_published_is_already_on_the_disk(relay, monkeypatch):
    is_saved = []
    send = live_room.LiveRoom.send

    def check_then_send(room):
        with closing(sqlite3.connect(relay.folder / DATABASE_NAME)) as other:
            is_saved.append(read_save(other, room.slot) == room.room.state)
        send(room)

    monkeypatch.setattr(live_room.LiveRoom, "send", check_then_send)
    dealt(relay, CARDS)
    assert len(is_saved) > 10
    assert all(is_saved)


def test_rooms_that_wake_together_share_one_commit(relay):
    links = [started(relay, 1)[0].link for _ in range(3)]
    statements = []

    def tick_all():
        relay.database.set_trace_callback(statements.append)
        for link in links:
            room = relay.relay.rooms.find(slot_for(link.room))
            with relay.relay.rooms.changing(room) as now:
                room.tick(now + 21)

    relay.call(tick_all)
    # A statement is traced again for each trigger that it sets off.
    words = relay.call(lambda: [statement.split()[0] for statement, _ in groupby(statements)])
    assert words == ["BEGIN", "INSERT", "INSERT", "INSERT", "COMMIT"]


def test_after_a_restart_the_same_cards_follow_and_the_prompt_has_a_full_clock(start_relay):
    relay = start_relay()
    first, _ = dealt(relay, CARDS)
    relay.spectator(first.link)
    relay.advance(12)
    relay.stop()
    again = start_relay().player(first.link, first.token)
    assert (again.view.table, again.clock) == (first.view.table, 15)
    assert [member.is_present for member in again.view.members] == [True, False]
    assert again.view.spectators == 0
    again.send(Act(1, Action.HIT))
    again.until(lambda view: view.table.dealt[-1] == "3c")


def test_a_disk_that_takes_nothing_shows_nothing_and_loses_nothing(relay):
    first, second = dealt(relay, CARDS)
    relay.call(lambda: relay.database.execute("PRAGMA query_only = ON"))
    first.send(Act(1, Action.HIT))
    assert (first.rejection(), second.rejection()) == (Cause.TRY_LATER, Cause.TRY_LATER)
    assert first.view.table.moves == []
    relay.advance(5)
    assert relay.get("/healthz").status == 503
    assert relay.player(first.link, first.token).answer.cause is Cause.TRY_LATER

    relay.call(lambda: relay.database.execute("PRAGMA query_only = OFF"))
    relay.advance(1)
    assert relay.get("/healthz").status == 200
    assert relay.player(first.link, first.token).view.table == first.view.table


def test_one_rooms_fault_never_touches_another(relay, monkeypatch):
    (broken,), (sound,) = started(relay, 1), started(relay, 1)
    handle = Room.handle

    def fail_on_chat(room, account, command, now):
        updates = handle(room, account, command, now)
        if isinstance(command, Say):
            raise KeyError("a fault")
        return updates

    monkeypatch.setattr(Room, "handle", fail_on_chat)
    causes = []
    for _ in range(MAX_FAULTS):
        broken = relay.player(broken.link, broken.token)
        assert not any(line.text == "Half done" for line in broken.view.lines)
        broken.send(Say("Half done"))
        causes.append(broken.rejection())
    assert causes == [Cause.TRY_LATER, Cause.TRY_LATER, Cause.FAULT]
    assert relay.knock(broken.link).greeting.cause is Cause.FAULT
    sound.send(Offer(1, Chips.of(10)))
    sound.until(lambda view: any(view.offers))


def fail(relay, link):
    room = relay.live(link)

    def change():
        with relay.relay.rooms.changing(room):
            raise KeyError("a fault")

    relay.call(change)


@pytest.mark.parametrize("faults", [1, MAX_FAULTS])
def test_a_failed_room_expires_unless_a_player_has_resumed_it(start_relay, faults):
    relay = start_relay(abandoned_minutes=1)
    left, resumed = relay.player(), relay.player()
    for _ in range(faults):
        fail(relay, left.link)
    fail(relay, resumed.link)
    relay.player(resumed.link, resumed.token)
    relay.advance(59)
    assert len(relay.call(lambda: slots(relay.database))) == 2
    relay.advance(2)
    assert relay.call(lambda: slots(relay.database)) == [slot_for(resumed.link.room)]
    assert relay.knock(left.link).greeting.cause is Cause.UNKNOWN_ROOM


def test_a_fault_in_the_picture_leaves_the_players_alone(relay, monkeypatch):
    (player,) = started(relay, 1)
    monkeypatch.setattr(picture_feed, "picture_frame", lambda *_: 1 / 0)
    assert relay.dial(player.link, "watch").rejection() is Cause.FAULT
    player.send(Offer(1, Chips.of(10)))
    player.until(lambda view: any(view.offers))


@pytest.mark.parametrize("harm", ["state = x'7b'", "format = 99"])
def test_a_damaged_or_newer_save_is_left_as_it_is_and_the_rest_resume(start_relay, harm):
    relay = start_relay()
    damaged, sound = relay.player(), relay.player()
    relay.stop()
    with closing(sqlite3.connect(relay.folder / DATABASE_NAME, isolation_level=None)) as database:
        slot = (slot_for(damaged.link.room),)
        database.execute(f"UPDATE saves SET {harm} WHERE slot = ?", slot)
        before = database.execute("SELECT * FROM saves WHERE slot = ?", slot).fetchone()
        relay = start_relay(abandoned_minutes=1)
        assert relay.knock(damaged.link).greeting.cause is Cause.FAULT
        assert relay.player(sound.link, sound.token).you == sound.you
        relay.advance(61)
        assert database.execute("SELECT * FROM saves WHERE slot = ?", slot).fetchone() == before


@pytest.mark.parametrize("is_stopped", [False, True])
def test_an_expired_rooms_chat_goes_within_a_minute_or_as_the_relay_stops(start_relay, is_stopped):
    def has_chat():
        with closing(sqlite3.connect(relay.folder / DATABASE_NAME)) as other:
            rows = other.execute("SELECT step FROM step_log UNION ALL SELECT state FROM saves")
            return any(data and b"Last words" in data for (data,) in rows.fetchall())

    relay = start_relay(waiting_minutes=2)
    host = relay.player()
    relay.advance(119)
    host.ask(Say("Last words"))
    assert has_chat()
    relay.advance(2)
    assert host.rejection() is Cause.EXPIRED
    if is_stopped:
        relay.stop()
    else:
        relay.advance(60)
    assert not has_chat()


def test_an_abandoned_room_expires_even_with_a_spectator(start_relay):
    relay = start_relay(abandoned_minutes=2)
    host = relay.player()
    spectator = relay.spectator(host.link)
    relay.advance(300)
    host.close()
    spectator.until(lambda view: not view.members[0].is_present)
    relay.advance(119)
    assert relay.get(f"/r/{host.link.room}").status == 200
    relay.advance(2)
    assert spectator.rejection() is Cause.EXPIRED
    assert relay.knock(host.link).greeting.cause is Cause.UNKNOWN_ROOM
    assert relay.call(lambda: slots(relay.database)) == []


@pytest.mark.parametrize("has_rematch", [False, True])
def test_a_finished_room_expires_unless_there_is_a_rematch(start_relay, has_rematch):
    relay = start_relay(finished_minutes=2)
    (player,) = started(relay, 1)
    room = relay.live(player.link).room
    relay.advance(600, until=lambda: room.view.is_over)
    if has_rematch:
        player.send(Rematch(1))
        player.until(lambda view: view.game == 2)
    relay.advance(119)
    assert len(relay.relay.rooms) == 1
    relay.advance(2)
    assert len(relay.relay.rooms) == has_rematch


def test_a_room_that_never_starts_expires_under_its_host(start_relay):
    relay = start_relay(waiting_minutes=3)
    host = relay.player()
    at_the_door = relay.knock(host.link)
    relay.advance(181)
    assert host.rejection() is Cause.EXPIRED
    assert at_the_door.ask(Watch()).cause is Cause.TRY_LATER
    wait_until(lambda: not relay.relay.visitors)


def test_a_version_1_database_still_serves(start_relay, tmp_path):
    (folder := tmp_path / "old").mkdir()
    shutil.copyfile(VERSION_1, folder / DATABASE_NAME)
    relay = start_relay(folder)
    link = Link(relay.address, room_id_for("an-opening-for-the-manual"))
    assert relay.player(link, "A" * 43).view.table.dealt == CARDS.split()[:5]
    assert relay.player(link, "B" * 43).answer.cause is Cause.BANNED
    (report,) = relay.call(lambda: all_reports(relay.database))
    assert (report.context[0].text, report.is_banned) == ("Something rude", True)


@pytest.mark.parametrize("version", [2, 3])
def test_each_later_version_of_the_database_opens_whole(start_relay, tmp_path, version):
    folder, members = tmp_path / "old", tmp_path / "members.txt"
    folder.mkdir()
    members.write_text("@club.example")
    shutil.copyfile(VERSION_1.with_name(f"relay-{version}.sqlite3"), folder / DATABASE_NAME)
    with PostOffice() as post:
        club = {"members": MemberList(members)}
        relay = start_relay(folder, settings=post.settings() | club, report_days=10**6)
    link = Link(relay.address, room_id_for("an-opening-for-the-manual"))
    view = relay.screen(link, "A" * 43).view
    members = [view.member(number) for number in (1, 2, 3)]
    assert [(one.titles, one.is_asked, one.is_banned) for one in members] == [
        (0, True, False),
        (0, True, True),
        (1, False, False),
    ]
    assert "“Rude”" in relay.player(link, "B" * 43).answer.reason
    assert relay.knock(link).ask(Join("A" * 43, "halo", game=1)).view.is_over
    assert len(relay.call(lambda: all_reports(relay.database))) == 1
