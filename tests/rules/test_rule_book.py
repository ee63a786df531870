"""One test or more for each numbered rule of the table. Those of the room are in tests/room."""

from collections import Counter

import pytest

from rules.cards import DECK, format_cards, parse_cards
from rules.chips import NO_CHIPS
from rules.events import DealerPeeked, HoleDealt, Shuffled
from rules.hands import Action, Hand, Outcome
from rules.legality import RefusedError, largest_bet, legal_actions, why_not_act, why_not_bet
from rules.rulesets import TOURNAMENT
from rules.settlement import explain, settle
from rules.simulation import play_out
from rules.standings import standings
from rules.view import Phase
from tests.tables import chips, open_table, play, run_dealer


def hand(cards, stake=20, **options):
    return Hand.of(parse_cards(cards), chips(stake), **options)


def held(table, seat=0):
    return [format_cards(hand.cards) for hand in table.view.seats[seat].hands]


def finish(table):
    events = []
    while table.is_dealers_move:
        events += table.step()
    return events


def test_1_the_shoe_is_six_decks_and_no_card_is_burnt():
    table = open_table()
    assert Counter(table.shoe.cards) == dict.fromkeys(DECK, 6)
    first = table.shoe.cards[-1]
    table.bet([chips(10)])
    assert table.step()[0].card is first


@pytest.mark.parametrize(("left", "after"), [(180, 180), (179, 312)])
def test_1_the_shoe_is_replaced_only_below_180(left, after):
    table = play("Ts Td 9s Kc", "stand")
    del table.shoe.cards[left:]
    table.view.shoe_left = left
    assert (Shuffled() in finish(table)) == (after == 312)
    assert len(table.shoe.cards) == table.view.shoe_left == after


def test_1_six_seats_split_to_four_hands_from_the_lowest_180_cards():
    table = open_table(TOURNAMENT, [1000] * 6)
    pairs = [f"{rank}{suit}" for rank in "223344" for suit in "s"]
    deal = [*pairs, "6h", *pairs, "6d"]
    splits = [f"{rank}{suit}" for rank, suit in zip("223344", "hdhdhd", strict=True)]
    low = Counter(DECK * 6) - Counter(parse_cards(" ".join(deal + splits * 2)))
    rest = sorted(low.elements(), key=lambda card: card.points)[: 180 - len(deal) - 12]
    table.shoe.stack(parse_cards(" ".join(deal)) + rest + parse_cards(" ".join(splits * 2)))
    table.view.shoe_left = len(table.shoe.cards)
    assert table.view.shoe_left == 180

    def greedy(view):
        seat = view.turn.seat
        if Action.SPLIT not in legal_actions(view, seat):
            return Action.HIT
        if len(view.seats[seat].hands) == 1:
            for card in parse_cards(splits[seat]) * 2:
                table.shoe.cards.remove(card)
                table.shoe.cards.append(card)
        return Action.SPLIT

    table.bet([chips(10)] * 6)
    play_out(table, greedy)
    assert [len(seat.hands) for seat in table.view.seats] == [4] * 6
    assert 100 < len(table.view.dealt) <= 167


@pytest.mark.parametrize(
    ("cards", "total", "is_soft"),
    [
        ("2s 9h", 11, False),
        ("Js Qh Kd", 30, False),
        ("As 6h", 17, True),
        ("As Ah", 12, True),
        ("As 6h 9d", 16, False),
        ("As Ah 9d", 21, True),
        ("Ts As Ah", 12, False),
        ("9s 2h Ad", 12, False),
    ],
)
def test_2_totals(cards, total, is_soft):
    assert (hand(cards).total, hand(cards).is_soft) == (total, is_soft)


def test_3_only_a_first_two_card_21_is_a_natural():
    assert hand("As Kh").is_natural
    assert not hand("As Kh", is_split=True).is_natural
    assert not hand("7s 7h 7d").is_natural


def test_4_a_bet_cannot_exceed_the_stack():
    view = open_table(stacks=[47.5]).view
    assert largest_bet(view, 0) == chips(45)
    assert why_not_bet(view, 0, chips(45)) is None
    assert "stack of 47.5" in why_not_bet(view, 0, chips(50))


def test_4_one_seats_win_costs_no_other_seat_anything():
    table = play("Ts 9s Td Kh 9h 8c", "stand stand", bets=(500, 5))
    assert [seat.stack for seat in table.view.seats] == [chips(1500), chips(1000)]


def test_5_dealing_order_skips_empty_seats_and_hides_only_the_hole_card():
    table = play("2s 3s 4s 5s 6s 7s", bets=(10, 0, 10), rules=TOURNAMENT)
    assert [held(table, seat) for seat in range(3)] == [["2s 5s"], [], ["3s 6s"]]
    assert table.view.dealer.cards == ["4s"]
    assert table.hole == "7s"
    assert HoleDealt.__struct_fields__ == ()


@pytest.mark.parametrize(("up", "peeks"), [("Ah", True), ("Th", True), ("Qh", True), ("9h", False)])
def test_6_the_dealer_peeks_under_an_ace_or_a_ten(up, peeks):
    table = open_table(cards=f"5s {up} 6s 5d")
    table.bet([chips(10)])
    assert (DealerPeeked() in run_dealer(table)) == peeks
    assert table.view.turn is not None


def test_6_a_dealer_natural_ends_the_round():
    table = play("As 5s Kh Ks 6s Ad", bets=(20, 20))
    assert table.view.moves == []
    assert [seat.net for seat in table.view.seats] == [NO_CHIPS, chips(-20)]
    assert settle(hand("7s 7h 7d"), hand("As Kd")) == (Outcome.LOSE, chips(-20))


