"""Looks after the store every frame, and makes sure that the player hears of any trouble."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.words import counted
from scenes.dialogs import Menu, MenuItem, Message
from scenes.screen import Screen
from scenes.services import Services
from scenes.widgets.button import Button
from sprites.themes import THEMES

LEAST_READING_SECONDS = 1.0


class Alert(Message):
    """It may open under a player's fingers, so the next press or two does not close it."""

    width = 1180

    def __init__(self, services: Services, alerts: list[str]) -> None:
        super().__init__(services, "Your saved games", "\n\n".join(alerts))
        self._alerts = alerts
        self._readable_at = self.now + LEAST_READING_SECONDS

    def build_body(self, body: FRect) -> None:
        self.add(Button(body.scale_by(0.3, 1), "OK", self.back, primary=True))

    def back(self) -> None:
        if self.now >= self._readable_at:
            self._alerts = []
            self.dismiss()

    def close(self) -> None:
        """If a change of screen sweeps it away unread, it comes again."""
        super().close()
        for alert in self._alerts:
            self.services.store.alert(alert)


class DataWatch:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._warning = services.store.warning
        self._question: Menu | None = None
        if services.preferences.theme not in THEMES:
            services.store.preferences.reject("theme")

    def update(self, now: float) -> None:
        store, stack = self._services.store, self._services.app.stack
        store.tend(now)
        if store.warning != self._warning:
            self._warning = store.warning
            for scene in stack:
                scene.invalidate()
            if store.warning is None and isinstance(stack.top, Screen):
                stack.top.toast("Saving works again, and everything is saved.")
        if stack.top and (alerts := store.take_alerts()):
            stack.push(Alert(self._services, alerts))

    def before_quitting(self, leave: Callable[[], None], is_again: bool = False) -> None:
        """Leave, unless something still cannot be saved and the player would rather stay."""
        store, stack = self._services.store, self._services.app.stack
        if store.flush():
            leave()
            return
        if self._question:
            stack.remove(self._question)
        rounds = store.unsaved_rounds
        stake = f"your last {counted(rounds, 'round')}" if rounds else "your latest changes"
        text = (
            f"The game {'still ' if is_again else ''}cannot be saved: {store.fault}. "
            f"If you quit now, you lose {stake}.\nYour data is in {store.home}"
        )
        items = [
            MenuItem("Try again", partial(self.before_quitting, leave, True)),
            MenuItem("Quit without saving", leave),
            MenuItem("Keep playing"),
        ]
        self._question = Menu(self._services, "Not saved", items, text)
        self._question.width = 900
        stack.push(self._question)
