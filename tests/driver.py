"""Plays the game as a person would: the real App, screens and store, on a fake clock.

    with Driver() as game:
        game.router.open()
        game.click("Settings")
        game.press("tab", "enter")
        assert game.sees("Play chips only")

Keys, pads, fingers, time and resizing come from `Rig`.
"""

from contextlib import ExitStack
from unittest import mock
from weakref import WeakKeyDictionary

from game.store.store import Store
from scenes.router import Router
from sprites import badges, chrome, sprite
from sprites.cache import clear_caches
from sprites.canvas import Canvas
from sprites.typesetting import Type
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

    def close(self):
        pass


class Reader:
    """Notes which words are drawn on which surface, following them into badges and layers."""

    def __init__(self):
        self.words = WeakKeyDictionary()
        self._patches = ExitStack()
        clear_caches()
        self._after(Type, "render", lambda made, _, text, *__: self._add(made.image, [text]))
        self._after(sprite, "_over_halo", self._carry_over)
        self._after(Canvas, "paint", self._flatten)
        for module in (badges, chrome):
            self._after(module, "stamp", self._stamp)

    def read(self, items):
        return [text for surface, *_ in items for text in self.words.get(surface, ())]

    def close(self):
        self._patches.close()

    def _after(self, owner, name, note):
        real = getattr(owner, name)

        def watched(*args, **kwargs):
            result = real(*args, **kwargs)
            note(result, *args)
            return result

        self._patches.enter_context(mock.patch.object(owner, name, watched))

    def _add(self, surface, texts):
        self.words.setdefault(surface, []).extend(texts)

    def _carry_over(self, made, source, *_):
        self._add(made.image, self.words.get(getattr(source, "image", source), ()))

    def _flatten(self, _, canvas, target, *__):
        self._add(target, self.read(canvas.items))

    def _stamp(self, _, target, stamped, *__):
        self._add(target, self.words.get(stamped.image, ()))


class Driver(Rig):
    """With no `folder`, nothing is stored. Other keywords are preferences to start with."""

    def __init__(self, size=(1280, 720), *, folder=None, seed=1, **preferences):
        super().__init__(size)
        self._reader = Reader()
        self.store = Store(folder)
        self.store.preferences.change(**preferences)
        self.mixer = Ear()
        self.router = Router(self.app, self.store, self.mixer, seed)
        self.services = self.router.services

    def close(self):
        super().close()
        self.store.close()
        self._reader.close()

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
        return self._reader.read(self.top.draw())

    def sees(self, text):
        """Whether these words are on the top screen, in any case and across line breaks."""
        return text.casefold() in " ".join(self.texts()).casefold()

    def screenshot(self, path=None):
        """The window once any fade is over."""
        self.advance(0.3, step=0.03)
        return super().screenshot(path)
