"""Scenes, and the stack that they stand in."""

from collections.abc import Iterator
from contextlib import ExitStack
from typing import ClassVar

from game.shell.compositor import DisplayList
from game.shell.inputs import Input


class Scene:
    """One screenful. Only the top scene gets input, but every scene in the stack is updated.

    The hooks run in this order: `resize`, `enter`, then any number of `leave` and `enter` as
    other scenes come and go above it, and at last `leave` and `close`.
    """

    overlay: ClassVar[bool] = False  # whether the scene below shows through

    def __init__(self) -> None:
        self.size = (0, 0)
        self.covered = False
        self.changed = True

    @property
    def keeps_awake(self) -> bool:
        """Whether the screensaver stays off while this scene is in the stack."""
        return False

    @property
    def summons(self) -> str | None:
        """A few words for the title bar, to call back a player who is in another program."""
        return None

    def invalidate(self) -> None:
        """Ask to be drawn again. Until a scene asks, nothing is drawn at all."""
        self.changed = True

    def resize(self, size: tuple[int, int]) -> None:
        """Lay out for this many pixels. A hidden scene is told only once it shows again."""
        self.size = size
        self.invalidate()

    def enter(self) -> None:
        """It has become the top scene."""

    def leave(self) -> None:
        """It is no longer the top scene."""

    def close(self) -> None:
        """It has left the stack for good, or the game is ending."""

    def receive(self, event: Input) -> None:
        """Where every input arrives, for a base class that must see it before any `handle`."""
        self.handle(event)

    def handle(self, event: Input) -> None:
        """Act on one input."""

    def update(self, now: float) -> None:
        """Let time pass. It runs every frame, so it must be cheap when nothing is happening."""

    def after_frame(self, has_drawn: bool) -> None:
        """The frame is out, so work that starts here does not hold it up."""

    def draw(self) -> DisplayList:
        return []


class SceneStack:
    """Changes take effect at once, so the very next input goes to the new top scene."""

    def __init__(self, size: tuple[int, int]) -> None:
        self.size = size
        self.revision = 0  # counts changes, for whoever shows the stack
        self._scenes: list[Scene] = []

    def __iter__(self) -> Iterator[Scene]:
        """Bottom to top. A scene that is removed along the way is skipped."""
        return (scene for scene in tuple(self._scenes) if scene in self._scenes)

    def __len__(self) -> int:
        return len(self._scenes)

    def __contains__(self, scene: Scene) -> bool:
        return scene in self._scenes

    @property
    def top(self) -> Scene | None:
        return self._scenes[-1] if self._scenes else None

    @property
    def visible(self) -> list[Scene]:
        """The top scene and all that show through it, bottom first."""
        first = len(self._scenes) - 1
        while first > 0 and self._scenes[first].overlay:
            first -= 1
        return self._scenes[first:]

    def push(self, scene: Scene) -> None:
        self._become([*self._scenes, scene])

    def pop(self) -> None:
        self._become(self._scenes[:-1])

    def replace(self, scene: Scene) -> None:
        """Swap the top scene for this one."""
        self._become([*self._scenes[:-1], scene])

    def reset(self, scene: Scene) -> None:
        """Close every scene, and start again from this one."""
        self._become([scene])

    def remove(self, scene: Scene) -> None:
        """Close this scene and all above it. Does nothing if it has gone already."""
        if scene in self._scenes:
            self._become(self._scenes[: self._scenes.index(scene)])

    def clear(self) -> None:
        self._become([])

    def resize(self, size: tuple[int, int]) -> None:
        self.size = size
        for scene in self.visible:
            if scene.size != size:
                scene.resize(size)

    def _become(self, scenes: list[Scene]) -> None:
        old_top = self.top
        gone = [scene for scene in self._scenes if scene not in scenes]
        self._scenes = scenes
        self.revision += 1
        for scene in scenes:
            scene.covered = scene is not self.top
            scene.invalidate()
        # Every scene gets to close, top first, even if one of them fails to.
        with ExitStack() as closing:
            for scene in gone:
                closing.callback(scene.close)
            if old_top is not None:
                old_top.leave()
        self.resize(self.size)
        if scenes and scenes is self._scenes:
            scenes[-1].enter()
