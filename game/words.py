"""Numbers and names in plain English, for the screens, the commands and the watch page alike."""

from collections.abc import Sequence

NO_FIGURE = "–"


def counted(number: int, noun: str) -> str:
    """``1 round``, or ``1,200 rounds``."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def ordinal(rank: int) -> str:
    """A place at a table: ``1st`` to ``6th``."""
    ending = {1: "st", 2: "nd", 3: "rd"}.get(rank, "th")
    return f"{rank}{ending}"


def with_minus_sign(number: float, form: str = ",") -> str:
    """A number in a format of Python's, with a real minus sign in place of the hyphen."""
    return format(number, form).replace("-", "−")


def signed(number: float, decimals: int = 0) -> str:
    """``+3`` or ``−1.5``. What rounds to nothing is a bare ``0``."""
    return with_minus_sign(number, f"+.{decimals}f") if round(number, decimals) else "0"


def percent(share: float | None) -> str:
    """A share that is short of the whole never rounds up to 100%."""
    if share is None:
        return NO_FIGURE
    return "100%" if share == 1 else f"{min(share, 0.999):.1%}"


def cost_words(cost: float) -> str:
    return "under 0.1" if 0 < cost < 0.1 else f"{cost:,.1f}"


def with_ai_label(name: str, is_ai: bool) -> str:
    """For running text, where there is no room for the AI tag."""
    return f"{name} (AI)" if is_ai else name


def listed(names: Sequence[str]) -> str:
    """Two or more names: ``Ines, Hugo and Vera``."""
    return f"{', '.join(names[:-1])} and {names[-1]}"
