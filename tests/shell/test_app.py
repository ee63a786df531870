import signal
from types import SimpleNamespace

import pygame
import pytest

from game.shell.scene import Scene
from game.shell.window import LEAST_SIZE, Window, WindowError, default_size
from tests.shell.recorder import Overlay, Recorder
from tests.shell.rig import Rig, key_event

RED, BLUE = pygame.Color("red"), pygame.Color("blue")


def colour_at(rig, point=(500, 500)):
    return rig.window.surface.get_at(point)


def test_nothing_is_drawn_or_presented_while_nothing_changes(rig, scene):
    assert not any(rig.frame() for _ in range(30))
    assert scene.calls == ["resize", "enter", "draw"]


def test_a_change_shows_in_the_same_frame(rig, scene):
    scene.colour = "blue"
    scene.invalidate()
    assert rig.frame()
    assert colour_at(rig) == BLUE


def test_an_exposed_window_is_repainted_without_troubling_the_scene(rig, scene):
    rig.window.surface.fill("black")
    assert rig.frame(pygame.Event(pygame.WINDOWEXPOSED))
    assert colour_at(rig) == RED
    assert scene.calls.count("draw") == 1


def test_the_scene_under_an_overlay_shows_and_runs_but_gets_no_input(rig, scene):
    dialog = Overlay("blue")
    rig.stack.push(dialog)
    rig.press("h")
    rig.advance(0.5)
    assert (colour_at(rig, (5, 5)), colour_at(rig)) == (BLUE, RED)
    assert scene.covered
    assert scene.updated_at == rig.app.now
    assert (len(scene.inputs), len(dialog.inputs)) == (0, 1)
    rig.stack.pop()
    assert not scene.covered
    assert dialog.calls[-2:] == ["leave", "close"]
    assert scene.calls[-1] == "enter"


def test_replace_reset_and_remove_close_just_the_right_scenes(rig, scene):
    second, third, fourth, fresh = (Recorder() for _ in range(4))
    rig.stack.push(second)
    rig.stack.replace(third)
    assert list(rig.stack) == [scene, third]
    rig.stack.push(fourth)
    rig.stack.remove(third)
    rig.stack.remove(third)
    assert list(rig.stack) == [scene]
    rig.stack.reset(fresh)
    assert [each.calls.count("close") for each in (scene, second, third, fourth)] == [1] * 4
    assert fresh.calls == ["resize", "enter"]


def test_every_scene_closes_even_if_one_fails_to(rig, scene):
    broken = Recorder()
    broken.close = lambda: 1 / 0
    rig.stack.push(broken)
    with pytest.raises(ZeroDivisionError):
        rig.stack.clear()
    assert scene.calls[-1] == "close"


def test_scenes_cross_fade_and_no_input_is_lost(rig, scene):
    following = Recorder("blue")
    rig.stack.push(following)
    rig.frame(seconds=3)  # however long it took to build, the fade is still to come
    mixed = colour_at(rig)
    assert 0 < mixed.b < mixed.r
    rig.press("h")
    assert [press.key for press in following.inputs] == ["h"]
    rig.advance(0.3)
    assert colour_at(rig) == BLUE
    assert not rig.frame()


def test_fades_can_be_switched_off(rig, scene):
    rig.app.presenter.fades = False
    rig.stack.push(Recorder("blue"))
    rig.frame()
    assert colour_at(rig) == BLUE


def test_a_drag_stretches_the_last_frame_and_lays_out_once_it_settles(rig, scene):
    for width in range(1300, 1400, 10):
        rig.window.resize((width, 800))
        rig.frame()
        assert colour_at(rig, (width - 1, 799)).r > 250
    assert scene.calls.count("resize") == 1
    rig.advance(0.3)
    assert scene.calls.count("resize") == 2
    assert scene.size == (1390, 800)


def test_a_hidden_scene_is_laid_out_only_when_it_shows_again(rig, scene):
    rig.stack.push(Recorder())
    rig.resize((1400, 800))
    assert scene.size == (1280, 720)
    rig.stack.pop()
    assert scene.size == (1400, 800)


def test_f11_toggles_full_screen_reports_it_and_restores_the_size(rig, scene):
    modes = []
    rig.window.on_fullscreen = modes.append
    rig.press("f11")
    assert rig.window.size == pygame.display.get_desktop_sizes()[0]
    rig.press("f11")
    assert (modes, rig.window.size, scene.inputs) == ([True, False], (1280, 720), [])


