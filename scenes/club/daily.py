"""Today's deal: who is at the table, how the first attempt went, and its result to share."""

from datetime import date, timedelta
from functools import partial

import pygame
from pygame import FRect

from game.club.occasions import DAILY_ROUNDS, DAILY_SLOT, daily_rivals, date_words, occasion_of
from game.club.progress import Finish, share_text
from scenes.dialogs import Menu, MenuItem
from scenes.page import SECTION_MARGIN, paint_section
from scenes.screen import Screen
from scenes.services import Services
from scenes.widgets.button import Button
from scenes.widgets.grid import grid
from sprites.badges import tag
from sprites.canvas import Canvas
from sprites.portraits import portrait
from sprites.text import BODY, FIGURE, SPEECH

_PITCH = f"{DAILY_ROUNDS} rounds, and the same deal for everyone today. Your first attempt counts."


def copy_result(screen: Screen, day: date, finish: Finish) -> None:
    try:
        pygame.scrap.put_text(share_text(day, finish))
    except pygame.error as error:
        screen.toast(f"The result could not be copied: {error}")
    else:
        screen.toast("Copied: your place and chips, and nothing about the cards.")


def unfinished_deal(services: Services, earlier: date) -> Menu:
    navigator = services.navigator
    items = [
        MenuItem("Finish it", partial(navigator.resume, DAILY_SLOT)),
        MenuItem("Play today’s", partial(navigator.play_daily, drop_earlier=True)),
        MenuItem("Cancel"),
    ]
    text = f"The deal of {date_words(earlier)} is under way. Today’s would take its place."
    return Menu(services, "Daily deal", items, text)


class DailyPanel:
    """It adds its buttons to the screen as it is made."""

    def __init__(self, screen: Screen, box: FRect) -> None:
        services = screen.services
        self.day = day = services.today()
        self._box, self._dailies = box, services.store.achievements.progress.dailies
        saved = services.store.game_under_way(DAILY_SLOT)
        is_begun = saved is not None and occasion_of(saved.id) == day
        row = FRect(box.x + SECTION_MARGIN, box.bottom - 98, box.w - 2 * SECTION_MARGIN, 72)
        play = services.navigator.play_daily
        if finish := self._dailies.get(day):
            upper, lower = grid(row.union(row.move(0, -84)), 2, 1, 12)
            copy = partial(copy_result, screen, day, finish)
            screen.add(Button(upper, "Copy result", copy, icon="copy"))
            screen.add(Button(lower, "Go on practising" if is_begun else "Play it for fun", play))
        else:
            label = "Continue the deal" if is_begun else "Play today’s deal"
            screen.add(Button(row, label, play, primary=True))

    def paint(self, canvas: Canvas) -> None:
        look, box, theme = canvas.look, self._box, canvas.look.theme
        x, room = box.centerx, box.w - 2 * SECTION_MARGIN
        paint_section(canvas, box, "Daily deal")
        canvas.text(date_words(self.day), x, box.y + 122, SPEECH.sized(36), None, "center", room)
        for place, name in enumerate(daily_rivals(self.day), -1):
            canvas.put(portrait(look, name, 120), x + 140 * place, box.y + 232)
            canvas.put(tag(look, "AI"), x + 140 * place, box.y + 292)
        if finish := self._dailies.get(self.day):
            canvas.text(finish.place, x, box.y + 366, FIGURE.sized(56), theme.metal_light, "center")
            words = f"{finish.chips} chips, at the first attempt"
            canvas.text(words, x, box.y + 424, BODY.sized(22), None, "center", room)
            return
        canvas.paragraph(_PITCH, x - room / 2, box.y + 346, room, BODY.sized(24), None, "center")
        if before := self._dailies.get(self.day - timedelta(days=1)):
            words = f"Yesterday: {before.place}, {before.chips} chips"
            canvas.text(words, x, box.y + 526, BODY.sized(21), theme.muted, "center", room)
