import pygame
import pytest

from game.shell.inputs import Device, Intent, Pad, Pointer, PointerPhase
from game.shell.keyboard import key_press
from tests.shell.rig import axis_event, key_event, mouse_event, pad_event


def intents(scene):
    return [press.intent for press in scene.inputs]


@pytest.mark.parametrize(
    ("code", "scancode", "name"),
    [
        (pygame.K_KP5, pygame.KSCAN_KP5, "5"),
        (pygame.K_KP_ENTER, pygame.KSCAN_KP_ENTER, "enter"),
        (pygame.K_AMPERSAND, pygame.KSCAN_1, "1"),  # AZERTY
        (ord("é"), pygame.KSCAN_2, "2"),
        (pygame.K_h, pygame.KSCAN_J, "h"),  # Dvorak
        (0x440, pygame.KSCAN_H, "h"),  # Russian
    ],
)
def test_keys_are_named_alike_on_every_layout(rig, code, scancode, name):
    assert key_press(code, scancode, pygame.KMOD_NUM).key == name


def test_shift_tab_goes_back_and_a_chord_is_no_shortcut(rig, scene):
    rig.press("tab", "shift+tab", "ctrl+c", "alt+tab")
    assert intents(scene) == [Intent.NEXT, Intent.PREVIOUS, None, None]
    assert scene.inputs[2].key is None


@pytest.mark.parametrize("key", ["enter", "space", "h", "5", "escape"])
def test_a_held_key_presses_once(rig, scene, key):
    rig.frame(key_event(pygame.KEYDOWN, key))
    rig.frame(key_event(pygame.KEYDOWN, key))
    rig.advance(2)
    assert len(scene.inputs) == 1


@pytest.mark.parametrize("key", ["down", "backspace"])
def test_directions_and_erasing_repeat_but_never_as_a_shortcut(rig, scene, key):
    rig.hold(key, 1)
    first, *repeats = scene.inputs
    assert first.key == key
    assert len(repeats) >= 5
    assert all(press.repeat and press.key is None for press in repeats)
    rig.advance(1)
    assert len(scene.inputs) == 1 + len(repeats)


def test_losing_focus_lets_go_of_everything(rig, scene):
    rig.frame(key_event(pygame.KEYDOWN, "down"), pygame.Event(pygame.WINDOWFOCUSLOST))
    rig.advance(1)
    assert scene.inputs[1:] == [Pointer(PointerPhase.GONE)]
    rig.press("down")
    assert scene.inputs[-1].intent is Intent.DOWN


def test_a_tap_is_one_click(rig, scene):
    rig.tap_at((640, 180))
    assert scene.inputs == [
        Pointer(PointerPhase.DOWN, (640, 180)),
        Pointer(PointerPhase.UP, (640, 180)),
        Pointer(PointerPhase.GONE),
    ]
    assert rig.app.device is Device.TOUCH


def test_a_resting_palm_does_not_block_a_finger(rig, scene):
    rig.frame(rig.finger_event(pygame.FINGERDOWN, (5, 5), finger=9))
    rig.tap_at((640, 180))
    rig.frame(rig.finger_event(pygame.FINGERUP, (5, 5), finger=9))
    assert [each.position for each in scene.inputs if each.phase is PointerPhase.UP] == [(640, 180)]


def test_clicks_on_a_2x_display_arrive_in_pixels(rig):
    click = mouse_event(pygame.MOUSEBUTTONDOWN, (100, 50))
    read = rig.app.devices.read(click, 0, (1280, 720), (2560, 1440))
    assert list(read) == [Pointer(PointerPhase.DOWN, (200, 100))]


def test_pad_buttons_and_triggers_are_presses(rig, scene):
    rig.pad("A", "B", "left", "RT", "Start")
    assert intents(scene) == [Intent.CONFIRM, Intent.BACK, Intent.LEFT, None, Intent.MENU]
    assert scene.inputs[3].pad is Pad.RT
    assert rig.app.device is Device.PAD


def test_a_trembling_stick_presses_once_and_a_held_one_repeats(rig, scene):
    stick = pygame.CONTROLLER_AXIS_LEFTY
    rig.frame(*(axis_event(stick, value) for value in (4000, 19000, 17000, 19000, 30000)))
    assert intents(scene) == [Intent.DOWN]
    rig.advance(0.45)
    rig.frame(axis_event(stick, -30000), axis_event(stick, 0))
    rig.advance(1)
    assert intents(scene) == [Intent.DOWN, Intent.DOWN, Intent.UP]


def test_a_pad_added_twice_then_pulled_out_mid_press_leaves_nothing_held(rig, scene):
    added = pygame.Event(pygame.CONTROLLERDEVICEADDED, device_index=40)
    rig.frame(added, added, pad_event("down", down=True, pad=3))
    rig.frame(pygame.Event(pygame.CONTROLLERDEVICEREMOVED, instance_id=3))
    rig.advance(1)
    rig.press("enter")
    assert intents(scene) == [Intent.DOWN, Intent.CONFIRM]


def test_a_change_of_device_redraws_the_scene(rig, scene):
    rig.move_to((9, 9))
    rig.move_to((10, 10))
    assert rig.app.device is Device.MOUSE
    assert scene.calls.count("draw") == 2
