"""``accounts``, ``ban``, ``forget`` and the life of a report."""

import json
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.frames import CloseCode

from game.cli.relay_data import lock_of
from game.net.protocol import Cause, Join, Rejected
from game.relay.accounts import MAX_CONTACT_LENGTH, MAX_REASON_LENGTH
from game.relay.allowances import DAY
from game.relay.database import KEY_NAME
from game.relay.erasure import NO_NAME
from game.relay.live_room import FORGOTTEN
from game.relay.server import CENSUS_SWEEPS
from game.room.chat import speak
from game.room.members import LineKind
from game.room.messages import Offer, Ready, Refusal, Rematch, Start
from main import main
from rules.chips import Chips
from tests.relay.post_office import PostOffice
from tests.relay.rig import wait_until
from tests.relay.tables import finished
from tests.relay.test_commands import refusal
from tests.relay.test_reports import report, say
from tests.relay.test_sign_in import ADDRESS, sign_in

SECRET = "my own peculiar words"


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "relay"


@pytest.fixture
def operate(folder, capsys):
    def run(*words):
        assert main([*map(str, words), "--data-dir", str(folder)]) == 0
        out = capsys.readouterr().out
        return json.loads(out) if "--json" in words else out

    return run


@pytest.fixture
def club(start_relay, folder):
    with PostOffice() as post:
        relay = start_relay(settings=post.settings() | {"contact": "c" * MAX_CONTACT_LENGTH})
        (folder / KEY_NAME).write_bytes(post.settings()["email"].key)
        relay.sign_in = lambda address=ADDRESS: sign_in(relay, post, address)
        yield relay


def while_running(relay, command):
    """The relay holds its folder, as the real one does, and its clock goes on meanwhile."""
    with lock_of(relay.folder), ThreadPoolExecutor() as elsewhere:
        done = elsewhere.submit(command)
        wait_until(lambda: done.done() or relay.advance(0.01))
        return done.result()


def on_disk(folder):
    return b"".join(file.read_bytes() for file in folder.iterdir()).decode("latin-1")


@pytest.mark.parametrize("command", [["reports"], ["accounts"], ["ban", "a"], ["forget", "a"]])
def test_a_wrong_folder_is_an_error(tmp_path, capsys, command):
    assert "no relay keeps its data" in refusal(capsys, *command, "--data-dir", tmp_path / "no")
    assert not (tmp_path / "no").exists()


def test_accounts_are_listed_with_their_bans(club, operate, capsys):
    names = [
        club.player(token=club.sign_in(one)).view.members[0].name
        for one in (ADDRESS, "kim@example.com")
    ]
    operate("ban", "Kim <KIM+x@example.com>", "--reason", "Rude\x1b[2J again")
    first, second = operate("accounts", "--json")
    assert [first["name"], second["name"]] == names
    assert (first["sign_in"], first["is_banned"], first["ban_reason"]) == ("email", False, None)
    assert operate("accounts", "--banned", "--json") == [second]
    assert operate("accounts", ADDRESS, "--json") == [first]
    assert operate("accounts").endswith("banned: Rude[2J again\n2 accounts, 1 banned.\n")
    assert "no account x@y.org" in refusal(capsys, "ban", "x@y.org", "--data-dir", club.folder)


def test_a_banned_player_is_shown_the_reason_and_the_contact_now_and_later(club, operate):
    player, reason = club.player(token=club.sign_in()), "r" * MAX_REASON_LENGTH
    operate("ban", ADDRESS, "--reason", reason)
    club.advance(1)
    while not hasattr(told := player.hear(), "cause"):
        pass
    assert told == club.player(token=player.token).answer
    assert told.reason.endswith(f"“{reason}” Contact: {'c' * MAX_CONTACT_LENGTH}")
    operate("ban", ADDRESS, "--lift")
    operate("ban", ADDRESS)
    assert reason not in club.player(token=player.token).answer.reason


