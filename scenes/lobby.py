"""The first screen. Enter on it always leads to a table."""

from datetime import datetime
from functools import partial

from pygame import FRect

from game.captions import table_name
from game.club.circuit import MATCHES
from game.club.occasions import occasion_name, occasion_of
from game.room.openings import HOUSE_SLOT
from game.room.view import RoomView
from game.store.kept_seat import KeptSeat
from game.store.table_names import usual_slot
from game.words import counted
from rules.cards import Card
from rules.rulesets import SOLO, STARTING_STACK, TOURNAMENT, Ruleset
from scenes.dialogs import Menu, MenuItem, Message
from scenes.lobby_menu import INSET_GAP, MENU, add_entries
from scenes.lobby_menu import Entry as Entry
from scenes.lobby_menu import Inset as Inset
from scenes.lobby_menu import lay_out as lay_out
from scenes.navigator import Place
from scenes.pickers import GUEST_COUNTS, AvatarPicker, NewSolo
from scenes.screen import Screen
from scenes.services import Services
from scenes.trophy_banner import Announcer
from scenes.widgets.button import Button, SpriteButton
from scenes.widgets.choice import Choice
from sprites.backdrops import ARCH_X, ARCH_Y, lobby_backdrop
from sprites.badges import PillKind, pill, tag
from sprites.canvas import Canvas
from sprites.cards import showpiece
from sprites.chips import chip_stack
from sprites.chrome import panel
from sprites.logo import logo_stacked
from sprites.portraits import CHARACTERS, portrait
from sprites.shapes import polar
from sprites.spoken import spoken_as
from sprites.text import BODY, SPEECH, Face, TextStyle

_GUESTS_SIZE = (414, 56)
_REJOIN_SIZE = (240, 62)
_RESTART_SIZE = (168, 58)
_QUIT = FRect(1748, 24, 148, 64)
_AVATAR = FRect(ARCH_X - 332, 902, 152, 152)
_TAGLINE_STYLE = TextStyle(Face.DISPLAY, 22, tracking=7, capitals=True)

_HOST_ANGLES = (231, 257, 283, 309)
# Value, count, and where the foot stands from the middle of the arch. Back rows come first.
_CHIP_STACKS = (
    *((100, 11, -384, 808), (500, 5, -272, 866), (5, 3, -378, 902)),
    *((25, 12, 384, 808), (10, 5, 272, 866), (100, 2, 378, 902)),
)


