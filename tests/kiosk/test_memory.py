import gc
import sys

from pygame import Rect

from scenes.widgets.elements import ButtonElement, manager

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
