"""Chat, reports and bans, with the operator's commands."""

import json

import pytest

from game.net.protocol import Cause, Report, Reported
from game.relay.live_room import CHAT_KEPT
from game.room.messages import GiveUpSeat, Say, Snapshot
from main import main
from tests.relay.tables import started


def say(relay, wire, text):
    """The id of the line."""
    relay.advance(2.5)
    wire.send(Say(text))
    wire.catch_up()
    return wire.view.lines[-1].id


def report(wire, line):
    wire.send(Report(line))
    return wire.expect(Reported).line


@pytest.fixture
def operate(relay, capsys):
    def run(*words):
        assert main([*words, "--data-dir", str(relay.folder)]) == 0
        return capsys.readouterr().out

    return run


def test_chat_arrives_as_plain_text_with_no_word_filter(relay):
    host = relay.player()
    guest = relay.player(host.link)
    for text in ("<img src=x>", "<script>", "pygame-gui.OK", "Scunthorpe", "a\0b\u200bc\u202ed"):
        say(relay, host, text)
    guest.catch_up()
    heard = [line.text for line in guest.view.lines]
    assert heard == ["<img src=x>", "<script>", "pygame-gui.OK", "Scunthorpe", "abcd"]


def test_chat_is_limited_even_across_a_reconnection(relay):
    host = relay.player()
    for number in range(5):
        host.ask(Say(str(number)))
    assert "too quickly" in relay.player(host.link, host.token).refusal(Say("6")).reason


def test_a_report_keeps_the_message_with_its_context_and_counts_each_reporter_once(relay, operate):
    assert operate("reports") == "No reports.\n"
    host = relay.player()
    guest = relay.player(host.link)
    say(relay, host, "Before")
    line = say(relay, guest, "Something rude")
    say(relay, host, "After")
    browser = relay.dial(host.link, "watch")
    browser.hear_json()
    browser.send(json.dumps({"type": "Report", "line": line}))
    assert browser.hear_json() == {"type": "Reported", "line": line}
    assert report(host, line) == report(host, line) == line
    (stored,) = json.loads(operate("reports", "--json"))
    assert stored["times"] == 2
    assert [(quote["text"], quote["is_reported"]) for quote in stored["context"]] == [
        ("Before", False),
        ("Something rude", True),
        ("After", False),
    ]
    name = guest.view.member(guest.you).name
    assert f"> {name} [{stored['account']}]: Something rude" in operate("reports")


def test_only_a_players_line_can_be_reported(relay):
    (player,) = started(relay, 1)
    room = relay.live(player.link).room
    relay.advance(600, until=lambda: room.view.lines)
    player.until(lambda view: view.lines)
    for line in (player.view.lines[0].id, 999):
        assert "Only a player's" in player.refusal(Report(line)).reason


def test_reports_are_limited(start_relay):
    relay = start_relay(max_reports_per_address=1)
    host = relay.player()
    report(host, say(relay, host, "One"))
    assert "too many reports" in host.refusal(Report(say(relay, host, "Two"))).reason


def test_a_speaker_who_has_left_can_be_reported_even_after_a_restart(start_relay, relay, operate):
    host = relay.player()
    guest = relay.player(host.link)
    line = say(relay, guest, "Rude, and gone")
    guest.send(GiveUpSeat())
    guest.rejection()
    relay.stop()
    relay = start_relay()
    report(relay.spectator(host.link), line)
    operate("ban", json.loads(operate("reports", "--json"))[0]["account"])
    assert relay.player(host.link, guest.token).answer.cause is Cause.BANNED


def test_the_list_cannot_steer_a_terminal(relay, operate):
    host = relay.player()
    report(host, say(relay, host, "plain"))
    context = [{"name": "\x1b[2J", "account": "\r", "text": "a\nb\u202e\x9b", "is_reported": True}]

    def tamper():
        with relay.database:
            relay.database.execute("UPDATE reports SET context = ?", (json.dumps(context),))

    relay.call(tamper)
    lines = operate("reports").splitlines()
    assert lines[1] == r"  > \x1b[2J [\r]: a\nb\u202e\x9b"


@pytest.mark.parametrize("has_started", [False, True])
def test_a_ban_takes_effect_on_a_running_relay_and_can_be_lifted(relay, operate, has_started):
    other, rude = (
        started(relay) if has_started else (host := relay.player(), relay.player(host.link))
    )
    report(other, say(relay, rude, "Something rude"))
    account = json.loads(operate("reports", "--json"))[0]["account"]
    assert "is banned" in operate("ban", account.upper())
    relay.advance(1)
    assert rude.rejection() is Cause.BANNED
    other.catch_up()
    member = other.view.member(rude.you)
    assert not member.is_present if has_started else member is None
    assert relay.player(token=rude.token).answer.cause is Cause.BANNED
    assert f"Account {account} is banned" in operate("reports")
    operate("ban", account, "--lift")
    assert isinstance(relay.player(other.link, rude.token).answer, Snapshot)


def test_banning_an_unknown_account_or_in_the_wrong_folder_is_an_error(relay, tmp_path, capsys):
    assert main(["ban", "feedface", "--data-dir", str(relay.folder)]) == 2
    assert main(["ban", "feedface", "--data-dir", str(tmp_path / "elsewhere")]) == 2
    first, second = capsys.readouterr().err.splitlines()
    assert "no account feedface" in first
    assert "no relay keeps its data" in second
    assert not (tmp_path / "elsewhere").exists()


def test_one_viewer_counts_once_however_often_they_come_back(relay, operate):
    host = relay.player()
    guest = relay.player(host.link)
    line = say(relay, host, "Something rude")
    for _ in range(3):
        guest = relay.player(host.link, guest.token)
        report(guest, line)
        report(relay.spectator(host.link), line)
        for viewer in ("a" * 16, "b" * 16):
            browser = relay.spectator(host.link)
            browser.send(Report(line, viewer))
            browser.expect(Reported)
    assert json.loads(operate("reports", "--json"))[0]["times"] == 4


def test_a_line_still_on_show_can_be_reported_after_any_flood(relay):
    host = relay.player()
    guest = relay.player(host.link)
    line = say(relay, guest, "Something rude")
    for number in range(CHAT_KEPT + 1):
        say(relay, host, str(number))
    assert report(host, line) == line
