"""Chromium watches real rooms on a real relay."""

import re

import pytest
from playwright.sync_api import expect

from game.room.messages import AddBot, Offer, Rematch, Say, Start
from rules.chips import Chips

HOSTILE = {
    "<img src=x onerror=alert(1)>": "<img src=x onerror=alert(1)>",
    "<script>document.body.remove()</script>": "<script>document.body.remove()</script>",
    "pygame-gui.OK &amp; Scunthorpe": "pygame-gui.OK &amp; Scunthorpe",
    "nul\0 zero\u200bwidth \u202ereversed": "nul zerowidth reversed",
    "W" * 280: "W" * 280,
    "שלום!": "שלום!",
    "Z" + "\u0301" * 270: "Z" + "\u0301" * 270,
}


def lines(page):
    return page.locator(".line:visible .said")


def test_hostile_chat_stays_text_and_inside_a_phone(page, relay):
    players = relay.seat(), relay.seat("halo")
    page.set_viewport_size({"width": 360, "height": 740})
    page.goto(relay.link)
    players[0].send(Say("W" * 2000))
    players[0].hear("Refusal")
    for number, typed in enumerate(HOSTILE):
        players[number % 2].send(Say(typed))
        expect(lines(page)).to_have_count(number + 1)
    assert lines(page).all_text_contents() == list(HOSTILE.values())
    expect(page.locator(".said *")).to_have_count(0)
    for line in lines(page).all():
        expect(line).to_have_css("unicode-bidi", "isolate")
        assert line.evaluate("line => line.scrollWidth <= line.clientWidth")
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_mute_and_report_work_by_keyboard_and_for_this_viewer_only(page, relay):
    rude, polite = relay.seat(), relay.seat("halo")
    other = page.context.new_page()
    for viewer in other, page:
        viewer.goto(relay.link)
    rude.send(Say("rude"))
    expect(lines(page)).to_have_text(["rude"])
    polite.send(Say("polite"))

    page.get_by_role("button", name=f"Report this message from {rude.name}").press("Enter")
    expect(page.get_by_role("button", name="Reported")).to_be_disabled()
    (report,) = relay.reports()
    assert [quote.text for quote in report.context if quote.is_reported] == ["rude"]

    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Space")
    unmute = page.get_by_role("button", name=f"Unmute {rude.name}")
    expect(unmute).to_be_focused()
    rude.send(Say("ruder"))
    expect(lines(other)).to_have_text(["rude", "polite", "ruder"])
    page.reload()
    expect(lines(page)).to_have_text(["polite"])
    unmute.press("Enter")
    expect(lines(page)).to_have_text(["rude", "polite", "ruder"])


def test_a_refused_report_says_why_and_can_be_tried_again(page, relay):
    relay.stop()
    relay.start(max_reports_per_address=1)
    relay.seat().send(Say("one"), Say("two"))
    page.goto(relay.link)
    report = page.get_by_role("button", name="Report this message")
    for left in 2, 1:
        expect(report).to_have_count(left)
        report.first.click()
    expect(page.locator("#chat-notice")).to_contain_text("too many reports")
    expect(report).to_be_enabled()


def test_a_game_from_the_waiting_room_to_the_rematch(page, relay):
    host, leaver = relay.seat(), relay.seat("halo")
    page.goto(relay.link)
    host.send(AddBot("basil"))
    expect(page.locator(".guest .name")).to_have_text([host.name, leaver.name, "Basil"])
    expect(page.locator("#waiting .seating")).to_have_text("3 seats are free.")

    host.send(Start(), Offer(1, Chips.of(135)))
    leaver.line.close()
    expect(page.locator(".seat", has_text=host.name).locator(".amount")).to_have_text("Bet 135")
    expect(page.locator(".seat", has_text=leaver.name)).to_contain_text("Away")
    expect(page.locator(".standing", has_text="Basil").locator(".tag")).to_have_text("AI")
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"\d+ s"))
    expect(page.locator("#shoe-count")).to_have_text("Shoe 312")

    relay.clock.run_at(300)
    expect(page.locator("#standings-label")).to_have_text("Final standings")
    relay.clock.run_at(1)
    expect(page.locator("#status")).to_have_text(re.compile("wins|share the title"))
    expect(page.locator(".standing", has_text=leaver.name)).to_contain_text("Unranked")

    host.send(Rematch(1))
    expect(page.locator("#status")).to_have_text("Waiting for the rematch")
    expect(page.locator(".guest .name")).to_have_text([host.name, "Basil"])


def test_the_page_comes_back_after_a_restart_and_waits_out_a_limit(page, relay):
    relay.seat().send(Say("before"))
    page.goto(relay.link)
    expect(lines(page)).to_have_text(["before"])
    relay.stop()
    expect(page.locator("#connection")).to_have_text("Reconnecting…")
    page.get_by_role("button", name="Report").click()
    expect(page.locator("#chat-notice")).to_contain_text("no connection")

    relay.start(max_spectators=0)
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("as many spectators as it can take")
    relay.stop()
    relay.start()
    expect(page.locator("#connection")).to_have_text("Live")
    relay.seat("halo").send(Say("after"))
    expect(lines(page)).to_have_text(["before", "after"])


@pytest.mark.parametrize("characters_lost", [0, 3])
def test_an_unknown_room_or_a_cut_link_explains_itself(page, relay, characters_lost):
    assert page.goto(relay.link[: len(relay.link) - characters_lost]).status == 404
    expect(page.get_by_role("alert")).to_contain_text("There is no such room")
    expect(page.locator("#connection")).to_be_empty()


def test_a_room_that_expires_says_so(page, relay):
    relay.seat()
    page.goto(relay.link)
    expect(page.locator("#connection")).to_have_text("Live")
    relay.clock.run_at(1_000_000)
    expect(page.get_by_role("alert")).to_contain_text("This room has expired")


@pytest.mark.parametrize("is_secure", [True, False])
def test_copy_puts_the_link_on_the_clipboard(page, relay, is_secure):
    if not is_secure:
        # Loopback counts as secure, so take away what a page on plain http lacks.
        page.add_init_script("delete Navigator.prototype.clipboard")
    relay.seat().send(Start())
    page.goto(f"{relay.link}?from={is_secure}")
    page.get_by_role("button", name="Take a seat").click()
    dialog = page.get_by_role("dialog")
    expect(dialog).to_contain_text("seats are closed")
    page.evaluate("getSelection().selectAllChildren(document.querySelector('dialog h2'))")
    page.keyboard.press("ControlOrMeta+C")
    dialog.get_by_role("button", name="Copy").click()
    expect(dialog).to_contain_text("Link copied.")
    page.keyboard.press("Escape")
    page.evaluate("document.body.appendChild(document.createElement('textarea')).focus()")
    page.keyboard.press("ControlOrMeta+V")
    expect(page.locator("textarea")).to_have_value(relay.link)
