import pytest
from pygame import FRect

from game.room.chat import BURST, BURST_SECONDS
from game.room.events import LINES_KEPT
from game.room.members import Line, LineKind
from game.room.messages import AddBot, GiveUpSeat, Say, Start
from scenes.results.screen import Results
from scenes.room_screen import REPORT_STORED
from scenes.table_scene import TableScene
from scenes.talk.draft import Draft
from scenes.talk.panel import STILL_TYPING, WAY_OUT, TalkPanel
from sprites.canvas import Canvas, words_in
from tests.online.conftest import game, relay, start_relay
from tests.online.player import check_screen, crowded

__all__ = ["game", "relay", "start_relay"]

CONTROLS = ("Chat", "Quick phrases", "Mute", "Report", "Read all")


@pytest.fixture
def friend(game, relay):
    """The host of the waiting room that the game is in."""
    host = relay.player()
    game.join(host.link)
    return host


def chat(view):
    return [line.text for line in view.lines if line.kind is LineKind.CHAT]


def hear(game, relay, friend, *texts):
    for text in texts:
        count = len(chat(game.channel.view))
        friend.send(Say(text))
        game.until(lambda count=count: len(chat(game.channel.view)) > count)
        relay.advance(BURST_SECONDS / BURST)
    game.advance(0.1)


def go_to_table(game, friend):
    friend.send(Start())
    game.reach(TableScene)


def test_a_message_is_posted_and_then_leaves_the_field(game, friend):
    game.press("t")
    game.type("Scunthorpe  wins")
    game.press("enter")
    friend.until(lambda view: chat(view) == ["Scunthorpe wins"])
    game.until(lambda: game.widget("Chat").text == "")
    assert game.sees("Scunthorpe wins")


def test_a_second_enter_does_not_start_the_game(game, relay):
    game.host(relay)
    game.say("ready?")
    game.press("enter")
    game.say("")
    game.until(lambda: chat(game.channel.view))
    assert game.focused == "Chat"
    assert relay.view(game.link).table is None


def test_a_refused_message_stays_in_the_field(game, relay, friend):
    for number in range(BURST):
        game.say(f"line {number}")
        game.until(lambda: game.widget("Chat").text == "")
    game.say("one too many")
    game.read("too quickly")
    assert game.widget("Chat").text == "one too many"
    relay.advance(BURST_SECONDS)
    game.press("enter")
    friend.until(lambda view: chat(view)[-1:] == ["one too many"])


def test_a_message_typed_while_the_line_is_down_stays_too(game, relay, friend):
    relay.stop()
    game.read("Reconnecting")
    game.say("still there?")
    game.read("not sent")
    assert game.widget("Chat").text == "still there?"


def test_typing_carries_on_across_the_start_and_places_no_bet(game, friend):
    game.press("t")
    game.type("bet ")
    go_to_table(game, friend)
    game.press("5")
    game.type("5")
    game.press("enter")
    friend.until(lambda view: chat(view) == ["bet 5"])
    assert not any(friend.view.offers)
    assert game.focused != "Chat"


def test_an_empty_field_keeps_the_focus_across_the_start_and_shows_the_way_out(game, friend):
    game.say("hi")
    game.until(lambda: game.widget("Chat").text == "")
    game.advance(10, step=5)
    go_to_table(game, friend)
    assert (game.focused, game.sees(STILL_TYPING), game.sees(WAY_OUT)) == ("Chat", True, True)
    game.press("m")
    game.type("m")
    assert game.widget("Chat").text == "m"
    game.press("escape")
    assert type(game.top) is TableScene
    assert (game.focused == "Chat", game.sees(WAY_OUT)) == (False, False)
    game.resize((1100, 640))
    assert game.focused != "Chat"


@pytest.mark.parametrize("is_typing", [False, True])
def test_the_results_have_the_focus_in_the_chat_only_if_it_was_there(
    game, relay, friend, is_typing
):
    go_to_table(game, friend)
    if is_typing:
        game.press("t")
    relay.advance(1200)
    game.until(lambda: type(game.top) is Results, step=0.5)
    assert game.focused == ("Chat" if is_typing else "Rematch")
    game.press("t", "escape")
    assert (type(game.top), game.focused) == (Results, "Rematch")


def test_quick_phrases_need_no_keyboard(game, friend):
    game.tap("Quick phrases")
    check_screen(game)
    game.tap("Hello!")
    game.steer_to("Quick phrases", game.pad)
    game.pad("A", "down", "A")
    friend.until(lambda view: chat(view) == ["Hello!", "Good luck!"])


@pytest.mark.parametrize("is_at_table", [False, True])
def test_hostile_chat_is_plain_text_and_stays_in_its_panel(game, relay, friend, is_at_table):
    if is_at_table:
        go_to_table(game, friend)
    for sent, shown in [
        ("<img src=x>", "<img src=x>"),
        ("<script>", "<script>"),
        ("pygame-gui.OK", "pygame-gui.OK"),
        ("a\0b\u200bc\u202ed", "abcd"),
        ("W" * 280, "WWWWWWWW"),
    ]:
        hear(game, relay, friend, sent)
        assert game.sees(shown)
    field, corner = game.widget("Chat").area, game.widget("Read all").area
    rows = [
        item[0].get_bounding_rect().move(item[1:3])
        for item in game.top.draw()
        if any("WWW" in text for text in words_in([item]))
    ]
    assert rows
    assert all(corner.bottom <= row.top and row.bottom <= field.top for row in rows)
    assert all(field.left <= row.left and row.right <= corner.right + 1 for row in rows)
    game.click("Read all")
    assert "W" * 280 in "".join(game.texts())
    check_screen(game)