class Lobby(Screen):
    has_logo_on_left = True

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._announcer = Announcer(self, (ARCH_X - 245, 24))

    def build(self) -> None:
        store = self.services.store
        self._under_way = {
            usual_slot(view.rules, view.id): view for view in store.games_under_way()
        }
        self._rounds_played = store.rounds_played()
        self._seat = KeptSeat(store)
        offers = self.services.navigator.offers
        add_entries(self, [one for one in self._entries() if not one.place or offers(one.place)])
        face = portrait(self.look, self.preferences.avatar, _AVATAR.w)
        self.add(SpriteButton(_AVATAR, "Change avatar", face, self._change_avatar))
        self.add(Button((1392, 948, 244, 60), "My record", self._my_record, key="record"))
        if offers(Place.QUIT):
            leave = partial(self.services.navigator.go, Place.QUIT)
            self.add(Button(_QUIT, "Quit", leave, key="quit"))

    def enter(self) -> None:
        super().enter()
        self.rebuild()  # a screen above may have ended or deleted a game
        self._announcer.collect()

    def update(self, now: float) -> None:
        super().update(now)
        self._announcer.update()

    def close(self) -> None:
        self._announcer.close()
        super().close()

    def paint_over(self, canvas: Canvas) -> None:
        self._announcer.paint(canvas)

    def warn(self, notices: list[str]) -> None:
        self.open(Message(self.services, "Please note", "\n\n".join(notices)))

    def paint(self, canvas: Canvas) -> None:
        look, muted = self.look, self.look.theme.muted
        canvas.fill_window(lobby_backdrop(look))
        canvas.put(logo_stacked(look), MENU.centerx, 66, "midtop")
        tagline = "A private blackjack room"
        canvas.text(tagline, MENU.centerx, 350, _TAGLINE_STYLE, muted, "center", MENU.w)
        with spoken_as(canvas):
            _paint_showpiece(canvas)
        self._paint_welcome(canvas)
        self.paint_notice(canvas, MENU.centerx, 1048)

    def _entries(self) -> list[Entry]:
        navigator = self.services.navigator

        def way_to(place: Place, label: str) -> Entry:
            return Entry(label, partial(navigator.go, place), place=place)

        latest = list(self._under_way.items())[:1]
        club = partial(navigator.go, Place.CLUB)
        can_restart = any(not view.rules.has_title for _, view in latest)
        restart = Inset(_RESTART_SIZE, self._add_restart) if can_restart else None
        guests = Inset(_GUESTS_SIZE, self._add_guests)
        rejoin = Inset(_REJOIN_SIZE, self._add_rejoin) if self._seat.link else None
        kept = "Shared screen left open" if self._seat.is_screen else "Your seat is kept"
        online = kept if rejoin else "Host a room or join by invitation"
        return [
            *(
                Entry(
                    "Continue",
                    partial(navigator.resume, slot),
                    summary(view),
                    "spade",
                    None,
                    restart,
                )
                for slot, view in latest
            ),
            Entry("Solo table", self._solo, self._company(), "heart", inset=guests),
            Entry("Tournament", self._tournament, self._contest(), "club", Place.TOURNAMENT),
            Entry("The club", club, self._club_note(), "crown", Place.CLUB),
            Entry("Play online", self._play_online, online, "diamond", Place.ONLINE, rejoin),
            way_to(Place.HOUSE, "House table"),
            way_to(Place.PRACTICE, "Practice"),
            Entry("How to play", navigator.help),
            way_to(Place.SETTINGS, "Settings"),
        ]

    def _add_guests(self, place: FRect, door: Button) -> None:
        def invite(guests: int) -> None:
            self.services.change(guests=guests)
            door.detail = self._company()
            self.focus(door)

        count = self.preferences.guests
        self.add(Choice(place, "Guests", GUEST_COUNTS, count, invite, gap=INSET_GAP, inset=True))

    def _add_rejoin(self, place: FRect, door: Button) -> None:
        self.add(Button(place, "Rejoin", self._rejoin, primary=True, key="rejoin"))

    def _add_restart(self, place: FRect, door: Button) -> None:
        self.add(Button(place, "Restart", self._restart, key="restart"))

    def _play_online(self) -> None:
        self._seat.set_aside()
        self.services.navigator.go(Place.ONLINE)

    def _rejoin(self) -> None:
        """Play online goes straight on to a seat that is wanted."""
        self._seat.take_up()
        self.services.navigator.go(Place.ONLINE)

    def _company(self) -> str:
        guests = self.preferences.guests
        return counted(guests, "AI guest") if guests else "No guests"

    def _club_note(self) -> str:
        progress = self.services.store.achievements.progress
        won = progress.matches_won
        circuit = f"Circuit: {won} of {len(MATCHES)} won" if won else "Climb the circuit"
        finish = progress.dailies.get(self.services.today())
        return f"{circuit} · {f'Daily deal: {finish.place}' if finish else 'A new deal every day'}"

    def _my_record(self) -> None:
        navigator = self.services.navigator
        places = (
            (Place.TROPHIES, "Trophies", "What you have won, and what is left"),
            (Place.STATISTICS, "Statistics", "Your results and your decisions"),
            (Place.HISTORY, "History", "Every game, to replay or export"),
        )
        items = [
            MenuItem(label, partial(navigator.go, place), detail)
            for place, label, detail in places
            if navigator.offers(place)
        ]
        avatar = MenuItem("Change avatar", self._change_avatar, "Your face at the table")
        self.open(Menu(self.services, "My record", [*items, avatar, MenuItem("Cancel")]))

    def _restart(self) -> None:
        def ask(house: Ruleset | None) -> None:
            self.open(NewSolo(self.services, house=house))

        if view := self._under_way.get(HOUSE_SLOT):
            solo, name = self._under_way.get(SOLO.name), table_name(view.rules)
            items = [
                MenuItem("Solo table", partial(ask, None), _worth(solo) if solo else "Not begun"),
                MenuItem("House table", partial(ask, view.rules), f"{name} · {_worth(view)}"),
                MenuItem("Cancel"),
            ]
            self.open(Menu(self.services, "Restart which game?", items))
        else:
            ask(None)

    def _contest(self) -> str:
        if view := self._under_way.get(TOURNAMENT.name):
            return f"Under way: {_round_of(view)}"
        return f"5, 10 or 20 rounds, up to six seats, {STARTING_STACK} chips each"

    def _solo(self) -> None:
        if SOLO.name in self._under_way:
            self.open(NewSolo(self.services, offer_resume=True))
        else:
            self.services.navigator.new_solo(self.preferences.guests)

    def _tournament(self) -> None:
        navigator = self.services.navigator
        start = partial(navigator.go, Place.TOURNAMENT)
        if view := self._under_way.get(TOURNAMENT.name):
            items = [
                MenuItem("Continue", partial(navigator.resume, TOURNAMENT.name)),
                MenuItem("New tournament", start),
                MenuItem("Cancel"),
            ]
            text = f"One is under way, at {_round_of(view)}.\nA new one takes its place."
            self.open(Menu(self.services, "Tournament", items, text))
        else:
            start()

    def _change_avatar(self) -> None:
        self.open(AvatarPicker(self.services))

    def _paint_welcome(self, canvas: Canvas) -> None:
        look, rounds = self.look, self._rounds_played
        canvas.put(panel(look, 600, 108), ARCH_X + 30, 978)
        record = f"{counted(rounds, 'round')} played" if rounds else "Your seat is ready"
        left, room = ARCH_X - 162, 212
        canvas.text(greeting(datetime.now().hour), left, 958, SPEECH.sized(31), max_width=room)
        canvas.text(record, left, 998, BODY.sized(19), look.theme.muted, max_width=room)


