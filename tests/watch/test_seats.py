"""Getting a seat in the browser, the waiting room, and losing the seat."""

import re

import pytest
from playwright.sync_api import expect

from game.room.messages import AddBot, Offer, Ready, Start
from rules.chips import Chips
from tests.relay.post_office import PostOffice
from tests.watch.guests import button, own_name, sit_down, tap

MOST_REQUESTS, MOST_BYTES = 8, 400_000


@pytest.fixture
def post(relay):
    with PostOffice() as post:
        yield post


def ask_for_code(page, address):
    page.get_by_label("Email address").fill(address)
    tap(page, "Send a code")
    expect(page.locator("#sent-to")).to_have_text(address)


def give_code(page, code):
    page.get_by_role("textbox", name="Code").fill(code)
    tap(page, "Sign in")


def test_a_guest_plays_beside_the_game_in_few_requests_and_keeps_the_token_close(
    guests, phone, relay
):
    host, finished = relay.seat(), []
    phone.on("requestfinished", lambda request: finished.append(request))
    name = sit_down(phone, relay.link)
    host.send(AddBot("basil"), Start(), Offer(1, Chips.of(50)), Ready(1))
    tap(phone, "Add 25", "Add 10", "Ready")
    assert {"halves": 70} in host.await_event("BetsPlaced")["bets"]
    expect(phone.locator(".other", has_text=host.name).locator(".amount")).to_have_text("Bet 50")
    expect(phone.locator(".mine .card")).to_have_count(2)
    expect(phone.locator(".mine .name")).to_have_text(name)

    fetched = [request.url for request in finished]
    assert len(set(fetched)) == len(fetched) <= MOST_REQUESTS
    assert sum(len(request.response().body()) for request in finished) <= MOST_BYTES
    token = phone.evaluate("Object.entries(localStorage).find(([key]) => key.includes('token'))[1]")
    assert re.fullmatch(r'"[\w-]{16,}"', token)
    assert not any(token.strip('"') in text for text in [*guests.addresses, phone.content()])


def test_the_host_runs_the_waiting_room_and_a_guest_chooses_a_name_and_a_face(guests, phone, relay):
    phone.goto(relay.origin)
    tap(phone, "Open a room")
    own_name(phone)
    guest = guests.phone()
    first_name = sit_down(guest, phone.url)
    expect(button(guest, "Start")).to_have_count(0)
    expect(button(guest, "Newsboy")).to_be_disabled()
    tap(guest, "Draw another name", "Topper")
    expect(guest.locator("#own-name")).not_to_have_text(first_name)
    name = own_name(guest)
    seen = phone.locator(".guest", has_text=name)
    expect(seen.locator(".portrait")).to_have_attribute("data-art", "portraits-topper")

    button(phone, "Basil").dblclick()
    tap(phone, "Vera", "Expert", "Remove Basil")
    expect(guest.locator(".guest .name")).to_have_text([own_name(phone), name, "Vera"])
    expect(guest.locator("#waiting-detail")).to_contain_text("expert")

    tap(phone, f"Remove {name}")
    expect(phone.get_by_role("alertdialog")).to_contain_text("cannot take a seat")
    tap(phone, "Go ahead")
    expect(guest.locator("#dock-note")).to_contain_text("removed you")
    expect(guest.locator(".guest .name")).to_have_count(2)

    guest.goto(relay.origin)
    expect(guest.get_by_role("link", name="Back to your room")).to_be_hidden()
    tap(guest, "Open a room")
    assert own_name(guest) == name
    expect(button(guest, "Topper")).to_have_attribute("aria-pressed", "true")

    link = phone.url
    phone.goto(relay.origin)
    phone.get_by_role("link", name="Back to your room").tap()
    expect(button(phone, "Start")).to_be_enabled()
    assert phone.url == link


