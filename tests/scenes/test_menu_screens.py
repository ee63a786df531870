"""What must hold on every menu screen, in the tightest window with the largest text."""

import pytest

from game.club.circuit import MATCHES
from game.shell.focus import next_focus
from game.shell.inputs import DIRECTIONS, Intent
from game.store.preferences import TextSize
from scenes.help.topics import topics
from scenes.services import NO_CASH_VALUE
from scenes.widgets.slider import Slider
from sprites.text import ELLIPSIS
from tests.driver import Driver

ROUTES = [
    (),
    ("Settings", "Restart"),
    ("My record",),
    ("My record", "Trophies"),
    ("Tournament",),
    ("The club",),
    ("The club", "Card backs"),
    *(("The club", match.name) for match in MATCHES),
    ("Change avatar",),
    ("Settings",),
    *(("How to play", f"Topic: {topic.name}") for topic in topics()),
]


@pytest.fixture(scope="module")
def window():
    with Driver((1024, 600), text_size=TextSize.LARGEST, reduced_motion=True) as game:
        game.router.offers = lambda place: True
        yield game


@pytest.fixture(params=ROUTES, ids=lambda route: route[-1] if route else "Lobby")
def game(window, request):
    window.router.open()
    window.click(*request.param)
    return window


def test_nothing_is_cut_short_and_the_notice_shows(game):
    assert [text for text in game.texts() if text.endswith(ELLIPSIS)] == []
    assert game.top.overlay or game.sees(NO_CASH_VALUE)


def test_arrows_alone_reach_every_control(game):
    reached, waiting = set(), [game.top.default_focus()]
    while waiting:
        widget = waiting.pop()
        reached.add(widget)
        moves = (Intent.UP, Intent.DOWN) if isinstance(widget, Slider) else DIRECTIONS
        waiting += {next_focus(game.widgets, widget, move) for move in moves} - reached
    assert [widget.name for widget in game.widgets if widget not in reached] == []


def test_a_waiting_screen_draws_nothing(game):
    game.advance(0.2)
    game.top.draw = lambda: pytest.fail("it was drawn again")
    assert not any(game.frame() for _ in range(10))
