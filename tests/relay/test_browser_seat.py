"""The frames that the page is sent, over a bare socket."""

import json

import pytest

from game.net.protocol import DrawName, Feature, Join, Ping, SignIn, Watch
from game.room.messages import Act, Offer, Ready, Rematch, Say, Start
from game.room.state import Keys
from rules.cards import parse_cards
from rules.chips import Chips
from rules.hands import Action
from rules.record_reader import read_record
from rules.replay import result_of
from tests.relay.tables import finished

PAGE = (Feature.PICTURES, Feature.REMATCH)


def phone(relay, link=None, token=None, game=None):
    wire = relay.knock(link, PAGE)
    wire.token = token or wire.ask(SignIn()).token
    wire.send(Join(wire.token, "halo", game))
    return wire


def next_of(wire, kind, condition=lambda frame: True):
    while (frame := wire.hear_json())["type"] != kind or not condition(frame):
        pass
    return frame


def settle(wire):
    """All that has been published since the last call."""
    known = len(wire.frames)
    wire.send(Ping())
    next_of(wire, "Pong")
    return [json.loads(frame) for frame in wire.frames[known:-1]]


def at_first_turn(relay, cards):
    wire = phone(relay)
    wire.send(Start())
    next_of(wire, "Own", lambda own: "betting" in own)
    room = relay.live(wire.link).room
    relay.call(lambda: room.state.shoe.cards.extend(reversed(parse_cards(cards))))
    wire.send(Offer(1, Chips.of(20)))
    next_of(wire, "Own", lambda own: own["heard"] == 2)
    wire.send(Ready(1))
    next_of(wire, "Own", lambda own: own["heard"] == 3)
    relay.advance_to_prompt(wire.link)
    return wire, next_of(wire, "Own", lambda own: "prompt" in own)


def test_a_phone_gets_the_talk_a_picture_and_then_its_own_frame(relay):
    host = relay.player()
    host.ask(Say("Before you came"))
    wire = phone(relay, host.link)
    talk, picture, own = (wire.hear_json() for _ in range(3))
    assert [line["text"] for line in talk["lines"]] == ["Before you came"]
    assert (picture["chat"], picture["watching"]) == ([], 0)
    assert own["member"] == picture["seats"][1]["member"]
    host.send(Say("After"))
    host.catch_up()
    relay.advance(1)
    assert [line["text"] for line in next_of(wire, "Picture")["chat"]] == ["After"]


def test_a_spectator_gets_the_same_picture_and_no_frame_of_its_own(relay):
    wire, _ = at_first_turn(relay, "5s 9c 6h Td 2c")
    watcher = relay.knock(wire.link, PAGE)
    watcher.send(Watch())
    next_of(watcher, "Picture")
    wire.send(Act(1, Action.HIT))
    is_hit = lambda picture: len(picture["seats"][0]["hands"][0]["cards"]) == 3  # noqa: E731
    assert next_of(watcher, "Picture", is_hit) == next_of(wire, "Picture", is_hit)
    assert "Own" not in {frame["type"] for frame in settle(watcher)}


def test_a_controls_command_is_the_games_own_and_works_once(relay):
    wire, own = at_first_turn(relay, "5s 9c 6h Td 2c 3c")
    hit = json.dumps(own["actions"][0]["command"])
    wire.send(hit)
    next_of(wire, "Own", lambda own: own["heard"] == 4)
    relay.advance_to_prompt(wire.link)
    wire.send(hit)
    assert next_of(wire, "Refusal")["is_stale"]
    assert next_of(wire, "Own")["heard"] == 5
    assert len(relay.view(wire.link).table.seats[0].hands[0].cards) == 3


def test_every_command_is_counted_even_one_that_changes_nothing_or_is_not_understood(relay):
    wire = phone(relay)
    wire.send(Start())
    wire.send(Offer(1, Chips.of(0)))
    wire.send('{"type": "Dance"}')
    assert next_of(wire, "Own", lambda own: own["heard"] == 3)["betting"]["bet"] == 0


