"""The page by ear, by feel, in high contrast, and as axe sees it."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.relay.post_office import PostOffice
from tests.watch.guests import button, tap
from tests.watch.staging import Staged, four_hands, second_round
from tests.watch.stand_in import StandIn

RECORD_ALERTS = """
window.buzzes = 0;
window.takes = 0;
navigator.vibrate = () => ++window.buzzes;
AudioBufferSourceNode.prototype.start = () => ++window.takes;
"""
SERIOUS_FAULTS = """async () => {
  const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target}`));
}"""


def assert_accessible(page, landmark):
    expect(page.locator(landmark).first).to_be_visible()
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    assert page.evaluate(SERIOUS_FAULTS) == [], landmark


@pytest.mark.parametrize(("device", "contrast"), [("phone", "no-preference"), ("laptop", "more")])
def test_axe_finds_nothing_serious_on_any_screen(guests, relay, device, contrast):
    page = getattr(guests, device)(contrast=contrast, reduced_motion="reduce")

    def check(landmark):
        assert_accessible(page, landmark)

    def check_dialog(name):
        button(page, name).first.click()
        check(".dialog:visible")
        page.keyboard.press("Escape")

    page.goto(relay.link)
    check("#ways-out")
    with PostOffice() as post:
        relay.restart(settings=post.settings())
        page.goto(relay.origin)
        check("#front")
        button(page, "Open a room").click()
        check("#address-step")
        page.get_by_label("Email address").fill("ada@example.org")
        page.keyboard.press("Enter")
        check("#code-step")
    relay.restart()

    stand_in = StandIn(page, relay, member=1)
    theme = {"more": "contrast", "no-preference": "emerald"}[contrast]
    expect(page.locator("html")).to_have_attribute("data-theme", theme)
    check("#host-panel")
    for name in "Menu", "Rules", "Invite", "Remove Quiet Fox":
        check_dialog(name)
    stand_in.show(second_round().view, clock=20)
    check("#betting button:not([aria-disabled])")
    stand_in.show(four_hands().view, clock=15)
    check("#actions button:not([aria-disabled])")
    if device == "phone":
        for tab, landmark in ("Hands", "#seats"), ("Scores", "#standings"), ("Chat", "#composer"):
            tap(page, tab)
            check(landmark)
    stand_in.show(second_round().sit_out_to_the_end().view)
    check("#podium")


def test_my_turn_changes_the_title_buzzes_speaks_and_sounds_once_sound_is_on(guests, phone, relay):
    phone.add_init_script(RECORD_ALERTS)
    stand_in, staged = StandIn(phone, relay, member=3), Staged(3)
    stand_in.show(staged.deal([10, 0, 10], "Ts 8s 9c 9h 8h Td 3c 2c").play().view)
    expect(phone.locator(".mine .total")).to_have_text("16")
    assert (phone.title(), phone.evaluate("buzzes")) == ("Soft Seventeen", 0)

    tap(phone, "Menu")
    stand_in.show(staged.play("stand").view, clock=15)
    expect(phone).to_have_title("▶ Your turn · Soft Seventeen")
    expect(phone.get_by_role("dialog")).to_be_hidden()
    spoken = "Eight of spades and eight of hearts: 16. The dealer shows the nine of clubs."
    expect(phone.get_by_role("log", name="What is happening")).to_contain_text(spoken)
    stand_in.show(staged.view, clock=14)
    assert phone.evaluate("[buzzes, takes]") == [1, 0]
    assert not any("sound-" in address for address in guests.addresses)

    tap(phone, "Menu")
    with phone.expect_response("**/sound-your_turn.wav"):
        phone.get_by_role("dialog").get_by_label("Sound").check()
    phone.wait_for_function("() => takes === 1")
    stand_in.show(staged.play("split").view, clock=15)
    phone.wait_for_function("() => takes === 2 && buzzes === 2")
    stand_in.show(staged.play("stand stand").view)
    expect(phone).to_have_title("Soft Seventeen")


def test_high_contrast_is_kept_and_a_dialog_holds_the_focus_and_gives_it_back(page, relay):
    page.goto(relay.origin)
    button(page, "Menu").press("Enter")
    for key in "Tab", "Tab", "Tab", "Space":
        page.keyboard.press(key)
    expect(page.locator("body")).to_have_css("background-color", "rgb(0, 0, 0)")
    for _ in range(3):
        page.keyboard.press("Tab")
    expect(button(page, "Close")).to_be_focused()
    page.keyboard.press("Escape")
    expect(button(page, "Menu")).to_be_focused()
    page.reload()
    expect(page.locator(".card.hearts")).to_have_css("color", "rgb(176, 0, 22)")
