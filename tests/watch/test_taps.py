"""A tap shows before the relay answers, and never counts twice or for the wrong decision."""

import pytest
from playwright.sync_api import expect

from game.room.messages import Act, Offer, Ready, Refusal, Say
from rules.chips import Chips
from rules.hands import Action
from tests.watch.guests import button, stop_time, tap
from tests.watch.staging import Staged
from tests.watch.stand_in import StandIn

A_MOMENT_MS = 600


@pytest.fixture
def phone(guests):
    return guests.phone(reduced_motion="reduce")


@pytest.fixture
def seat(phone, relay):
    """The first seat, on a page whose time stands still."""
    stop_time(phone)
    return StandIn(phone, relay, member=1)


def show(seat, staged, **options):
    """Shows the view, and gives the player time to take it in."""
    seat.show(staged.view, **options)
    seat.page.clock.run_for(A_MOMENT_MS)


def middle_of(page, name):
    box = button(page, name).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def offers(*amounts):
    return [Offer(1, Chips.of(amount)) for amount in amounts]


def test_chips_show_with_no_answer_and_an_old_answer_does_not_undo_them(phone, seat):
    staged, amount = Staged(2), phone.locator(".mine .amount")
    show(seat, staged)
    tap(phone, "Add 100", "Add 5", "Add 5", "Add 25", "Undo")
    expect(amount).to_have_text("Bet 110")
    assert seat.commands_so_far() == offers(100, 105, 110, 135, 110)

    staged.view.offers[0] = Chips.of(100)
    show(seat, staged, heard=1)
    expect(amount).to_have_text("Bet 110")
    staged.view.offers[0] = Chips.of(110)
    show(seat, staged)
    tap(phone, "Undo")
    expect(amount).to_have_text("Bet 105")

    seat.tell(Refusal("Not that one."))
    show(seat, staged)
    expect(amount).to_have_text("Bet 110")
    expect(phone.locator("#notice")).to_have_text("Not that one.")


def test_the_button_says_sit_out_or_why_a_bet_will_not_do(phone, seat):
    show(seat, Staged(2))
    expect(button(phone, "Sit out")).to_be_enabled()
    tap(phone, "Add 5")
    expect(button(phone, "Ready")).to_be_disabled()
    expect(phone.locator("#detail.loss")).to_contain_text("10")
    phone.touchscreen.tap(*middle_of(phone, "Ready"))
    phone.touchscreen.tap(*middle_of(phone, "Add 500"))
    expect(phone.locator("#notice")).to_contain_text("500")
    tap(phone, "Clear", "Max", "Ready")
    expect(phone.locator(".mine .amount")).to_have_text("Bet 500 Ready")
    assert seat.commands_so_far() == [*offers(5, 0, 500), Ready(1)]


def test_a_double_tap_on_ready_does_not_land_on_stand(phone, seat):
    staged = Staged(1)
    show(seat, staged)
    tap(phone, "Add 10", "Ready")
    place = middle_of(phone, "Ready")
    phone.touchscreen.tap(*place)
    seat.show(staged.deal([10], "5s 9c 6h Td").play().view)
    expect(button(phone, "Stand")).to_be_visible()
    phone.touchscreen.tap(*place)
    assert seat.commands_so_far() == [*offers(10), Ready(1)]

    phone.clock.run_for(A_MOMENT_MS)
    phone.touchscreen.tap(*place)
    assert seat.commands_so_far()[2:] == [Act(staged.view.table.turn.prompt, Action.STAND)]


def test_a_double_tap_on_hit_draws_one_card_however_soon_or_late_the_answer(phone, seat):
    staged = Staged(1).deal([10], "2s 9c 3h Td 4d 2c").play()
    show(seat, staged)
    first, hit = staged.view.table.turn.prompt, middle_of(phone, "Hit")
    phone.touchscreen.tap(*hit)
    expect(button(phone, "Hit")).to_contain_class("sent")
    phone.clock.run_for(A_MOMENT_MS)
    phone.touchscreen.tap(*hit)
    phone.touchscreen.tap(*middle_of(phone, "Stand"))
    assert seat.commands_so_far() == [Act(first, Action.HIT)]

    show(seat, staged.play("hit"))
    tap(phone, "Hit")
    seat.show(staged.play("hit").view)
    expect(phone.locator(".mine .total")).to_have_text("11")
    phone.clock.run_for(300)
    phone.touchscreen.tap(*hit)
    assert len(seat.commands_so_far()) == 2


