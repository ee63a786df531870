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
