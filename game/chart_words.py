"""A strategy chart's rows, legend and rules in words, for the terminal and for paper."""

from collections.abc import Mapping
from itertools import groupby
from typing import NamedTuple

from game.words import counted, with_minus_sign
from rules.hands import ACE, TEN
from rules.rulesets import RESHUFFLE_BELOW, Ruleset
from rules.settlement import pay_words
from rules.strategy import UP_CARDS, Advice, Cell, HandKind

CAUTION = "The chart makes you lose more slowly. It does not make you win."
HEADINGS = {HandKind.HARD: "Hard", HandKind.SOFT: "Soft", HandKind.PAIR: "Pairs"}


class Row(NamedTuple):
    label: str
    advice: tuple[Advice, ...]
    """For each of `UP_CARDS`."""


def card_letter(points: int) -> str:
    return {ACE: "A", TEN: "T"}.get(points, str(points))


def card_label(points: int) -> str:
    return "A" if points == ACE else str(points)


def advice_by_total(chart: Mapping[Cell, Advice], kind: HandKind) -> dict[int, tuple[Advice, ...]]:
    """Every row of one part, from the top."""
    totals = sorted({cell.total for cell in chart if cell.kind is kind})
    return {
        total: tuple(chart[Cell(kind, total, up)] for up in UP_CARDS)
        for total in (UP_CARDS if kind is HandKind.PAIR else totals)
    }


def rows_of(chart: Mapping[Cell, Advice], kind: HandKind) -> list[Row]:
    """To read: neighbouring totals that play alike share a row."""
    rows = advice_by_total(chart, kind)
    if kind is HandKind.PAIR:
        return [Row(f"{card_label(card)},{card_label(card)}", row) for card, row in rows.items()]
    runs = [list(run) for _, run in groupby(rows, key=rows.__getitem__)]
    return [Row(f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]), rows[run[0]]) for run in runs]


def legend_of(chart: Mapping[Cell, Advice]) -> dict[Advice, str]:
    """Only what this chart uses."""
    used = set(chart.values())
    return {each: ", or else ".join(each.actions).capitalize() for each in Advice if each in used}


def edge_figure(edge: float, decimals: int = 2) -> str:
    return with_minus_sign(edge, f".{decimals}%")


def rule_lines(rules: Ruleset) -> list[str]:
    totals = rules.double_totals
    lines = [
        counted(rules.decks, "deck"),
        f"Dealer {'hits' if rules.hits_soft_17 else 'stands on'} soft 17",
        f"Blackjack pays {pay_words(rules)}",
        f"Double on {f'{min(totals)} to {max(totals)} only' if totals else 'any two cards'}",
        f"{'Double' if rules.doubles_after_split else 'No double'} after a split",
        f"Split to {rules.max_hands} hands",
        "Aces may be split again" if rules.resplits_aces else "Aces split only once",
        "Late surrender" if rules.has_surrender else "No surrender",
        "Dealer peeks for blackjack"
        if rules.has_hole_card
        else "No hole card: a blackjack takes doubles and splits too",
    ]
    if rules.is_house:
        return [*lines, f"Shuffled after {rules.penetration}% is dealt"]
    return [*lines, f"Shuffled below {RESHUFFLE_BELOW} cards"]
