"""Chromium watches real rooms on a real relay."""

import re

import pytest
from playwright.sync_api import expect

from game.room.messages import AddBot, Offer, Rematch, Say, Start
from rules.chips import Chips
from tests.watch.guests import button, lines


def test_a_game_from_the_waiting_room_to_the_rematch(page, relay):
    host, leaver = relay.seat(), relay.seat("halo")
    page.goto(relay.link)
    host.send(AddBot("basil"))
    expect(page.locator(".guest .name")).to_have_text([host.name, leaver.name, "Basil"])
    expect(page.locator("#dock-note")).to_have_text("3 seats are free.")

    host.send(Start(), Offer(1, Chips.of(135)))
    leaver.line.close()
    expect(page.locator(".seat", has_text=host.name).locator(".amount")).to_have_text("Bet 135")
    expect(page.locator(".seat", has_text=leaver.name)).to_contain_text("Away")
    expect(page.locator(".standing", has_text="Basil").locator(".tag")).to_have_text("AI")
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"\d+ s"))
    expect(page.locator("#shoe-count")).to_have_text("Shoe 312")

    relay.clock.run_at(300)
    expect(page.locator("#results")).to_be_visible()
    relay.clock.run_at(1)
    expect(page.locator("#results-title")).to_have_text(re.compile("wins|shared title"))
    expect(page.locator("#also-ran li", has_text=leaver.name)).to_contain_text("Unranked")

    host.send(Rematch(1))
    expect(page.locator("#waiting-title")).to_have_text("Waiting for the rematch")
    expect(page.locator(".guest .name")).to_have_text([host.name, "Basil"])
    expect(page.locator(".guest .titles").first).to_have_text("1 title")


def test_the_page_comes_back_after_a_restart_and_waits_out_a_limit(page, relay):
    relay.seat().send(Say("before"))
    page.goto(relay.link)
    expect(lines(page)).to_have_text(["before"])
    relay.stop()
    expect(page.locator("#connection")).to_have_text("Reconnecting…")
    page.get_by_role("button", name="Report").click()
    expect(page.locator("#chat-notice")).to_contain_text("no connection")
    relay.start()
    expect(page.locator("#connection")).to_have_text("Live")
    assert page.locator("#chat-notice").text_content() == ""

    relay.restart(max_spectators=0)
    page.reload()
    expect(page.locator("#message")).to_contain_text("as many spectators as it can take")
    button(page, "Take a seat").click()
    expect(page.locator("#connection")).to_have_text("Live")
    relay.seat("halo").send(Say("after"))
    expect(lines(page)).to_have_text(["before", "after"])


@pytest.mark.parametrize("characters_lost", [0, 3])
def test_an_unknown_room_or_a_cut_link_explains_itself(page, relay, characters_lost):
    assert page.goto(relay.link[: len(relay.link) - characters_lost]).status == 404
    expect(page.locator("#message")).to_contain_text("There is no such room")
    expect(page.locator("#connection")).to_be_empty()


def test_a_room_that_expires_says_so(page, relay):
    relay.seat()
    page.goto(relay.link)
    expect(page.locator("#connection")).to_have_text("Live")
    relay.clock.run_at(1_000_000)
    expect(page.locator("#message")).to_contain_text("This room has expired")


@pytest.mark.parametrize("is_secure", [True, False])
def test_copy_puts_the_link_on_the_clipboard(page, relay, is_secure):
    if not is_secure:
        # Loopback counts as secure, so take away what a page on plain http lacks.
        page.add_init_script("delete Navigator.prototype.clipboard")
    relay.seat().send(Start())
    page.goto(f"{relay.link}?from={is_secure}")
    expect(page.locator("#table")).to_be_visible()
    button(page, "Menu").click()
    button(page, "Invite").click()
    dialog = page.get_by_role("dialog")
    page.evaluate("getSelection().selectAllChildren(document.querySelector('#invitation h3'))")
    page.keyboard.press("ControlOrMeta+C")
    dialog.get_by_role("button", name="Copy").click()
    expect(dialog).to_contain_text("Link copied.")
    page.keyboard.press("Escape")
    page.evaluate("document.body.appendChild(document.createElement('textarea')).focus()")
    page.keyboard.press("ControlOrMeta+V")
    expect(page.locator("textarea")).to_have_value(relay.link)


def test_the_invitation_is_the_public_address_when_the_pages_own_is_loopback(page, relay):
    relay.restart(settings={"public_url": "https://cards.example/play"})
    relay.seat()
    page.add_init_script("navigator.share = async (what) => { window.shared = what.url; }")
    page.goto(relay.link)
    link = relay.link.replace(relay.origin, "https://cards.example/play")
    expect(page.get_by_label("Invitation link")).to_have_value(link)
    button(page, "Share").click()
    assert page.evaluate("shared") == link
    with page.expect_response("**/code.svg?at=https%3A%2F%2Fcards.example%2Fplay%2F") as code:
        button(page, "Invite").click()
    assert code.value.ok
