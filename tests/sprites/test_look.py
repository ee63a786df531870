import pytest

from sprites.look import Look
from sprites.themes import THEMES

EMERALD = THEMES["emerald"]


@pytest.mark.parametrize(
    ("size", "grid"),
    [
        ((1920, 1080), (0, 0, 1920, 1080)),
        ((1024, 768), (0, 96, 1024, 576)),
        ((3440, 1440), (440, 0, 2560, 1440)),
    ],
)
def test_the_grid_is_centred_in_the_window(size, grid):
    look = Look(EMERALD, size)
    assert look.rect(0, 0, 1920, 1080) == grid
    assert look.to_grid(look.point(300, 900)) == pytest.approx((300, 900), abs=1)


def test_a_hairline_survives_a_small_window():
    look = Look(EMERALD, (640, 360))
    assert (look.px(0), look.px(1)) == (0, 1)


def test_looks_are_equal_only_when_they_draw_alike():
    alike = {Look(EMERALD, (800, 600)), Look(EMERALD, (800, 600))}
    others = {
        Look(THEMES["claret"], (800, 600)),
        Look(EMERALD, (801, 600)),
        Look(EMERALD, (800, 600), text_scale=1.3),
        Look(EMERALD, (800, 600), density=2),
    }
    assert len(alike | others) == 5


def test_larger_text_tapers_off_and_keeps_sizes_in_order():
    look = Look(EMERALD, (1920, 1080), text_scale=1.3)
    assert look.text_size(18) == pytest.approx(23.4)
    assert (look.text_size(44), look.text_size(64)) == (44, 64)
    sizes = [look.text_size(size) for size in range(10, 70)]
    assert sizes == sorted(sizes)


@pytest.mark.parametrize(("size", "density"), [((1024, 600), 1), ((2048, 1200), 2)])
def test_text_is_never_under_twelve_points(size, density):
    look = Look(EMERALD, size, density=density)
    assert look.text_size(15) * look.scale == pytest.approx(12 * density)


def test_a_window_with_no_area_is_refused():
    with pytest.raises(ValueError, match="0x600"):
        Look(EMERALD, (0, 600))
