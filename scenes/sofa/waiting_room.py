"""The shared screen's waiting room: the invitation, large, and the host's controls."""

from pygame import FRect

from game.captions import company_words
from scenes.dialogs import Confirm
from scenes.page import CONTENT
from scenes.sofa.invitation import LargeInvitation
from scenes.waiting_room import WaitingRoom
from sprites.canvas import Canvas
from sprites.text import NAME

SCREEN_GOES = "The room goes on without this screen, and the first player seated becomes its host."

_INVITATION = FRect(CONTENT.x, CONTENT.y, 656, CONTENT.h)
_SEATS = FRect(_INVITATION.right + 20, CONTENT.y, CONTENT.right - _INVITATION.right - 20, 668)
_RIVALS = FRect(_SEATS.x, _SEATS.bottom + 16, 584, CONTENT.bottom - _SEATS.bottom - 16)
_START = FRect(_RIVALS.right + 20, CONTENT.bottom - 108, _SEATS.right - _RIVALS.right - 20, 108)


class SofaWaitingRoom(WaitingRoom):
    seats_box, rivals_box, start_box = _SEATS, _RIVALS, _START

    @property
    def title(self) -> str:
        return "Play on your phone" if self.view.game == 1 else "Rematch"

    def make_panels(self) -> tuple[LargeInvitation, None]:
        return LargeInvitation(self, self.channel.link or "", _INVITATION), None

    def paint_beside_rivals(self, canvas: Canvas) -> None:
        words, style = company_words(self.view), NAME.sized(28)
        canvas.paragraph(words, _START.x, _RIVALS.y + 2, _START.w, style, None, "center", 2)

    def back(self) -> None:
        if self.view.players and not self.is_hosted_here:
            leave = self.go_to_lobby
            self.open(
                Confirm(self.services, "Leave the room?", SCREEN_GOES, "Leave", leave, risky=True)
            )
        else:
            self.go_to_lobby()
