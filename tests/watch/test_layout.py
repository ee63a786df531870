"""What is on the first screen, from the smallest phone to a desktop."""

import pytest
from msgspec import structs
from playwright.sync_api import expect

from tests.watch.guests import button, tap
from tests.watch.sight import LARGER, PHONES, at_sizes, out_of_sight, unreadable_cards
from tests.watch.staging import (
    Staged,
    crowded,
    four_hands,
    longest_hand,
    my_turn,
    second_round,
    waiting_room,
)
from tests.watch.stand_in import StandIn


@pytest.mark.parametrize(
    ("stage", "cards"),
    [(my_turn, 2), (four_hands, 12), (longest_hand, 20)],
    ids=["a pair", "four hands", "twenty cards"],
)
def test_my_hand_the_dealer_the_clock_and_my_controls_are_on_the_first_screen(
    phone, relay, stage, cards
):
    StandIn(phone, relay, member=1).show(stage().view, clock=15)
    expect(phone.locator(".mine .card")).to_have_count(cards)
    controls = phone.locator("#actions button")
    expect(controls).to_have_count(4)
    for size in at_sizes(phone, PHONES + LARGER):
        assert unreadable_cards(phone, ".mine, #dealer") == [], size
        assert out_of_sight(phone.locator(".mine .total, #dealer .total, #clock")) == [], size
        assert out_of_sight(controls.or_(phone.locator(".tab:visible")), least=44) == [], size
        assert out_of_sight(phone.locator("#status, #dock .no-cash")) == [], size


def test_betting_fits_and_the_last_round_is_plainly_past(phone, relay):
    StandIn(phone, relay, member=1).show(second_round().view, clock=20)
    tap(phone, "Add 100", "Add 25")
    for size in at_sizes(phone, PHONES + LARGER):
        assert out_of_sight(phone.locator("#betting button"), least=44) == [], size
        assert out_of_sight(phone.locator(".mine .amount, #clock, #past")) == [], size
    expect(phone.locator("#past")).to_have_text("Previous round")
    dimming = "(rows) => rows.map((row) => getComputedStyle(row).opacity < 0.5)"
    assert phone.locator(".cards").evaluate_all(dimming) == [True] * 7


def test_the_other_hands_and_the_scores_are_one_tap_away_and_my_turn_comes_back(phone, relay):
    stand_in, staged = StandIn(phone, relay, member=3), my_turn()
    phone.set_viewport_size({"width": 320, "height": 568})
    stand_in.show(staged.view, clock=15)
    expect(phone.locator(".other .total")).to_have_count(5)
    assert out_of_sight(phone.locator(".other :is(.total, .score)")) == []
    tap(phone, "Hands")
    for size in at_sizes(phone, PHONES):
        assert unreadable_cards(phone, "#seats") == [], size
    tap(phone, "Scores")
    for size in at_sizes(phone, PHONES):
        assert out_of_sight(phone.locator("#standings :is(.name, .score), #clock")) == [], size

    stand_in.show(staged.play("stand").view, clock=15)
    expect(phone.locator(".mine .total")).to_be_visible()

    stand_in.show(Staged(3).deal([10, 10, 0], "Ts 8s 9c 9h 8h Td").play().view)
    expect(phone.locator(".mine .note")).to_have_text("Sitting out")
    for size in at_sizes(phone, [(320, 568), (568, 320)]):
        assert unreadable_cards(phone, "#table") == [], size


@pytest.mark.parametrize(
    ("stage", "cards"),
    [(crowded, 50), (lambda: longest_hand().play("stand"), 31)],
    ids=["24 hands", "the longest hand"],
)
def test_a_spectator_can_read_every_rank_at_every_size(page, show, stage, cards):
    show(stage().view)
    expect(page.locator("#table .card")).to_have_count(cards)
    for size in at_sizes(page, PHONES + LARGER):
        assert unreadable_cards(page, "#table", may_scroll=True) == [], size


@pytest.mark.parametrize("draws", ["Td", "2h 8d", "2h 2d 6s", "2h 2d 2c 2s 2h"])
def test_the_dealers_cards_are_one_row_at_every_width(page, show, draws):
    show(Staged(1).deal([10], f"Ts 5c Th 3s {draws}").play("stand").view)
    cards = page.locator("#dealer .card")
    expect(cards).to_have_count(2 + len(draws.split()))
    for size in at_sizes(page, [(width, 700) for width in (320, 333, 375, 440, 601, 740)]):
        assert len(set(cards.evaluate_all("(all) => all.map((card) => card.offsetTop)"))) == 1, size
        assert unreadable_cards(page, "#dealer") == [], size


def test_a_phone_on_its_side_shows_a_spectator_every_total_and_who_is_away(page, show):
    view = my_turn().view
    view.members[2] = structs.replace(view.members[2], is_present=False)
    show(view, clock=15)
    away = page.locator(".seat", has_text="Mellow Moose")
    expect(away.locator(".tag")).to_have_text("Away")
    for size in at_sizes(page, [(568, 320), (640, 360), (667, 375)]):
        assert out_of_sight(page.locator(".seat :is(.total, .name, .score, .tag)")) == [], size
        name, tag = (away.locator(part).bounding_box() for part in (".name", ".tag"))
        assert tag["y"] >= name["y"] + name["height"]
        assert away.locator(".score").evaluate("(line) => line.offsetHeight") < 2 * tag["height"]


def test_a_newcomer_is_told_what_this_is_on_the_first_screen(phone, relay):
    StandIn(phone, relay).show(waiting_room())
    expect(phone.locator(".guest .name")).to_have_count(6)
    told = phone.locator("#waiting :is(.about, .no-cash)")
    expect(told).to_contain_text(["blackjack", "No cash value"])
    for size in at_sizes(phone, PHONES + LARGER):
        assert out_of_sight(told) == [], size
        assert out_of_sight(button(phone, "Take a seat"), least=44) == [], size
    tap(phone, "Rules")
    expect(phone.get_by_role("dialog")).to_contain_text("Hit takes a card")

    phone.goto(relay.origin)
    for size in at_sizes(phone, PHONES + LARGER):
        assert out_of_sight(phone.locator("#front :is(.about, .no-cash)")) == [], size
        assert out_of_sight(button(phone, "Open a room"), least=44) == [], size


def test_the_podium_and_a_six_way_tie_fit_at_every_size(phone, relay):
    stand_in = StandIn(phone, relay, member=1)
    stand_in.show(second_round().sit_out_to_the_end().view)
    expect(phone.locator(".step .place")).to_have_text(["1st", "2nd", "3rd"])
    expect(phone.locator("#also-ran .rank")).to_have_text(["4th", "5th", "6th"])
    for size in at_sizes(phone, PHONES + LARGER):
        assert out_of_sight(phone.locator("#results-title, .step :is(.name, .score)")) == [], size
        assert out_of_sight(button(phone, "Rematch"), least=44) == [], size

    tie = Staged().deal([10] * 6, "As Ah Ad Ac As Ah 9c Ks Kh Kd Kc Ks Kh 9d").play()
    stand_in.show(tie.sit_out_to_the_end().view)
    expect(phone.locator(".winner:visible")).to_have_count(6)
    expect(phone.locator(".winner .tag.ai")).to_have_count(3)
    for size in at_sizes(phone, PHONES + LARGER):
        assert out_of_sight(phone.locator("#results-title")) == [], size
