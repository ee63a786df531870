"""Turns what is written into what any voice can say, and guesses how long that takes."""

import re
import unicodedata

USUAL_WORDS_A_MINUTE = 175

_REWRITES = [
    (re.compile(pattern), words)
    for pattern, words in (
        # Voices obey <tags> and &entities;, [[commands]], \commands\ and `commands.
        (r"<", " less than "),
        (r">", " greater than "),
        (r"&", " and "),
        (r"[\[\]{}\\`]", " "),
        (r"(?<=\d)–(?=\d)", " to "),
        (r"−", " minus "),
        (r"\+(?=\d)", " plus "),
        (r"×", " times "),
        (r"(?<=\d) s\b", " seconds"),
        (r"\s+[·|]\s+", ", "),
        (r"\s+", " "),
    )
]
_UNSPOKEN_CATEGORIES = frozenset({"Cc", "Cf", "Cs", "Co"})
_JOINERS = "\u200c\u200d"
_SIGNS = {
    " ": "space",
    ".": "dot",
    "@": "at",
    "-": "dash",
    "_": "underscore",
    "/": "slash",
    "\\": "backslash",
    "#": "hash",
    "(": "open bracket",
    ")": "close bracket",
}
_PAUSE = re.compile(r"[.,:;?!] ")

# Fitted to eSpeak NG at its usual rate. A digit or a pause takes as long as several letters.
_START_SECONDS = 0.4
_LETTERS_A_SECOND = 18.5
_LETTERS_IN_DIGIT = 5
_LETTERS_IN_PAUSE = 4


def pronounceable(text: str) -> str:
    """One line of plain words, in which nothing can be taken for a command to the voice."""
    text = "".join(filter(_is_passed_on, text))
    for pattern, words in _REWRITES:
        text = pattern.sub(words, text)
    return text.strip()


def spelled(text: str) -> str:
    """Letter by letter, with a name for each sign, since voices pass over a sign on its own."""
    return ", ".join(map(_name_of, text))


def as_sentences(*parts: str) -> str:
    """Joined so that the voice pauses after each."""
    kept = filter(None, map(str.strip, parts))
    return " ".join(part if part[-1] in ".?!:…" else f"{part}." for part in kept)


def seconds_to_say(text: str, words_a_minute: int = USUAL_WORDS_A_MINUTE) -> float:
    letters = len(text) + _LETTERS_IN_DIGIT * sum(map(str.isdigit, text))
    letters += _LETTERS_IN_PAUSE * len(_PAUSE.findall(text))
    return (_START_SECONDS + letters / _LETTERS_A_SECOND) * USUAL_WORDS_A_MINUTE / words_a_minute


def _is_passed_on(letter: str) -> bool:
    """A voice needs the joiners to name a joined emoji, or to read Persian."""
    is_unspoken = unicodedata.category(letter) in _UNSPOKEN_CATEGORIES
    return letter.isspace() or letter in _JOINERS or not is_unspoken


def _name_of(letter: str) -> str:
    if letter.isalnum():
        return f"capital {letter}" if letter.isupper() else letter
    return _SIGNS.get(letter) or unicodedata.name(letter, "").lower()