@pytest.mark.parametrize("is_running", [True, False])
def test_forget_erases_a_person_from_the_rooms_the_reports_and_the_file(
    start_relay, relay, operate, folder, is_running
):
    relay.call(lambda: relay.database.execute("PRAGMA secure_delete = OFF"))
    host = relay.player()
    guest, waiting = relay.player(host.link), relay.player()
    name = guest.view.member(guest.you).name
    relay.player(waiting.link, guest.token)
    report(host, say(relay, guest, SECRET))
    report(guest, say(relay, host, "The host's words"))
    host.send(Start())
    host.until(lambda view: view.table)
    finished(relay, [host, guest])
    host.send(Rematch(1))
    host.send(Start())
    guest.until(lambda view: view.game == 2 and view.table)
    say(relay, guest, SECRET)
    account = operate("reports", "--json")[0]["account"]
    assert all(trace in on_disk(folder) for trace in (SECRET, name, account))

    if is_running:
        said = while_running(relay, lambda: operate("forget", account))
    else:
        relay.stop()
        said = operate("forget", account)
    assert f"{name} [{account}] is forgotten" in said
    assert "It was not banned." in said
    assert [trace for trace in (SECRET, name, account) if trace in on_disk(folder)] == []
    relay = relay if is_running else start_relay()
    assert isinstance(relay.knock(host.link).ask(Join(guest.token, "halo")), Refusal)
    (left,) = operate("reports", "--json")
    assert [quote["text"] for quote in left["context"]] == ["The host's words"]
    assert len(relay.view(waiting.link).members) == 1
    assert NO_NAME.encode() in relay.get(f"/r/{host.link.room}/games/1.json").body
    host = relay.player(host.link, host.token)
    assert host.view.member(guest.you).name == NO_NAME
    host.send(Offer(1, Chips.of(10)))
    host.send(Ready(1))
    host.catch_up()
    finished(relay, [host])
    host.send(Rematch(2))
    host.until(lambda view: len(view.members) == 1)
    assert [trace for trace in (SECRET, name, account) if trace in on_disk(folder)] == []


def test_forgetting_keeps_a_ban_on_an_address_unless_told_to_lift_it(club, operate, folder):
    club.sign_in()
    operate("ban", ADDRESS, "--reason", SECRET)
    forgotten = while_running(club, lambda: operate("forget", ADDRESS, "--json"))
    assert [one for one in (SECRET, forgotten["id"]) if one in on_disk(folder)] == []
    assert [one["id"] for one in operate("accounts", "--json")] == [forgotten["ban_kept_as"]]
    assert club.player(token=club.sign_in()).answer.cause is Cause.BANNED
    said = while_running(club, lambda: operate("forget", ADDRESS, "--lift-ban"))
    assert "The ban has gone with it." in said
    assert club.player(token=club.sign_in()).you == 1


def test_a_forgotten_screen_is_sent_away(relay, operate, folder):
    screen = relay.screen()
    account = operate("accounts", "--json")[0]["id"]
    while_running(relay, lambda: operate("forget", account))
    assert screen.rejection() is Cause.REMOVED
    assert account not in on_disk(folder)


def test_a_forgotten_player_is_told_not_to_come_back_and_the_others_are_not(relay, operate):
    host = relay.player()
    (account,) = operate("accounts", "--json")
    guest = relay.player(host.link)
    while_running(relay, lambda: operate("forget", account["id"]))
    assert host.expect(Rejected) == Rejected(Cause.REMOVED, FORGOTTEN)
    assert guest.wait_closed() == CloseCode.SERVICE_RESTART


def test_forget_erases_what_the_dealer_said_of_a_silent_player_who_has_left(relay, operate, folder):
    guest = relay.player()
    (account,) = operate("accounts", "--json")
    host = relay.player(guest.link)
    guest.send(Start())
    host.until(lambda view: view.table)
    finished(relay, [host, guest])
    state = relay.live(host.link).room.state
    relay.call(lambda: speak(state, LineKind.COMMENTARY, None, f"Well done, {account['name']}."))
    guest.close()
    host.until(lambda view: not view.member(guest.you).is_present)
    host.send(Rematch(1))
    host.until(lambda view: len(view.members) == 1)
    while_running(relay, lambda: operate("forget", account["id"]))
    assert account["name"] not in on_disk(folder)


def test_a_report_can_be_dismissed_and_a_wrong_number_dismisses_none(relay, operate, capsys):
    host = relay.player()
    for text in ("One", "Two"):
        report(host, say(relay, host, text))
    words = ("reports", "--dismiss", 1, 7, "--data-dir", relay.folder)
    assert "there is no report 7" in refusal(capsys, *words)
    assert operate("reports", "--dismiss", 1) == "1 report dismissed; 1 left.\n"
    assert [one["id"] for one in operate("reports", "--json")] == [2]


@pytest.mark.parametrize(("days", "left"), [(89, 1), (91, 0)])
def test_old_reports_expire(relay, operate, days, left):
    host = relay.player()
    report(host, say(relay, host, "Long ago"))
    relay.clock.date = lambda: time.time() + days * DAY
    relay.advance(CENSUS_SWEEPS)
    assert len(operate("reports", "--json")) == left
