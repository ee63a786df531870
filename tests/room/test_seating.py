"""The waiting room, presence and chat."""

import pytest

from game.room.errors import RemovedError, RoomFullError, StaleError
from game.room.messages import AddBot, ChangeAvatar, GiveUpSeat, Offer, RemoveMember, Say
from rules.legality import RefusedError
from tests.tables import Sitting, chips


def host(sitting):
    member = sitting.view.member(sitting.view.host)
    return member and member.name


def test_the_host_adds_and_removes_bots_up_to_six_seats():
    sitting = Sitting(bots=["marlowe", "odette", "basil", "zelda"])
    with pytest.raises(StaleError):
        sitting.send("ann", AddBot("basil"))
    sitting.send("ann", AddBot("ines"))
    with pytest.raises(RoomFullError):
        sitting.send("ann", AddBot("hugo"))
    sitting.send("ann", RemoveMember(sitting.view.members[1].id))
    assert [m.name for m in sitting.view.members] == ["ann", "Odette", "Basil", "Zelda", "Ines"]


def test_a_player_removed_while_away_can_sit_down_again():
    sitting = Sitting(("ann", "bob"))
    sitting.room.drop("bob", 0)
    sitting.send("ann", RemoveMember(2))
    assert [member.name for member in sitting.view.members] == ["ann"]
    sitting.room.join("bob", "bob", "halo", 0)
    assert [member.name for member in sitting.view.members] == ["ann", "bob"]


def test_a_removed_player_cannot_sit_down_again_but_one_who_left_can():
    sitting = Sitting(("ann", "bob", "cy"))
    with pytest.raises(RefusedError, match="Only the host"):
        sitting.send("bob", RemoveMember(3))
    sitting.send("ann", RemoveMember(2))
    sitting.send("cy", GiveUpSeat())
    with pytest.raises(RemovedError):
        sitting.room.join("bob", "bob", "halo", 0)
    sitting.room.join("cy", "cy", "halo", 0)
    assert [member.name for member in sitting.view.members] == ["ann", "cy"]


@pytest.mark.parametrize("avatar", ["dealer", "basil", "../x", ""])
def test_a_player_cannot_wear_a_bots_face(avatar):
    with pytest.raises(RefusedError, match="avatar"):
        Sitting().send("ann", ChangeAvatar(avatar))


def test_29_only_seated_players_chat_and_they_may_when_out_of_chips():
    sitting = Sitting(bots=["basil"])
    sitting.send("ann", Say("before"))
    sitting.start().table.seats[sitting.seat("ann")].stack = chips(0)
    sitting.until(lambda: sitting.view.is_over)
    sitting.send("ann", Say("Scunthorpe"))
    assert sitting.view.lines[-1].text == "Scunthorpe"
    with pytest.raises(RefusedError, match="seated"):
        sitting.send("watcher", Say("hello"))


@pytest.mark.parametrize(
    ("typed", "shown"),
    [("<img src=x>", "<img src=x>"), ("a\0b\u202ec\u200b \n d\ud800", "abc d"), ("W" * 280,) * 2],
    ids=["markup", "controls", "longest"],
)
def test_chat_stays_plain_text(typed, shown):
    sitting = Sitting()
    sitting.send("ann", Say(typed))
    assert sitting.view.lines[-1].text == shown


@pytest.mark.parametrize("typed", ["W" * 281, "", " \u200b\ufe0f"], ids=["long", "empty", "unseen"])
def test_chat_that_cannot_be_shown_is_refused(typed):
    with pytest.raises(RefusedError, match="message"):
        Sitting().send("ann", Say(typed))


def test_chat_is_rate_limited_and_an_echo_is_dropped():
    sitting = Sitting()
    for number in range(5):
        sitting.send("ann", Say(str(number)))
    with pytest.raises(StaleError):
        sitting.send("ann", Say("4"))
    with pytest.raises(RefusedError, match="too quickly"):
        sitting.send("ann", Say("5"))
    sitting.wait(10)
    sitting.send("ann", Say("5"))
    assert len(sitting.view.lines) == 6


def test_32_a_dropped_player_keeps_the_seat_and_sits_out():
    sitting = Sitting(("ann", "bob")).start()
    seat = sitting.seat("bob")
    sitting.room.drop("bob", sitting.now)
    sitting.wait(50)
    assert sitting.table.round == 3
    assert not sitting.table.seats[seat].has_played
    sitting.room.join("bob", "another name", "halo", sitting.now)
    sitting.send("bob", Offer(3, chips(10)))
    assert (sitting.player_in(seat), sitting.view.offers[seat]) == ("bob", chips(10))


def test_32_the_longest_seated_player_becomes_host_after_30_seconds():
    sitting = Sitting(("ann", "bob", "cy"))
    sitting.room.drop("ann", sitting.now)
    sitting.wait(29.9)
    assert host(sitting) == "ann"
    sitting.wait(0.2)
    assert host(sitting) == "bob"


def test_32_a_host_who_comes_back_in_time_stays_host():
    sitting = Sitting(("ann", "bob"))
    sitting.room.drop("ann", sitting.now)
    sitting.wait(20)
    sitting.room.join("ann", "ann", "halo", sitting.now)
    sitting.wait(60)
    assert host(sitting) == "ann"
