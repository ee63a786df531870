import gc
import sys

from pygame import Rect

from game.room.bots.expert.forecast import Total, played
from game.room.title.last_round import _dealt_prospects
from scenes.kiosk.memory import release_memory
from scenes.widgets.elements import ButtonElement, manager
from sprites.cache import cached

WIDGETS = 1000


def objects_after_making_widgets():
    for _ in range(WIDGETS):
        manager().discard(ButtonElement(Rect(0, 0, 9, 9)))
    gc.collect()
    return sys.getallocatedblocks()


def test_a_discarded_widget_leaves_no_object_behind(open_booth):
    open_booth()
    before = objects_after_making_widgets()
    assert objects_after_making_widgets() - before < WIDGETS / 2


def test_only_sprites_used_in_the_last_round_outlast_the_next():
    draw = cached(lambda name: object())
    felt, card = draw("felt"), draw("card")
    for _ in range(2):
        release_memory()
        assert draw("felt") is felt
    assert draw("card") is not card


def test_nothing_that_a_visitors_game_worked_out_outlasts_the_visit(open_booth):
    router = open_booth().kiosk.router
    played.cache_clear()
    prospects = played(Total(12, False), 10, 0.0, False)
    assert played(Total(12, False), 10, 0.0, False) is prospects
    router.forget_visitor()
    assert played.cache_info().currsize == 0


def test_the_table_that_a_review_needs_is_made_as_the_kiosk_opens(open_booth):
    _dealt_prospects.cache_clear()
    open_booth()
    assert _dealt_prospects.cache_info().currsize == 1
