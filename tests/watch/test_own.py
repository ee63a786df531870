"""The frame that tells a seated browser what it can do."""

import pytest

from game.relay.watch.own import own_frame
from game.room.messages import Act, Rematch
from rules.chips import Chips
from rules.hands import Action
from rules.legality import why_not_bet, why_not_offer
from tests.tables import chips
from tests.watch.staging import Staged, waiting_room


def own(view, seat=0):
    return own_frame(view, view.members[seat])


@pytest.mark.parametrize("stack", [10, 10.5, 61, 499.5, 500, 501, 1000])
def test_the_ranges_give_the_rules_answer_for_every_amount(stack):
    view = Staged(1).view
    view.table.seats[0].stack = chips(stack)
    ranges = own(view).betting.ranges
    for amount in range(1100):
        found = [one for one in ranges if one.start <= amount][-1]
        assert found.why_not == (why_not_offer(view.table, 0, Chips.of(amount)) or "")
        if not found.why_not:
            assert found.why_not_confirm == (why_not_bet(view.table, 0, Chips.of(amount)) or "")


def test_21_the_button_reads_sit_out_with_no_bet_and_is_disabled_under_ten():
    ranges = own(Staged(1).view).betting.ranges
    assert [(one.start, one.confirm, one.why_not_confirm) for one in ranges[:3]] == [
        (0, "Sit out", ""),
        (1, "Ready", "The smallest bet is 10."),
        (10, "Ready", ""),
    ]


def test_a_seat_that_is_out_of_chips_cannot_bet_and_alone_may_skip():
    view = Staged(1).view
    view.table.seats[0].stack = chips(9.5)
    assert (own(view).betting, own(view).skip.label) == (None, "Skip to the end")


def test_each_action_has_its_command_or_its_reason():
    view = Staged(3).deal([20, 0, 20], "Ks 5s 9c Qh 5h Td").play().view
    frame = own(view)
    assert [(one.command, one.why_not) for one in frame.actions] == [
        *((Act(1, action), "") for action in (Action.HIT, Action.STAND, Action.DOUBLE)),
        (None, "You can only split two cards of one rank."),
    ]
    assert frame.spoken == (
        "Your turn. King of spades and queen of hearts: 20. The dealer shows the nine of clubs."
    )
    assert {one.why_not for one in own(view, 2).actions} == {"It is not your turn."}
    assert own(view, 2).prompt is None


def test_a_result_stays_under_its_own_round_through_the_next_betting():
    staged = Staged(1).deal([11], "As 9c Kh 9d").play()
    result = own(staged.view).result
    assert (result.round, result.sound) == (1, "natural")
    assert result.words.text == "Blackjack pays 3 to 2, +16.5"
    frame = own(staged.step().view)
    assert (frame.result, frame.betting.round, frame.betting.repeat) == (result, 2, [10, 1])


def test_only_the_host_gets_the_hosts_controls_and_taken_avatars_say_whose_they_are():
    view = waiting_room(3)
    host, guest = own(view).seating, own(view, 2).seating
    assert (host.start.why_not, guest.start.why_not) == ("", "Only the host can do that.")
    assert [one.key for one in host.removals] == ["2", "3"]
    assert len(host.bots) == 6
    assert guest.levels == guest.bots == guest.removals == []
    taken = {one.key: one.why_not for one in guest.avatars if one.why_not}
    assert taken == {"newsboy": "Amber Heron has that avatar."}


def test_a_guest_is_asked_about_the_rematch_and_the_host_is_warned():
    view = waiting_room(3)
    view.game, view.members[2].is_asked = 2, True
    assert own(view, 2).question == "Amber Heron has opened a rematch. Play again?"
    assert own(view, 2).rematch.command == Rematch(1)
    assert own(view).seating.start.warning.startswith("Mellow Moose has not answered.")
