import struct

import pygame
import pytest

from game.store.kiosk_settings import KioskSettings, KioskSettingsError, load_kiosk_settings
from scenes.kiosk.venue import Venue
from sprites.themes import THEMES

FILE = '# Café stand\ntheme = "claret"\nvolume = 40\nidle_seconds = 90\npin = "0042"  # ours\n'
CURLY = FILE.replace('= "', "= “").replace('"', "”")
SAVED_AS = {
    "plain": FILE.encode(),
    "Notepad": FILE.replace("\n", "\r\n").encode("utf-8-sig"),
    "UTF-16": FILE.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 big-endian": ("\ufeff" + FILE).encode("utf-16-be"),
    "curly quotes": CURLY.encode(),
    "ANSI with curly quotes": CURLY.encode("cp1252"),
    "no quotes": FILE.replace('"', "").encode(),
    "capitals": FILE.upper().encode(),
    "hard spaces": FILE.replace(" ", "\u00a0").encode(),
    "per cent": FILE.replace("40", "40%").encode(),
    "quoted numbers": FILE.replace("90", '"90"').encode(),
}


@pytest.fixture
def load(tmp_path):
    def load(data):
        path = tmp_path / "kiosk.toml"
        path.write_bytes(data if isinstance(data, bytes) else data.encode())
        return load_kiosk_settings(path, THEMES)

    return load


def test_the_file_and_each_of_its_keys_are_optional(load):
    usual = KioskSettings("emerald", 0.7, 60, None)
    assert load_kiosk_settings(None, THEMES) == load("") == usual
    assert load("volume = 0") == KioskSettings("emerald", 0, 60, None)


@pytest.mark.parametrize("form", SAVED_AS)
def test_it_reads_the_same_however_it_was_saved(load, form):
    assert load(SAVED_AS[form]) == KioskSettings("claret", 0.4, 90, "0042")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('theme = "pink"', "theme must be one of emerald, midnight, claret, contrast, not 'pink'"),
        ("volume = 101", "volume must be a whole number from 0 to 100"),
        ("volume = 0.5", "volume must be a whole number from 0 to 100"),
        ("volume = true", "volume must be"),
        ("volume = [1]", "volume must be"),
        ("idle_seconds = 0", "idle_seconds must be"),
        ("idle_seconds = nan", "idle_seconds must be"),
        ('idle_seconds = "2\\nminutes"', "idle_seconds must be"),
        ("\nidle = 30", "line 2: 'idle' is not a setting; the keys are theme, volume, idle_sec"),
        ("[kiosk]", "line 1: expected key = value"),
        ('theme = "claret', "line 1: write theme as"),
        ("volume: 3", "line 1: write volume as"),
        ("volume = 3\nVolume = 4", "line 2: volume is set twice"),
        ('pin = ""', "pin must be 4 to 12 digits"),
        ('pin = "١٢٣٤"', "pin must be 4 to 12 digits"),
        ('venue = ""', "venue must be a name of 1 to 40 characters"),
        ("venue = " + "x" * 41, "venue must be a name of 1 to 40 characters"),
        ("venue = [1]", "venue must be"),
        ('venue = "The Lion', "line 1: write venue as"),
        ('logo = ""', "logo must name a PNG or JPEG file"),
        ("logo = gone.png", "logo 'gone.png' is not a file in"),
        ("logo = kiosk.toml", "logo 'kiosk.toml' is not a PNG or JPEG picture"),
        ("phones = maybe", "phones must be true or false, not 'maybe'"),
        ("phone_port = 80", "phone_port must be a whole number from 1024 to 65535"),
        ("#" * 20_000, "too large"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_a_mistake_is_named_in_one_line(load, text, words):
    with pytest.raises(KioskSettingsError) as raised:
        load(text)
    (line,) = str(raised.value).splitlines()
    assert "kiosk.toml: " in line
    assert words in line


@pytest.mark.parametrize(
    "text",
    ['pin = "9753', "pin 9753", "pin9753", "pni = 9753", "9753", "pin = 9753x", "pin = 0x9753"],
)
def test_no_message_repeats_the_pin(load, text):
    with pytest.raises(KioskSettingsError) as raised:
        load(text)
    assert "9753" not in str(raised.value).partition("kiosk.toml")[2]


def test_printing_the_settings_leaves_the_pin_out(load):
    assert "9753" not in repr(load("pin = 9753"))


@pytest.mark.parametrize("name", ["missing.toml", "."])
def test_a_file_that_cannot_be_read_is_named(tmp_path, name):
    with pytest.raises(KioskSettingsError, match="cannot be read"):
        load_kiosk_settings(tmp_path / name, THEMES)


@pytest.mark.parametrize(
    "typed", ['"Joe\'s Café"', "“Joe’s Café” # ours", "Joe's Café", '"Joe\'s Caf\\u00e9"']
)
def test_a_venue_is_named_with_any_quotes_or_none(load, typed):
    assert load(f"venue = {typed}").venue == "Joe's Café"


def test_phones_are_off_unless_set(load):
    assert not load("phone_port = 2000").phones
    assert [load(f"phones = {word}").phones for word in ("true", "Yes", '"off"')] == [1, 1, 0]


@pytest.mark.parametrize("name", ["our logo.png", "new\\top.jpg"])
def test_a_logo_lies_beside_the_file_and_a_backslash_is_no_escape(load, tmp_path, name):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    pygame.image.save(pygame.Surface((1600, 400)), tmp_path / name)
    assert Venue.of("", load(f'logo = "{name}"').logo).logo.size == (800, 200)


def test_a_huge_or_broken_logo_is_refused(load, tmp_path):
    path = tmp_path / "logo.png"
    pygame.image.save(pygame.Surface((8, 8)), path)
    sound = path.read_bytes()
    for data, words in (
        (sound[:16] + struct.pack(">2I", 30_000, 20) + sound[24:], "is 30000x20 pixels"),
        (sound + bytes(11 * 2**20), "is over 10 MB"),
        (sound[:20], "is damaged"),
        (b"\xff\xd8\xff\xe0\x00\x10", "is damaged"),
    ):
        path.write_bytes(data)
        with pytest.raises(KioskSettingsError, match=words):
            load("logo = logo.png")
    with pytest.raises(ValueError, match="is damaged"):
        Venue.of("", sound[:40])
