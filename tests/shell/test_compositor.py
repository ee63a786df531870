import random

import pygame
from hypothesis import given
from hypothesis import strategies as st

from game.shell.compositor import Compositor, paint_all

SIZE = (97, 61)


def noise(size, seed, *, see_through):
    pixels = random.Random(seed).randbytes(size[0] * size[1] * 4)
    surface = pygame.Surface(size, pygame.SRCALPHA if see_through else 0, 32)
    surface.get_buffer().write(pixels)
    return surface


SURFACES = [
    noise(size, seed, see_through=see_through)
    for seed, size in enumerate([SIZE, (40, 33), (17, 50), (9, 9), (1, 1)])
    for see_through in (True, False)
]
items = st.tuples(
    st.sampled_from(SURFACES),
    st.sampled_from([0, 0, -7, 13, 30, 55, 90, 200]),
    st.sampled_from([0, 0, -5, 11, 28, 58]),
    st.sampled_from([255, 255, 200, 128, 31, 0]),
)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def painted_afresh(display_list):
    target = pygame.Surface(SIZE, depth=32)
    for surface, x, y, alpha in display_list:
        copy = surface.copy()
        copy.set_alpha(alpha)
        target.blit(copy, (x, y))
    return target


@given(st.lists(items, min_size=1, max_size=12), st.randoms(use_true_random=False))
def test_patches_leave_exactly_what_a_full_repaint_would(pool, chance):
    compositor, target, shown = Compositor(), pygame.Surface(SIZE, depth=32), list(pool)
    for _ in range(12):
        moved = shown.pop(chance.randrange(len(shown))) if shown else pool[0]
        for item in chance.choice([[], [moved], [moved, moved], [moved, chance.choice(pool)]]):
            shown.insert(chance.randint(0, len(shown)), item)
        compositor.paint(target, shown)
        assert pixels(target) == pixels(painted_afresh(shown))


def test_only_what_moved_is_repainted():
    compositor, target = Compositor(), pygame.Surface(SIZE, depth=32)
    backdrop, chip = (SURFACES[1], 0, 0, 255), SURFACES[6]
    assert compositor.paint(target, [backdrop, (chip, 10, 10, 255)]) == [target.get_rect()]
    assert compositor.paint(target, [backdrop, (chip, 10, 10, 255)]) == []
    assert compositor.paint(target, [backdrop, (chip, 12, 10, 255)]) == [(10, 10, 11, 9)]


def test_a_great_many_changes_are_all_painted():
    compositor, target = Compositor(), pygame.Surface(SIZE, depth=32)
    compositor.paint(target, [])
    specks = [(SURFACES[9], x, y, 255) for x in range(0, 97, 5) for y in range(0, 61, 5)]
    compositor.paint(target, specks)
    assert pixels(target) == pixels(painted_afresh(specks))


def test_painting_with_alpha_leaves_the_surface_as_it_was():
    for surface in SURFACES:
        before = surface.get_alpha(), surface.get_flags()
        paint_all(pygame.Surface(SIZE), [(surface, 0, 0, 90)])
        assert (surface.get_alpha(), surface.get_flags()) == before


def test_an_item_that_changes_its_place_in_the_order_is_all_that_is_repainted():
    compositor, target = Compositor(), pygame.Surface(SIZE, depth=32)
    backdrop, chip = (SURFACES[1], 0, 0, 255), (SURFACES[6], 10, 10, 255)
    others = [(SURFACES[4], x, 5, 255) for x in (0, 30, 60)]
    compositor.paint(target, [backdrop, *others, chip])
    for order in ([chip, *others], [chip, *others, chip], [*others, chip]):
        assert compositor.paint(target, [backdrop, *order]) == [(10, 10, 9, 9)]
