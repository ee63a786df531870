"""The talk at the table, and what each viewer can do about it."""

from playwright.sync_api import expect

from game.net.protocol import DrawName
from game.relay.watch.frame import LinePicture, Talk
from game.room.members import LineKind
from game.room.messages import Say
from tests.watch.guests import button, lines, sit_down
from tests.watch.stand_in import StandIn

HOSTILE = {
    "<img src=x onerror=alert(1)>": "<img src=x onerror=alert(1)>",
    "<script>document.body.remove()</script>": "<script>document.body.remove()</script>",
    "pygame-gui.OK &amp; Scunthorpe": "pygame-gui.OK &amp; Scunthorpe",
    "nul\0 zero\u200bwidth \u202ereversed": "nul zerowidth reversed",
    "W" * 280: "W" * 280,
    "שלום!": "שלום!",
    "Z" + "\u0301" * 270: "Z" + "\u0301" * 270,
}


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


def test_mute_and_report_work_by_keyboard_and_for_this_viewer_only(guests, page, relay):
    rude, polite = relay.seat(), relay.seat("halo")
    other = guests.laptop()
    for viewer in other, page:
        viewer.goto(relay.link)
    rude.send(Say("rude"))
    expect(lines(page)).to_have_text(["rude"])
    polite.send(Say("polite"))
    expect(lines(page)).to_have_count(2)

    page.get_by_label("Hide commentary").focus()
    for key in "Tab", "ArrowUp", "ArrowRight", "ArrowRight", "Enter":
        page.keyboard.press(key)
    expect(button(page, "Reported")).to_be_disabled()
    (report,) = relay.reports()
    assert [quote.text for quote in report.context if quote.is_reported] == ["rude"]

    page.keyboard.press("ArrowLeft")
    page.keyboard.press("Space")
    expect(button(page, f"Unmute {rude.name}")).to_be_focused()
    rude.send(Say("ruder"))
    expect(lines(other)).to_have_text(["rude", "polite", "ruder"])

    new_tab = page.context.new_page()
    new_tab.goto(relay.link)
    expect(lines(new_tab)).to_have_text(["polite"])
    button(new_tab, f"Unmute {rude.name}").press("Enter")
    for tab in new_tab, page:
        expect(lines(tab)).to_have_text(["rude", "polite", "ruder"])
        expect(button(tab, "Reported")).to_have_count(1)


def test_a_mute_follows_a_new_name_and_the_chat_says_that_lines_are_hidden(page, relay):
    rude = relay.seat()
    rude.send(Say("rude"))
    sit_down(page, relay.link)
    button(page, "Mute").click()
    expect(page.locator("#no-lines")).to_contain_text("lines are hidden")
    rude.send(DrawName(rude.name), Say("ruder"))
    expect(page.locator(".line")).to_have_count(2)
    new_name = page.locator(".guest .name").first.text_content()
    assert new_name != rude.name
    expect(button(page, f"Unmute {new_name}")).to_be_visible()
    expect(lines(page)).to_have_count(0)

    page.get_by_role("textbox", name="Message").fill("peace at last")
    button(page, "Send").click()
    expect(lines(page)).to_have_text(["peace at last"])
    expect(page.locator(".line button:visible")).to_have_count(0)


def test_lines_evict_only_their_own_speakers_and_the_focus_outlasts_them(page, relay):
    def talk(ids, kind, member):
        said = [
            LinePicture(each, kind, f"No. {member}", "halo", f"{each}", "", member) for each in ids
        ]
        stand_in.tell(Talk(said))

    stand_in = StandIn(page, relay)
    talk(range(10, 110), LineKind.BANTER, 2)
    talk(range(110, 210), LineKind.CHAT, 3)
    expect(lines(page).last).to_have_text("209")
    expect(lines(page)).to_have_count(81)
    expect(lines(page).first).to_have_text("yes I split kings, no regrets")

    focused = page.locator(".line:focus .said")
    page.get_by_label("Hide commentary").focus()
    page.keyboard.press("Tab")
    expect(focused).to_have_text("209")
    page.keyboard.press("Home")
    page.keyboard.press("ArrowDown")
    expect(focused).to_have_text("70")
    talk([210], LineKind.BANTER, 2)
    expect(focused).to_have_text("71")
    page.keyboard.press("Tab")
    expect(page.locator("#lines:focus-within")).to_have_count(0)


def test_a_refused_report_says_why_and_can_be_tried_again(page, relay):
    relay.restart(max_reports_per_address=1)
    relay.seat().send(Say("one"), Say("two"))
    page.goto(relay.link)
    report = page.get_by_role("button", name="Report this message")
    for left in 2, 1:
        expect(report).to_have_count(left)
        report.first.click()
    expect(page.locator("#chat-notice")).to_contain_text("too many reports")
    expect(report).to_be_enabled()


def test_right_to_left_chat_keeps_its_own_direction_and_leaves_the_name_alone(page, relay):
    player = relay.seat()
    page.goto(relay.link)
    player.send(Say("שלום, יש לי 21 עכשיו 👩\u200d🚀"))
    expect(lines(page)).to_have_count(1)
    expect(lines(page)).to_have_css("direction", "rtl")
    expect(page.locator(".line.chat .who")).to_have_css("direction", "ltr")
    assert lines(page).text_content().endswith("👩\u200d🚀")
