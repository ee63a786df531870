"""The short form of ``tests.benchmarks.soak``."""

import gc
import logging
import sqlite3
from collections import Counter

from game.channels.channel import Channel
from game.shell.scene import Scene
from game.store.store import Store
from scenes.widgets.widget import Widget
from tests.kiosk.crowd import Crowd

SIZE = (1024, 600)


def living():
    gc.collect()
    counts = Counter(map(type, gc.get_objects()))
    return [
        sum(count for found, count in counts.items() if issubclass(found, kind))
        for kind in (Scene, Channel, Store, Widget)
    ]


def test_random_visitors_break_nothing_and_leave_nothing_behind():
    with Crowd(seed=3, size=SIZE, frame_seconds=2) as crowd:
        crowd.visit(60)
        before = living()
        for _ in range(3):
            crowd.visit(80)
        assert all(now <= then for now, then in zip(living(), before, strict=True))
    assert crowd.faults == []
    assert {"DemoTable", "Welcome", "VisitTable", "StillThere", "Menu"} <= set(crowd.frames)


def test_the_soak_notices_what_it_is_there_to_catch(tmp_path):
    with Crowd(seed=3, size=SIZE, frame_seconds=1) as crowd:
        (tmp_path / "kept").write_bytes(b"")
        sqlite3.connect(tmp_path / "games").close()
        logging.getLogger("scenes").error("a scene failed")
        crowd.window.mode_locked = False
        crowd.window.set_fullscreen(False)
        crowd.app.quit()
        crowd.pass_time(1)
    signs = ["kept", "games", "a scene failed", "program stopped", "left full screen"]
    assert all(sign in fault for sign, fault in zip(signs, crowd.faults, strict=True))
