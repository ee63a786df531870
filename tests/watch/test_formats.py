"""Line 33 of the rule book, on the page."""

from playwright.sync_api import expect

from tests.watch.guests import button, own_name, sit_down, tap


def test_a_host_on_a_phone_chooses_the_length_and_the_clocks(guests, phone, relay):
    phone.goto(relay.origin)
    tap(phone, "Open a room")
    own_name(phone)
    guest = guests.phone()
    sit_down(guest, phone.url)
    expect(button(guest, "5 rounds")).to_have_count(0)
    tap(phone, "5 rounds")
    expect(phone.locator("#terms")).to_contain_text("5 rounds")
    tap(phone, "Relaxed")
    expect(guest.locator("#terms")).to_contain_text("40 s to bet")
    expect(button(phone, "5 rounds")).to_have_attribute("aria-pressed", "true")
    tap(phone, "Start")
    expect(guest.locator("#brief-round")).to_have_text("Round 1/5")
