"""One seat's insurance on the felt: its chips, and then what came of them."""

from game.captions import insurance_words
from rules.chips import NO_CHIPS
from scenes.table.captions import net_kind
from scenes.table.moving_chips import paint_pile, pile_reach
from scenes.table.stage import Stage
from sprites.badges import pill
from sprites.canvas import Canvas

_SIZE = 19


def paint_insurance(canvas: Canvas, stage: Stage, number: int, tells_result: bool) -> None:
    director, seat = stage.director, stage.table.seats[number]
    x, y = director.insurance_place(number)
    is_aside = len(seat.hands) > 1
    if seat.insurance:
        if not director.chips.is_on_the_way((x, y)):
            width = stage.layout.chip_width
            paint_pile(canvas, seat.insurance, (x, y), width)
            reach, amount = pile_reach(seat.insurance, width) + 6, str(seat.insurance)
            side, anchor = (-1, "midright") if is_aside else (1, "midleft")
            canvas.put(pill(canvas.look, amount, size=_SIZE), x + side * reach, y, anchor)
    elif tells_result and seat.insurance_net != NO_CHIPS:
        badge = pill(canvas.look, insurance_words(seat), net_kind(seat.insurance_net), _SIZE)
        canvas.put(badge, x + 40 * is_aside, y, "midright" if is_aside else "center")
