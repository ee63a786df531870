import pytest

from game.relay import live_room
from game.relay.rooms import STEPS_IN_PASS
from game.room.messages import Act, Offer, Ready, Say, Start
from game.room.state import Keys
from rules.chips import Chips
from rules.hands import Action
from rules.view import Phase
from tests.relay.tables import dealt, play_on, started

PAIR_OF_EIGHTS = "8s 9c 6h 8d 7c Td 3c 2h"
"""The first seat has 8-8 against a six, with a ten in the hole."""


def test_a_command_out_of_turn_is_refused_and_the_clock_runs_on(relay):
    first, second = dealt(relay, PAIR_OF_EIGHTS)
    relay.advance(10)
    before = relay.view(first.link)
    assert second.refusal(Act(1, Action.HIT)).reason == "It is not your turn."
    assert relay.view(first.link) == before
    relay.advance(5.6)
    first.until(lambda view: view.table.moves == [Action.STAND])


def test_half_a_second_of_grace_follows_a_clock(relay):
    first, _ = dealt(relay, PAIR_OF_EIGHTS)
    assert first.clock == 15
    relay.advance(15.4)
    first.send(Act(1, Action.HIT))
    first.until(lambda view: view.table.moves == [Action.HIT])


def test_a_late_hit_never_lands_on_the_next_split_hand(relay):
    first, _ = wires = dealt(relay, PAIR_OF_EIGHTS)
    for prompt, action in ((1, Action.SPLIT), (2, Action.STAND)):
        first.send(Act(prompt, action))
        assert first.refusal(Act(prompt, action)).is_stale
        play_on(relay, wires)
    assert first.refusal(Act(2, Action.HIT)).is_stale
    assert [len(hand.cards) for hand in first.view.table.seats[0].hands] == [2, 2]


def test_a_bet_that_comes_twice_counts_once(relay):
    first, _ = started(relay)
    for _ in range(2):
        first.send(Offer(1, Chips.of(50)))
    first.catch_up()
    assert first.view.offers[0] == Chips.of(50)


@pytest.mark.parametrize("command", [Say("Hello"), Start(), Ready(1), Act(1, Action.HIT)])
def test_a_spectator_can_give_no_command(relay, command):
    first, _ = dealt(relay, PAIR_OF_EIGHTS)
    refusal = relay.spectator(first.link).refusal(command)
    assert refusal.reason == "Only a seated player can do that."


def test_a_command_cannot_name_another_seat(relay):
    first, second = started(relay)
    second.send('{"type":"Offer","round":1,"chips":{"halves":80},"seat":0,"account":"x"}')
    first.until(lambda view: any(view.offers))
    assert first.view.offers == [Chips(0), Chips(80)]


def test_coming_back_as_dealing_starts_with_two_spectators(relay):
    first, second = wires = started(relay)
    spectators = [relay.spectator(first.link) for _ in range(2)]
    for wire in wires:
        wire.send(Offer(1, Chips.of(20)))
        wire.send(Ready(1))
        wire.catch_up()
    room = relay.live(first.link).room
    relay.advance(10, until=lambda: room.view.table.has_hole_card)
    second.close()
    again = relay.player(first.link, second.token)
    assert (again.you, again.view.spectators) == (second.you, 2)
    assert [wire.you for wire in spectators] == [None, None]
    assert again.view.table.has_hole_card
    assert len(again.view.table.dealer.cards) == 1


def test_play_goes_on_when_a_spectator_leaves_mid_split_and_a_player_quits_on_their_turn(relay):
    first, second = wires = dealt(relay, PAIR_OF_EIGHTS)
    spectator = relay.spectator(first.link)
    first.send(Act(1, Action.SPLIT))
    spectator.until(lambda view: view.table.moves)
    spectator.close()
    play_on(relay, wires)
    first.close()
    second.until(lambda view: view.spectators == 0 and not view.members[0].is_present)
    relay.advance(33)
    second.until(lambda view: view.table.turn and view.table.turn.seat == 1)
    assert second.view.table.moves == [Action.SPLIT, Action.STAND, Action.STAND]
    assert second.view.table.phase is Phase.PLAYING


def test_no_byte_before_the_reveal_depends_on_the_hole_card_or_the_shoe(
    start_relay, tmp_path, monkeypatch
):
    heard = []
    for number, hidden in enumerate(("9d Ks Qs", "2c 3c 4c")):
        keys = Keys(shoe=bytes([number]) * 32, bots=bytes(32))
        monkeypatch.setattr(Keys, "fresh", lambda keys=keys: keys)
        monkeypatch.setattr("game.relay.accounts.new_name", lambda: "Amber Fox")
        monkeypatch.setattr(live_room, "name_among", lambda own, taken: f"{own} {len(taken)}")
        relay = start_relay(tmp_path / str(number))
        first, second = dealt(relay, f"8s 9c Ah 8d 7c {hidden}")
        late = relay.spectator(first.link)
        picture = relay.dial(first.link, "watch")
        picture.hear_json()
        first.catch_up()
        assert first.view.table.has_hole_card
        after_greeting = first.frames[2:] + second.frames[2:] + late.frames[1:] + picture.frames
        heard.append([frame.replace(first.view.id, "") for frame in after_greeting])
    assert heard[0] == heard[1]
    assert any("DealerPeeked" in frame for frame in heard[0])


def test_rooms_that_are_due_together_all_go_on(start_relay):
    relay = start_relay(max_rooms_per_address=3 * STEPS_IN_PASS)
    hosts = [relay.player() for _ in range(2 * STEPS_IN_PASS + 1)]
    for host in hosts:
        host.send(Start())
        host.until(lambda view: view.table)
    relay.advance(20.6)
    for host in hosts:
        host.until(lambda view: view.table.phase is not Phase.BETTING)
