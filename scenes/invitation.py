"""A room's link, to read, to copy or to scan."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect, Surface

from game.shell.inputs import Pad
from scenes.dialogs import Menu, MenuItem
from scenes.online.local_relay import LocalRelay
from scenes.page import SECTION_HEADER, SECTION_MARGIN, paint_section
from scenes.room_screen import RoomScreen
from scenes.widgets.button import Button
from scenes.widgets.widget import Shortcut
from sprites.cache import cached
from sprites.canvas import Canvas
from sprites.look import Look
from sprites.sprite import Sprite, opaque
from sprites.text import BODY

if TYPE_CHECKING:
    from game.net.links import RelayAddress

NO_NETWORK = "Friends cannot open this link. Connect this computer to a network, and host again."
LOOPBACK_RELAY = (
    "Friends cannot open this link. Use Host here for your own network, or put the relay"
    " online and set its --public-url."
)
WHICH_ADDRESS = "If the link does not open for your friends, choose the network that they are on."

_CODE_SIDE = 264
_QUIET_MODULES = 4
_MOST_ADDRESSES = 6
_COPY = Shortcut(pad=Pad.Y)


class Invitation:
    def __init__(self, screen: RoomScreen, link: str, box: FRect) -> None:
        self._screen, self._given_link, self._box = screen, link, box
        self._local_relay = screen.online.local_relay if screen.online else None
        left = box.x + SECTION_MARGIN + _CODE_SIDE + 12
        top = box.y + SECTION_HEADER
        self._column = FRect(left, top, box.right - SECTION_MARGIN - left, _CODE_SIDE)

    @property
    def link(self) -> str:
        online = self._screen.online
        return str(online.invitation) if online else self._given_link

    @property
    def advice(self) -> str | None:
        """What to do about a link that only this computer can open."""
        online = self._screen.online
        if online is None or online.is_shared:
            return None
        return NO_NETWORK if self._local_relay else LOOPBACK_RELAY

    @property
    def has_other_addresses(self) -> bool:
        return self._local_relay is not None and len(self._local_relay.addresses) > 1

    def build(self) -> None:
        column = self._column
        place = FRect(column.x, column.bottom - 60, column.w, 60)
        self.add_buttons(place, place.move(0, -84))

    def add_buttons(self, copy: FRect, other_address: FRect) -> None:
        self._screen.add(Button(copy, "Copy link", self._copy, icon="copy", shortcut=_COPY))
        if self._local_relay and self.has_other_addresses:
            offer = partial(self._offer_addresses, self._local_relay)
            self._screen.add(Button(other_address, "Other address", offer))

    def paint(self, canvas: Canvas) -> None:
        column = self._column
        paint_section(canvas, self._box, self._heading())
        left = self._box.x + SECTION_MARGIN
        if advice := self.advice:
            ink = canvas.look.theme.metal_light
            canvas.paragraph(advice, left, column.y, _CODE_SIDE - 12, BODY.sized(20), ink)
        else:
            code = qr_code(canvas.look, self.link, _CODE_SIDE)
            canvas.put(code, left + _CODE_SIDE / 2, column.centery)
        lines = 4 if self.has_other_addresses else 6
        canvas.paragraph(self.link, column.x, column.y - 4, column.w, BODY, max_lines=lines)

    def _heading(self) -> str:
        """It says how far the link reaches."""
        if self.advice:
            return "This computer only"
        is_near = self._local_relay and self._local_relay.public_address.is_local
        return "Invite your network" if is_near else "Invite friends"

    def _offer_addresses(self, relay: LocalRelay) -> None:
        def choose(address: RelayAddress) -> None:
            relay.public_address = address

        items = [
            MenuItem(
                address.host,
                partial(choose, address),
                f"{network} (in use)" if address == relay.public_address else network,
            )
            for address, network in list(relay.addresses.items())[:_MOST_ADDRESSES]
        ]
        services = self._screen.services
        menu = Menu(services, "Which address?", [*items, MenuItem("Cancel")], WHICH_ADDRESS)
        menu.width = 1100
        self._screen.open(menu)

    def _copy(self) -> None:
        try:
            pygame.scrap.put_text(self.link)
        except pygame.error as error:
            self._screen.toast(f"The link could not be copied: {error}")
        else:
            reach = (
                "It works on this computer only."
                if self.advice
                else "Whoever has it can watch, or take a free seat, in any browser."
            )
            self._screen.toast(f"Link copied. {reach}")


@cached
def qr_code(look: Look, text: str, side: float) -> Sprite:
    """Black on white in every theme, in whole pixels, since cameras are not forgiving."""
    import segno  # only an online room needs it

    rows = list(segno.make_qr(text, error="l").matrix_iter(border=_QUIET_MODULES))
    modules: Surface = opaque((len(rows), len(rows)))
    for y, row in enumerate(rows):
        for x, is_dark in enumerate(row):
            modules.set_at((x, y), "black" if is_dark else "white")
    return Sprite.of(pygame.transform.scale_by(modules, max(1, look.px(side) // len(rows))))
