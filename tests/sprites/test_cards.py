import pygame
import pytest
from pygame import Rect

from rules.cards import DECK, Card, Rank, Suit
from sprites.cache import cached_bytes, clear_caches
from sprites.card_parts import suit_colour
from sprites.cards import CardSize, card_back, card_in_motion, card_sprite, showpiece
from sprites.look import Look
from sprites.themes import THEMES

FULL_HD = Look(THEMES["emerald"], (1920, 1080))
SMALLEST = Look(THEMES["emerald"], (1024, 600))
ULTRA_HD = Look(THEMES["emerald"], (3840, 2160))
CONTRAST = Look(THEMES["contrast"], (1920, 1080))
TIER_OFFSET = 27


def body(sprite):
    return sprite.image.subsurface(sprite.body)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def ink(surface, colour):
    """Solid pixels near a colour. The shadow in the corners is dark too, but not solid."""
    near = pygame.mask.from_threshold(surface, colour, (70, 70, 70, 255))
    return near.overlap_mask(pygame.mask.from_surface(surface, 250), (0, 0))


def marks(look, card, size, **options):
    """The bounds of each separate mark in the suit's colour."""
    face = body(card_sprite(look, card, size, **options))
    return ink(face, suit_colour(look.theme, card.suit)).get_bounding_rects()


def solid_bounds(sprite):
    return sprite.image.get_bounding_rect(min_alpha=240)


@pytest.mark.parametrize("look", [SMALLEST, FULL_HD, ULTRA_HD])
@pytest.mark.parametrize("size", CardSize)
def test_the_body_is_the_card_and_a_shadow_lies_round_it(look, size):
    sprite = card_sprite(look, Card("Kh"), size)
    assert sprite.body.size == (look.px(size.width), look.px(size.height))
    assert sprite.body.contains(solid_bounds(sprite))
    assert solid_bounds(sprite).inflate(2, 2).contains(sprite.body)
    assert 0 < sprite.image.get_at(sprite.body.midbottom).a < 200


@pytest.mark.parametrize("size", CardSize)
def test_every_card_can_be_told_apart_by_the_strip_that_stays_uncovered(size):
    strip = Rect(0, 0, SMALLEST.px(size.step), SMALLEST.px(size.height))
    faces = [body(card_sprite(SMALLEST, card, size)) for card in (*DECK, None)]
    assert len({pixels(face.subsurface(strip)) for face in faces}) == 53


@pytest.mark.parametrize("look", [SMALLEST, FULL_HD])
@pytest.mark.parametrize("size", CardSize)
@pytest.mark.parametrize("rank", Rank)
def test_the_least_step_keeps_the_index_clear(look, size, rank):
    step = look.px(size.step)
    index = [
        mark
        for mark in marks(look, Card(f"{rank}h"), size, bare=True)
        if mark.left < step * 0.9 and mark.top < look.px(size.width * 0.5)
    ]
    assert index
    assert max(mark.right for mark in index) <= step


@pytest.mark.parametrize("rank", Rank)
def test_ranks_are_tall_enough_in_the_smallest_window(rank):
    found = marks(SMALLEST, Card(f"{rank}s"), CardSize.XS, bare=True)
    *letters, _suit = sorted(found, key=lambda mark: mark.bottom)
    assert letters[0].unionall(letters).height >= 10


@pytest.mark.parametrize("rank", Rank)
def test_a_rank_shows_above_the_next_tier(rank):
    found = marks(FULL_HD, Card(f"{rank}s"), CardSize.TIER)
    *letters, _suit = sorted(found, key=lambda mark: mark.bottom)
    assert len(letters) == len(rank.label)
    assert max(letter.bottom for letter in letters) <= TIER_OFFSET


@pytest.mark.parametrize("card", [card for card in DECK if card.rank not in "JQK"])
def test_a_number_card_has_that_many_separate_pips(card):
    panel_left = ULTRA_HD.px(CardSize.L.step)
    pips = [mark for mark in marks(ULTRA_HD, card, CardSize.L) if mark.left > panel_left]
    assert len([pip for pip in pips if pip.width > 20]) == card.points


