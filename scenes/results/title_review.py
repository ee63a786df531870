"""The review of a tournament by the odds of its title: a chart, and the costliest choices."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from pygame import FRect

from game.store.history import Entry
from game.title_words import chance_words, choice_words, reason_for
from game.words import counted
from rules.hands import Action
from rules.records import Record
from scenes.charts.stacks import LINE_COLOURS, Series, paint_stacks_chart
from scenes.page import CONTENT, SECTION_HEADER, SECTION_MARGIN, paint_section
from scenes.table.captions import total_words, up_card_words
from sprites.canvas import Canvas
from sprites.chrome import rule
from sprites.text import BODY, FIGURE, LABEL, MENU, line_height

if TYPE_CHECKING:
    from game.room.title.review import Slip

MOST_SHOWN = 4

_CHART_WIDTH = 800
_PANEL_GAP = 20
_ROW_HEIGHT = 200
_REASON = BODY.sized(21)
_OUT_OF_REACH = 0.01
_MODEL = "Chances assume that players bet well from then on, and AI seats as they have so far."


class Stretch(NamedTuple):
    """A game is filed in several entries if the player was away for some of its rounds."""

    entry: Entry
    record: Record
    first_round: int


class Costly(NamedTuple):
    slip: Slip
    reason: str
    game: int
    round: int
    """As the history numbers it."""


class Story(NamedTuple):
    entry: Entry
    odds: dict[int, list[float]]
    """After each round. Round 0 is the start."""
    costly: list[Costly]
    last_chance: float | None
    """With the bet of the last round, if the game got that far."""


def work_out(stretches: Sequence[Stretch]) -> Story:
    """For the worker. Raises RecordError for a damaged game."""
    from game.room.title.review import review_title

    odds, costly, last_chance = {}, [], None
    for entry, record, first in stretches:
        review = review_title(record, entry.own_seat, first)
        names = [seat.name for seat in entry.seats]
        for one in review.rounds:
            odds[one.round - 1] = one.odds
            if one.round == entry.ruleset.round_limit:
                last_chance = one.verdict.bet_odds
        odds[first + len(review.rounds) - 1] = review.closing_odds
        costly += [
            Costly(
                slip, reason_for(slip, review.seat, names), entry.id, slip.view.round - first + 1
            )
            for slip in review.slips
        ]
    costly.sort(key=lambda one: -one.slip.cost)
    # The last bet is always shown, however little of the title it had left to lose.
    last = [one for one in costly[MOST_SHOWN:] if _is_last_bet(one.slip)]
    if last:
        costly.remove(last[0])
        costly.insert(MOST_SHOWN - 1, last[0])
    return Story(stretches[-1].entry, odds, costly, last_chance)


def replay_place(row: int, content: FRect) -> FRect:
    slips = _panels(content)[1]
    return FRect(slips.right - SECTION_MARGIN - 200, _row_top(slips, row) + 16, 200, 68)


def paint_story(canvas: Canvas, story: Story, content: FRect) -> None:
    theme, (odds, slips) = canvas.look.theme, _panels(content)
    paint_section(canvas, odds, "Odds of the title")
    chart = FRect(odds.x + 12, odds.y + 126, odds.w - 24, odds.h - 232)
    paint_stacks_chart(canvas, chart, list(story.odds), _series(story, theme.text), _percent)
    left, width = odds.x + SECTION_MARGIN, odds.w - 2 * SECTION_MARGIN
    canvas.paragraph(_MODEL, left, odds.bottom - 92, width, BODY.sized(19), theme.muted)
    paint_section(canvas, slips, "What cost you most")
    if len(story.costly) > MOST_SHOWN:
        more = f"{MOST_SHOWN} of {counted(len(story.costly), 'choice')}"
        canvas.text(more, slips.right - SECTION_MARGIN, slips.y + 44, BODY, None, "midright")
    for row, costly in enumerate(story.costly[:MOST_SHOWN]):
        _paint_row(canvas, slips, costly, row)
    if not story.costly:
        headline, text = _without_slips(story)
        x, y = slips.center
        canvas.text(headline, x, y - 50, MENU.sized(38), theme.metal, "center", slips.w - 80)
        canvas.paragraph(text, x - 380, y, 760, BODY.sized(25), None, "center")


def _panels(content: FRect) -> tuple[FRect, FRect]:
    """For the chart and for the list, which goes below it on a tall page."""
    if content.h > content.w:
        slips = content.move_to(h=CONTENT.h, bottom=content.bottom)
        return content.move_to(h=content.h - slips.h - _PANEL_GAP), slips
    slips = content.move_to(w=content.w - _CHART_WIDTH - _PANEL_GAP, right=content.right)
    return content.move_to(w=_CHART_WIDTH), slips


def _without_slips(story: Story) -> tuple[str, str]:
    if story.last_chance is not None and story.last_chance < _OUT_OF_REACH:
        return "Out of reach by the end", (
            "No last bet had a real chance of catching the leader. "
            "No one choice lost the title: the chart shows where it slipped away."
        )
    return "No costly choice", "No bet or last-round play gave up much of your chance."


def _is_last_bet(slip: Slip) -> bool:
    return slip.view.round == slip.view.rules.round_limit and not isinstance(slip.chosen, Action)


def _percent(points: float) -> str:
    return chance_words(points / 100)


def _series(story: Story, own_colour: str) -> list[Series]:
    entry, closing = story.entry, story.odds[max(story.odds)]
    seats = sorted(range(len(entry.seats)), key=lambda seat: closing[seat] < max(closing))
    return [
        Series(
            entry.seats[seat].name,
            entry.portraits[seat],
            entry.seats[seat].ai,
            own_colour if seat == entry.own_seat else colour,
            seat == entry.own_seat,
            tuple(100 * odds[seat] for odds in story.odds.values()),
        )
        for seat, colour in zip(seats, LINE_COLOURS, strict=False)
    ]


def _row_top(slips: FRect, row: int) -> float:
    return slips.y + SECTION_HEADER - 14 + row * _ROW_HEIGHT


def _paint_row(canvas: Canvas, slips: FRect, costly: Costly, row: int) -> None:
    look, theme, slip, top = canvas.look, canvas.look.theme, costly.slip, _row_top(slips, row)
    left, width, view = slips.x + SECTION_MARGIN, slips.w - 2 * SECTION_MARGIN, slip.view
    what = "Last bet" if _is_last_bet(slip) else "Bet"
    if view.turn:
        what = f"{total_words(view.hand_of(view.turn))} v {up_card_words(view.up_card)}"
    columns = (
        (0, 170, f"Round {view.round:,}", what, theme.text),
        (185, 245, "You chose", _with_chance(slip.chosen, slip.odds), theme.loss),
        (445, 245, "Better", _with_chance(slip.best, slip.best_odds), theme.good),
    )
    for x, room, label, figure, colour in columns:
        canvas.text(label, left + x, top + 28, LABEL.sized(18), theme.metal, max_width=room)
        canvas.text(figure, left + x, top + 66, FIGURE.sized(30), colour, max_width=room)
    lines = int((_ROW_HEIGHT - 98) / line_height(look, _REASON))
    canvas.paragraph(costly.reason, left, top + 96, width, _REASON, max_lines=lines)
    if row:
        canvas.put(rule(look, width), slips.centerx, top, alpha=120)


def _with_chance(choice: int | Action, chance: float) -> str:
    return f"{choice_words(choice)} · {chance_words(chance)}"
