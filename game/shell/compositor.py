"""Paints display lists, touching only the pixels that differ from the last one."""

from collections.abc import Iterable
from itertools import filterfalse, zip_longest

from pygame import SRCALPHA, Rect, Surface

Item = tuple[Surface, int, int, int]  # surface, x, y, alpha; a surface never changes once listed
DisplayList = list[Item]

OPAQUE = 255
BLANK = (0, 0, 0)
# Past this many separate patches, merging them costs more than painting over them all.
MOST_PATCHES = 48


class Compositor:
    """After `paint`, the target is pixel for pixel what `paint_all` would have made it."""

    def __init__(self) -> None:
        self.shown: DisplayList = []
        self._areas: dict[Item, Rect] = {}
        """Of the items shown, most of which last for many frames."""
        self._target_is_stale = True

    def forget(self) -> None:
        """The target's pixels can no longer be trusted, so the next paint covers all of it."""
        self._target_is_stale = True

    def paint(self, target: Surface, items: DisplayList) -> list[Rect]:
        """Bring the target up to date, and return the patches that were repainted."""
        whole = target.get_rect()
        areas, listed = self._areas, set(items)
        came, went = listed.difference(areas), set(areas) - listed
        areas.update({item: _area(item) for item in came})
        if self._target_is_stale:
            patches = [whole]
        else:
            changes = _with_reordered(came | went, self.shown, items)
            patches = _merged(areas[item].clip(whole) for item in changes)
        if patches:
            _paint_patches(target, items, list(map(areas.__getitem__, items)), patches)
        for item in went:
            del areas[item]
        self.shown = list(items)
        self._target_is_stale = False
        return patches


def paint_all(target: Surface, items: DisplayList) -> None:
    _paint_patches(target, items, list(map(_area, items)), [target.get_rect()])


def _area(item: Item) -> Rect:
    return Rect((item[1], item[2]), item[0].size)


def _with_reordered(changes: set[Item], old: DisplayList, new: DisplayList) -> set[Item]:
    """To the items that came or went, add those that changed their place in the order."""
    kept_old = list(filterfalse(changes.__contains__, old))
    kept_new = list(filterfalse(changes.__contains__, new))
    if kept_old != kept_new:
        for before, after in zip_longest(kept_old, kept_new):
            if before != after:
                changes.update(item for item in (before, after) if item)
    return changes


def _merged(areas: Iterable[Rect]) -> list[Rect]:
    """Patches that cover the areas without overlapping, so no pixel is painted twice."""
    patches: list[Rect] = []
    for area in filter(None, areas):
        while (touching := area.collidelist(patches)) >= 0:
            area.union_ip(patches.pop(touching))
        patches.append(area)
        if len(patches) > MOST_PATCHES:
            patches = [area.unionall(patches)]
    return patches


def _paint_patches(
    target: Surface, items: DisplayList, areas: list[Rect], patches: list[Rect]
) -> None:
    for patch in patches:
        target.set_clip(patch)
        layers = patch.collidelistall(areas)
        if not (layers and _is_solid(items[layers[0]]) and areas[layers[0]].contains(patch)):
            target.fill(BLANK)
        for layer in layers:
            _blit(target, items[layer])
    target.set_clip(None)


def _is_solid(item: Item) -> bool:
    surface, _, _, alpha = item
    return alpha >= OPAQUE and not surface.get_flags() & SRCALPHA and not surface.get_colorkey()


def _blit(target: Surface, item: Item) -> None:
    surface, x, y, alpha = item
    if alpha >= OPAQUE:
        target.blit(surface, (x, y))
    elif alpha > 0:
        own_alpha = surface.get_alpha()
        surface.set_alpha(alpha)
        target.blit(surface, (x, y))
        surface.set_alpha(own_alpha)