def test_full_screen_can_be_locked(rig, scene):
    rig.window.set_fullscreen(True)
    rig.window.mode_locked = True
    rig.press("f11")
    assert rig.window.fullscreen


@pytest.mark.parametrize(
    ("desktop", "size"),
    [((1024, 600), LEAST_SIZE), ((1920, 1080), (1632, 918)), ((3840, 2160), (1920, 1080))],
)
def test_the_default_size_fits_the_desktop(desktop, size):
    assert default_size(desktop) == size


def test_a_window_that_nobody_could_see_is_refused(rig, monkeypatch):
    monkeypatch.delenv("SDL_VIDEODRIVER")
    with pytest.raises(WindowError, match="no desktop"):
        Window("Test")


def test_an_unknown_display_is_named():
    with pytest.raises(WindowError, match="no display 7; choose from 0"):
        Window("Test", display=7)


@pytest.mark.parametrize(
    "stop",
    [
        lambda: pygame.event.post(pygame.Event(pygame.QUIT)),
        lambda: signal.raise_signal(signal.SIGTERM),
        lambda: signal.raise_signal(signal.SIGINT),
    ],
    ids=["close button", "SIGTERM", "SIGINT"],
)
@pytest.mark.usefixtures("signals_restored")
def test_the_loop_ends_cleanly(rig, scene, stop):
    rig.app.on_frame = lambda now: stop()
    assert rig.app.run() == 0
    assert scene.calls[-2:] == ["leave", "close"]


@pytest.mark.usefixtures("signals_restored")
def test_a_second_sigterm_cannot_cut_the_ending_short(rig, scene):
    rig.app.on_frame = lambda now: signal.raise_signal(signal.SIGTERM)
    rig.app.run()
    assert signal.getsignal(signal.SIGTERM) == signal.SIG_IGN


@pytest.mark.parametrize(
    ("fullscreen", "events", "is_attended"),
    [
        (False, [pygame.WINDOWFOCUSLOST], True),
        (True, [pygame.WINDOWFOCUSLOST], False),
        (True, [pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED], True),
        (False, [pygame.WINDOWMINIMIZED], False),
        (False, [pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED], True),
    ],
)
def test_the_app_knows_when_the_player_has_gone(rig, scene, fullscreen, events, is_attended):
    rig.window.set_fullscreen(fullscreen)
    rig.frame()
    rig.frame(*map(pygame.Event, events))
    assert rig.app.is_attended is is_attended
    rig.press("h")
    assert rig.app.is_attended


def test_a_kiosk_plays_on_without_the_focus(rig, scene):
    rig.window.set_fullscreen(True)
    rig.window.mode_locked = True
    rig.frame()
    rig.frame(pygame.Event(pygame.WINDOWFOCUSLOST))
    assert rig.app.is_attended


def test_a_kiosk_can_refuse_closing_swallow_input_and_survive_errors(rig, scene):
    errors = []
    rig.app.closable = False
    rig.app.input_filter = lambda given: given.key != "q"
    rig.app.on_error = errors.append
    rig.frame(pygame.Event(pygame.QUIT))
    rig.press("q", "h")
    scene.update = lambda now: 1 / 0
    rig.frame()
    assert rig.app.running
    assert [press.key for press in scene.inputs] == ["h"]
    assert [type(error) for error in errors] == [ZeroDivisionError]


def test_a_still_screen_dozes_but_input_is_seen_at_once(monkeypatch):
    ticks = iter(range(10_000))
    monkeypatch.setattr("game.shell.app.time", SimpleNamespace(monotonic=lambda: next(ticks) / 60))
    monkeypatch.setattr("game.shell.app.FRAME_RATE", 0)
    updates, presses = [], []

    class Still(Scene):
        def update(self, now):
            updates.append(now)
            if now >= 10 and not presses:
                pygame.event.post(key_event(pygame.KEYDOWN, "h"))

        def handle(self, event):
            presses.append(rig.app.now - updates[-1])
            rig.app.quit()

    with Rig() as rig:
        rig.stack.push(Still())
        rig.app.run()
    assert sum(0.5 <= when < 1.5 for when in updates) >= 59
    assert 8 <= sum(5 <= when < 6 for when in updates) <= 10
    assert presses == [pytest.approx(1 / 60)]