def test_a_late_tap_does_not_play_the_next_hand(phone, seat):
    staged = Staged(1).deal([10], "8s 9c 8h Td 8d 2c 3c 4c").play("split split")
    show(seat, staged)
    hit = middle_of(phone, "Hit")
    seat.show(staged.play("stand").view)
    expect(phone.locator("#status")).to_contain_text("Your turn, hand 2")
    phone.touchscreen.tap(*hit)

    phone.clock.run_for(A_MOMENT_MS)
    phone.mouse.move(*hit)
    phone.mouse.down()
    seat.show(staged.play("stand").view)
    expect(phone.locator("#status")).to_contain_text("Your turn, hand 3")
    phone.clock.run_for(A_MOMENT_MS)
    expect(button(phone, "Hit")).to_be_enabled()
    phone.mouse.up()
    assert seat.commands_so_far() == []

    phone.touchscreen.tap(*hit)
    assert seat.commands_so_far() == [Act(staged.view.table.turn.prompt, Action.HIT)]


def test_a_double_tap_does_not_shut_the_dialog_that_it_opened(phone, relay):
    stop_time(phone)
    phone.goto(relay.origin)
    menu = middle_of(phone, "Menu")
    phone.mouse.dblclick(*menu)
    expect(phone.get_by_role("dialog")).to_be_visible()
    phone.touchscreen.tap(*menu)
    expect(phone.get_by_role("dialog")).to_be_hidden()


def test_a_stale_refusal_is_not_shown_and_a_reason_is_given_only_when_asked_for(phone, seat):
    show(seat, Staged(1).deal([10], "2s 9c 3h Td").play())
    seat.tell(Refusal("Too late.", is_stale=True))
    expect(button(phone, "Split")).to_be_disabled()
    expect(phone.locator("#notice")).to_be_empty()
    phone.touchscreen.tap(*middle_of(phone, "Split"))
    expect(phone.locator("#notice")).to_contain_text("rank")


def test_a_refused_message_comes_back_to_its_field(phone, seat):
    draft = phone.get_by_role("textbox", name="Message")
    draft.fill("hello")
    draft.press("Enter")
    expect(draft).to_have_value("")
    assert seat.commands_so_far() == [Say("hello")]
    seat.tell(Refusal("Slow down."))
    expect(draft).to_have_value("hello")


def test_a_laptop_has_the_games_keys_and_a_held_key_is_one_press(page, relay):
    page.emulate_media(reduced_motion="reduce")
    stop_time(page)
    seat, staged = StandIn(page, relay, member=1), Staged(1)
    show(seat, staged)
    button(page, "Add 25").click()
    for key in "5", "Backspace", "c", "m", "t", "h", "1", "Escape", "Enter":
        page.keyboard.press(key)
    expect(page.get_by_role("textbox", name="Message")).to_have_value("h1")
    assert seat.commands_so_far() == [*offers(25, 125, 25, 0, 500), Ready(1)]

    seat.commands.clear()
    show(seat, staged.deal([100], "2s 9c 2h Td 3d 3c 2c 2d").play())
    for key, move in ("p", "split"), ("d", "double"), ("h", "hit"), ("s", "stand"):
        page.keyboard.down(key)
        assert seat.commands_so_far() == [Act(staged.view.table.turn.prompt, Action(move))]
        seat.commands.clear()
        show(seat, staged.play(move) if move != "stand" else staged)
        page.keyboard.down(key)
        page.keyboard.up(key)
    assert seat.commands_so_far() == []

    page.keyboard.press("F1")
    expect(page.get_by_role("dialog", name="How to play")).to_be_focused()
    page.keyboard.press("s")
    page.keyboard.press("Escape")
    page.keyboard.press("ArrowRight")
    expect(button(page, "Hit")).to_be_focused()
    assert seat.commands_so_far() == []
