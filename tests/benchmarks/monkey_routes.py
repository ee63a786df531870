"""Ways into each part of the game, which random inputs would seldom find by themselves.

Each starts in the lobby, whatever has been played and set before. The inputs go on from its end.
"""

import inspect
import pkgutil
import random
from datetime import timedelta
from importlib import import_module

import scenes
from game.club.circuit import MATCHES
from game.room.openings import MAX_GUESTS
from game.room.pace import Speed
from game.shell.scene import Scene
from game.store.preferences import Coaching
from rules.houses import parse_house
from rules.presets import PRESETS
from scenes.coach.counting import CountQuiz
from scenes.navigator import Place
from scenes.online.dialogs import Question
from scenes.practice.report import Report
from scenes.results.screen import Results
from scenes.sofa.results import SofaResults
from scenes.sofa.table import SofaTable
from scenes.sofa.waiting_room import SofaWaitingRoom
from tests.online.player import finish
from tests.relay.phone import Phone

MOST_STEPS = 2000
ONLY_BASES = {"Screen", "Dialog", "Page", "RoomScreen", "HandScreen", "Quiz", "PathChooser"}


def known_screens():
    """Every screen and dialog that there is, but for the kiosk's, which the soak has."""
    names = [module.name for module in pkgutil.walk_packages(scenes.__path__, "scenes.")]
    return {
        found
        for name in names
        if not name.startswith("scenes.kiosk")
        for found in vars(import_module(name)).values()
        if inspect.isclass(found) and issubclass(found, Scene) and found.__module__ == name
        if found.__name__ not in {*ONLY_BASES, "_ClubResults"}
    }


def wait_for_work(game):
    game.services.worker.submit(int).result()
    game.frame()
    game.frame(seconds=0.5)


def click(game, *names):
    for name in names:
        wait_for_work(game)
        game.click(name)


def play_until(game, screen):
    """Bet a small chip, refuse insurance and stand."""
    speed = game.services.preferences.speed
    game.services.change(speed=Speed.INSTANT, speech=False)
    for _ in range(MOST_STEPS):
        if isinstance(game.top, screen):
            game.services.change(speed=speed)
            return
        is_betting = "Chip 10" in game.names
        for key in ("c", "3", "enter") if is_betting else ("n", "s"):
            game.press(key)
        game.frame(seconds=2)
    raise AssertionError(f"no {screen.__name__}, but {type(game.top).__name__}: {game.names}")


def by_clicks(place, *names):
    def route(game):
        game.router.go(place)
        click(game, *names)

    return route


def after(first, *names):
    def route(game):
        first(game)
        click(game, *names)

    return route


def solo(game):
    game.router.new_solo(game.dice.randint(0, MAX_GUESTS))


def solo_menu(game):
    solo(game)
    game.router.go(Place.LOBBY)
    click(game, "Solo table")


def house(game):
    game.services.change(coaching=Coaching.ALWAYS, show_count=True)
    game.router.new_house(game.dice.choice(PRESETS).rules, game.dice.randint(0, MAX_GUESTS))
    wait_for_work(game)


def own_house(game):
    """No preset has these rules, so the first visit waits for the chart."""
    game.router.new_house(parse_house("1D H17 D10 LS 80%"), 1)
    game.frame()
    wait_for_work(game)


def count_quiz(game):
    game.services.change(count_quiz=True)
    game.router.new_solo(0)
    play_until(game, CountQuiz)


def timed_report(game):
    by_clicks(Place.PRACTICE, "Timed test")(game)
    wait_for_work(game)
    game.press("enter")
    game.until(lambda: isinstance(game.top, Report), step=10)


def match_results(game):
    game.router.play_match(MATCHES[0])
    play_until(game, Results)


def daily(game):
    tomorrow = game.services.today() + timedelta(days=1)
    game.services.today = lambda: tomorrow
    game.router.play_daily(drop_earlier=True)


def daily_results(game):
    daily(game)
    play_until(game, Results)


def history(game):
    if not game.store.count_games():
        match_results(game)
        game.router.go(Place.LOBBY)
    game.router.go(Place.HISTORY)


def export(game):
    after(history, "Export 1")(game)
    wait_for_work(game)
    game.click_at(game.dice.choice(game.widgets[:2]).area.center)


def restore(game):
    by_clicks(Place.SETTINGS, "Backup", "Back up", "Documents", "OK", "Backup", "Restore")(game)
    wait_for_work(game)
    game.click_at(game.widgets[0].area.center)
    wait_for_work(game)


def alert(game):
    game.store.alert("The saved games were damaged, and have been mended.")
    wait_for_work(game)


def keyboard(game):
    game.router.go(Place.ONLINE)
    game.frame()
    game.tap("Relay address")


def sign_in(game):
    game.router.online.host(game.email_relay.address)
    game.reach(Question)


def seat_phone(game):
    game.phones.append(Phone(game.channel.dialled, random.Random(game.dice.random())))
    game.until(lambda: game.phones[-1].own["member"] in [m.id for m in game.channel.view.members])


def room(game):
    game.host(game.relay)
    seat_phone(game)


def online_table(game):
    room(game)
    game.start()


def online_results(game):
    online_table(game)
    finish(game, game.relay)


def shared_room(game):
    game.router.online.host(game.relay.address, is_screen=True)
    game.reach(SofaWaitingRoom)
    seat_phone(game)
    seat_phone(game)


def shared_table(game):
    after(shared_room, "Start")(game)
    game.reach(SofaTable)


def shared_results(game):
    shared_table(game)
    finish(game, game.relay, SofaTable, SofaResults)


_DRILLS = ("Everything", "Surrender", "Timed test", "The last round", "All scores")
_COUNTING = ("How Hi-Lo works", "Count down a deck", "True count", "Count plays")

ROUTES = [
    *(by_clicks(place) for place in Place if place is not Place.QUIT),
    *(by_clicks(Place.PRACTICE, name) for name in (*_DRILLS, *_COUNTING)),
    by_clicks(Place.PRACTICE, "Count plays", "Play the hands"),
    by_clicks(Place.PRACTICE, "Count plays", "Name the index"),
    by_clicks(Place.LOBBY, "Change avatar"),
    by_clicks(Place.HOUSE, "Chart"),
    by_clicks(Place.HOUSE, "Print"),
    by_clicks(Place.SETTINGS, "Speech"),
    by_clicks(Place.CLUB, "The Cloakroom"),
    by_clicks(Place.CLUB, "Card backs"),
    by_clicks(Place.ONLINE, "Friends elsewhere?"),
    by_clicks(Place.ONLINE, "Host here"),
    *(solo, solo_menu, house, own_house, count_quiz, timed_report, daily, daily_results),
    *(match_results, after(match_results, "Review")),
    *(after(history, name) for name in ("Replay 1", "Review 1", "Delete 1")),
    after(history, "Replay 1", "Go to"),
    *(export, restore, alert, keyboard, sign_in),
    *(after(room, name) for name in ("Format", "Mute", "Read all")),
    *(online_table, online_results, shared_room, shared_table, shared_results),
    after(shared_table, "Menu", "Show the QR code"),
]