def test_every_control_at_the_table_has_a_fingertip_of_room(game, friend):
    go_to_table(game, friend)
    assert set(CONTROLS) <= set(game.names)
    assert [pair for pair in crowded(game.widgets) if set(pair) & set(CONTROLS)] == []


def test_earlier_talk_is_a_page_away(game, relay, friend):
    hear(game, relay, friend, *(f"<{number}>" for number in range(9)))
    game.tap("Read all")
    assert (game.sees("<8>"), game.sees("<0>")) == (True, False)
    check_screen(game)
    game.pad("LB")
    assert (game.sees("<8>"), game.sees("<0>")) == (False, True)
    game.tap("Later")
    assert game.sees("<8>")


def test_a_muted_player_is_hidden_but_can_be_reported(game, relay, friend):
    hear(game, relay, friend, "something rude")
    game.click("Mute")
    check_screen(game)
    game.click(f"Mute {friend.view.members[0].name}", "Done")
    assert not game.sees("something rude")
    game.click("Report")
    assert game.sees("something rude")


def test_a_mute_outlasts_either_side_leaving_and_coming_back(game, relay, friend):
    rude = relay.player(friend.link)
    hear(game, relay, rude, "rude one")
    game.click("Mute", f"Mute {rude.view.member(rude.you).name}", "Done")
    rude.send(GiveUpSeat())
    rude.wait_closed()
    hear(game, relay, relay.player(friend.link, rude.token), "rude two")
    assert not game.sees("rude")
    hear(game, relay, friend, "polite")
    game.click("Leave", "Leave")
    friend.until(lambda view: len(chat(view)) == 3 and len(view.members) == 2)
    game.join(friend.link)
    assert game.sees("polite")
    game.click("Read all")
    assert (game.sees("polite"), game.sees("rude")) == (True, False)


def test_commentary_is_labelled_and_can_be_hidden(game, friend):
    go_to_table(game, friend)
    game.read("Scripted")
    game.click("Mute", "Show dealer commentary", "Done")
    assert not game.sees("Scripted")


def stored_reports(relay):
    return relay.call(lambda: relay.database.execute("SELECT count(*) FROM reports").fetchone()[0])


def test_a_report_is_confirmed_once_stored(game, relay, friend):
    assert not game.widget("Report").enabled
    hear(game, relay, friend, "something rude")
    game.click("Report", "Report")
    game.read(REPORT_STORED)
    assert stored_reports(relay) == 1
    game.click("Report")
    assert not game.widget("Reported").enabled


def test_a_report_that_was_not_sent_is_not_confirmed(game, relay, friend):
    hear(game, relay, friend, "something rude")
    relay.stop()
    game.read("Reconnecting")
    game.click("Report", "Report")
    game.read("not sent")
    game.advance(4, step=1)
    assert not game.sees(REPORT_STORED)


def test_muting_the_only_speaker_says_that_lines_are_hidden(game, relay, friend):
    hear(game, relay, friend, "One", "Two")
    game.click("Mute", f"Mute {friend.view.members[0].name}", "Done")
    assert (game.sees("2 lines hidden"), game.sees("Say hello")) == (True, False)


def test_hidden_lines_never_push_out_a_persons(game, relay, friend):
    pest = relay.player(friend.link)
    hear(game, relay, friend, "Keep me")
    game.click("Mute", f"Mute {pest.view.member(pest.you).name}", "Done")
    for number in range(LINES_KEPT + 5):
        pest.send(Say(f"Noise {number}"))
        pest.catch_up()
        relay.advance(BURST_SECONDS / BURST)
    game.until(lambda: chat(game.channel.view)[-1] == f"Noise {number}")
    assert (game.sees("Keep me"), game.sees("Noise")) == (True, False)


def test_banter_leaves_a_persons_line_in_sight(game, relay, friend):
    for character in ("vera", "basil", "odette"):
        friend.ask(AddBot(character))
    hear(game, relay, friend, "Keep me")
    go_to_table(game, friend)
    relay.advance(380)
    said = relay.view(friend.link).lines
    assert len(said) > 6  # more than the panel holds
    game.until(lambda: game.top.stage.view.lines[-1] == said[-1], step=0.5)
    assert (game.sees("Keep me"), game.sees("Scripted")) == (True, True)


def test_joiners_go_from_the_field_through_the_relay_to_the_screen(game, friend):
    text = "می\u200cروم 👩\u200d🚀 🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f"
    game.say(text)
    friend.until(lambda view: chat(view) == [text])
    game.until(lambda: game.widget("Chat").text == "")
    assert game.sees(text)


def test_a_scripted_line_that_would_be_cut_short_is_left_out(game, friend):
    view = game.channel.view.copy()
    short = Line(2, LineKind.BANTER, 9, "Vera", "vera", "Hit me.")
    canvas = Canvas(game.top.look)
    view.lines = [Line(1, LineKind.BANTER, 9, "Vera", "vera", "Well, " * 200), short]
    panel = TalkPanel(game.top, game.channel, FRect(0, 0, 600, 500), lambda: view)
    panel.build()
    panel.paint(canvas)
    shown = " ".join(words_in(canvas.items))
    assert ("Hit me." in shown, "Well" in shown) == (True, False)


def test_a_flag_leaves_the_field_though_an_older_relay_drops_its_tags(game, friend):
    view, draft = game.channel.view.copy(), Draft()
    draft.edit("🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f")
    draft.send(view)
    view.lines = [Line(99, LineKind.CHAT, 1, "Ann", "halo", "🏴")]
    assert (draft.settle(view, 1), draft.text) == (True, "")
