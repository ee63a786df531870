"""Work that busy frames put off, and work that still frames do ahead. The clock is the test's."""

from itertools import count, cycle

import pytest
from pygame.image import tobytes

from game.channels.local import LocalChannel
from game.room.bots.policy import Level
from game.room.messages import Act, Offer, Ready
from game.room.openings import tournament_room
from game.room.room import Room
from game.room.state import Keys
from game.shell.budget import LONG_WAIT, SHORT_FRAME, FrameBudget
from game.shell.compositor import paint_all
from rules.formats import Clocks, tournament_rules
from rules.hands import Action
from scenes.widgets.layer import MOST_FRAMES_LATE, Layer
from sprites import cache
from sprites.backdrops import results_backdrop
from sprites.canvas import Canvas, words_in
from sprites.card_faces import COURTS
from sprites.text import BODY
from tests.driver import Driver
from tests.scenes.seated import sit, until, until_turn
from tests.tables import chips, put_on_top

SIZE = (1024, 600)


@pytest.fixture
def game():
    with Driver(SIZE, show_commentary=False, show_banter=False) as game:
        yield game


def shown(game):
    return words_in(game.app.presenter._compositor.shown)


def drawn(name):
    """The arguments of each sprite of this kind in the cache."""
    keys = [key for key in cache._store.entries if isinstance(key, tuple)]
    return [key[1] for key in keys if key[0].__name__ == name]


def deal(game):
    stage = game.top.stage
    stage.send(Offer(stage.table.round, chips(50)))
    stage.send(Ready(stage.table.round))
    until_turn(game)


def test_on_a_machine_that_is_always_late_all_is_shown_within_a_few_frames(game):
    table = sit(game, "5s 9h 6d Td")
    game.app.budget.turn_on(count(step=1).__next__)
    deal(game)
    for _ in range(MOST_FRAMES_LATE):
        game.frame(seconds=0.001)
    table.stage.send(Act(table.stage.own_turn.prompt, Action.STAND))
    until(game, lambda: not table.stage.own_turn, step=0.001)
    assert "Your turn" in shown(game)
    for _ in range(MOST_FRAMES_LATE):
        game.frame(seconds=0.001)
    assert "Your turn" not in shown(game)


def test_a_layer_draws_its_new_sprites_over_several_frames_and_then_shows_them_all(game):
    look, words, frames = game.services.look(SIZE), ["one", "two", "three"], []

    def paint(canvas):
        for word in words:
            canvas.text(word, 0, 0, BODY)

    budget = FrameBudget()
    budget.turn_on(count(step=1).__next__)
    layer = Layer(paint, budget.put_off, may_start_late=True)
    for _ in range(LONG_WAIT + len(words) + 1):
        budget.begin_frame()
        layer.paint(canvas := Canvas(look), None)
        budget.end_frame(has_drawn=False)
        made = [word for word in words if word in {label[1] for label in drawn("_label")}]
        frames.append((len(made), words_in(canvas.items)))
    assert frames == [*[(0, [])] * LONG_WAIT, (1, []), (2, []), (3, []), (3, words)]


def chores_done(budget, *waits):
    """In one frame that drew, of chores that have each waited so many frames."""
    done = []
    budget.begin_frame()
    for wait in waits:
        assert budget.put_off(lambda _, wait=wait: done.append(wait), wait)
    budget.end_frame(has_drawn=True)
    return done


def test_a_short_frame_does_every_chore_and_a_long_one_only_the_most_overdue():
    quick, slow = FrameBudget(), FrameBudget()
    quick.turn_on(lambda: 0)
    slow.turn_on(count(step=1).__next__)
    assert chores_done(quick, 0, 2, 1) == [2, 1, 0]
    assert chores_done(slow, 0, LONG_WAIT - 1) == []
    assert chores_done(slow, LONG_WAIT, LONG_WAIT + 1) == [LONG_WAIT + 1]


def test_a_slow_machine_is_given_longer_before_its_frames_count_as_long():
    budget, times = FrameBudget(), cycle([0, 2 * SHORT_FRAME, 2 * SHORT_FRAME])
    budget.turn_on(times.__next__)
    assert chores_done(budget, 0) == []
    assert [chores_done(budget, 0) for _ in range(100)][-1] == [0]


def test_a_table_opens_with_every_court_figure_drawn_and_no_court_card(game):
    game.app.budget.turn_on(lambda: 0)
    sit(game, "Ks Kh Kd Kc")
    assert len({(rank, suit) for _, rank, suit, _ in drawn("court_figure")}) == 12
    assert not [card for _, card, *_ in drawn("_card") if card and card.rank in COURTS]


def test_the_podium_is_drawn_while_the_last_hands_lie_on_the_table(game):
    state = tournament_room(
        Keys.fresh(3), "newsboy", Level.NORMAL, tournament_rules(5, Clocks.USUAL)
    )
    room = Room(state, {}, game.app.now)
    room.start(game.app.now)
    room.view.table.round = 5
    put_on_top(room.state.shoe, " ".join(["Ts Th Td Tc"] * 3 + ["9s 9h"]))
    game.router.enter_room(LocalChannel(room.state, game.app.now, room.speed))
    table = game.top
    deal(game)
    table.stage.send(Act(table.stage.own_turn.prompt, Action.STAND))
    until(game, lambda: table.stage.view.is_over, step=0.2)
    game.app.budget.turn_on(lambda: 0)
    assert not drawn("podium")
    until(game, lambda: table._rehearsal, step=0.1)
    table._rehearsal.result(timeout=60)
    game.frame()
    assert drawn("podium")
    assert game.top is table
    charts, backdrop = drawn("plot_sprite"), results_backdrop(table.look)
    faces = set(drawn("button_face"))
    until(game, lambda: game.top is not table, step=0.1)
    until(game, lambda: game.top.is_revealed, step=0.1)
    assert set(drawn("plot_sprite")) == set(charts) != set()
    assert set(drawn("button_face")) <= faces
    assert results_backdrop(table.look) is backdrop
    assert not drawn("tournament_table")


def test_a_fade_over_a_moving_table_ends_on_exactly_what_is_listed(game):
    game.app.presenter.fades = True
    game.router.open()
    game.frame()
    stage = sit(game, "5s 9h 6d Td").stage
    stage.send(Offer(stage.table.round, chips(50)))
    stage.send(Ready(stage.table.round))
    until(game, lambda: stage.table.dealt, step=1 / 60)
    game.press("escape", "escape")
    assert game.app.presenter._fading
    until(game, lambda: not game.app.presenter._fading, step=1 / 60)
    paint_all(listed := game.window.surface.copy(), game.app.presenter._compositor.shown)
    assert tobytes(game.window.surface, "RGB") == tobytes(listed, "RGB")
