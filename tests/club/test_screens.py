from datetime import timedelta

import pygame
import pytest

from game.club.circuit import MATCHES
from game.club.occasions import match_room
from game.room.messages import Offer, Ready
from game.room.pace import Speed
from game.room.state import Keys
from game.store.preferences import TextSize
from rules.chips import Chips
from rules.events import BettingOpened
from rules.formats import Clocks
from scenes.club.screen import Club
from scenes.navigator import Place
from scenes.results import podium
from scenes.table.speech_place import beside_dealer, over_seat
from scenes.table.trophy_news import TrophyNews
from scenes.table_scene import TableScene
from sprites.canvas import words_in
from sprites.card_backs import CARD_BACKS
from tests.club import playing
from tests.club.playing import DAY, win
from tests.driver import Driver
from tests.online.player import Player, check_screen
from tests.scenes.seated import sit, until, until_turn
from tests.tables import put_on_top


@pytest.fixture
def game():
    with Player(text_size=TextSize.LARGEST, speed=Speed.INSTANT) as game:
        game.services.today = lambda: DAY
        yield game


def play_out(game):
    while isinstance(table := game.top, TableScene):
        game.frame(seconds=0.5)
        if table.stage.can_bet:
            game.press("3", "enter")
        elif table.stage.own_turn:
            game.press("s")
    game.advance(1, step=0.25)


def test_a_format_is_chosen_played_remembered_and_named(game):
    game.click("Tournament", "Rounds: 5", "Clocks: Off")
    assert game.sees("No clocks")
    check_screen(game)
    game.start()
    game.advance(100, step=5)
    assert (game.channel.view.table.round, game.channel.view.rules.round_limit) == (1, 5)
    play_out(game)
    game.click("Lobby", "Tournament")
    assert (game.channel.view.rules.round_limit, Clocks.of(game.channel.view.rules)) == (5, "off")
    game.click("Leave", "My record", "History")
    assert game.sees("Tournament 5 rounds")


def test_an_online_host_chooses_and_a_guest_sees(game):
    game.host()
    check_screen(game)
    game.click("Format")
    assert "Clocks: Off" not in game.names
    game.click("Rounds: 10", "Clocks: Relaxed", "Done")
    game.read("40 s to bet, 30 s to decide")
    assert (game.sees("10 rounds"), game.services.preferences.rounds) == (True, 20)
    link = game.link
    with Player(text_size=TextSize.LARGEST) as guest:
        guest.join(link)
        assert guest.sees("10 rounds 40 s to bet")
        assert "Format" not in guest.names


@pytest.mark.parametrize(
    ("own", "words"),
    [
        (900, "Marlowe (AI) leads you by 100."),
        (1000, "You are level with Marlowe (AI)."),
        (1100, "You lead Marlowe (AI) by 100."),
    ],
)
def test_a_match_measures_you_against_the_seat_to_beat_whoever_leads(game, own, words):
    state = match_room(MATCHES[1], Keys.fresh(1), "halo", Clocks.OFF)
    you, _, other, *_ = state.view.members
    state.stacks |= {you.id: Chips.of(own), other.id: Chips.of(3000)}
    game.router.enter_room(playing.begin(game.store, state))
    game.frame()
    assert game.texts().count(words) == 1
    game.top._notice(BettingOpened(MATCHES[1].rounds))
    game.frame(seconds=0.5)
    assert game.texts().count(words) == 2


def test_the_first_win_of_the_last_match_gathers_the_whole_club(game):
    def results_of_a_win(match):
        game.router.results(win(game.store, match))
        game.advance(0.2)
        check_screen(game)
        return game.sees("Champion of the club")

    assert [results_of_a_win(match) for match in (MATCHES[0], MATCHES[-1])] == [False, True]
    game.advance(0.5)
    (banner,) = [item for item in game.top.draw() if "Trophy: " in "".join(words_in([item]))]
    left, _ = game.top.look.to_grid(banner[1:3])
    assert left > podium.MIDDLE + podium.WIDTH / 2, "it hides the standings"
    attempts = sum(map(len, game.store.achievements.progress.matches.values()))
    assert game.sees(f"It took {attempts} attempts, and you hold 2 of the 12 crowns.")


def test_the_highlights_wait_for_a_trophy_that_would_cut_them_short(game):
    game.router.results(win(game.store, MATCHES[-1]))
    game.advance(0.7)
    assert (game.sees("Trophy: "), game.sees("Your peak")) == (True, False)
    game.advance(40, step=1)
    assert (game.sees("Trophy: "), game.sees("Your peak")) == (False, True)


