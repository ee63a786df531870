"""The offer of a rematch: at the results, and before a player who has gone on to read."""

from pygame import FRect

from game.captions import rematch_question
from game.room.view import RoomView
from scenes.dialogs import Menu, MenuItem
from scenes.screen import Screen
from scenes.widgets.button import Callback
from sounds.cues import Cue
from sprites.canvas import Canvas
from sprites.chrome import panel
from sprites.text import NAME, line_height, wrap

DECLINE = "No thanks"

_STYLE = NAME.sized(30)


class RematchOffer:
    """It asks once as a rematch opens and once as it starts, and leaves a reminder in between."""

    def __init__(self, results: Screen, join: Callback, decline: Callback) -> None:
        self._results, self._join, self._decline = results, join, decline
        self._asked_about: tuple[int, bool] | None = None
        self._dialog: Menu | None = None

    def follow(self, view: RoomView) -> None:
        """Call it every frame while the player has yet to answer."""
        services = self._results.services
        is_away = self._results not in services.app.stack.visible
        has_started = view.table is not None
        state = "has started" if has_started else "is open"
        services.remind(f"A rematch {state}. Go back to answer." if is_away else None)
        if self._asked_about == (view.game, has_started):
            return
        self._asked_about = view.game, has_started
        self._results.play(Cue.YOUR_TURN)
        if self._dialog:
            self._dialog.dismiss()
        if is_away:
            # Enter may have been meant for the screen beneath, so it chooses nothing.
            items = [
                MenuItem("Keep reading"),
                MenuItem("Join the rematch", self._join),
                MenuItem(DECLINE, self._decline),
            ]
            self._dialog = Menu(services, "Rematch", items, rematch_question(view))
            self._results.open(self._dialog)

    def withdraw(self) -> None:
        self._results.services.remind(None)
        if self._dialog:
            self._dialog.dismiss()
            self._dialog = None


def paint_news(canvas: Canvas, news: str, box: FRect) -> None:
    look, width = canvas.look, box.w - 64
    canvas.put(panel(look, *box.size, ornate=False, lit=True), *box.center)
    rows = min(len(wrap(look, news, _STYLE, width)), 2)
    top = box.centery - rows * line_height(look, _STYLE) / 2
    canvas.paragraph(news, box.x + 32, top, width, _STYLE, look.theme.metal_light, "center", rows)