def test_a_turn_is_shown_at_once_however_lately_someone_chatted(relay):
    wire, _ = at_first_turn(relay, "5s 9c 6h Td 2c")
    wire.send(Act(1, Action.HIT))
    next_of(wire, "Own", lambda own: own["heard"] == 4)
    relay.advance(0.25)
    wire.send(Say("Hurry"))
    next_of(wire, "Own", lambda own: own["heard"] == 5)
    relay.advance(0.1)
    picture, own = settle(wire)
    assert (picture["seats"][0]["active"], own["prompt"]) == (True, 2)


def test_a_doubled_card_is_held_face_down_for_part_of_its_beat(relay):
    wire, _ = at_first_turn(relay, "5s 9c 6h Td 2c")
    wire.send(Act(1, Action.DOUBLE))
    held = next_of(wire, "Picture", lambda picture: "suspense" in picture)
    assert held["seats"][0]["hands"][0]["cards"] == ["5s", "6h", "2c"]
    assert held["beat"] > held["suspense"] == pytest.approx(0.55)


def test_no_frame_to_a_phone_depends_on_the_hole_card_or_the_shoe(start_relay, tmp_path):
    heard = []
    for number, secret in enumerate(("2d 3d 4d", "9h Ks Qs")):
        relay = start_relay(tmp_path / str(number))
        wire = relay.knock(features=PAGE)
        wire.send(Join(wire.ask(SignIn("Jade Owl")).token, "halo"))
        next_of(wire, "Own")
        room = relay.live(wire.link).room
        room.state.keys = Keys(shoe=secret.encode(), bots=b"the same")
        known = len(wire.frames)
        for count, command in enumerate((Start(), Offer(1, Chips.of(20)), Ready(1)), 1):
            wire.send(command)
            next_of(wire, "Own", lambda own, count=count: own["heard"] == count)
            if count == 1:
                cards = parse_cards(f"9s Ac 6h {secret}")[::-1]
                relay.call(lambda room=room, cards=cards: room.state.shoe.cards.extend(cards))
        relay.advance_to_prompt(wire.link)
        next_of(wire, "Own", lambda own: "prompt" in own)
        heard.append(wire.frames[known:])
    assert len(heard[0]) > 12
    assert heard[0] == heard[1]


def test_a_token_is_in_nobody_elses_frames_and_no_log(relay, caplog):
    caplog.set_level("DEBUG")
    screen = relay.screen()
    first, second = phone(relay, screen.link), phone(relay, screen.link)
    first.send(DrawName(next_of(first, "Own")["name"]))
    next_of(second, "Own")
    screen.send(Start())
    screen.until(lambda view: view.table)
    finished(relay, [screen])
    settle(first), settle(second)
    for wire in (screen, first, second):
        others = [frame for one in {screen, first, second} - {wire} for frame in one.frames]
        assert wire.token not in "".join(others) + caplog.text


def test_a_phone_that_slept_through_the_end_is_shown_it_and_can_save_the_record(relay):
    wire, _ = at_first_turn(relay, "Ts 9c Kh Td")
    link = wire.link
    watcher = relay.spectator(link)
    assert relay.get(f"/r/{link.room}/games/1.json").status == 404
    finished(relay, [watcher])
    wire.send(Rematch(1))
    watcher.until(lambda view: view.game == 2)
    missed = phone(relay, link, wire.token, game=1).hear_json()
    assert (missed["type"], missed["member"]) == ("MissedPicture", 1)
    assert missed["picture"]["results"]["stacks"][0][-1] == 1020
    saved = relay.get(f"/r/{link.room}/{missed['picture']['results']['record']}")
    assert "attachment" in saved.headers["Content-Disposition"]
    result = result_of(read_record(saved.body))
    assert (result.over, result.winners, result.rounds[-1].stacks) == (True, [0], [1020])
    assert phone(relay, link, game=1).hear_json()["type"] == "Talk"