@pytest.mark.parametrize("rank", Rank)
def test_only_courts_have_a_second_index(rank):
    face = body(card_sprite(FULL_HD, Card(f"{rank}h"), CardSize.L))
    corner = Rect(4, 8, 38, 66)
    upright = ink(face.subsurface(corner), FULL_HD.theme.heart)
    inverted = ink(pygame.transform.rotate(face, 180).subsurface(corner), FULL_HD.theme.heart)
    assert (upright.overlap_area(inverted, (0, 0)) > 0.9 * upright.count()) == (rank in "JQK")


@pytest.mark.parametrize("suit", Suit)
def test_high_contrast_has_a_colour_for_each_suit(suit):
    middle = body(card_sprite(CONTRAST, Card(f"3{suit}"), CardSize.L)).get_at((84, 90))
    expected = {"s": "#000000", "h": "#B00016", "d": "#0040C0", "c": "#00611F"}
    assert middle == pygame.Color(expected[suit])


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_the_back_takes_the_colour_of_the_theme(theme):
    back = card_back(Look(theme, (1920, 1080)), 100)
    assert back.get_size() == (100, 140)
    assert pygame.mask.from_threshold(back, theme.card_back, (3, 3, 3, 255)).count() > 1000


def test_a_bust_is_dimmed_without_touching_the_bright_card():
    dimmed = card_sprite(FULL_HD, Card("2c"), CardSize.M, dimmed=True)
    bright = card_sprite(FULL_HD, Card("2c"), CardSize.M)
    dim_paper, bright_paper = (body(sprite).get_at((64, 73)) for sprite in (dimmed, bright))
    assert dim_paper.r / bright_paper.r == pytest.approx(0.83, abs=0.01)
    assert dim_paper.a == 255


def test_a_bare_card_has_its_index_alone():
    assert len(marks(FULL_HD, Card("7s"), CardSize.XS, bare=True)) == 2
    assert len(marks(FULL_HD, Card("7s"), CardSize.XS)) == 3


@pytest.mark.parametrize("look", [FULL_HD, ULTRA_HD])
@pytest.mark.parametrize("tilt", [-10, 3, 25])
def test_a_card_turns_anticlockwise_about_its_centre(look, tilt):
    for sprite in (
        card_sprite(look, Card("9d"), CardSize.L, tilt),
        card_in_motion(look, Card("9d"), CardSize.L, tilt, zoom=1),
    ):
        bounds = solid_bounds(sprite)
        assert bounds.center == pytest.approx(sprite.body.center, abs=2)
        top_row = sprite.image.subsurface(0, bounds.top, sprite.image.get_width(), 1)
        highest_corner = top_row.get_bounding_rect(min_alpha=240).centerx
        assert (highest_corner > bounds.centerx) == (tilt > 0)


def test_a_showpiece_keeps_the_proportions_of_a_card():
    assert showpiece(FULL_HD, Card("As"), 300, tilt=11).body.size == (300, 420)


def test_a_card_is_drawn_once_however_it_is_asked_for():
    sprite = card_sprite(FULL_HD, Card("5d"), CardSize.M)
    assert card_sprite(FULL_HD, Card("5d"), CardSize.M, tilt=0, bare=True) is sprite
    assert card_in_motion(FULL_HD, Card("5d"), CardSize.M, tilt=0.2, zoom=1.001) is sprite


@pytest.mark.parametrize(("share", "width"), [(1, 156), (0.4, 62), (0, 1)])
def test_a_flipping_card_narrows(share, width):
    sprite = card_in_motion(FULL_HD, None, CardSize.M, 0, zoom=1.5, width_share=share)
    assert sprite.body.size == (width, 219)


def test_a_flight_adds_nothing_to_the_cache():
    clear_caches()
    card_sprite(FULL_HD, None, CardSize.M)
    before = cached_bytes()
    for frame in range(100):
        card_in_motion(FULL_HD, None, CardSize.M, frame / 3, 1 + frame / 500, 1 - frame / 100)
    assert cached_bytes() == before


@pytest.mark.parametrize("size", CardSize)
def test_a_tiny_window_still_gets_cards(size):
    look = Look(THEMES["claret"], (16, 9))
    for card in Card("Qs"), Card("Th"), None:
        assert card_sprite(look, card, size, tilt=3).body.width == 1
