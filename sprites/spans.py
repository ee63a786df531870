"""Cuts a line into spans that SDL can each draw in one go, and puts them in order."""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from sprites.characters import clusters, is_emoji, is_plain, script_of
from sprites.direction import directed, left_to_right, levels_of
from sprites.emoji import emoji_font
from sprites.font_coverage import coverage
from sprites.fonts import Face, font_file, split_into_runs

_JOINER = "\N{ZERO WIDTH JOINER}"


class Span(NamedTuple):
    """Text in one font, script and direction, or else one emoji."""

    start: int
    text: str
    file: Path
    script: str = ""
    level: int = 0
    is_picture: bool = False

    @property
    def reads_leftwards(self) -> bool:
        return self.level % 2 == 1

    def up_to(self, end: int) -> str:
        """Its beginning, to be measured. A joiner keeps an Arabic letter in its mid-word shape."""
        is_mid_word = self.reads_leftwards and end and self.text[end : end + 1].isalpha()
        return self.text[:end] + (_JOINER if is_mid_word else "")


def spans(text: str, face: Face) -> list[Span]:
    """From left to right."""
    levels = levels_of(directed(text))
    if not levels and (text.isascii() or (is_plain(text) and coverage(font_file(face)).has(text))):
        return [Span(0, text, font_file(face))] if text else []
    found = []
    for _, alike in groupby(_each_cluster(text, face, levels), key=_joining_key):
        group = list(alike)
        found.append(group[0]._replace(text="".join(span.text for span in group)))
    return [found[index] for index in left_to_right([span.level for span in found])]


def _each_cluster(text: str, face: Face, levels: bytes) -> Iterator[Span]:
    start = 0
    for file, run in _runs(text, face):
        parts = clusters(run)
        script = next(filter(None, map(script_of, parts)), "")
        for cluster in parts:
            # Spaces and punctuation have no script, and go with the letters before them.
            script = script_of(cluster) or (
                "" if cluster.isascii() and cluster.isalpha() else script
            )
            level = levels[start] if levels else 0
            if pictures := emoji_font(cluster, face):
                yield Span(start, cluster, pictures, level=level, is_picture=True)
            else:
                yield Span(start, cluster, file, script, level)
            start += len(cluster)


def _runs(text: str, face: Face) -> Iterator[tuple[Path, str]]:
    """Emoji are set apart first, or every font of letters would be searched for each."""

    def pictures(cluster: str) -> Path | None:
        return emoji_font(cluster, face) if is_emoji(cluster) else None

    for file, group in groupby(clusters(text), key=pictures):
        run = "".join(group)
        yield from [(file, run)] if file else split_into_runs(run, face)


def _joining_key(span: Span) -> object:
    return span.start if span.is_picture else (span.file, span.script, span.level)
