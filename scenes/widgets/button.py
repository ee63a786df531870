"""Buttons: lettered ones, and ones whose face is any sprite."""

from collections.abc import Callable, Hashable

from pygame.typing import RectLike

from scenes.widgets.layer import Layer
from scenes.widgets.widget import Shortcut, Shown, Widget
from sounds.cues import Cue
from sprites import text
from sprites.canvas import OPAQUE, Canvas
from sprites.chrome import button_face, glow, keycap
from sprites.icons import icon
from sprites.look import GRID_HEIGHT
from sprites.sprite import Sprite
from sprites.themes import mix

Callback = Callable[[], object]

_GAP = 12
_PADDING = 16
_PRESS_DEPTH = 2
_LABEL_SHARE = 0.35  # of the button's height
_LABEL_SIZES = (18, 30)
_DETAIL_STYLE = text.BODY.sized(19)
_ICON_COLUMN = 94
_END_COLUMN = 76
_HOVER_LIFT = 4
_HOVER_GLOW_ALPHA = 110
_DISABLED_ALPHA = 90
_EDGE_MARGIN = 12


class Button(Widget):
    """A centred label; or, given a `detail` line, a menu entry that reads from the left.

    Set `label`, `detail`, `primary`, `visible` or `disabled_reason` at any time.
    With an `icon` and no label, give it a `name`.
    """

    label = Shown[str]()
    detail = Shown[str | None]()
    icon = Shown[str | None]()
    primary = Shown[bool]()

    def __init__(
        self,
        rect: RectLike,
        label: str,
        on_click: Callback,
        *,
        detail: str | None = None,
        icon: str | None = None,
        primary: bool = False,
        shortcut: Shortcut | None = None,
        disabled_reason: str | None = None,
        sound: Cue | None = Cue.CLICK,
        name: str | None = None,
        spare: float = 0,
        key: Hashable = None,
    ) -> None:
        """`spare` keeps that much of a menu entry's right end clear, for another control."""
        super().__init__(
            rect,
            name or label,
            shortcut=shortcut,
            disabled_reason=disabled_reason,
            sound=sound,
            key=key,
        )
        self.on_click = on_click
        self.label = label
        self.detail = detail
        self.icon = icon
        self.primary = primary
        self._spare = spare
        self._picture = Layer(self._paint_afresh)
        self._first_label = label if name else None
        least, most = _LABEL_SIZES
        self._style = text.BUTTON.sized(min(max(round(self.rect.h * _LABEL_SHARE), least), most))

    @property
    def spoken_name(self) -> str:
        """Its label as it now reads. A name that it was given stands for its first label."""
        name = "" if self._first_label is None else self.name
        label = "" if self.label == self._first_label else self.label
        return ", ".join(filter(None, (name, label, self.about)))

    def activate(self) -> None:
        self.on_click()

    def paint(self, canvas: Canvas, focused: bool) -> None:
        words = self.label, self.detail, self.icon, self.shortcut, self.host.device
        element, place = self.element, self.rect.copy()
        looks = self.primary, self.disabled_reason, element.hovered, element.held, place
        self._picture.paint(canvas, (words, looks))

    def draw_ahead(self) -> None:
        """Enabled and disabled, since a whole row of buttons may change in one frame."""
        reason = self.disabled_reason
        for trial in (None, self.name):
            self.disabled_reason = trial
            self._paint_afresh(Canvas(self.host.look))
        self.disabled_reason = reason

    def _paint_afresh(self, canvas: Canvas) -> None:
        face = button_face(
            canvas.look, *self.rect.size, self.primary, self.hovered, self.held, self.enabled
        )
        canvas.put(face, *self.rect.center)
        y = self.rect.centery + (_PRESS_DEPTH if self.held else 0)
        if self.detail is None:
            self._paint_centred(canvas, y)
        else:
            self._paint_entry(canvas, y, self.detail)

    def _colours(self) -> tuple[str, str, str]:
        """For the label, the detail and the trimmings."""
        theme = self.host.look.theme
        if not self.enabled:
            dim = mix(theme.panel_bottom, theme.muted, 0.7 if theme.flat else 0.55)
            return dim, dim, dim
        if self.primary:
            return theme.ink, theme.ink, theme.ink
        return theme.text, theme.muted, theme.metal

    def _paint_centred(self, canvas: Canvas, y: float) -> None:
        look = canvas.look
        ink, _, trim = self._colours()
        side = self._style.size * 1.2
        row = [icon(look, self.icon, side, trim if self.label else ink)] if self.icon else []
        cap = [keycap(look, hint, trim)] if (hint := self.hint) else []
        if self.label:
            room = self.rect.w - 2 * _PADDING - sum(self._width(s) + _GAP for s in row + cap)
            # The label matters more than the hint, so the hint goes before the label is cut short.
            if cap and text.least_width(look, self.label, self._style) > room:
                room += self._width(cap.pop()) + _GAP
            row.append(text.label(look, self.label, self._style, ink, room))
        row += cap
        x = self.rect.centerx - (sum(self._width(sprite) + _GAP for sprite in row) - _GAP) / 2
        for sprite in row:
            x = canvas.put(sprite, x, y, "midleft").right + _GAP

    def _paint_entry(self, canvas: Canvas, y: float, detail: str) -> None:
        look, rect = canvas.look, self.rect
        ink, muted, trim = self._colours()
        left = rect.x + (_ICON_COLUMN if self.icon else 2 * _PADDING)
        if self.icon:
            canvas.put(icon(look, self.icon, 38, trim), rect.x + _ICON_COLUMN / 2 + 4, y)
        right = rect.right - self._spare
        if not self._spare:
            hint = self.hint
            end = keycap(look, hint, trim) if hint else icon(look, "chevron_right", 28, trim)
            right = canvas.put(end, rect.right - _END_COLUMN / 3, y, "midright").left
        room = right - left - _GAP
        canvas.text(self.label, left, y - rect.h * 0.15, self._style, ink, max_width=room)
        canvas.text(detail, left, y + rect.h * 0.2, _DETAIL_STYLE, muted, max_width=room)

    def _width(self, sprite: Sprite) -> float:
        return sprite.body.w / self.host.look.scale


