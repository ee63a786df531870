"""Whether the player can see the game, or has gone to another program."""

import pygame

_PUT_AWAY = (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN)
_BROUGHT_BACK = (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWSHOWN)
# A press counts too: with no window manager, nobody may ever hand the focus back.
_TURNED_TO = (
    pygame.WINDOWFOCUSGAINED,
    pygame.KEYDOWN,
    pygame.MOUSEBUTTONDOWN,
    pygame.FINGERDOWN,
)


class Attention:
    def __init__(self) -> None:
        self.is_minimised = False
        self.has_focus = True

    @property
    def is_elsewhere(self) -> bool:
        return self.is_minimised or not self.has_focus

    def notice(self, event: pygame.Event) -> None:
        if event.type in _PUT_AWAY:
            self.is_minimised = True
        elif event.type in _BROUGHT_BACK:
            self.is_minimised = False
        elif event.type == pygame.WINDOWFOCUSLOST:
            self.has_focus = False
        elif event.type in _TURNED_TO:
            self.has_focus, self.is_minimised = True, False