def test_the_circuit_leads_from_a_loss_to_a_win_and_on(game):
    game.click("The club")
    check_screen(game)
    game.click("The Long Bar")
    check_screen(game)
    game.click("Clocks: No clocks", "Play")
    assert game.sees("Win The Cloakroom first.")
    game.click("Close", "The Cloakroom", "Play")
    assert game.sees("Beat Basil")
    assert Clocks.of(game.channel.view.rules) is Clocks.OFF
    play_out(game)
    while not game.sees("You beat Basil"):
        game.click("Try again")
        play_out(game)
    assert game.sees("You win a card back: Fans.")
    check_screen(game)
    game.click("Next match", "Play", "Menu", "Leave the table")
    assert game.sees("Circuit · round 1 of 5")
    game.click("The club", "The Cloakroom", "Play")
    assert game.sees("The Long Bar is under way.")
    game.click("Cancel", "Close", "Back", "My record", "History")
    assert game.sees("Circuit The Cloakroom")


def test_a_won_back_is_chosen_and_drawn_at_the_table(game):
    def shows_fans():
        game.router.new_solo(0)
        window = game.screenshot()
        return pygame.mask.from_threshold(window, CARD_BACKS["fans"].ground, (2, 2, 2, 255)).count()

    before = shows_fans()
    game.router.go(Place.CLUB)
    game.click("Card backs", "Fans")
    assert game.services.preferences.card_back == ""
    win(game.store, MATCHES[0])
    game.click("Done", "Card backs", "Fans")
    assert shows_fans() > before + 10


def test_the_daily_deal_is_resumed_counted_once_and_copied(game, monkeypatch):
    copied = []
    monkeypatch.setattr(pygame.scrap, "put_text", copied.append)
    game.router.open("daily")
    first = game.channel.view.id
    game.router.go(Place.CLUB)
    game.click("Continue the deal")
    assert game.channel.view.id == first
    play_out(game)
    game.click("Copy result", "The club")
    assert isinstance(game.top, Club)
    check_screen(game)
    game.click("Play it for fun")
    assert game.channel.view.id != first
    again = playing.begin_daily(game.store)
    playing.play_out(again)
    game.router.results(again)
    game.advance(1, step=0.5)
    assert game.sees("Your first attempt stands")
    game.click("Copy result")
    assert copied[0] == copied[1]
    assert "14 March 2027" in copied[0]


def test_midnight_never_drops_a_deal_unasked(game):
    game.router.play_daily()
    game.router.go(Place.CLUB)
    game.services.today = lambda: DAY + timedelta(1)
    game.frame()
    assert game.sees("15 March 2027")
    game.click("Play today’s deal")
    assert game.sees("The deal of 14 March 2027 is under way.")
    game.click("Play today’s")
    assert game.sees("Daily deal · 15 March")


@pytest.mark.parametrize("is_offered", [True, False], ids=["desktop", "kiosk"])
def test_a_trophy_is_announced_only_once_its_round_has_been_seen(is_offered):
    with Driver((1024, 600), lessons_left=()) as game:
        game.router.offers = lambda place: is_offered
        table = sit(game, "7s Th 7d 9c 7c")
        game.press("enter")
        until_turn(game)
        game.press("h")
        while not table.stage.view.ledger.rounds_played:
            assert not game.sees("Three Sevens")
            game.frame(seconds=0.1)
        game.advance(0.5, step=0.1)
        assert game.sees("Trophy: Three Sevens") == is_offered
        until(game, lambda: not game.sees("Three Sevens"), step=0.5)
        game.router.go(Place.TROPHIES)
        assert game.sees("Trophies: 1 of 21")


@pytest.mark.parametrize("is_tournament", [False, True], ids=["solo", "tournament"])
def test_a_trophys_banner_is_clear_of_all_speech(game, is_tournament):
    table = sit(game, "5s 5h 5d 5c " * 4, 4 + is_tournament, tournament=is_tournament)
    (banner,) = [part.box for part in table.parts if isinstance(part, TrophyNews)]
    director, largest = table.director, (413, 103)
    rivals = [seat for seat in range(len(director.places)) if seat != table.stage.seat]
    for _ in ("with no cards", "with cards"):
        bubbles = [over_seat(director, seat, largest) for seat in rivals]
        assert banner.collidelist([*bubbles, beside_dealer(director, largest)]) == -1
        game.press("3", "enter")
        until_turn(game)


@pytest.mark.parametrize(("dealer", "won"), [("Kc", {"snap"}), ("9c", set())])
def test_a_trophy_is_won_online_by_a_player_and_not_by_a_spectator(game, relay, dealer, won):
    link = game.host(relay)
    game.start()
    relay.advance_to_prompt(link)
    room = relay.live(link).room
    relay.call(lambda: put_on_top(room.state.shoe, f"As Ah Kd {dealer}"))
    game.until(lambda: game.top.stage.can_bet)
    game.advance(0.3)
    with Player() as spectator:
        spectator.join(link, watch=True, screen=TableScene)
        game.top.stage.send(Offer(1, Chips.of(10)))
        game.top.stage.send(Ready(1))
        game.until(lambda: game.channel.view.ready[0] or game.channel.view.table.playing)
        relay.advance_to_prompt(link)
        for one in (game, spectator):
            one.until(lambda one=one: one.top.stage.table.round == 2, step=0.25)
        assert not spectator.store.achievements.progress.trophies
        assert set(game.store.achievements.progress.trophies) == won
        if won:
            game.read("Trophy: Snap")
