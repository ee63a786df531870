"""Chromium paints chosen positions."""

import pytest
from playwright.sync_api import expect

from game.room.members import Line, LineKind
from tests.watch.guests import stop_time
from tests.watch.staging import Staged, waiting_room
from tests.watch.stand_in import StandIn

# What the page says each time that it changes, and whether a card is moving just then.
RECORD_CHANGES = """() => {
  window.changes = [];
  new MutationObserver(() => changes.push({
    isMoving: document.getAnimations().some((motion) => motion.effect.getKeyframes()[0].scale
      && motion.playState === "running"),
    words: [...document.querySelectorAll(".badges, .score, .said, .status, #announcer")]
      .map((element) => element.textContent).join(" "),
  })).observe(document.body, { subtree: true, childList: true });
}"""


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_nothing_tells_of_a_card_before_it_lands(page, relay, motion):
    page.emulate_media(reduced_motion=motion)
    show = StandIn(page, relay, member=1).show
    staged = Staged(1).deal([50], "Ts 9c 6h Td 8s").play()
    show(staged.view)
    expect(page.locator(".seat .total")).to_have_text("16")
    page.evaluate(RECORD_CHANGES)

    staged.act("hit").view.lines.append(Line(9, LineKind.BANTER, 2, "Odette", "odette", "Ouch"))
    show(staged.view)
    expect(page.locator(".seat .total")).to_have_text("Bust 24")
    in_flight = [change["words"] for change in page.evaluate("changes") if change["isMoving"]]
    assert bool(in_flight) == (motion != "reduce")
    assert not any(secret in words for words in in_flight for secret in ("24", "950", "Ouch"))

    page.evaluate("changes.length = 0")
    show(staged.step().view)
    expect(page.locator("#dealer .total")).to_have_text("19")
    in_flight = [change["words"] for change in page.evaluate("changes") if change["isMoving"]]
    assert bool(in_flight) == (motion != "reduce")
    assert not any("19" in words for words in in_flight)


def test_a_repaint_while_newer_cards_are_laid_leaves_the_table_alone(page, relay):
    stop_time(page)
    show = StandIn(page, relay, member=1).show
    staged = Staged(1).deal([50], "Ts 9c Kh Td").play("stand")
    show(staged.view)
    expect(page.locator(".seat .card")).to_have_count(2)
    show(staged.sit_out_to_the_end().view)
    expect(page.locator("#table")).to_have_attribute("data-phase", "over")
    page.clock.run_for(800)  # the controls wake, and repaint, during the last look
    expect(page.locator("#table")).to_have_attribute("data-phase", "over")


def test_cards_follow_their_hands_through_splits(page, show):
    staged = Staged(1).deal([50], "8s 9c 8s Td 8s 3h 2c Kd").play()
    for move in "split", "split":
        show(staged.view)
        show(staged.act(move).view)
        staged.play()
    show(staged.view)
    expect(page.locator(".seat .total")).to_have_text(["10", "18", "11"])
    names = page.locator(".seat .card").evaluate_all("cards => cards.map((c) => c.dataset.card)")
    assert names == ["8s", "2c", "8s", "Kd", "8s", "3h"]


def test_scripted_lines_are_labelled_and_can_be_hidden_by_kind(page, show):
    show(waiting_room())
    speakers = page.locator(".line:visible .who")
    expect(speakers).to_have_text(["OdetteSCRIPTED AI", "DealerSCRIPTED", "Amber Heron"])
    expect(page.get_by_role("button", name="Report")).to_have_count(1)
    page.get_by_label("Hide AI banter").check()
    expect(speakers).to_have_text(["DealerSCRIPTED", "Amber Heron"])
    page.get_by_label("Hide commentary").check()
    page.get_by_label("Hide AI banter").uncheck()
    expect(speakers).to_have_text(["OdetteSCRIPTED AI", "Amber Heron"])


def test_the_clock_runs_down_and_a_silent_line_is_lost_within_fifteen_seconds(page, relay):
    stop_time(page)
    stand_in = StandIn(page, relay)
    stand_in.answers_pings = False
    stand_in.show(Staged(1).view, clock=20)
    expect(page.get_by_role("timer")).to_have_text("20 s")
    page.clock.run_for(6_500)
    expect(page.get_by_role("timer")).to_have_text("14 s")
    stand_in.is_down = True
    page.clock.run_for(8_000)
    expect(page.locator("#connection")).to_have_text("Reconnecting…")
    expect(page.get_by_role("timer")).to_be_hidden()


def test_behind_a_tls_proxy_the_page_keeps_its_scheme_and_path(guests, page, relay):
    proxy = f"https://127.0.0.1:{relay.port}/cards"

    def forward(route):
        route.fulfill(response=route.fetch(url=route.request.url.replace(proxy, relay.origin)))

    link = relay.link.replace(relay.origin, proxy)
    page.route(f"{proxy}/**", forward)
    stand_in = StandIn(page, relay, member=1, link=link)
    assert stand_in.address == link.replace("https", "wss") + "/play"
    expect(page.get_by_label("Invitation link")).to_have_value(link)
    page.wait_for_function("() => document.getElementById('qr-code').naturalWidth")
    assert [address for address in guests.addresses if not address.startswith(proxy)] == []
    page.unroute_all(behavior="wait")


def test_a_newer_picture_asks_for_a_reload(page, show):
    show('{"type": "Picture", "version": 2}')
    expect(page.locator("#message")).to_contain_text("Load the page again")