def test_7_seats_act_in_order_and_21_stands_by_itself():
    table = play("As 9s 7h 4s 8s Td 6c", bets=(20, 20))
    with pytest.raises(RefusedError, match="not your turn"):
        table.act(1, Action.STAND)
    table.act(0, Action.HIT)
    run_dealer(table)
    assert table.view.turn.seat == 1


def test_8_hit_draws_and_stand_ends():
    table = play("2s 7h 3s Td 4c", "hit")
    assert held(table) == ["2s 3s 4c"]
    assert table.view.turn.seat == 0
    assert play("2s 7h 3s Td 4c", "hit stand").view.phase is Phase.SETTLED


def test_9_a_double_draws_one_card_and_needs_the_full_stake():
    table = play("2s 7h 3s Td 4c", "double")
    assert (held(table), table.view.seats[0].net) == (["2s 3s 4c"], chips(-40))
    short = play("2s 7h 3s Td", stacks=[39.5])
    assert (
        why_not_act(short.view, 0, Action.DOUBLE) == "You need 20 chips to double, and have 19.5."
    )


def test_10_a_split_needs_one_rank_and_both_hands_draw_at_once():
    assert Action.SPLIT not in legal_actions(play("Ks 7h Qs Td").view, 0)
    table = play("Ks 7h Kd Td Kh 3c 4c 5c", "split", rules=TOURNAMENT)
    assert held(table) == ["Ks Kh", "Kd 3c"]
    table.act(0, Action.SPLIT)
    run_dealer(table)
    assert held(table) == ["Ks 4c", "Kh 5c", "Kd 3c"]


def test_11_split_aces_draw_one_card_each_and_end():
    table = play("As 7h Ad Td Ah 2c", "split", rules=TOURNAMENT)
    assert (held(table), table.view.phase) == (["As Ah", "Ad 2c"], Phase.SETTLED)


def test_12_the_limit_binds_only_the_opening_bet_and_there_is_no_insurance():
    table = play("8s Ah 8d 5d 3c 2c", "split", bets=(500,), stacks=[2000])
    assert table.view.seats[0].in_play == chips(1000)
    assert legal_actions(table.view, 0) == [Action.HIT, Action.STAND, Action.DOUBLE]


def test_13_a_bust_forfeits_its_stake_in_the_same_step():
    table = play("Ts 6h 6s Td Kc")
    assert table.view.seats[0].score == chips(1000)
    table.act(0, Action.HIT)
    assert table.view.seats[0].score == chips(980)


@pytest.mark.parametrize(
    ("cards", "moves", "dealer"),
    [
        ("Ts 6h 9s Td 2c", "stand", "6h Td 2c"),
        ("Ts 6h 9s Ad", "stand", "6h Ad"),
        ("Ts 2h 9s 4d Ac", "stand", "2h 4d Ac"),
        ("Ts 2h 9s 4d Kc", "hit", "2h 4d"),
        ("As 2h Ks 4d", "", "2h 4d"),
    ],
)
def test_14_the_dealer_draws_to_17_if_there_is_a_hand_to_beat(cards, moves, dealer):
    assert format_cards(play(cards, moves).view.dealer.cards) == dealer


@pytest.mark.parametrize(
    ("cards", "dealer", "words"),
    [
        ("Ts Kh", "Td 9d", "20 beats 19, +20"),
        ("Ts 8h", "Td 9d", "18 loses to 19, −20"),
        ("Ts 9h", "Td 9d", "Push at 19, bet returned"),
        ("Ts 2h", "Td 6d 9c", "Dealer busts with 25, +20"),
        ("Ts 2h Kh", "Td 6d 9c", "Bust with 22, −20"),
        ("As Kh", "7d 7c 7h", "Blackjack pays 3 to 2, +30"),
        ("As Kh", "Ad Kd", "Two blackjacks push, bet returned"),
        ("Ts Kh", "Ad Kd", "Dealer has blackjack, −20"),
    ],
)
def test_15_results_give_their_reason_and_net(cards, dealer, words):
    assert explain(hand(cards), hand(dealer)) == words


def test_16_half_chips_are_kept_and_shown_but_never_bet():
    stack = play("As 9h Ks 9d", bets=(11,), rules=TOURNAMENT).view.seats[0].stack
    assert (stack.halves, str(stack), stack.number) == (2033, "1,016.5", 1016.5)
    assert "whole number" in why_not_bet(open_table(TOURNAMENT).view, 0, chips(10.5))
    assert not open_table(TOURNAMENT, [9.5, 1000]).view.can_afford_bet(0)


def test_18_only_a_guest_who_cannot_afford_5_sits_out():
    view = open_table(stacks=[1000, 4.5, 5]).view
    assert [why_not_bet(view, seat, NO_CHIPS) is None for seat in range(3)] == [False, True, False]


def test_18_the_solo_game_ends_with_the_human_whatever_the_guests_have():
    table = play("Ts Th Td 8s Kh 9c", "stand stand", bets=(20, 20), stacks=[24.5, 1000])
    finish(table)
    assert (table.view.phase, table.view.winners) == (Phase.OVER, [])


def test_24_equal_stacks_share_a_rank_and_idle_seats_have_none():
    table = play("9s Ts Th Td 8s Ks Kh 9c", "stand stand stand", (10, 0, 10, 10), TOURNAMENT)
    assert [(row.seat, row.rank) for row in standings(table.view)] == [
        (2, 1),
        (3, 1),
        (0, 3),
        (1, None),
    ]
