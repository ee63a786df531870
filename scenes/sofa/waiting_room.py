"""The shared screen's waiting room: the invitation, large, and the host's controls."""

from pygame import FRect

from game.captions import company_words
from game.channels.channel import Channel
from scenes.dialogs import Confirm
from scenes.formats import FormatButton
from scenes.page import CONTENT, SECTION_HEADER, SECTION_MARGIN, paint_section
from scenes.services import Services
from scenes.sofa.invitation import LargeInvitation
from scenes.waiting_room import WaitingRoom
from sprites.canvas import Canvas
from sprites.text import NAME

SCREEN_GOES = "The room goes on without this screen, and the first player seated becomes its host."

_INVITATION = FRect(CONTENT.x, CONTENT.y, 656, CONTENT.h)
_SEATS = FRect(_INVITATION.right + 20, CONTENT.y, CONTENT.right - _INVITATION.right - 20, 668)
_RIVALS = FRect(_SEATS.x, _SEATS.bottom + 16, 400, CONTENT.bottom - _SEATS.bottom - 16)
_FORMAT = FRect(_RIVALS.right + 14, _RIVALS.y, 380, _RIVALS.h)
_FORMAT_BUTTON = FRect(_FORMAT.x + 20, _FORMAT.y + SECTION_HEADER, _FORMAT.w - 40, 100)
_START = FRect(_FORMAT.right + 14, CONTENT.bottom - 96, _SEATS.right - _FORMAT.right - 14, 96)


class SofaWaitingRoom(WaitingRoom):
    seats_box, rivals_box, start_box = _SEATS, _RIVALS, _START

    def __init__(self, services: Services, channel: Channel) -> None:
        super().__init__(services, channel)
        self._levels_width = int(_RIVALS.w) - 2 * SECTION_MARGIN

    @property
    def title(self) -> str:
        return "Play on your phone" if self.view.game == 1 else "Rematch"

    def make_panels(self) -> tuple[LargeInvitation, None]:
        return LargeInvitation(self, self.channel.link or "", _INVITATION), None

    def make_format(self) -> FormatButton:
        return FormatButton(self, _FORMAT_BUTTON)

    def paint_beside_rivals(self, canvas: Canvas) -> None:
        paint_section(canvas, _FORMAT, "Format")
        words, style = company_words(self.view), NAME.sized(20)
        canvas.paragraph(words, _START.x, _RIVALS.y - 4, _START.w, style, None, "center", 3)

    def back(self) -> None:
        if self.view.players and not self.is_hosted_here:
            leave = self.go_to_lobby
            self.open(
                Confirm(self.services, "Leave the room?", SCREEN_GOES, "Leave", leave, risky=True)
            )
        else:
            self.go_to_lobby()
