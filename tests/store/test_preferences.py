import json

import pytest

from game.room.pace import Speed
from game.store.preferences import Preferences, PreferenceStore


@pytest.fixture
def path(tmp_path):
    return tmp_path / "preferences.json"


def test_changes_are_kept_but_flags_are_not(path):
    store = PreferenceStore(path, pytest.fail)
    store.override(muted=True, speed=Speed.INSTANT)
    store.change(theme="claret", speed=Speed.SLOW)
    assert store.current == Preferences(theme="claret", speed=Speed.SLOW, muted=True)
    assert PreferenceStore(path, pytest.fail).current == Preferences(
        theme="claret", speed=Speed.SLOW
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_edited_by_hand_is_read(path, encoding):
    path.write_text('{\r\n "volume": 1, "note": "é"\r\n}', encoding=encoding)
    assert PreferenceStore(path, pytest.fail).current == Preferences(volume=1.0)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("", "damaged"),
        ('{"theme": "cla', "damaged"),
        ("[]", "damaged"),
        ('{"volume": 11}', "volume"),
        ('{"avatar": "dealer"}', "avatar"),
        ('{"format": 2, "volume": "loud"}', "newer version"),
    ],
)
def test_a_spoilt_file_is_set_aside_with_a_message(path, text, fault):
    path.write_text(text, encoding="utf-8")
    notices = []
    store = PreferenceStore(path, notices.append)
    store.change(muted=True)
    (aside,) = path.parent.glob("*.aside-*")
    assert aside.read_text(encoding="utf-8") == text
    assert fault in notices[0]
    assert aside.name in notices[0]
    assert store.current == Preferences(muted=True)


def test_a_change_that_cannot_be_written_still_applies(tmp_path):
    notices = []
    store = PreferenceStore(tmp_path / "gone" / "preferences.json", notices.append)
    store.change(theme="claret")
    assert store.current.theme == "claret"
    assert "could not be saved" in notices[0]


@pytest.mark.parametrize(
    ("name", "bad"),
    [
        ("volume", 11),
        ("volume", float("nan")),
        ("avatar", "dealer"),
        ("speed", "warp"),
        ("muted", None),
        ("guests", [1] * 500),
        ("relay", "\ud800"),
    ],
)
def test_one_bad_value_resets_only_itself_and_is_told_once(path, name, bad):
    chosen = {"theme": "claret", "volume": 0.2, "speed": Speed.FAST, "muted": True, "guests": 4}
    path.write_text(json.dumps(chosen | {name: bad}), encoding="utf-8")
    notices = []
    chosen.pop(name, None)
    assert PreferenceStore(path, notices.append).current == Preferences(**chosen)
    (notice,) = notices
    assert f'The setting "{name}" cannot be' in notice
    assert len(notice) < 250
    assert PreferenceStore(path, pytest.fail).current == Preferences(**chosen)


def test_keys_and_choices_are_read_in_either_case(path):
    path.write_text('{"Theme": "Claret", " SPEED": "Fast ", "muted": "TRUE"}', encoding="utf-8")
    expected = Preferences(theme="claret", speed=Speed.FAST, muted=True)
    assert PreferenceStore(path, pytest.fail).current == expected


@pytest.mark.parametrize(("typed", "volume"), [("loud", 0.7), ("0,2", 0.7), ("0.2,", 0.2)])
def test_a_value_that_is_not_even_json_spoils_only_its_line(path, typed, volume):
    path.write_text(f'{{"theme": "claret",\n"volume": {typed},\n"muted": True}}', encoding="utf-8")
    notices = []
    current = PreferenceStore(path, notices.append).current
    assert current == Preferences(theme="claret", volume=volume, muted=True)
    assert "line 2" in notices[0]
    assert ('"volume" cannot be' in notices[0]) == (volume == 0.7)
