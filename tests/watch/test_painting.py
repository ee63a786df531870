"""Chromium paints chosen positions."""

import pytest
from playwright.sync_api import expect

from game.relay.watch.picture import picture_frame
from game.room.members import Line, LineKind
from tests.watch.staging import Staged, crowded, longest_hand, waiting_room

SIZES = [(360, 740), (844, 390), (768, 1024), (1100, 600), (1280, 720), (1920, 1080)]

# Whether each rank is uncovered at its middle and near its corners, and large enough to read.
UNREADABLE_CARDS = """async () => {
  await document.fonts.ready;
  return [...document.querySelectorAll('.card:not([data-card=""])')].filter((card) => {
    card.scrollIntoView({ block: "center" });
    const rank = [...card.querySelectorAll("text")].find((text) => text.getBBox().width);
    const size = rank.getAttribute("font-size") * rank.getScreenCTM().a;
    const foot = new DOMPoint(rank.getAttribute("x"), rank.getAttribute("y"))
      .matrixTransform(rank.getScreenCTM());
    const shows = ([x, y]) =>
      card.contains(document.elementFromPoint(foot.x + x * size, foot.y - y * size));
    return size < 12 || ![[0, 0.35], [-0.2, 0.65], [0.2, 0.65], [0.2, 0.08]].every(shows);
  }).map((card) => card.dataset.card);
}"""
# What the page says each time that it changes, and whether a card is moving just then.
RECORD_CHANGES = """() => {
  window.changes = [];
  new MutationObserver(() => changes.push({
    isMoving: document.getAnimations().some((motion) => motion.effect.getKeyframes()[0].scale
      && motion.playState === "running"),
    words: [...document.querySelectorAll(".badges, .score, .said, .status")]
      .map((element) => element.textContent).join(" "),
  })).observe(document.body, { subtree: true, childList: true });
}"""


def assert_fits(page):
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(UNREADABLE_CARDS) == [], (width, height)
        assert page.evaluate("document.documentElement.scrollWidth") == width
        assert page.evaluate("document.body.scrollHeight <= document.body.clientHeight"), width
        expect(page.get_by_text("No cash value")).to_be_visible()


@pytest.mark.parametrize(
    ("stage", "cards"),
    [(crowded, 50), (lambda: longest_hand().play("stand"), 31)],
    ids=["24 hands", "the longest hand"],
)
def test_every_rank_is_readable_at_every_size(page, show, stage, cards):
    show(stage().view)
    expect(page.locator(".card")).to_have_count(cards)
    assert_fits(page)


def test_the_waiting_room_and_a_six_way_tie_fit_at_every_size(page, show):
    show(waiting_room())
    expect(page.locator(".guest")).to_have_count(6)
    assert_fits(page)
    tie = Staged().deal([10] * 6, "As Ah Ad Ac As Ah 9c Ks Kh Kd Kc Ks Kh 9d").play()
    show(tie.sit_out_to_the_end().view)
    expect(page.locator(".winner:visible")).to_have_count(6)
    expect(page.locator(".winner .tag")).to_have_text(["AI"] * 3)
    assert_fits(page)


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_nothing_tells_of_a_card_before_it_lands(page, show, motion):
    page.emulate_media(reduced_motion=motion)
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


def test_the_clock_runs_down_and_a_silent_game_is_a_lost_line(page, show):
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 5)
    show(Staged(1).view, clock=20)
    expect(page.get_by_role("timer")).to_have_text("20 s")
    page.clock.run_for(16_500)
    expect(page.get_by_role("timer")).to_have_text("4 s")
    page.clock.run_for(18_600)
    expect(page.locator("#connection")).to_have_text("Reconnecting…")
    expect(page.get_by_role("timer")).to_be_hidden()


def test_behind_a_tls_proxy_the_page_keeps_its_scheme_and_path(page, relay):
    proxy = f"https://127.0.0.1:{relay.port}/cards"

    def forward(route):
        route.fulfill(response=route.fetch(url=route.request.url.replace(proxy, relay.origin)))

    link = relay.link.replace(relay.origin, proxy)
    frame = picture_frame(waiting_room(2), None, 0).decode()
    page.route(f"{proxy}/**", forward)
    page.route_web_socket(link.replace("https", "wss") + "/watch", lambda line: line.send(frame))
    page.goto(link)
    expect(page.locator("#waiting input")).to_have_value(link)
    expect(page.locator(".guest .name")).to_have_text(["Amber Heron", "Odette"])
    page.unroute_all(behavior="wait")


def test_a_newer_picture_asks_for_a_reload(page, show):
    show('{"type": "Picture", "version": 2}')
    expect(page.get_by_role("alert")).to_contain_text("Load the page again")
