"""Choices that both the lobby and the settings offer: a new solo game, and an avatar."""

from collections.abc import Callable, Mapping
from functools import partial

from pygame import FRect

from game.captions import seats_note, table_title
from game.channels.channel import Channel
from game.room.openings import HOUSE_SLOT, MAX_GUESTS
from rules.rulesets import SOLO, STARTING_STACK, Ruleset
from scenes.dialogs import BUTTON_HEIGHT, CANCEL, GAP, Dialog
from scenes.room_screen import RoomScreen
from scenes.screen import Screen
from scenes.services import Services
from scenes.widgets.button import Button
from scenes.widgets.choice import Choice
from scenes.widgets.grid import grid
from scenes.widgets.widget import Widget
from sprites.badges import tag
from sprites.canvas import Canvas
from sprites.portraits import AVATARS, portrait
from sprites.text import LABEL

GUEST_COUNTS = {count: str(count) for count in range(MAX_GUESTS + 1)}

_AVATAR_COLUMNS = 4
_AVATAR_SHARE = 0.9  # of its cell


def avatar_choice(
    screen: Screen, rect: FRect, taken: Mapping[str, str] | None = None
) -> Choice[str]:
    """Every avatar, in a grid. Picking one keeps it. `taken` names who wears those that are."""
    wearers = taken or {}
    cell = grid(rect, len(AVATARS), _AVATAR_COLUMNS, 0)[0]
    diameter = round(min(cell.size) * _AVATAR_SHARE)
    choice = Choice(
        rect,
        "Avatar",
        {name: name.capitalize() for name in AVATARS},
        screen.preferences.avatar,
        lambda name: screen.services.change(avatar=name),
        columns=_AVATAR_COLUMNS,
        face=lambda name: portrait(screen.look, name, diameter, name in wearers),
    )
    for avatar, option in zip(AVATARS, choice.parts, strict=True):
        if avatar in wearers:
            option.disabled_reason = f"{wearers[avatar]} has this one."
    return choice


class AvatarPicker(Dialog):
    """Given a room, it starts on the avatar that is worn there, and follows which are taken."""

    def __init__(
        self,
        services: Services,
        channel: Channel | None = None,
        on_pick: Callable[[str], None] | None = None,
    ) -> None:
        super().__init__(services, "Choose your avatar")
        self._channel, self._on_pick = channel, on_pick
        self._wearers = self._look_round()

    def body_height(self) -> float:
        return 456

    def build_body(self, body: FRect) -> None:
        faces = avatar_choice(self, FRect(body.x, body.y, body.w, 354), self._taken)
        faces.on_change = self._pick
        if own := next((worn for worn in self._wearers if worn not in self._taken), None):
            faces.value = own
        self._faces = self.add(faces)
        done = FRect(body.centerx - 150, body.bottom - BUTTON_HEIGHT, 300, BUTTON_HEIGHT)
        self.add(Button(done, "Done", self.dismiss, primary=True))

    def update(self, now: float) -> None:
        super().update(now)
        if self._wearers != (wearers := self._look_round()):
            self._wearers = wearers
            self.rebuild()

    def paint_over(self, canvas: Canvas) -> None:
        for option in self._faces.parts:
            if not option.enabled:
                x, y = option.rect.midbottom
                canvas.put(tag(self.look, "Taken", self.look.theme.muted), x, y - 22)

    def default_focus(self) -> Widget:
        return self._faces.selected

    @property
    def _taken(self) -> dict[str, str]:
        return {avatar: name for avatar, name in self._wearers.items() if name}

    def _look_round(self) -> dict[str, str | None]:
        """Who wears each avatar in the room. The viewer is None."""
        channel = self._channel
        if channel is None or channel.view is None:
            return {}
        return {
            player.portrait: None if player.id == channel.you else player.name
            for player in channel.view.players
        }

    def _pick(self, avatar: str) -> None:
        self.services.change(avatar=avatar)
        if self._on_pick:
            self._on_pick(avatar)


def guest_choice(
    rect: FRect, rules: Ruleset, guests: int, on_change: Callable[[int], object]
) -> Choice[int]:
    choice = Choice(rect, "Guests", GUEST_COUNTS, guests, on_change, gap=12)
    for option in choice.parts[rules.max_seats :]:
        option.disabled_reason = seats_note(rules)
    return choice


def house_in_play(services: Services) -> Ruleset | None:
    """The rules of the house table that the open screens lie over, if they do."""
    room = next(iter(services.app.stack), None)
    view = room.channel.view if isinstance(room, RoomScreen) else None
    return view.rules if view and view.rules.is_house else None


class NewSolo(Dialog):
    """Picks the guests for a fresh solo game, and warns if that ends one under way.

    With `offer_resume`, going on with that game is offered as well. Given a `house`, or opened
    over one, it is about the house game instead.
    """

    width = 940

    def __init__(
        self,
        services: Services,
        *,
        offer_resume: bool = False,
        house: Ruleset | None = None,
        guests: int | None = None,
    ) -> None:
        self._rules = rules = house or house_in_play(services) or SOLO
        self._slot = HOUSE_SLOT if rules.is_house else SOLO.name
        saved = services.store.game_under_way(self._slot)
        self._is_restart = saved is None or saved.rules == rules
        text = f"You get a fresh shoe and {STARTING_STACK} chips. Your settings stay as they are."
        if saved and saved.table:
            score = next(seat.score for seat in saved.table.seats if not seat.is_ai)
            where = f" ({table_title(saved.rules)})" if rules.is_house else ""
            ending = f"This ends the {self._slot} game under way{where}"
            text = f"{ending}, in which you have {score} chips. {text}"
        title = f"Restart the {self._slot} table?" if self._is_restart else "Change to a new house?"
        super().__init__(services, title, text)
        self._is_risky = saved is not None
        self._offer_resume = offer_resume and self._is_risky
        wanted = services.preferences.guests if guests is None else guests
        self._guests = min(wanted, rules.max_seats - 1)

    def body_height(self) -> float:
        return 2 * BUTTON_HEIGHT + 76

    def build_body(self, body: FRect) -> None:
        self._counts = FRect(body.centerx - 240, body.y + 36, 480, BUTTON_HEIGHT)
        self.add(guest_choice(self._counts, self._rules, self._guests, self._pick))
        row = FRect(body.x, body.bottom - BUTTON_HEIGHT, body.w, BUTTON_HEIGHT)
        count = 3 if self._offer_resume else 2
        cells = grid(row, count, count, GAP)
        keep, start = ("Continue", "Restart") if self._is_restart else ("Old game", "New game")
        self._default = self.add(Button(cells[0], "Cancel", self.dismiss, shortcut=CANCEL))
        if self._offer_resume:
            resume = partial(self.services.navigator.resume, self._slot)
            self._default = self.add(Button(cells[1], keep, partial(self.finish, resume)))
        restart = self.add(Button(cells[-1], start, self._restart, primary=True))
        if not self._is_risky:
            self._default = restart

    def default_focus(self) -> Widget:
        return self._default

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        x, y = self._counts.midtop
        canvas.text("AI guests", x, y - 24, LABEL.sized(18), self.look.theme.muted, "center")

    def _pick(self, guests: int) -> None:
        self._guests = guests

    def _restart(self) -> None:
        navigator = self.services.navigator
        self.services.change(guests=self._guests)
        if self._rules.is_house:
            self.finish(partial(navigator.new_house, self._rules, self._guests))
        else:
            self.finish(partial(navigator.new_solo, self._guests))
