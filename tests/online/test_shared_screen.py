"""The game as the shared screen, with other clients for the phones."""

import re

import pygame
import pytest

from game.captions import shared_status
from game.net.protocol import Feature
from game.room.messages import Offer, Ready, Rematch
from game.store.preferences import TextSize
from rules.chips import Chips
from scenes.invitation import NO_NETWORK
from scenes.navigator import Place
from scenes.sofa.results import READING_SECONDS, SofaResults
from scenes.sofa.table import SofaTable
from scenes.sofa.waiting_room import SofaWaitingRoom
from sounds.cues import Cue
from tests.online.player import TWO_NETWORKS, Player, check_screen, finish
from tests.online.test_getting_in import send_code_to
from tests.relay.post_office import PostOffice
from tests.scenes.seated import sit, until, until_turn

PUBLIC = {"public_url": "https://cards.example.org"}


def share(game, relay=None):
    """The link by which a phone on this computer gets in."""
    game.router.online.host(relay and relay.address, is_screen=True)
    game.reach(SofaWaitingRoom)
    return game.channel.dialled


def seat_phones(game, relay, count):
    link = share(game, relay)
    phones = [relay.player(link) for _ in range(count)]
    game.read(f"Seats: {count} of 6")
    return phones


def start(game):
    game.click("Start")
    game.reach(SofaTable)


def bet(phone, chips):
    phone.until(lambda view: view.table)
    phone.send(Offer(phone.view.table.round, Chips.of(chips)))
    phone.send(Ready(phone.view.table.round))
    phone.catch_up()


def name_of(phone):
    return phone.view.member(phone.you).name


def test_play_online_opens_a_screen_here_that_takes_no_seat(game, tmp_path):
    game.adapters = TWO_NETWORKS
    game.click("Play online", "Shared screen here")
    game.reach(SofaWaitingRoom)
    port = game.local_relays[0].address.port
    assert game.channel.view.members == []
    assert f"192.168.86.20:{port}" in game.texts()
    assert game.scan(tmp_path) == [f"http://192.168.86.20:{port}/r/{game.link.room}"]
    check_screen(game)
    game.click("Start")
    assert game.sees("A player has to take a seat first")


def test_on_a_relay_the_address_to_type_leads_to_the_room(game, start_relay, tmp_path):
    relay = start_relay(settings=PUBLIC)
    game.click("Play online", "Relay address")
    game.type(str(relay.address))
    game.click("Shared screen on the relay")
    game.reach(SofaWaitingRoom)
    (path,) = re.findall(r"cards\.example\.org(/r/[a-z2-7]{8})", "".join(game.texts()))
    assert game.link.room in relay.get(path).headers["Location"]
    assert game.scan(tmp_path) == [str(game.link)]
    check_screen(game)


@pytest.mark.parametrize(
    ("public_url", "typed"),
    [
        ("https://a-rather-long-name-for-a-tunnel.example.org", "a-rather-long-name-for-a-tunnel."),
        ("https://cards.example.org:8443", "https://cards.example.org:8443/r/"),
    ],
)
def test_an_awkward_address_is_shown_whole(game, start_relay, public_url, typed):
    share(game, start_relay(settings={"public_url": public_url}))
    assert typed in "".join(game.texts())
    assert [text for text in game.texts() if text.endswith("…")] == []


def test_with_no_network_it_says_so_in_place_of_a_code(game):
    share(game)
    assert (game.sees(NO_NETWORK), game.sees("Scan to")) == (True, False)


def test_a_screen_signs_in_by_email_like_a_player(game, start_relay):
    with PostOffice() as post:
        game.router.online.host(start_relay(settings=post.settings()).address, is_screen=True)
        send_code_to(game, "ada@example.org")
        game.type(post.code())
        game.press("enter")
        game.reach(SofaWaitingRoom)


def test_the_screen_holds_the_hosts_controls(game, relay):
    first, second = seat_phones(game, relay, 2)
    assert game.sees(name_of(first))
    game.click("Seat 2", "Remove")
    assert second.rejection() == "removed"
    game.read("Seats: 1 of 6")
    game.click("Seat 2", "Vera", "Rivals: Expert")
    game.read("Seats: 2 of 6")
    check_screen(game)
    start(game)
    first.until(lambda view: view.table)
    assert (first.view.level, len(first.view.members), first.view.host) == ("expert", 2, None)


