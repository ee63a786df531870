import pytest

from game.store.kiosk_settings import KioskSettings, KioskSettingsError, load_kiosk_settings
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
