"""Paints display lists, touching only the pixels that differ from the last one."""

from collections import Counter
from collections.abc import Iterable
from itertools import compress, count, filterfalse
from operator import ne

from pygame import SRCALPHA, Rect, Surface

Item = tuple[Surface, int, int, int]  # surface, x, y, alpha; a surface never changes once listed
DisplayList = list[Item]

OPAQUE = 255
BLANK = (0, 0, 0)
# Past this many separate patches, merging them costs more than painting over them all.
MOST_PATCHES = 48
_PATCH_COST = 4_000  # setting one up takes as long as painting this many pixels


class Compositor:
    """After `paint`, the target is pixel for pixel what `paint_all` would have made it."""

    def __init__(self) -> None:
        self.shown: DisplayList = []
        self._areas: list[Rect] = []
        """One for each item shown."""
        self._target_is_stale = True

    def forget(self) -> None:
        """The target's pixels can no longer be trusted, so the next paint covers all of it."""
        self._target_is_stale = True

    def paint(self, target: Surface, items: DisplayList) -> list[Rect]:
        """Bring the target up to date, and return the patches that were repainted."""
        whole = target.get_rect()
        # Most frames differ from the last in one short stretch of the list.
        head = _alike_for(self.shown, items)
        tail = _alike_for(self.shown[head:][::-1], items[head:][::-1])
        old_end = len(self.shown) - tail
        old, new = self.shown[head:old_end], items[head : len(items) - tail]
        areas = dict(zip(old, self._areas[head:old_end], strict=True))
        came, went = set(new).difference(areas), set(areas).difference(new)
        areas.update(zip(came, map(_area, came), strict=True))
        self._areas[head:old_end] = map(areas.__getitem__, new)
        if self._target_is_stale:
            patches = [whole]
        else:
            changes = _with_reordered(came | went, old, new)
            patches = _merged(map(whole.clip, map(areas.__getitem__, changes)))
        _paint_patches(target, items, self._areas, patches)
        self.shown = list(items)
        self._target_is_stale = False
        return patches


def paint_all(target: Surface, items: DisplayList) -> None:
    _paint_patches(target, items, list(map(_area, items)), [target.get_rect()])


def _area(item: Item) -> Rect:
    return Rect(item[1:3], item[0].size)


def _alike_for(old: DisplayList, new: DisplayList) -> int:
    """How many items they start with that are the same."""
    return next(compress(count(), map(ne, old, new)), min(len(old), len(new)))


def _with_reordered(changes: set[Item], old: DisplayList, new: DisplayList) -> set[Item]:
    """To the items that came or went, add enough that all the rest have kept their order."""
    kept_old = list(filterfalse(changes.__contains__, old))
    kept_new = list(filterfalse(changes.__contains__, new))
    if kept_old == kept_new:
        return changes
    if len(kept_old) != len(kept_new):  # an item is listed twice, as when a chip meets its twin
        before, after = Counter(kept_old), Counter(kept_new)
        twins = {item for item in before if before[item] != after[item]}
        return _with_reordered(changes | twins, kept_old, kept_new)
    # An item that jumps over many is alone in moving only when read from one of the two ends.
    forwards = _out_of_turn(kept_old, kept_new)
    backwards = _out_of_turn(kept_old[::-1], kept_new[::-1])
    return changes | min(forwards, backwards, key=len)


def _out_of_turn(old: DisplayList, new: DisplayList) -> set[Item]:
    """Without these, the lists are the same."""
    moved: set[Item] = set()
    place = 0
    for item in old:
        while place < len(new) and new[place] in moved:
            place += 1
        if place < len(new) and item == new[place]:
            place += 1
        else:
            moved.add(item)
    return moved.union(new[place:])


def _merged(areas: Iterable[Rect]) -> list[Rect]:
    """Patches that cover the areas. Two stay overlapping if a box round both would cost more."""
    patches: list[Rect] = []
    for area in filter(None, areas):
        while True:
            for index in area.collidelistall(patches):
                other = patches[index]
                both = area.union(other)
                if both.w * both.h <= area.w * area.h + other.w * other.h + _PATCH_COST:
                    area = both
                    del patches[index]
                    break
            else:
                break
        patches.append(area)
        if len(patches) > MOST_PATCHES:
            patches = [area.unionall(patches)]
    return patches


def _paint_patches(
    target: Surface, items: DisplayList, areas: list[Rect], patches: list[Rect]
) -> None:
    blit = target.blit
    for patch in patches:
        target.set_clip(patch)
        layers = patch.collidelistall(areas)
        if not (layers and _is_solid(items[layers[0]]) and areas[layers[0]].contains(patch)):
            target.fill(BLANK)
        for layer in layers:
            surface, x, y, alpha = items[layer]
            if alpha >= OPAQUE:
                blit(surface, (x, y))
            elif alpha > 0:
                _blit_faded(target, surface, (x, y), alpha)
    target.set_clip(None)


def _is_solid(item: Item) -> bool:
    surface, _, _, alpha = item
    return alpha >= OPAQUE and not surface.get_flags() & SRCALPHA and not surface.get_colorkey()


def _blit_faded(target: Surface, surface: Surface, place: tuple[int, int], alpha: int) -> None:
    own_alpha = surface.get_alpha()
    surface.set_alpha(alpha)
    target.blit(surface, place)
    surface.set_alpha(own_alpha)
