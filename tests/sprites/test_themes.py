import pytest
from pygame import Color

from sprites.badges import PillKind, pill_colours
from sprites.furniture import medal_colour
from sprites.themes import THEMES, mix

every_theme = pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)


def luminance(colour):
    shares = (channel / 255 for channel in Color(colour)[:3])
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(a, b):
    """The ratio that WCAG 2 defines."""
    dark, light = sorted((luminance(a), luminance(b)))
    return (light + 0.05) / (dark + 0.05)


def test_the_contrast_measure_matches_known_ratios():
    assert contrast("#000000", "#FFFFFF") == pytest.approx(21)
    assert contrast("#767676", "#FFFFFF") == pytest.approx(4.54, abs=0.01)


def test_there_are_four_themes_and_only_high_contrast_is_flat():
    flat = {theme.id: theme.flat for theme in THEMES.values()}
    assert flat == {"emerald": False, "midnight": False, "claret": False, "contrast": True}


@every_theme
@pytest.mark.parametrize("role", ["text", "muted", "metal", "metal_light", "good", "ai"])
def test_panel_text_has_enhanced_contrast(theme, role):
    for ground in (theme.panel_top, theme.panel_bottom, theme.room):
        assert contrast(getattr(theme, role), ground) >= 7


@every_theme
def test_other_text_is_readable_on_its_ground(theme):
    assert contrast(theme.ink, theme.metal) >= 7
    assert contrast(theme.ai_text, theme.ai) >= 7
    assert contrast(theme.text, theme.felt_mid) >= 7
    assert contrast(theme.loss, theme.panel_top) >= 4.5
    for place in (1, 2, 3, 4):
        assert contrast(medal_colour(theme, place), theme.panel_top) >= 4.5
    for kind in PillKind:
        face, text, _ = pill_colours(theme, kind)
        assert contrast(text, face) >= 7, kind


@every_theme
def test_suits_stand_out_on_the_card(theme):
    for suit in (theme.spade, theme.heart, theme.diamond, theme.club):
        assert contrast(suit, theme.card_face) >= 5.6


def test_mixing_stays_between_the_two_colours():
    assert mix("#000000", "#C86400", 0.5) == "#643200"
    assert mix("#102030", "#FFFFFF", -1) == "#102030"
    assert mix("#102030", "#FFFFFF", 2) == "#FFFFFF"
