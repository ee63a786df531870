"""The rule book's lines for tournaments, on a fake clock."""

import msgspec
import pytest

from game.cast import load_script
from game.room.errors import AlreadyStartedError, StaleError
from game.room.events import TimedOut, fold
from game.room.messages import Act, AddBot, Offer, Ready, Rematch, SkipToEnd, Start
from game.room.pace import Speed
from game.room.room import Room
from game.room.state import RoomState
from rules.chips import NO_CHIPS
from rules.events import CardDealt, HoleTurned, TurnStarted
from rules.hands import Action
from rules.legality import RefusedError
from rules.replay import result_of
from rules.rulesets import TOURNAMENT
from rules.view import Phase
from tests.tables import Sitting, chips

BOTS = ("marlowe", "odette", "basil", "zelda", "ines")


def at_first_turn(cards="2s 7h 3s Td 2h 2d", players=("ann",), **options):
    sitting = Sitting(players, **options).start(cards)
    for player in players:
        sitting.bet(player, 20)
    sitting.until_turn()
    return sitting


def test_19_the_host_starts_and_seats_close():
    sitting = Sitting(("ann", "bob"))
    with pytest.raises(RefusedError, match="Only the host"):
        sitting.send("bob", Start())
    sitting.send("ann", Start())
    for late in (Start(), AddBot("basil")):
        with pytest.raises(AlreadyStartedError):
            sitting.send("ann", late)
    with pytest.raises(AlreadyStartedError):
        sitting.room.join("cy", "cy", "halo", 0)


def test_19_the_order_is_drawn_once():
    assert {Sitting(bots=BOTS, seed=seed).start().seat("ann") for seed in range(40)} == set(
        range(6)
    )
    sitting = Sitting(bots=BOTS).start()
    order = [member.id for member in sitting.view.members]
    sitting.until(lambda: sitting.view.is_over)
    assert [member.id for member in sitting.view.members] == order


def test_20_a_chip_is_in_the_bet_at_once_and_in_public():
    sitting = Sitting().start()
    for amount in (25, 35, 25, 0, 12):
        sitting.bet("ann", amount, ready=False)
        assert sitting.room.snapshot(None, 0).view.offers == [chips(amount)]
    sitting.wait(20)
    assert sitting.table.seats[0].bet == chips(12)


@pytest.mark.parametrize(
    ("amount", "reason"), [(501, "largest bet"), (61, "stack of 60"), (-5, "negative")]
)
def test_20_a_chip_too_many_is_refused_with_a_reason(amount, reason):
    sitting = Sitting().start()
    sitting.table.seats[0].stack = chips(60)
    sitting.bet("ann", 50, ready=False)
    with pytest.raises(RefusedError, match=reason):
        sitting.bet("ann", amount)
    assert sitting.view.offers == [chips(50)]


@pytest.mark.parametrize("amount", [0, 9])
def test_21_a_bet_under_10_sits_out_free_and_the_round_still_counts(amount):
    sitting = Sitting().start()
    sitting.bet("ann", amount, ready=False)
    sitting.wait(19.9)
    assert (sitting.table.round, sitting.table.phase) == (1, Phase.BETTING)
    sitting.wait(2)
    assert (sitting.table.round, sitting.table.seats[0].stack) == (2, chips(1000))


def test_21_the_window_closes_early_once_all_who_can_bet_are_ready():
    sitting = Sitting(("ann", "bob", "cy"), ["basil"]).start()
    sitting.table.seats[sitting.seat("cy")].stack = chips(9.5)
    sitting.bet("ann", 10)
    sitting.wait(5)
    assert sitting.table.phase is Phase.BETTING
    sitting.bet("bob", 10)
    sitting.wait(0.01)
    assert sitting.table.phase is Phase.DEALING
    assert sitting.table.seats[sitting.seat("cy")].bet == NO_CHIPS
    assert len(sitting.table.playing) == 3


def test_21_a_dropped_player_is_not_ready():
    sitting = Sitting(("ann", "bob")).start()
    sitting.bet("bob", 10)
    sitting.room.drop("bob", sitting.now)
    sitting.bet("ann", 10)
    sitting.wait(19.9)
    assert sitting.table.phase is Phase.BETTING


def test_21_changing_a_bet_takes_back_ready():
    sitting = Sitting(("ann", "bob")).start()
    sitting.bet("ann", 10)
    sitting.bet("ann", 10, ready=False)
    assert sitting.view.ready[sitting.seat("ann")]
    sitting.bet("ann", 20, ready=False)
    assert not sitting.view.ready[sitting.seat("ann")]


def test_a_clock_that_ends_on_an_offer_of_insurance_declines_it():
    rules = msgspec.structs.replace(TOURNAMENT, has_insurance=True)
    sitting = at_first_turn("2s Ah 3s 5d", rules=rules)
    sitting.wait(15.01)
    assert sitting.table.moves == [Action.DECLINE]


@pytest.mark.parametrize("speed", Speed)
def test_22_each_decision_has_15_seconds_at_any_speed(speed):
    sitting = at_first_turn(speed=speed)
    sitting.wait(14)
    sitting.act("hit")
    sitting.until_turn()
    assert sitting.clock == 15
    sitting.wait(14.99)
    assert sitting.table.turn
    sitting.wait(0.02)
    assert TimedOut(0) in sitting.events
    assert "hit stand" in (
        " ".join(sitting.table.moves),
        *(r.moves for r in sitting.view.ledger.recent),
    )


