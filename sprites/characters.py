"""What Unicode says about text: what may be drawn, what stays together, where a line may break.

A *cluster* is what a reader takes for one character: a letter with its marks, a flag, or several
emoji joined into one.
"""

from __future__ import annotations

import re
import unicodedata
from bisect import bisect_right
from functools import cache, lru_cache
from itertools import accumulate
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from regex import Pattern

_PLAIN = re.compile("[\x20-\u02ff\u2010-\u2027\u2030-\u205e\u2212]*")
_UNSEEN_CATEGORIES = frozenset({"Cc", "Cf", "Cs", "Co"})
_JOINERS = "\u200c\u200d"
_SELECTORS = "\u180b-\u180d\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef"
_TAGS = "\U000e0020-\U000e007f"
_SPELLING_AID = re.compile(f"[{_JOINERS}{_SELECTORS}{_TAGS}]")
_TAG = re.compile(f"[{_TAGS}]")
_FLAG_SO_FAR = re.compile(f"\U0001f3f4[{_TAGS}]{{0,6}}$")  # Scotland's is spelt in tags
_KEYCAPS = "0123456789#*"
_ACCENTS = re.compile("[\u0300-\u036f\u1ab0-\u1aff\u1dc0-\u1dff\u20d0-\u20ff]")
_MOST_ACCENTS = 2
_MOST_MARKS = 6  # a Burmese or Tibetan syllable may have five

_EMOJI = (
    r"\p{Emoji_Presentation}(?!\ufe0e)|\p{Emoji}[\ufe0f\u20e3\p{Emoji_Modifier}]"
    r"|\p{Extended_Pictographic}\u200d"
)
# The ISO 15924 codes of the scripts whose letters join, stack or change places.
_SHAPED_SCRIPTS = (
    *("Arab", "Hebr", "Syrc", "Thaa", "Nkoo", "Adlm", "Rohg", "Mong", "Tibt", "Thai", "Laoo"),
    *("Khmr", "Mymr", "Deva", "Beng", "Guru", "Gujr", "Orya", "Taml", "Telu", "Knda", "Mlym"),
    *("Sinh", "Java", "Bali", "Sund", "Lana", "Cham", "Cakm", "Mtei", "Limb", "Lepc", "Newa"),
)
_SCRIPT = "|".join(rf"(?P<{code}>\p{{Script={code}}})" for code in _SHAPED_SCRIPTS)
_NEEDS_NO_SPACE = r"[\p{lb=ID}\p{lb=CJ}\p{lb=EB}\p{lb=RI}\u3000-\u303f\uff01-\uff60]"
_NEVER_FIRST = r"[\p{lb=CL}\p{lb=CP}\p{lb=EX}\p{lb=IS}\p{lb=NS}\p{lb=IN}ะาๅๆฯະາໆ]"
_NEVER_LAST = r"[\p{lb=OP}\p{Logical_Order_Exception}]"


def is_plain(text: str) -> bool:
    """Whether it has only Latin letters and punctuation, each a cluster, as the game's own has."""
    return text.isascii() or bool(_PLAIN.fullmatch(text))


def sanitise(text: str) -> str:
    """Text as one drawable line.

    Every kind of white space becomes a plain space. Controls, direction overrides, zero-width
    characters and lone surrogates go, as do combining marks piled on one letter. Joiners,
    variation selectors and a flag's tags stay wherever they can be part of the spelling.
    """
    if text.isascii() and text.isprintable():
        return text
    kept: list[str] = []
    marks = 0
    for character in unicodedata.normalize("NFC", text):
        category = unicodedata.category(character)
        if character.isspace():
            character, marks = " ", 0
        elif _SPELLING_AID.match(character):
            if not _may_follow("".join(kept[-7:]), character):
                continue
        elif category in _UNSEEN_CATEGORIES:
            continue
        else:
            marks = marks + 1 if category.startswith("M") else 0
            if marks > (_MOST_ACCENTS if _ACCENTS.match(character) else _MOST_MARKS):
                continue
        kept.append(character)
    return "".join(kept)


def _may_follow(before: str, aid: str) -> bool:
    last = before[-1:] or " "
    if aid in _JOINERS:
        return last not in (" ", aid) and before[-2:] not in (_JOINERS, _JOINERS[::-1])
    if _TAG.match(aid):
        return bool(_FLAG_SO_FAR.search(before))
    return (last in _KEYCAPS or not last.isascii()) and not _SPELLING_AID.match(last)


def visible_part(text: str) -> str:
    """Without joiners, variation selectors and tags."""
    return _SPELLING_AID.sub("", text)


def clusters(text: str) -> list[str]:
    return list(text) if is_plain(text) else _pattern(r"\X").findall(text)


def gaps(text: str) -> list[int]:
    """Every position at which text may be cut, from 0 to its length."""
    return list(accumulate(map(len, clusters(text)), initial=0))


def shortened(text: str, length: int) -> str:
    """As many whole clusters as come to at most ``length`` characters."""
    if len(text) <= length:
        return text
    places = gaps(text[: length + 1])
    return text[: places[bisect_right(places, length) - 1]]


def last_break(text: str, end: int) -> int:
    """Where best to break a line that has room up to the gap ``end``.

    That is at a space, or beside a Chinese or Japanese character or an emoji. Failing those it is
    as late as may be: finding the words in Thai would take a dictionary.
    """
    if is_plain(text[: end + 1]):
        return space if (space := text.rfind(" ", 0, end + 1)) > 0 else end
    gap, latest = end, 0
    for cluster in reversed(clusters(text[:end])):
        after = text[gap]
        if " " in (cluster, after):
            return gap
        if not (_pattern(_NEVER_LAST).match(cluster) or _pattern(_NEVER_FIRST).match(after)):
            if _pattern(_NEEDS_NO_SPACE).search(cluster[0] + after):
                return gap
            latest = latest or gap
        gap -= len(cluster)
    return latest or end


@lru_cache(maxsize=1024)
def is_emoji(cluster: str) -> bool:
    """Whether it is meant as a picture, though a font of letters may have it too."""
    return not is_plain(cluster) and bool(_pattern(_EMOJI).match(cluster))


@lru_cache(maxsize=1024)
def script_of(cluster: str) -> str:
    """The code of its script, if that must be known to shape it."""
    found = None if is_plain(cluster) else _pattern(_SCRIPT).search(cluster)
    return (found and found.lastgroup) or ""


@cache
def _pattern(source: str) -> Pattern[str]:
    import regex  # the game's own words never need it, so a launch does not wait for it

    return regex.compile(source)
