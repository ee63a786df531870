from unittest import mock

import pytest

from scenes.kiosk.attract import DemoTable
from scenes.kiosk.welcome import Welcome
from scenes.screen import Screen
from scenes.table_scene import TableScene
from tests.kiosk.booth import Booth


def fail(*_):
    raise RuntimeError("broken on purpose")


@pytest.fixture
def booth():
    with Booth() as booth:
        yield booth


@pytest.mark.parametrize("hook", ["handle", "update", "paint", "leave", "close"])
def test_an_error_in_a_scene_is_logged_and_the_loop_returns(booth, caplog, hook):
    booth.arrive("Solo table")
    booth.services.change(avatar="topper")
    with mock.patch.object(booth.top, hook, fail):
        booth.press("2")
        if hook in ("leave", "close"):
            booth.advance(80, step=20)
    booth.frame()
    assert booth.showing == "DemoTable"
    assert booth.services.preferences.avatar == "newsboy"
    assert "RuntimeError: broken on purpose" in caplog.text
    booth.arrive("Solo table")
    assert isinstance(booth.top, TableScene)


def test_an_error_that_recurs_neither_spins_nor_fills_the_log(booth, caplog):
    with mock.patch.object(DemoTable, "update", side_effect=fail) as update:
        booth.advance(600, step=0.25)
        assert booth.sees("open again shortly")
    assert 20 <= update.call_count <= 26
    assert [bool(record.exc_info) for record in caplog.records] == [True, False]
    assert "10 times" in caplog.text
    booth.advance(31, step=1)
    assert booth.showing == "DemoTable"


def test_the_program_outlives_an_error_in_every_screen(booth, caplog):
    with mock.patch.object(Screen, "resize", fail):
        booth.press("space")
        for _ in range(400):
            booth.frame(seconds=0.25)
            assert booth.stack
    assert len(caplog.records) <= 2
    booth.advance(31, step=1)
    assert booth.showing == "DemoTable"


def test_the_operator_can_leave_a_kiosk_whose_welcome_is_broken(booth):
    with mock.patch.object(Welcome, "build", fail):
        booth.press("ctrl+shift+f12")
    assert not booth.app.running
