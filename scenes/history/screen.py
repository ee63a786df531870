"""Every game that has been played, newest first, a page at a time."""

from functools import partial
from math import ceil

from pygame import FRect

from game.shell.inputs import Input, Pad, Scroll
from game.store import history
from game.store.history import Entry
from game.words import counted
from scenes.dialogs import Confirm, Menu, MenuItem
from scenes.empty_page import paint_empty
from scenes.history import words
from scenes.history.exporting import HANDS, RECORD, Exporting
from scenes.page import CONTENT, Page
from scenes.results.review import Review
from scenes.services import Services
from scenes.stored_games import read_record, replay_game
from scenes.widgets.button import Button
from scenes.widgets.grid import grid
from scenes.widgets.layer import Layer
from scenes.widgets.widget import Shortcut
from sprites.canvas import Canvas
from sprites.chips import gain_colour
from sprites.chrome import panel, rule
from sprites.icons import icon
from sprites.portraits import portrait
from sprites.text import BODY, CAPTION, LABEL, NAME, least_width, text_width, wrap

GAMES_ON_PAGE = 7

_LIST = FRect(CONTENT.x, CONTENT.y, CONTENT.w, 796)
_FOOT = FRect(CONTENT.x, 944, CONTENT.w, 72)
_HEADER = 68
_ROW_HEIGHT = 102
_COLUMNS = {"Date": 96, "Game": 264, "Company": 516, "Result": 1020}
_ACTIONS = FRect(1244, 0, 584, 64)
_MAIN_STYLE = NAME.sized(24)
_DETAIL_STYLE = BODY.sized(19)
_UNDER_WAY = (
    "A game under way keeps its chips, and is listed again if you play on: a solo game from that "
    "round, and a tournament whole."
)
_ONLY_A_COPY = "This window cannot change the saved games."