def summary(view: RoomView) -> str:
    """A game under way, in a line."""
    assert view.table is not None
    seat = view.table.seats[view.members.index(view.players[0])]
    if view.rules.has_title:
        occasion = occasion_of(view.id)
        kind = occasion_name(occasion) if occasion else "Tournament"
        return f"{kind} · {_round_of(view)} · {seat.score} chips"
    guests = len(view.members) - 1
    name, chips = "Solo", _worth(view)
    if view.rules.is_house:
        name = table_name(view.rules)  # which leaves no room for more
    elif seat.in_play:
        chips += f", {seat.in_play} in play"
    return " · ".join([name, *([counted(guests, "guest")] if guests else []), chips])


def greeting(hour: int) -> str:
    if 5 <= hour < 12:
        return "Good morning"
    return "Good afternoon" if 12 <= hour < 18 else "Good evening"


def _worth(view: RoomView) -> str:
    assert view.table is not None
    return f"{view.table.seats[view.members.index(view.players[0])].score} chips"


def _round_of(view: RoomView) -> str:
    assert view.table is not None
    return f"round {view.table.round} of {view.rules.round_limit}"


def _paint_showpiece(canvas: Canvas) -> None:
    look = canvas.look
    for name, angle in zip(CHARACTERS, _HOST_ANGLES, strict=False):
        x, y = polar(ARCH_X, ARCH_Y, 362, angle)
        canvas.put(portrait(look, name, 132), x, y)
        canvas.put(tag(look, "AI"), x, y + 64)
    canvas.put(showpiece(look, Card("As"), 300, 11), ARCH_X - 128, 560)
    canvas.put(showpiece(look, Card("6h"), 300, -10), ARCH_X + 130, 562)
    for value, count, x, y in _CHIP_STACKS:
        canvas.put(chip_stack(look, (value,) * count, 108), ARCH_X + x, y, "midbottom")
    canvas.put(pill(look, "Soft 17", PillKind.ACTIVE, 34), ARCH_X, 816)
