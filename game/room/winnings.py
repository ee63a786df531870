"""How much is made of a win, so that the window and the page agree."""

from rules.chips import Chips

BIG_WIN = Chips.of(100)

_CHIPS_WON_FOR_ONE_POURED = 14
_MOST_POURED = 48


def chips_poured(net: Chips) -> int:
    return min(_MOST_POURED, net.whole // _CHIPS_WON_FOR_ONE_POURED) if net >= BIG_WIN else 0