class History(Page):
    title = "History"

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.page = 0
        self._under_way = {history.room_game_of(view) for view in services.store.games_under_way()}
        self._still = Layer(self._paint_still)
        self._read()

    @property
    def pages(self) -> int:
        return max(1, ceil(self._games / GAMES_ON_PAGE))

    def build(self) -> None:
        cannot_delete = _ONLY_A_COPY if self.services.store.is_copy else None
        for row, entry in enumerate(self.entries):
            cells = grid(_ACTIONS.move(0, _row_y(row) - _ACTIONS.h / 2), 4, 4, 8)
            replay, review, export, delete = cells
            for place, label, action, reason in (
                (replay, "Replay", partial(replay_game, self, entry.id), None),
                (review, "Review", partial(self._review, entry), None),
                (export, "Export", partial(self._offer_export, entry), None),
                (delete, "Delete", partial(self._ask_to_delete, entry), cannot_delete),
            ):
                name = f"{label} {row + 1}"
                button = self.add(Button(place, label, action, name=name, disabled_reason=reason))
                button.about = words.summary_of(entry)
        if self.pages > 1:
            self._build_paging()
        if self._games:
            place = FRect(_FOOT.right - 300, _FOOT.y, 300, _FOOT.h)
            self.add(
                Button(
                    place,
                    "Delete all",
                    self._ask_to_delete_all,
                    disabled_reason=cannot_delete,
                    key="all",
                )
            )
        super().build()

    def enter(self) -> None:
        super().enter()
        self._turn_to(self.page)  # a damaged file may have been mended meanwhile

    def handle(self, event: Input) -> None:
        if isinstance(event, Scroll):
            self._turn_to(self.page + (event.steps > 0) - (event.steps < 0))
        super().handle(event)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        self._still.paint(canvas, (self.page, self._games, self.entries))

    def _build_paging(self) -> None:
        last = self.pages - 1
        at_newest = None if self.page else "These are the newest games."
        at_oldest = None if self.page < last else "These are the oldest games."
        for place, (label, page, shortcut, reason) in zip(
            grid(FRect(_FOOT.x, _FOOT.y, 1020, _FOOT.h), 4, 4, 12),
            (
                ("Newest", 0, Shortcut("home", Pad.LT), at_newest),
                ("Newer", self.page - 1, Shortcut("pageup", Pad.LB), at_newest),
                ("Older", self.page + 1, Shortcut("pagedown", Pad.RB), at_oldest),
                ("Oldest", last, Shortcut("end", Pad.RT), at_oldest),
            ),
            strict=True,
        ):
            turn = partial(self._turn_to, page)
            self.add(
                Button(place, label, turn, shortcut=shortcut, disabled_reason=reason, key=shortcut)
            )

    def _read(self) -> None:
        store = self.services.store
        self._games = store.count_games()
        self.page = min(max(self.page, 0), self.pages - 1)
        skip = self.page * GAMES_ON_PAGE
        self.entries: list[Entry] = store.list_games(skip, GAMES_ON_PAGE)

    def _turn_to(self, page: int) -> None:
        self.page = page
        self._read()
        self.rebuild()

    def _review(self, entry: Entry) -> None:
        self.open(Review(self.services, entry.room_game))

    def _offer_export(self, entry: Entry) -> None:
        items = [
            MenuItem(
                "Game record",
                partial(self._export, entry, RECORD),
                "To replay, share or send with a bug report",
            ),
            MenuItem(
                "Hands as CSV", partial(self._export, entry, HANDS), "To open in a spreadsheet"
            ),
            MenuItem("Cancel"),
        ]
        self.open(Menu(self.services, "Export", items, words.summary_of(entry)))

    def _export(self, entry: Entry, suffix: str) -> None:
        if record := read_record(self, entry.id):
            self.open(Exporting(self.services, record, words.file_stem(entry), suffix))

    def _ask_to_delete(self, entry: Entry) -> None:
        text = f"{words.summary_of(entry)}.\nIt leaves the history and the statistics for good."
        if entry.room_game in self._under_way:
            text += f" {_UNDER_WAY}"
        self._ask("Delete this game?", text, entry.id)

    def _ask_to_delete_all(self) -> None:
        text = (
            f"This erases {counted(self._games, 'game')} and your statistics for good. "
            f"Practice keeps its tallies. {_UNDER_WAY if self._under_way else ''}"
        )
        self._ask("Delete all history?", text, None)

    def _ask(self, title: str, text: str, game: int | None) -> None:
        delete = partial(self._delete, game)
        self.open(Confirm(self.services, title, text, "Delete", delete, risky=True))

    def _delete(self, game: int | None) -> None:
        if not self.services.store.delete_history(game):
            self.toast("Nothing was deleted: the file of saved games could not be changed.")
        self._turn_to(self.page)

    def _paint_still(self, canvas: Canvas) -> None:
        look, theme = canvas.look, canvas.look.theme
        if not self._games:
            promise = "Every game that you play is kept here, to replay on the table or to export."
            paint_empty(canvas, "No games yet", promise)
            return
        canvas.put(panel(look, *_LIST.size), *_LIST.center)
        for heading, x in _COLUMNS.items():
            canvas.text(heading, x, _LIST.y + 40, LABEL.sized(18), theme.metal)
        count = counted(self._games, "game")
        canvas.text(count, _ACTIONS.right, _LIST.y + 40, _DETAIL_STYLE, theme.muted, "midright")
        for row, entry in enumerate(self.entries):
            top = _row_y(row) - _ROW_HEIGHT / 2
            canvas.put(rule(look, _LIST.w - 64), _LIST.centerx, top, alpha=120 if row else 255)
            self._paint_row(canvas, entry, _row_y(row))
        if self.pages > 1:
            where = f"Page {self.page + 1:,} of {self.pages:,}"
            canvas.text(where, _FOOT.x + 1050, _FOOT.centery, _MAIN_STYLE, theme.muted)

    def _paint_row(self, canvas: Canvas, entry: Entry, y: float) -> None:
        look, theme = canvas.look, canvas.look.theme
        date_x, game_x, company_x, result_x = _COLUMNS.values()
        day, time = words.day_and_time(entry)
        canvas.text(day, date_x, y - 16, _MAIN_STYLE, max_width=game_x - date_x - 16)
        canvas.text(time, date_x, y + 19, _DETAIL_STYLE, theme.muted)
        _paint_game(canvas, entry, game_x, y, company_x - game_x - 14)
        others = [name for seat, name in enumerate(entry.portraits) if seat != entry.own_seat]
        for place, name in enumerate(others or ["dealer"]):
            canvas.put(portrait(look, name, 48), company_x + 24 + place * 54, y - 16)
        company = words.company_of(entry)
        canvas.text(company, company_x, y + 28, CAPTION, theme.muted, max_width=490)
        has_won = words.has_title(entry)
        result = words.result_of(entry, entry.room_game in self._under_way)
        colour = theme.metal_light if has_won else None
        end = canvas.text(result, result_x, y - 16, _MAIN_STYLE, colour, max_width=164).right
        if has_won:
            canvas.put(icon(look, "crown", 28, theme.metal), end + 8, y - 17, "midleft")
        end = canvas.text(str(entry.stack), result_x, y + 19, _DETAIL_STYLE, max_width=120).right
        colour = gain_colour(theme, entry.net)
        net = entry.net.signed() if entry.net else "level"
        canvas.text(net, end + 12, y + 19, _DETAIL_STYLE, colour, max_width=_ACTIONS.x - end - 18)


def _paint_game(canvas: Canvas, entry: Entry, x: float, y: float, width: float) -> None:
    """A house's words may need a third line, and the longest take the heading's too."""
    look, detail = canvas.look, words.length_and_house(entry)
    kind, muted = words.kind_of(entry), look.theme.muted
    if least_width(look, detail, _DETAIL_STYLE) <= width:
        canvas.text(kind, x, y - 16, _MAIN_STYLE, max_width=width)
        canvas.text(detail, x, y + 19, _DETAIL_STYLE, muted, max_width=width)
    elif len(wrap(look, detail, CAPTION, width)) > 2:
        canvas.paragraph(detail, x, y - 42, width, CAPTION, max_lines=3)
    else:
        canvas.text(kind, x, y - 28, _MAIN_STYLE, max_width=width)
        if text_width(look, entry.house, CAPTION) <= width:
            detail = detail.replace(" · ", "\n")
        canvas.paragraph(detail, x, y - 10, width, CAPTION, muted, max_lines=2)


def _row_y(row: int) -> float:
    return _LIST.y + _HEADER + (row + 0.5) * _ROW_HEIGHT