def test_the_front_page_says_why_no_room_opens(phone, relay):
    relay.restart(max_rooms=1)
    relay.seat()
    phone.goto(relay.origin)
    tap(phone, "Open a room")
    expect(phone.locator("#front-fault")).to_contain_text("no space for another room")
    expect(button(phone, "Open a room")).to_be_enabled()
    assert phone.url == f"{relay.origin}/"

    relay.restart(settings={"has_operator": False})
    phone.reload()
    expect(phone.locator("#front")).to_contain_text("Ask the host for the link")
    expect(button(phone, "Open a room")).to_be_hidden()


def test_two_tabs_do_not_fight_for_a_seat_and_one_given_up_is_not_taken_again(phone, relay):
    relay.seat()
    name = sit_down(phone, relay.link)
    second = phone.context.new_page()
    second.goto(relay.link)
    assert own_name(second) == name
    expect(phone.locator("#dock-note")).to_contain_text("another window")
    expect(second.locator("#watching")).to_have_text("1 watching")
    phone.bring_to_front()
    tap(phone, "Play here")
    expect(button(second, "Play here")).to_be_visible()

    tap(phone, "Give up seat", "Go ahead")
    expect(phone.locator("#dock-note")).to_contain_text("given up")
    phone.reload()
    expect(phone.locator("#dock-note")).to_have_text("5 seats are free.")


def test_a_seat_needs_no_storage_and_an_unknown_token_is_replaced(guests, phone, relay):
    host = relay.seat()
    phone.add_init_script("Object.defineProperty(window, 'localStorage', { get: () => null.x })")
    name = sit_down(phone, relay.link)
    relay.restart()
    expect(phone.locator(".guest.away .name")).to_have_text(host.name)
    expect(phone.locator("#own-name")).to_have_text(name)

    other = guests.phone()
    sit_down(other, relay.link)
    other.evaluate("""() => {
      const key = Object.keys(localStorage).find((key) => key.includes("token"));
      localStorage[key] = JSON.stringify("x".repeat(43));
    }""")
    other.reload()
    own_name(other)
    expect(other.locator(".guest .name")).to_have_count(4)


def test_a_late_guest_is_told_so_and_goes_on_watching(phone, relay):
    relay.seat().send(Start())
    phone.goto(relay.link)
    expect(phone.locator("#table")).to_be_visible()
    tap(phone, "Take a seat")
    expect(phone.locator("#notice")).to_contain_text("already started")
    expect(phone.locator("#connection")).to_have_text("Live")


def test_email_sign_in_shows_the_address_and_forgives_mistakes(guests, phone, relay, post):
    relay.restart(settings=post.settings())
    phone.goto(relay.origin)
    tap(phone, "Open a room")
    phone.get_by_label("Email address").fill("not an address")
    tap(phone, "Send a code")
    expect(phone.locator("#email-fault")).to_contain_text("address")
    ask_for_code(phone, "ada@exampel.org")
    tap(phone, "Change address")
    expect(phone.get_by_label("Email address")).to_have_value("ada@exampel.org")
    ask_for_code(phone, "ada@example.org")
    give_code(phone, "0000 000")
    expect(phone.locator("#email-fault")).to_contain_text("not the code")
    give_code(phone, post.code())
    name = own_name(phone)
    tap(phone, "Start")

    tablet = guests.phone()
    tablet.goto(phone.url)
    expect(tablet.locator("#table")).to_be_visible()
    tap(tablet, "Take a seat")
    expect(tablet.get_by_role("dialog", name="Already under way")).to_be_visible()
    expect(tablet.get_by_label("Email address")).to_be_hidden()
    tap(tablet, "I have a seat")
    ask_for_code(tablet, "ada@example.org")
    tablet.reload()  # as a phone may, while the email is being read
    expect(tablet.locator("#sent-to")).to_have_text("ada@example.org")
    give_code(tablet, post.code())
    expect(tablet.locator(".mine .name")).to_have_text(name)
    assert "ada@" not in tablet.evaluate("JSON.stringify(localStorage)")
    assert "ada@" not in phone.locator("#app").text_content()
