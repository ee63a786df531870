import pytest

from game.net import protocol
from game.net.links import Link, new_opening, room_id_for
from game.net.protocol import Cause
from game.relay import names
from game.room.bots.characters import CHARACTERS
from game.room.messages import AddBot, GiveUpSeat, RemoveMember, Say, Snapshot, Start
from tests.relay.tables import started


def test_whoever_opens_a_room_is_its_host_and_all_see_the_same(relay):
    host = relay.player()
    guest = relay.player(host.link)
    spectator = relay.spectator(host.link)
    host.send(AddBot("vera"))
    for wire in (host, guest, spectator):
        wire.until(lambda view: len(view.members) == 3)
        assert wire.view == relay.view(host.link)
    assert (host.view.host, host.view.spectators, spectator.you) == (host.you, 1, None)


def test_an_unknown_room_is_refused_before_any_sign_in(relay):
    wire = relay.knock(Link(relay.address, room_id_for(new_opening())))
    assert wire.greeting.cause is Cause.UNKNOWN_ROOM


def test_nobody_can_choose_the_id_of_a_room(relay):
    wire = relay.dial(Link(relay.address, "a" * 26))
    assert wire.ask(protocol.Hello(1, new_opening())).cause is Cause.MALFORMED
    assert len(relay.relay.rooms) == 0


def test_a_host_who_heard_no_answer_can_open_the_same_room_again(relay):
    opening, token = new_opening(), relay.knock().ask(protocol.SignIn()).token
    for _ in range(2):
        wire = relay.dial(Link(relay.address, room_id_for(opening)))
        wire.ask(protocol.Hello(1, opening))
        assert len(wire.ask(protocol.Join(token, "newsboy")).view.members) == 1


@pytest.mark.parametrize(
    "hello", ['{"type":"Hello","version":2,"opening":[{}]}', '{"type":"Hello","version":0}']
)
def test_another_version_is_told_so_whatever_else_it_says(relay, hello):
    rejected = relay.dial(relay.player().link).ask(hello)
    assert rejected.cause is Cause.VERSION
    assert "version 1" in rejected.reason


def test_a_full_room_can_still_be_watched(relay):
    host = relay.player()
    for character in list(CHARACTERS)[:5]:
        host.send(AddBot(character))
    host.catch_up()
    assert relay.player(host.link).answer.cause is Cause.FULL
    assert isinstance(relay.spectator(host.link).answer, Snapshot)


def test_after_the_start_coming_back_is_not_joining(relay):
    first, second = started(relay)
    assert relay.player(first.link).answer.cause is Cause.STARTED
    second.close()
    first.until(lambda view: not view.member(second.you).is_present)
    assert relay.player(first.link, second.token).you == second.you
    first.until(lambda view: view.member(second.you).is_present)


def test_a_removed_player_is_told_and_cannot_sit_down_again(relay):
    host = relay.player()
    guest = relay.player(host.link)
    host.send(RemoveMember(guest.you))
    assert guest.rejection() is Cause.REMOVED
    assert relay.player(host.link, guest.token).answer.cause is Cause.REMOVED
    host.catch_up()
    assert (len(host.view.members), host.view.spectators) == (1, 0)


def test_a_player_who_gives_up_a_seat_may_take_another(relay):
    host = relay.player()
    guest = relay.player(host.link)
    guest.send(GiveUpSeat())
    assert guest.rejection() is Cause.LEFT
    assert relay.player(host.link, guest.token).you not in (None, guest.you)


def test_a_second_connection_takes_the_seat_over_with_no_absence(relay):
    first, second = started(relay)
    again = relay.player(first.link, second.token)
    assert second.rejection() is Cause.REPLACED
    again.send(Say("Still here"))
    first.until(lambda view: view.lines and view.lines[-1].text == "Still here")
    assert again.you == second.you
    assert not any('"is_present":false' in frame for frame in first.frames)


def test_an_absent_host_is_replaced_after_thirty_seconds(relay):
    host = relay.player()
    guest = relay.player(host.link)
    host.close()
    guest.until(lambda view: not view.member(host.you).is_present)
    relay.advance(29.9)
    assert guest.refusal(Start()).reason == "Only the host can do that."
    relay.advance(0.2)
    guest.until(lambda view: view.host == guest.you)


def test_names_are_short_and_never_an_ais_or_you():
    reserved = {"You", "Dealer", *(character.name for character in CHARACTERS.values())}
    assert len(set(names.NAMES)) == len(names.NAMES) > 2000
    assert max(map(len, names.NAMES)) == 12
    assert not reserved & {word for name in names.NAMES for word in (name, *name.split())}


def test_two_accounts_with_one_name_differ_within_a_room(relay, monkeypatch):
    monkeypatch.setattr("game.relay.accounts.new_name", lambda: "Amber Fox")
    guest = relay.player(relay.player().link)
    first, second = (member.name for member in guest.view.members)
    assert first == "Amber Fox" != second


def test_an_avatar_that_would_pass_for_an_ai_is_refused(relay):
    wire = relay.knock(relay.player().link)
    token = wire.ask(protocol.SignIn()).token
    assert "avatar" in wire.ask(protocol.Join(token, "vera")).reason
