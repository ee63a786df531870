"""On Windows a program with no console finds None for its standard streams."""

import sys

import pytest

from game.shell import window
from main import TITLE, main


@pytest.fixture
def boxes(monkeypatch):
    shown = []
    monkeypatch.setattr(window, "show_error", lambda *words: shown.append(words))
    return shown


def run_without_streams(system, *words):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "platform", system)
        patch.setattr(sys, "stdout", None)
        patch.setattr(sys, "stderr", None)
        status = main(words)
        sys.stdout.close()
        sys.stderr.close()
    return status


def test_a_command_that_reports_progress_runs_to_its_end(boxes):
    assert run_without_streams(sys.platform, "simulate", "--rules", "solo", "--rounds", "5") == 0
    assert boxes == []


def test_on_windows_bad_input_is_shown_in_a_message_box(boxes):
    assert run_without_streams("win32", "--kiosk-config", "x") == 2
    assert boxes == [(TITLE, "--kiosk-config goes with --kiosk (see soft17 --help)")]


def test_elsewhere_closed_streams_are_the_callers_choice(boxes):
    assert (run_without_streams("linux", "--kiosk-config", "x"), boxes) == (2, [])
