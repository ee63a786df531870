"""A kiosk on a fake clock, worked as a visitor would work it."""

import pygame

from game.store.kiosk_settings import KioskSettings
from scenes.kiosk.kiosk import WAKING_SECONDS, Kiosk
from tests.driver import Driver, Ear
from tests.shell.rig import Rig

OPERATOR_CHORD = "ctrl+shift+f12"


class Booth(Driver):
    """Keywords are the operator's settings."""

    def __init__(
        self,
        size=(1024, 600),
        *,
        overrides=None,
        seed=1,
        cabinet=None,
        start_relay=None,
        **settings,
    ):
        Rig.__init__(self, size)
        self.mixer = Ear()
        self.kiosk = Kiosk(
            self.app,
            self.mixer,
            KioskSettings(**settings),
            overrides or {},
            seed,
            cabinet,
            start_relay,
        )
        self.router, self.services = self.kiosk.router, self.kiosk.router.services
        self.kiosk.open()
        self.services.worker.submit(int).result(timeout=60)  # so that the preloading is over
        self.frame()

    def close(self):
        self.stack.clear()
        self.kiosk.close()
        self.window.close()

    @property
    def showing(self):
        return type(self.top).__name__

    def wait(self, seconds):
        self.advance(seconds, step=0.5)

    def arrive(self, *clicks):
        self.press("space")
        self.frame(seconds=WAKING_SECONDS)
        self.click(*clicks)

    def hold_corner(self, seconds):
        self.frame(self.finger_event(pygame.FINGERDOWN, (12, 12)))
        self.wait(seconds)
        self.frame(self.finger_event(pygame.FINGERUP, (12, 12)))

    def play_out(self):
        """Bet what is down, and stand, until the table gives way."""
        table = self.top
        for _ in range(900):
            if self.top is not table:
                return
            stage = table.stage
            if stage.can_bet:
                self.press("enter")
            elif stage.own_turn:
                self.press("s")
            self.frame(seconds=1)
        raise AssertionError("the game did not end")
