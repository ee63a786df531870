"""A player is back in their seat after a fault of the line, and misses no results."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from game.room.messages import AddBot, Rematch, Start
from game.room.pace import Speed
from tests.relay.go_between import GoBetween
from tests.watch.guests import button, own_name, sit_down, stop_time, tap, until
from tests.watch.staging import Staged
from tests.watch.stand_in import StandIn


@pytest.fixture
def line(relay):
    with closing(GoBetween(relay.port)) as line:
        line.link = relay.link.replace(relay.origin, str(line.address))
        yield line


def finish_game(relay, host):
    """A bot plays, and everyone else sits out."""
    host.send(AddBot("basil"), Start())
    relay.clock.run_at(2000)
    host.await_event("GameEnded")
    relay.clock.run_at(1)


def test_the_seat_and_the_bet_outlast_a_reload_a_cut_and_a_silent_line(phone, relay, line):
    host = relay.seat()
    sit_down(phone, line.link)
    host.send(Start())
    relay.clock.run_at(0.01)
    amount = phone.locator(".mine .amount")
    tap(phone, "Add 100")
    host.await_event("Offered")
    phone.reload()
    expect(amount).to_have_text("Bet 100")

    line.is_silent = True
    tap(phone, "Add 5")
    expect(phone.locator("#connection")).to_have_text("Reconnecting…")
    expect(button(phone, "Add 5")).to_be_disabled()
    line.is_silent = False
    expect(amount).to_have_text("Bet 100")
    expect(phone.locator("#connection")).to_have_text("Live")

    with phone.expect_websocket():
        line.cut()
    tap(phone, "Add 25")
    assert host.await_event("Offered")["chips"] == {"halves": 250}


@pytest.mark.parametrize(
    ("event", "within_ms"),
    [("", 2000), ("document.dispatchEvent(new Event('visibilitychange'))", 700)],
    ids=["in use", "on unlocking"],
)
def test_a_dead_socket_is_given_up_in_good_time_and_a_live_one_is_not(
    phone, relay, event, within_ms
):
    stop_time(phone)
    stand_in = StandIn(phone, relay, member=1)
    stand_in.show(Staged(2).view)
    for _ in range(8):
        phone.clock.run_for(500)
        stand_in.commands_so_far()
    assert stand_in.joins == 1

    stand_in.show(Staged(2).view)
    stand_in.answers_pings = False
    phone.evaluate(event)
    phone.clock.run_for(within_ms)
    until(phone, lambda: stand_in.joins == 2)


def test_a_player_is_asked_about_a_rematch_and_kept_on_the_results(guests, phone, relay):
    relay.restart(speed=Speed.INSTANT)
    founder = relay.seat()
    host, slow = phone, guests.phone()
    sit_down(host, relay.link)
    name = sit_down(slow, relay.link)
    finish_game(relay, founder)
    expect(slow.locator("#results")).to_be_visible()
    founder.line.close()
    expect(host.locator("#also-ran .tag.away")).to_be_visible()
    tap(host, "Rematch")
    expect(host.locator(".guest", has_text=name)).to_contain_text("Has not answered")
    expect(slow.locator("#dock-note")).to_contain_text("Play again?")
    slow.reload()
    expect(slow.locator("#results-title")).to_have_text("Basil (AI) wins")

    tap(host, "Start")
    expect(host.get_by_role("alertdialog")).to_contain_text(f"{name} has not answered")
    tap(host, "Go ahead")
    expect(slow.locator("#dock-note")).to_contain_text("Your seat is kept")
    expect(slow.locator("#results")).to_be_visible()
    tap(slow, "Rematch")
    expect(button(slow, "Sit out")).to_be_enabled()
    slow.reload()
    expect(button(slow, "Sit out")).to_be_enabled()


@pytest.mark.parametrize("has_restarted", [False, True])
def test_a_player_who_was_away_for_the_end_and_the_rematch_sees_the_results(
    phone, relay, has_restarted
):
    relay.restart(speed=Speed.INSTANT)
    host = relay.seat()
    sit_down(phone, relay.link)
    host.send(AddBot("basil"), Start())
    expect(phone.locator(".mine")).to_be_visible()
    phone.goto(f"{relay.origin}/robots.txt")
    finish_game(relay, host)
    host.send(Rematch(1), *[Start()] * has_restarted)
    host.await_event("GameStarted" if has_restarted else "Reopened")

    phone.goto(relay.link)
    expect(phone.locator("#results-title")).to_have_text("Basil (AI) wins")
    expect(phone.locator("#also-ran .you").first).to_contain_text("Unranked")
    record = phone.get_by_role("link", name="Save the record").get_attribute("href")
    assert phone.request.get(record).json()["format"] == 1
    expect(phone.locator("#dock-note")).to_contain_text("closed" if has_restarted else "a seat")
    tap(phone, "Go to the table")
    if has_restarted:
        expect(phone.locator(".seat")).to_have_count(2)
    else:
        own_name(phone)
