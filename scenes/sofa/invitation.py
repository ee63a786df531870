"""An invitation that can be scanned or read from across a room."""

from pygame import FRect

from scenes.invitation import Invitation, qr_code
from scenes.page import SECTION_HEADER, SECTION_MARGIN, paint_section
from scenes.room_screen import RoomScreen
from scenes.widgets.grid import grid
from sprites.canvas import Canvas
from sprites.text import BODY, FIGURE, text_width

_CODE_SIDE = 552
_BUTTON_HEIGHT = 56
_ADDRESS_STYLE = FIGURE.sized(64)
_TWO_LINE_STYLE = FIGURE.sized(44)
_NOTE_STYLE = BODY.sized(24)


class LargeInvitation(Invitation):
    def __init__(self, screen: RoomScreen, link: str, box: FRect) -> None:
        super().__init__(screen, link, box)
        self._inner = box.inflate(-2 * SECTION_MARGIN, -48)
        self._code = FRect(0, box.y + SECTION_HEADER - 4, _CODE_SIDE, _CODE_SIDE)
        self._code.centerx = box.centerx

    def build(self) -> None:
        inner = self._inner
        row = FRect(inner.x, inner.bottom - _BUTTON_HEIGHT, inner.w, _BUTTON_HEIGHT)
        copy, other_address = grid(row, 2, 2, 16)
        self.add_buttons(copy if self.has_other_addresses else row.scale_by(0.5, 1), other_address)

    def paint(self, canvas: Canvas) -> None:
        theme, inner, code = canvas.look.theme, self._inner, self._code
        if advice := self.advice:
            paint_section(canvas, self._box, "This computer only")
            style = BODY.sized(32)
            canvas.paragraph(
                advice, code.x, code.y + 170, code.w, style, theme.metal_light, "center"
            )
        else:
            paint_section(canvas, self._box, self._heading())
            canvas.put(qr_code(canvas.look, self.link, _CODE_SIDE), *code.center)
        lead = "Type this in a browser:" if advice else self._lead()
        canvas.text(
            lead, code.centerx, code.bottom + 22, _NOTE_STYLE, theme.muted, "center", inner.w
        )
        self._paint_address(canvas, code.bottom + 102)

    def _heading(self) -> str:
        view = self._screen.channel.view
        is_full = view is not None and len(view.members) >= view.rules.max_seats
        return "Table full: scan to watch" if is_full else "Scan to take a seat"

    def _lead(self) -> str:
        if self._local_relay and self._local_relay.public_address.is_local:
            return "Or, on the same Wi-Fi, type this in a browser:"
        return "Or type this in a phone’s browser:"

    def _paint_address(self, canvas: Canvas, y: float) -> None:
        online, look, inner = self._screen.online, canvas.look, self._inner
        address = online.address_to_type if online else self.link
        lines, style = [address], _ADDRESS_STYLE
        if text_width(look, address, _TWO_LINE_STYLE) > inner.w:
            lines, style = _halves(address), _TWO_LINE_STYLE
        for row, line in enumerate(lines):
            down = (row - (len(lines) - 1) / 2) * 52
            canvas.text(
                line, inner.centerx, y + down, style, look.theme.metal_light, "center", inner.w
            )


def _halves(address: str) -> list[str]:
    """Broken before the slash, dot or hyphen that is nearest its middle."""
    middle = len(address) // 2
    breaks = [n for n, letter in enumerate(address) if letter in "/.-"]
    at = address.rfind("/r/")
    if not middle / 2 <= at <= middle * 1.5:
        at = min(breaks, key=lambda n: abs(n - middle), default=middle)
    return [address[:at], address[at:]]
