import shutil
import stat
import sys

import pytest

from game.store.sign_ins import FILE_NAME, MAX_TOKENS
from tests.paths import FORMATS

VERSION_1 = FORMATS / "sign-ins-1.json"
RELAY = "https://example.org"


def test_version_1_still_reads(new_device, tmp_path):
    shutil.copy(VERSION_1, tmp_path / FILE_NAME)
    sign_ins = new_device(tmp_path).sign_ins
    assert sign_ins.tokens_at(RELAY) == {"0123456789abcdef01234567": "A" * 43}
    assert sign_ins.seat == f"{RELAY}/r/{'a' * 26}"
    assert sign_ins.invitation == f"https://cards.example.org/r/{'a' * 26}"
    assert sign_ins.game_at(sign_ins.seat) == 2


def test_tokens_are_kept_by_address_and_relay(new_device):
    sign_ins = new_device().sign_ins
    for relay, token in (("one", "old"), ("two", "other"), ("one", "new")):
        sign_ins.keep_token(RELAY, relay, token)
    assert sign_ins.tokens_at(RELAY) == {"one": "new", "two": "other"}
    assert sign_ins.tokens_at("http://example.org") == {}


def test_a_token_in_use_outlasts_any_number_of_passing_relays(new_device):
    sign_ins = new_device().sign_ins
    for number in range(2 * MAX_TOKENS):
        sign_ins.keep_token("http://study.local", str(number), "passing")
        if number % 100 == 0:
            sign_ins.keep_token(RELAY, "one", "in use")
    assert sign_ins.tokens_at(RELAY)
    assert len(sign_ins.tokens_at("http://study.local")) == MAX_TOKENS - 1


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no file modes")
def test_only_the_owner_can_read_the_file(new_device, tmp_path):
    new_device(tmp_path).sign_ins.keep_token(RELAY, "one", "token")
    assert stat.S_IMODE((tmp_path / FILE_NAME).stat().st_mode) == 0o600


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        (b"", "is damaged"),
        (b"\xff\x00{", "is damaged"),
        (b'{"format": 1, "tokens": [7]}', "is damaged"),
        (
            b'{"format": 1, "tokens": [{"address": "a", "relay": "b", "token": "\\ud800"}]}',
            "is damaged",
        ),
        (b'{"format": 2, "tokens": 7}', "newer version"),
    ],
)
def test_an_unreadable_file_is_set_aside(new_device, tmp_path, content, fault):
    (tmp_path / FILE_NAME).write_bytes(content)
    device = new_device(tmp_path)
    assert fault in device.store.take_notices()[0]
    device.sign_ins.keep_token(RELAY, "one", "token")
    assert [file.read_bytes() for file in tmp_path.glob(f"{FILE_NAME}.aside*")] == [content]


def test_a_file_that_cannot_be_written_is_warned_of_and_the_token_still_serves(
    new_device, tmp_path
):
    device = new_device(tmp_path)
    (tmp_path / f"{FILE_NAME}.new").mkdir()
    device.sign_ins.keep_token(RELAY, "one", "token")
    assert "cannot be saved" in device.store.take_notices()[0]
    assert device.sign_ins.tokens_at(RELAY) == {"one": "token"}


def test_a_second_window_writes_nothing(new_device, tmp_path):
    new_device(tmp_path)
    new_device(tmp_path).sign_ins.keep_token(RELAY, "one", "token")
    assert not (tmp_path / FILE_NAME).exists()


def test_forgetting_one_room_keeps_a_seat_in_another(new_device):
    sign_ins = new_device().sign_ins
    sign_ins.remember_seat("here")
    sign_ins.forget_seat("there")
    assert sign_ins.seat == "here"
