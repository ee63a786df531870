"""Plays the game as a person would: the real App, screens and store, on a fake clock.

    with Driver() as game:
        game.router.open()
        game.click("Settings")
        game.press("tab", "enter")
        assert game.sees("Play chips only")

Keys, pads, fingers, time and resizing come from `Rig`.
"""

from game.store.store import Store
from scenes.router import Router
from sprites.canvas import words_in
from tests.shell.rig import Rig


class Ear:
    """Stands in for the mixer, and remembers what it was asked to play."""

    def __init__(self):
        self.cues = []
        self.volume = self.muted = None

    def play(self, cue):
        self.cues.append(cue)

    def set_volume(self, volume, muted):
        self.volume, self.muted = volume, muted

    def forget_takes(self):
        pass

    def close(self):
        pass


class Driver(Rig):
    """With no `folder`, nothing is stored. Other keywords are preferences to start with."""

    def __init__(self, size=(1280, 720), *, folder=None, seed=1, **preferences):
        super().__init__(size)
        self.store = Store(folder)
        self.store.preferences.change(**preferences)
        self.mixer = Ear()
        self.router = Router(self.app, self.store, self.mixer, seed)
        self.services = self.router.services

    def close(self):
        super().close()
        self.store.close()

    def show(self, screen):
        self.stack.push(screen)
        self.frame()
        return screen

    @property
    def widgets(self):
        """The top screen's visible widgets, in Tab order."""
        return self.top.form.shown

    @property
    def focused(self):
        """The name of the widget that has the focus."""
        widget = self.top.form.focused
        return widget and widget.name

    def widget(self, name):
        """By label or name, in any case. An option of a choice is like "Speed: Fast"."""
        for widget in self.widgets:
            if name.casefold() in (widget.name.casefold(), getattr(widget, "label", "").casefold()):
                return widget
        raise LookupError(f"no {name!r} among {[widget.name for widget in self.widgets]}")

    def click(self, *names):
        for name in names:
            self.click_at(self.widget(name).area.center)

    def tap(self, *names):
        for name in names:
            self.tap_at(self.widget(name).area.center)

    def hover(self, name):
        self.move_to(self.widget(name).area.center)

    def texts(self):
        """Each line of text on the top screen, as drawn: buttons are in capitals."""
        return words_in(self.top.draw())

    def sees(self, text):
        """Whether these words are on the top screen, in any case and across line breaks."""
        return text.casefold() in " ".join(self.texts()).casefold()

    def screenshot(self, path=None):
        """The window once any fade is over."""
        self.advance(0.3, step=0.03)
        return super().screenshot(path)
