"""Line 33 of the rule book, on the page."""

from playwright.sync_api import expect

from tests.watch.guests import button, own_name, sit_down, tap


def test_the_host_chooses_the_format_and_everyone_sees_it(guests, relay):
    host = guests.phone(320, 568)
    host.goto(relay.origin)
    tap(host, "Open a room")
    own_name(host)
    guest = guests.phone()
    sit_down(guest, host.url)
    expect(button(host, "20 rounds")).to_have_attribute("aria-pressed", "true")
    expect(button(guest, "5 rounds")).to_have_count(0)
    tap(host, "5 rounds", "Relaxed")
    for terms in (guest.locator("#terms"), host.locator("#format-detail")):
        expect(terms).to_contain_text("5 rounds of blackjack")
        expect(terms).to_contain_text("40 s to bet and 30 s to decide")
    expect(host.locator("#format-panel [aria-pressed=true]")).to_have_text(["5 rounds", "Relaxed"])
    for option in host.locator("#format-panel button").all():
        assert option.evaluate("(one) => one.scrollWidth <= one.clientWidth")
        assert option.bounding_box()["height"] >= 44
    tap(host, "Start")
    expect(guest.locator("#brief-round")).to_have_text("Round 1/5")
