"""Gets the scene stack on to the window: only when it changed, with fades, through resizes."""

import pygame
from pygame import Rect

from game.shell.compositor import OPAQUE, Compositor, DisplayList, paint_all
from game.shell.scene import Scene, SceneStack
from game.shell.window import Window

FADE_SECONDS = 0.16
_FADE_SHARE = 80  # of 255: how much of the way that is left each frame of a fade goes
# A fade advances by frames as much as by time, or building the new scene would use it all up.
FIRST_FADE_STEP = 1 / 60
LONGEST_FADE_STEP = 1 / 25
SETTLE_SECONDS = 0.2  # how long a dragged window must hold still before the art is rebuilt


class Presenter:
    def __init__(self, window: Window, stack: SceneStack) -> None:
        self.fades = True
        self._window = window
        self._stack = stack
        self._compositor = Compositor()
        self._lists: dict[Scene, DisplayList] = {}
        self._revision = stack.revision
        self._exposed = True
        self._last_frame_at = 0.0
        self._fading: pygame.Surface | None = None
        """During a fade, the scenes are painted here, and blended into the window."""
        self._spare: pygame.Surface | None = None
        self._fade_left = 0.0
        self._stretched: pygame.Surface | None = None
        self._dragged_size = stack.size
        self._settles_at = 0.0

    def expose(self) -> None:
        """The window has lost its pixels, so show everything again."""
        self._exposed = True

    def prepare_fade(self) -> None:
        """For a still frame before a change of scene. Fresh memory is half of what one costs."""
        self._spare = self._blank() if self.fades else None

    def show(self, now: float) -> bool:
        """Present a frame if anything has changed, and say whether one was presented."""
        elapsed, self._last_frame_at = now - self._last_frame_at, now
        surface = self._window.surface
        if surface.size != self._dragged_size:
            self._dragged_size = surface.size
            self._settles_at = now + SETTLE_SECONDS
            self._exposed = True
        if surface.size != self._stack.size:
            if now < self._settles_at and self._compositor.shown:
                return self._show_stretched(surface)
            self._stack.resize(surface.size)
            self._exposed = True
        self._stretched = None
        return self._show_scenes(surface, elapsed)

    def _show_scenes(self, surface: pygame.Surface, elapsed: float) -> bool:
        visible, is_fade_due = self._stack.visible, False
        if self._revision != self._stack.revision:
            self._revision = self._stack.revision
            self._lists.clear()
            is_fade_due = self.fades and bool(self._compositor.shown)
            self._compositor = Compositor()  # the old pictures go before the new ones are made
            elapsed = FIRST_FADE_STEP
        elif not (self._exposed or self._fading or any(scene.changed for scene in visible)):
            return False
        items: DisplayList = []
        for scene in visible:
            if scene.changed or scene not in self._lists:
                scene.changed = False
                self._lists[scene] = scene.draw()
            items += self._lists[scene]
        if is_fade_due:
            self._fade_left, self._fading = FADE_SECONDS, self._fading or self._blank()
        if self._exposed:
            self._exposed, self._fading = False, None
            self._compositor.forget()
        patches = self._compositor.paint(self._fading or surface, items)
        if self._fading:
            self._blend(surface, self._fading, patches, elapsed)
        elif not patches:
            return False
        self._window.present()
        return True

    def _blank(self) -> pygame.Surface:
        spare, self._spare = self._spare, None
        if spare and spare.size == self._stack.size:
            return spare
        return pygame.Surface(self._stack.size, pygame.SRCALPHA, 32)

    def _blend(
        self, surface: pygame.Surface, picture: pygame.Surface, patches: list[Rect], elapsed: float
    ) -> None:
        """Go a share of the way that is left, so that neither picture is painted whole again.

        The share is kept in the picture's own alpha, which blends twice as fast as `set_alpha`.
        """
        self._fade_left -= min(elapsed, LONGEST_FADE_STEP)
        if self._fade_left > 0:
            for patch in patches:
                picture.fill((OPAQUE, OPAQUE, OPAQUE, _FADE_SHARE), patch, pygame.BLEND_RGBA_MIN)
        else:
            picture.set_alpha(None)
            self._fading = None
        surface.blit(picture)

    def _show_stretched(self, surface: pygame.Surface) -> bool:
        if not self._exposed:
            return False
        self._exposed = False
        self._compositor.forget()
        self._stretched = self._stretched or self._last_frame()
        surface.blit(pygame.transform.smoothscale(self._stretched, surface.size))
        self._window.present()
        return True

    def _last_frame(self) -> pygame.Surface:
        # Painted afresh, because a resize discards the window's own pixels.
        frame = pygame.Surface(self._stack.size, depth=32)
        paint_all(frame, self._compositor.shown)
        return frame
