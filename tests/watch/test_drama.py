"""What the page makes of a deciding card, a payout and the podium."""

import pytest
from playwright.sync_api import expect

from tests.watch.guests import stop_time
from tests.watch.sight import PHONES, at_sizes, out_of_sight
from tests.watch.staging import Staged, my_turn
from tests.watch.stand_in import StandIn

# Everything that is put in the air: its class, its text, and how far down the page it moves.
RECORD_AIR = """() => {
  window.flown = [];
  const animate = Element.prototype.animate;
  const height = ({ transform }) => new DOMMatrix(transform).m42;
  Element.prototype.animate = function (frames, timing) {
    if (this.parentElement?.id === "air") {
      const fall = this.matches(".chip") ? height(frames.at(-1)) - height(frames[0]) : 0;
      flown.push([this.classList[0], this.textContent, Math.sign(fall)]);
    }
    return animate.call(this, frames, timing);
  };
}"""
WIN, LOSS, PUSH = "Ts 9c Kh Td", "Ts 9c 8h Td", "Ts 9c 9h Td"
TO_ME, TO_THE_DEALER = ["chip", "", 1], ["chip", "", -1]


@pytest.mark.parametrize(
    ("bet", "cards", "motion", "flown"),
    [
        (35, WIN, "no-preference", [TO_ME] * 2),
        (35, LOSS, "no-preference", [TO_THE_DEALER] * 2),
        (35, PUSH, "no-preference", []),
        (500, WIN, "no-preference", [["winnings", "+500", 0]] + [TO_ME] * 36),
        (500, WIN, "reduce", [["winnings", "+500", 0]]),
    ],
    ids=["win", "loss", "push", "big win", "big win with reduced motion"],
)
def test_chips_change_hands_once_and_a_big_win_pours(phone, relay, bet, cards, motion, flown):
    stop_time(phone)
    phone.emulate_media(reduced_motion=motion)
    show = StandIn(phone, relay, member=1).show
    staged = Staged(1).deal([bet], cards).play()
    show(staged.view)
    expect(phone.locator("#status")).to_have_text("Your turn")
    phone.evaluate(RECORD_AIR)
    show(staged.play("stand").view)
    expect(phone.locator("#status")).to_have_text("Round over")
    show(staged.open_betting().view)
    expect(phone.locator("#status")).to_have_text("Place your bet")
    assert phone.evaluate("flown") == flown


def test_a_deciding_card_is_not_told_until_its_suspense_is_over(page, relay):
    stop_time(page)
    page.emulate_media(reduced_motion="reduce")
    stand_in = StandIn(page, relay, member=1)
    staged = Staged(1).deal([50], "5s 9c 6h Td Kc").play()
    stand_in.show(staged.view)
    expect(page.locator(".mine .total")).to_have_text("11")
    stand_in.show(staged.act("double").view, suspense=0.55)
    stand_in.commands_so_far()
    page.clock.run_for(500)
    expect(page.locator(".mine .card")).to_have_count(2)
    page.clock.run_for(600)
    expect(page.locator(".mine .total")).to_have_text("21")


def test_my_pair_is_called_one_and_fits(phone, relay):
    StandIn(phone, relay, member=1).show(my_turn().view)
    total = phone.locator(".mine .total")
    expect(total).to_have_text("Pair of 7s · 14")
    for size in at_sizes(phone, PHONES):
        assert out_of_sight(total) == [], size


@pytest.mark.parametrize("is_hurried", [False, True])
def test_the_podium_is_revealed_from_third_to_first(phone, relay, is_hurried):
    stop_time(phone)
    phone.emulate_media(reduced_motion="reduce")
    show = StandIn(phone, relay).show  # a player's page would miss its pongs as the clock jumps
    staged = Staged(3).deal([30, 20, 10], "Ts Th Td 9c Ks Kh Kd Tc").play("stand stand stand")
    show(staged.view)
    expect(phone.locator("#status")).to_have_text("Round over")
    show(staged.sit_out_to_the_end().view)
    expect(phone.locator("#table")).to_have_attribute("data-phase", "over")
    phone.clock.run_for(2000)
    parts = [phone.locator(f'.step[data-rank="{rank}"]') for rank in (3, 2, 1)]
    parts.append(phone.locator("#results-title"))

    def check(shown):
        for number, part in enumerate(parts):
            expect(part).to_have_css("opacity", "1" if number < shown else "0")

    check(0)
    if is_hurried:
        phone.locator("#podium").tap()
    else:
        for shown, wait in enumerate((500, 700), 1):
            phone.clock.run_for(wait)
            check(shown)
        phone.clock.run_for(1100)
    check(len(parts))
    expect(phone.locator(".confetti")).to_have_count(0)