def test_22_the_clock_starts_only_after_the_card_has_landed():
    sitting = at_first_turn()
    sitting.act("hit")
    dealt_at, update = sitting.log[-1]
    assert isinstance(update.events[1], CardDealt)
    assert update.clock is None
    sitting.until_turn()
    assert sitting.now == pytest.approx(dealt_at + update.beat)
    assert update.beat >= 0.28


def test_22_a_refused_command_does_not_touch_the_clock():
    sitting = at_first_turn("2s 3s 7h 4s 5s Td", ("ann", "bob"))
    sitting.wait(10)
    with pytest.raises(RefusedError, match="not your turn"):
        sitting.send(sitting.player_in(1), Act(sitting.table.turn.prompt, Action.HIT))
    with pytest.raises(RefusedError, match="one rank"):
        sitting.act("split")
    assert sitting.clock == 5


def test_22_a_relay_allows_half_a_second_of_grace():
    sitting = at_first_turn(grace=0.5)
    sitting.wait(15.4)
    sitting.act("hit")
    sitting.until_turn()
    sitting.now += 15.5
    with pytest.raises(StaleError):
        sitting.act("hit")


def test_23_betting_leaves_the_score_alone_and_a_bust_lowers_it():
    sitting = at_first_turn("Ts 7h 6s Td Kc")
    assert sitting.table.seats[0].score == chips(1000)
    sitting.act("hit")
    assert sitting.table.seats[0].score == chips(980)


def test_24_25_bots_play_by_the_rules_and_can_win():
    sitting = Sitting(bots=BOTS).start()
    sitting.until(lambda: sitting.view.is_over)
    result = result_of(sitting.view.record())
    assert (len(result.rounds), result.over, result.winners) == (20, True, sitting.table.winners)
    assert all(sitting.view.members[seat].is_ai for seat in result.winners)
    assert result.winners


@pytest.mark.parametrize("up", ["7h", "Kh", "Ah"])
def test_26_no_byte_or_delay_depends_on_secret_cards(up):
    def transcript(hole, rest):
        sitting = Sitting(bots=["vera"]).start(f"Ts Th {up} Ks Kd {hole}")
        shoe = sitting.room.state.shoe
        shoe.cards[:-6] = rest(shoe.cards[:-6])
        sitting.bet("ann", 20)
        sitting.until_turn()
        snapshot = msgspec.json.encode(sitting.room.snapshot("ann", sitting.now).view.table)
        sitting.until(lambda: any(isinstance(event, HoleTurned) for event in sitting.events))
        return snapshot, msgspec.json.encode(sitting.log[:-1]), sitting.now

    assert transcript("2c", list) == transcript("9c", sorted)


def test_the_peek_takes_the_same_time_either_way():
    def moment_after_peek(hole):
        sitting = Sitting().start(f"9s Ah 9d {hole}")
        sitting.bet("ann", 20)
        sitting.until(lambda: any(isinstance(e, HoleTurned | TurnStarted) for e in sitting.events))
        return sitting.now

    assert moment_after_peek("Kc") == moment_after_peek("2c")


def test_a_late_or_doubled_hit_never_lands_on_the_next_split_hand():
    sitting = at_first_turn("8s 7h 8d Td Ts 2c Kh")
    sitting.act("split")
    sitting.until_turn()
    hit = Act(sitting.table.turn.prompt, Action.HIT)
    sitting.send("ann", hit)
    for _ in range(2):
        with pytest.raises(StaleError):
            sitting.send("ann", hit)
        sitting.until_turn()
    assert len(sitting.table.seats[0].hands[1].cards) == 2


def test_a_bet_for_another_round_is_ignored():
    sitting = Sitting().start()
    sitting.wait(25)
    for late in (Offer(1, chips(50)), Ready(1)):
        with pytest.raises(StaleError):
            sitting.send("ann", late)
    assert sitting.view.offers == [NO_CHIPS]


def test_only_a_player_out_of_chips_can_skip_to_the_end():
    sitting = Sitting(bots=BOTS).start()
    with pytest.raises(RefusedError):
        sitting.send("ann", SkipToEnd())
    sitting.table.seats[sitting.seat("ann")].stack = chips(9.5)
    sitting.send("ann", SkipToEnd())
    sitting.wait(1)
    assert sitting.view.is_over


def test_a_rematch_brings_fresh_stacks_and_other_cards():
    sitting = Sitting(bots=["basil"]).start()
    first_shoe = list(sitting.room.state.shoe.cards)
    with pytest.raises(RefusedError, match="not over"):
        sitting.send("ann", Rematch(1))
    sitting.until(lambda: sitting.view.is_over)
    sitting.send("ann", Rematch(1))
    with pytest.raises(StaleError):
        sitting.send("ann", Rematch(1))
    sitting.send("ann", Start())
    assert [seat.stack for seat in sitting.table.seats] == [chips(1000)] * 2
    assert sitting.room.state.shoe.cards != first_shoe


def test_a_follower_of_the_updates_ends_with_the_rooms_view():
    sitting = Sitting(bots=BOTS).start()
    sitting.bet("ann", 100)
    sitting.until(lambda: sitting.view.is_over)
    view = sitting.opening.view
    for event in sitting.events:
        fold(view, event)
    assert view == sitting.view


def test_a_restored_room_plays_the_same_game_and_gives_a_full_clock():
    sitting = at_first_turn("", bots=BOTS, seed=3)
    sitting.wait(9)
    saved = msgspec.json.encode(sitting.room.state)
    sitting.until(lambda: sitting.view.is_over)
    record = sitting.view.record()

    sitting.room = Room(msgspec.json.decode(saved, type=RoomState), load_script(), sitting.now)
    assert sitting.clock == 15
    sitting.until(lambda: sitting.view.is_over)
    assert sitting.view.record() == record
