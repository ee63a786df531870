"""A table's strategy chart as one page of HTML, to print on A4 or Letter."""

from collections.abc import Iterable
from html import escape
from importlib.resources import files

from game.chart_words import (
    CAUTION,
    HEADINGS,
    Row,
    card_label,
    edge_figure,
    legend_of,
    rows_of,
    rule_lines,
)
from rules.houses import house_words
from rules.odds.edge import house_edge
from rules.presets import preset_of
from rules.rulesets import Ruleset
from rules.strategy import UP_CARDS, Advice, HandKind, chart_for

_HOW_TO_READ = (
    "Your hand is on the left, the dealer’s card on top.",
    "A soft hand has an ace that counts 11.",
    "Read a pair that you may not split by its total.",
)


def chart_sheet(rules: Ruleset) -> str:
    """It needs no other file. A new house is calculated first, so use a worker thread."""
    chart, name = chart_for(rules), escape(_name(rules))
    style = files("game").joinpath("chart_sheet.css").read_text(encoding="utf-8")
    parts = "".join(_part(kind, rows_of(chart, kind)) for kind in HandKind)
    legend = "".join(
        f'<dt class="{advice.actions[0]}">{advice.letters}</dt><dd>{meaning}</dd>'
        for advice, meaning in legend_of(chart).items()
    )
    tips = [*_HOW_TO_READ, *(["Decline insurance."] if rules.has_insurance else [])]
    return f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Basic strategy: {name}</title>
<style>
{style}</style>
</head>
<body>
<header><h1>Basic strategy</h1><p>{name}</p></header>
<main>
<table aria-label="Your hand against the dealer’s card">{parts}</table>
<div class="notes">
<section><h2>House edge</h2>{_edge(house_edge(rules))}</section>
<section><h2>The rules</h2>{_list(rule_lines(rules))}</section>
<section><h2>The plays</h2><dl>{legend}</dl></section>
<section><h2>To read it</h2>{_list(tips)}</section>
</div>
</main>
<footer><p>{CAUTION}</p><p>Calculated by Soft Seventeen</p></footer>
</body>
</html>
"""


def _name(rules: Ruleset) -> str:
    if not rules.is_house:
        return f"The {rules.name} table"
    preset = preset_of(rules)
    return f"{preset.name} · {preset.words}" if preset else house_words(rules)


def _edge(edge: float) -> str:
    return (
        f'<p class="edge">{edge_figure(edge)}</p>'
        "<p>of each bet, off a fresh shoe with perfect play. The chart does a little worse.</p>"
    )


def _part(kind: HandKind, rows: list[Row]) -> str:
    ups = "".join(f'<th scope="col">{card_label(up)}</th>' for up in UP_CARDS)
    lines = [
        f'<tr class="ups"><th scope="rowgroup">{HEADINGS[kind]}</th>{ups}</tr>',
        *(
            f'<tr><th scope="row">{row.label}</th>{"".join(map(_cell, row.advice))}</tr>'
            for row in rows
        ),
    ]
    return "\n".join(["", "<tbody>", *lines, "</tbody>"])


def _cell(advice: Advice) -> str:
    return f'<td class="{advice.actions[0]}">{advice.letters}</td>'


def _list(lines: Iterable[str]) -> str:
    return f"<ul>{''.join(f'<li>{escape(line)}</li>' for line in lines)}</ul>"
