"""Lines 24, 33 and 34 of the rule book."""

import pytest
from msgspec import structs

from game.net.protocol import Cause, Feature
from game.room.bots.characters import policy_for
from game.room.bots.policy import Level
from game.room.messages import Rematch, RemoveMember, SetFormat
from rules.formats import Clocks, tournament_rules
from rules.legality import RefusedError
from rules.replay import result_of
from rules.rulesets import TOURNAMENT
from rules.standings import standings
from rules.view import Phase
from tests.net.conftest import new_device, relay, start_relay
from tests.tables import Sitting, chips, open_table

__all__ = ["new_device", "relay", "start_relay"]

SHORT = SetFormat(5, Clocks.RELAXED)


@pytest.mark.parametrize(
    ("stacks", "ranks"),
    [
        ((900, 0, 0, 5, 0), [1, 5, 3, 2, 3]),
        ((900, 10, 10, 0, 0), [1, 2, 2, 5, 4]),
        ((5, 5, 0, 0, 0), [1, 1, 3, 5, 3]),
    ],
)
def test_24_below_the_title_whoever_lasted_longer_ranks_first(stacks, ranks):
    view = open_table(TOURNAMENT, stacks).view
    for seat, lasted in zip(view.seats, (9, 2, 7, 3, 7), strict=True):
        seat.has_played, seat.last_round_played = True, lasted
    rows = standings(view)
    assert [row.rank for row in sorted(rows, key=lambda row: row.seat)] == ranks
    assert [row.rank for row in rows] == sorted(ranks)


@pytest.mark.parametrize(
    ("clocks", "seconds"), [("usual", (20, 15)), ("relaxed", (40, 30)), ("off", (None, None))]
)
@pytest.mark.parametrize("rounds", [5, 10])
def test_33_the_host_chooses_the_length_and_the_clocks_and_a_rematch_keeps_them(
    rounds, clocks, seconds
):
    sitting = Sitting()
    sitting.send("ann", SetFormat(rounds, Clocks(clocks)))
    to_bet = sitting.start("Ts 9c 9h Td").clock
    sitting.bet("ann", 10)
    sitting.until_turn()
    assert (to_bet, sitting.clock, sitting.table.seats[0].last_round_played) == (*seconds, 1)
    sitting.act("stand")
    for number in range(2, rounds + 1):
        sitting.until(lambda n=number: sitting.table.round == n)
        sitting.bet("ann", 0)
    sitting.until(lambda: sitting.view.is_over)
    assert result_of(sitting.view.record()).winners == [0]
    sitting.send("ann", Rematch(1))
    assert sitting.view.rules == tournament_rules(rounds, Clocks(clocks))


def test_33_only_the_host_chooses_only_before_the_start_and_only_from_the_list():
    sitting = Sitting(("ann", "bob"))
    with pytest.raises(RefusedError, match="Only the host"):
        sitting.send("bob", SHORT)
    with pytest.raises(RefusedError, match="5, 10 or 20"):
        sitting.send("ann", SetFormat(7, Clocks.USUAL))
    with pytest.raises(RefusedError, match="already started"):
        sitting.start().send("ann", SHORT)


def test_34_a_match_sets_stacks_and_levels_by_seat():
    sitting = Sitting(bots=["basil", "ines"])
    state, (_, basil, ines) = sitting.room.state, sitting.view.members
    state.stacks[basil.id], state.levels[basil.id] = chips(1500), Level.EASY
    sitting.start()
    assert sitting.table.seats[sitting.view.seat_of(basil.id)].stack == chips(1500)
    assert [seat.stack for seat in sitting.table.seats].count(chips(1000)) == 2
    assert state.policy_of(basil) == policy_for("basil", Level.EASY)
    assert state.policy_of(ines) == policy_for("ines", Level.NORMAL)


def test_34_with_a_shuffle_before_every_round_the_first_cards_do_not_depend_on_the_play():
    rules, deals = structs.replace(tournament_rules(5), shuffles_every_round=True), []
    for move in ("hit", "stand"):
        sitting = Sitting(rules=rules).start()
        while not sitting.view.is_over:
            if sitting.table.phase is Phase.BETTING and not sitting.view.ready[0]:
                sitting.bet("ann", 10)
            elif sitting.table.turn:
                sitting.act(move)
            sitting.wait(0.5)
        assert sitting.view.record().ruleset == rules
        deals.append([played.cards for played in sitting.view.ledger.recent])
    assert deals[0] != deals[1]
    assert [one.split()[:4] for one in deals[0]] == [one.split()[:4] for one in deals[1]]


def test_33_online_everyone_sees_the_choice_and_an_older_game_is_told_to_update(relay, new_device):
    device = new_device()
    channel = device.host(relay.address)
    assert (Feature.FORMATS in channel.features, Clocks.OFF in channel.clock_choices) == (
        True,
        False,
    )
    older = relay.spectator(channel.dialled)
    device.send(SHORT)
    assert device.until(lambda channel: channel.view.rules.round_limit == 5).ended is None
    assert older.rejection() is Cause.VERSION
    assert not any("FormatChanged" in frame for frame in older.frames)
    assert "Update yours" in relay.player(channel.dialled).answer.reason
    assert new_device().join(channel.dialled).view.rules.bet_seconds == 40


def test_33_online_the_clocks_stay_on_and_an_older_player_keeps_the_room_as_it_is(relay):
    host = relay.player()
    assert "cannot be turned off" in host.refusal(SetFormat(5, Clocks.OFF)).reason
    assert "has an older game" in host.refusal(SHORT).reason
    assert relay.view(host.link).rules == TOURNAMENT


def test_33_an_older_player_who_is_away_can_still_come_back_or_be_removed(relay):
    host = relay.player(features=(Feature.FORMATS,))
    older = relay.player(host.link)
    older.close()
    host.until(lambda view: len(view.members) == 2 and not view.members[1].is_present)
    assert "has an older game" in host.refusal(SHORT).reason
    host.send(RemoveMember(older.you))
    host.send(SHORT)
    host.until(lambda view: view.rules.round_limit == 5)
