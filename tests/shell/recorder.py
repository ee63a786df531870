import pygame

from game.shell.scene import Scene


class Recorder(Scene):
    """A plain colour that notes down all that happens to it."""

    def __init__(self, colour="red"):
        super().__init__()
        self.colour = colour
        self.calls = []
        self.inputs = []
        self.updated_at = None

    def resize(self, size):
        super().resize(size)
        self.calls.append("resize")

    def enter(self):
        self.calls.append("enter")

    def leave(self):
        self.calls.append("leave")

    def close(self):
        self.calls.append("close")

    def handle(self, event):
        self.inputs.append(event)

    def update(self, now):
        self.updated_at = now

    def draw(self):
        self.calls.append("draw")
        surface = pygame.Surface((50, 50) if self.overlay else self.size)
        surface.fill(self.colour)
        return [(surface, 0, 0, 255)]


class Overlay(Recorder):
    overlay = True