def test_the_table_says_whom_it_waits_for_and_sounds_their_clock(game, start_relay, tmp_path):
    relay = start_relay(settings=PUBLIC)
    *quick, slow = seat_phones(game, relay, 6)
    start(game)
    assert not {"Hit", "Ready", "Chat"} & set(game.names)
    bet(quick[0], 50)
    game.read("Waiting for")
    check_screen(game)
    for phone in quick[1:]:
        bet(phone, 50)
    game.read(f"Waiting for {name_of(slow)}")
    assert any(re.fullmatch(r"\d+ s", text) for text in game.texts())
    game.until(lambda: Cue.WARNING in game.mixer.cues, step=0.5)
    bet(slow, 50)
    relay.advance_to_prompt(slow.link)
    while not (view := relay.view(slow.link)).table.turn:  # the dealer had a blackjack
        for phone in (*quick, slow):
            phone.catch_up()
            bet(phone, 50)
        relay.advance_to_prompt(slow.link)
    game.until(lambda: game.sees(f"{view.members[view.table.turn.seat].name} to play"), step=0.1)
    assert {Cue.CARD, Cue.CHIP, Cue.YOUR_TURN} <= set(game.mixer.cues)
    game.press("escape")
    game.click("Show the QR code")
    assert game.scan(tmp_path) == [str(game.link)]


def test_the_best_hand_of_a_round_is_named_until_someone_bets(game):
    table = sit(game, "Ts 7h Qd Td", tournament=True)
    game.press("4", "enter")
    until_turn(game)
    game.press("s")
    until(game, lambda: table.stage.can_bet)
    assert shared_status(table.stage.view)[1] == "Best of the last round: You, +25"


def play_a_game(game, relay, phone):
    start(game)
    bet(phone, 10)
    finish(game, relay, SofaTable, SofaResults)
    phone.catch_up()


def test_titles_add_up_across_the_screens_own_rematches(game, relay):
    (phone,) = seat_phones(game, relay, 1)
    play_a_game(game, relay, phone)
    assert (Cue.FANFARE in game.mixer.cues, game.sees("Titles: 1")) == (True, True)
    check_screen(game)
    game.click("Rematch")
    game.reach(SofaWaitingRoom)
    assert "Titles: 1" in game.texts()
    phone.catch_up()
    play_a_game(game, relay, phone)
    assert game.sees("Titles: 2")


def test_a_phones_rematch_is_followed_once_the_results_have_been_read(game, relay):
    (phone,) = seat_phones(game, relay, 1)
    play_a_game(game, relay, phone)
    phone.send(Rematch(1))
    game.until(lambda: game.sees("A rematch is open"), step=0)
    check_screen(game)
    game.advance(READING_SECONDS - 2, step=1)
    assert type(game.top) is SofaResults
    game.advance(3, step=1)
    assert type(game.top) is SofaWaitingRoom


def test_the_screen_comes_back_by_itself_when_its_relay_does(game, relay, start_relay):
    seat_phones(game, relay, 1)
    relay.stop()
    game.read("Reconnecting")
    start_relay(port=relay.address.port)
    game.until(lambda: not game.sees("Reconnecting"))
    game.click("Seat 2", "Vera")
    game.read("Seats: 2 of 6")


def test_a_screen_whose_game_was_closed_reopens_its_room_and_takes_no_seat(relay, tmp_path):
    with Player(folder=tmp_path / "game") as game:
        seat_phones(game, relay, 1)
        link = game.link
    with Player(folder=tmp_path / "game") as game:
        game.reach(SofaWaitingRoom)
        assert (game.link, len(game.channel.view.members)) == (link, 1)
        start(game)
    with Player(folder=tmp_path / "game") as game:
        finish(game, relay, SofaTable, SofaResults)
    with Player(folder=tmp_path / "game") as game:
        assert game.is_in_lobby
        assert "Rejoin" not in game.names


def test_a_screen_that_nobody_joined_is_not_offered_again(game, relay):
    share(game, relay)
    game.click("Leave")
    assert game.is_in_lobby
    assert "Rejoin" not in game.names


def test_the_display_stays_awake_only_while_it_is_shared(game, relay):
    pygame.display.set_allow_screensaver(True)
    seat_phones(game, relay, 1)
    assert not pygame.display.get_allow_screensaver()
    game.click("Leave")
    assert game.sees("goes on without this screen")
    game.click("Leave")
    assert (game.is_in_lobby, pygame.display.get_allow_screensaver()) == (True, True)


def test_the_lobby_offers_a_screen_that_was_left_as_a_screen_and_not_a_seat(relay, tmp_path):
    with Player(folder=tmp_path / "game", text_size=TextSize.LARGEST) as game:
        seat_phones(game, relay, 1)
        start(game)
        game.router.go(Place.LOBBY)
        game.frame()
        assert "Rejoin" in game.names
        assert (game.sees("Shared screen left open"), game.sees("seat is kept")) == (True, False)
        check_screen(game)


def test_the_screen_chooses_the_format_and_the_phones_see_it(game, relay):
    phone = relay.player(share(game, relay), features=[Feature.FORMATS])
    game.click("Format", "Rounds: 5", "Clocks: Relaxed", "Done")
    game.read("40 s to bet, 30 s to decide")
    phone.until(lambda view: (view.rules.round_limit, view.rules.bet_seconds) == (5, 40))
    assert game.sees("5 rounds")