class SpriteButton(Widget):
    """A chip, a portrait or a row of chat as a button. `face` can be changed at any time.

    It lifts and glows under the pointer, and dims when disabled. Its shortcut's keycap stands
    under it. With no face it is a bare target over something that the screen paints.
    """

    face = Shown[Sprite | None]()

    def __init__(
        self,
        rect: RectLike,
        name: str,
        face: Sprite | None,
        on_click: Callback,
        *,
        shortcut: Shortcut | None = None,
        sound: Cue | None = Cue.CLICK,
        lifts: bool = True,
    ) -> None:
        super().__init__(rect, name, shortcut=shortcut, sound=sound)
        self.face = face
        self.on_click = on_click
        self._lifts = lifts

    def activate(self) -> None:
        self.on_click()

    def paint(self, canvas: Canvas, focused: bool) -> None:
        look = canvas.look
        x, y = self.rect.center
        alpha = OPAQUE if self.enabled else _DISABLED_ALPHA
        if self.hovered or self.held:
            light = glow(look, *self.rect.inflate(-_GAP, -_GAP).size)
            canvas.put(light, x, y, alpha=_HOVER_GLOW_ALPHA // (1 if self._lifts else 3))
            if self._lifts:
                y += _PRESS_DEPTH if self.held else -_HOVER_LIFT
        if self.face:
            canvas.put(self.face, x, y, alpha=alpha)
        if hint := self.hint:
            cap = keycap(look, hint, look.theme.metal)
            foot = self.rect.bottom + 4 + cap.body.h / look.scale
            canvas.put(cap, x, min(foot, GRID_HEIGHT - _EDGE_MARGIN), "midbottom", alpha)
