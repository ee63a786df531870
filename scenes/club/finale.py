"""The end of the circuit: the whole cast gathers round its new champion."""

from pygame import FRect

from game.club.circuit import MATCHES
from game.club.progress import Progress
from game.room.bots.characters import CHARACTERS
from game.words import counted
from scenes.widgets.skin import felt_swatch
from sprites.badges import tag
from sprites.canvas import Canvas
from sprites.furniture import laurels, starburst
from sprites.moods import Mood
from sprites.portraits import portrait
from sprites.shapes import polar
from sprites.text import MENU, NAME

_TITLE = "Champion of the club"
_CHAMPION, _GUEST = 176, 108
_RING = 300
_FIRST_ANGLE, _LAST_ANGLE = 180, 360


def paint_finale(canvas: Canvas, box: FRect, avatar: str, progress: Progress) -> None:
    look, theme, x, y = canvas.look, canvas.look.theme, box.centerx, box.y + 378
    canvas.put(felt_swatch(look, *box.size), *box.center)
    canvas.put(starburst(look, 170), x, y - 20, alpha=150)
    step = (_LAST_ANGLE - _FIRST_ANGLE) / (len(CHARACTERS) - 1)
    for number, character in enumerate(CHARACTERS):
        place = polar(x, y, _RING, _FIRST_ANGLE + number * step)
        face = canvas.put(portrait(look, character, _GUEST, mood=Mood.GLAD), *place)
        canvas.put(tag(look, "AI"), *face.midbottom)
    canvas.put(laurels(look, _CHAMPION / 208), x, y - 20)
    canvas.put(portrait(look, avatar, _CHAMPION, mood=Mood.THRILLED), x, y - 20)
    room = box.w - 48
    canvas.text(_TITLE, x, box.bottom - 92, MENU.sized(42), theme.metal_light, "center", room)
    canvas.text(career_words(progress), x, box.bottom - 42, NAME.sized(25), None, "center", room)


def career_words(progress: Progress) -> str:
    attempts = sum(len(progress.matches.get(match.id, ())) for match in MATCHES)
    crowns = sum(map(progress.has_title, MATCHES))
    took = counted(attempts, "attempt")
    return f"It took {took}, and you hold {crowns} of the {len(MATCHES)} crowns."
