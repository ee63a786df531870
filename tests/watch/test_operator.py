"""What the operator does, and what befalls the relay, as a phone at the table meets it."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from game.relay.accounts import MAX_CONTACT_LENGTH, MAX_REASON_LENGTH, list_accounts
from game.relay.database import open_in_folder
from game.relay.erasure import ask_to_erase
from game.relay.health import NO_MAIL, Health
from game.room.messages import Say
from main import main
from tests.watch.guests import button, lines, own_name, sit_down, tap


def operate(relay, *words):
    assert main([*map(str, words), "--data-dir", str(relay.folder)]) == 0


def say(page, text):
    page.get_by_role("textbox", name="Message").fill(text)
    button(page, "Send").click()
    expect(lines(page).last).to_have_text(text)


def test_a_seat_is_got_back_while_the_health_fails_for_newcomers(phone, relay, monkeypatch):
    relay.seat()
    name = sit_down(phone, relay.link)
    monkeypatch.setattr(Health, "fault", lambda self: NO_MAIL)
    with phone.expect_event("requestfailed"):
        relay.stop()
    relay.start()
    assert phone.request.get(f"{relay.origin}/healthz").status == 503
    expect(phone.locator("#connection")).to_have_text("Live")
    assert own_name(phone) == name


def test_a_forgotten_player_stays_gone_and_so_do_their_words(guests, page, relay):
    relay.seat().send(Say("Good evening"))
    guest = guests.laptop()
    guest.goto(relay.link)
    expect(lines(guest)).to_have_text(["Good evening"])
    name = sit_down(page, relay.link)
    say(page, "Forget me")
    expect(lines(guest)).to_have_text(["Good evening", "Forget me"])

    with closing(open_in_folder(relay.folder)) as database:
        account = next(one.id for one in reversed(list_accounts(database)) if one.name == name)
        ask_to_erase(database, account, keeps_ban=False)
        expect(page.locator("#dock-note")).to_contain_text("erased your account")
        expect(lines(guest)).to_have_text(["Good evening"])
        expect(guest.locator(".guest .name")).to_have_count(1)
        assert len(list_accounts(database)) == 1


def test_the_chat_goes_on_after_a_restore_has_taken_lines_back(page, relay, tmp_path_factory):
    backup = tmp_path_factory.mktemp("backups") / "relay.zip"
    relay.seat()
    sit_down(page, relay.link)
    say(page, "before")
    operate(relay, "backup", backup)
    say(page, "undone")
    relay.stop()
    expect(page.locator("#connection")).to_have_text("Reconnecting…")
    operate(relay, "restore", backup)
    relay.start()
    expect(page.locator("#connection")).to_have_text("Live")
    say(page, "after")
    expect(lines(page)).to_have_text(["before", "after"])


@pytest.mark.parametrize("screen", [(320, 568), (568, 320)])
def test_a_ban_that_names_long_addresses_fits_a_small_phone(guests, relay, screen):
    relay.restart(settings={"contact": "c" * MAX_CONTACT_LENGTH})
    phone = guests.phone(*screen)
    phone.goto(relay.origin)
    tap(phone, "Open a room")
    own_name(phone)
    with closing(open_in_folder(relay.folder)) as database:
        (account,) = list_accounts(database)
    operate(relay, "ban", account.id, "--reason", "r" * MAX_REASON_LENGTH)
    note = phone.locator("#dock-note")
    expect(note).to_contain_text("banned")
    expect(note).to_be_in_viewport(ratio=1)
    assert phone.evaluate("document.documentElement.scrollWidth") == screen[0]
