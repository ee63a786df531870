"""The settings for speech."""

from pygame import FRect

from game.store.preferences import SpeechPace
from scenes.dialogs import BUTTON_HEIGHT, CANCEL, GAP, Dialog
from scenes.services import Services
from scenes.widgets.button import Button
from scenes.widgets.choice import Choice
from scenes.widgets.grid import grid
from scenes.widgets.toggle import Toggle

ABOUT = (
    "The game speaks through your screen reader, or else the system’s voice. "
    "A screen reader keeps its own rate: choose the pace nearest to it, "
    "so that the table waits just long enough."
)

_ROWS = 4


class SpeechSettings(Dialog):
    width = 900

    def __init__(self, services: Services) -> None:
        super().__init__(services, "Speech", ABOUT)

    def body_height(self) -> float:
        return _ROWS * (BUTTON_HEIGHT + GAP) - GAP

    def build_body(self, body: FRect) -> None:
        change, now = self.services.change, self.preferences
        switch, pace, cards, done = grid(body, _ROWS, 1, GAP)
        self._switch = self.add(
            Toggle(switch, "Speak aloud (F2)", bool(now.speech), lambda on: change(speech=on))
        )
        paces = {one: one.capitalize() for one in SpeechPace}
        self.add(Choice(pace, "Pace", paces, now.speech_pace, lambda to: change(speech_pace=to)))
        self.add(
            Toggle(
                cards,
                "Say every card of the other seats",
                now.speaks_every_card,
                lambda on: change(speaks_every_card=on),
            )
        )
        self.add(Button(done.scale_by(0.4, 1), "Done", self.dismiss, shortcut=CANCEL))

    def update(self, now: float) -> None:
        super().update(now)
        self._switch.value = bool(self.preferences.speech)  # F2 changes it too
