"""The moments that make a sound, and where their takes are kept."""

from enum import Enum
from pathlib import Path

TAKES_FOLDER = Path(__file__).parent / "takes"


class Cue(Enum):
    """Something the player hears. Each has several takes, which differ slightly."""

    SHUFFLE = "shuffle"
    CARD = "card"
    FLIP = "flip"
    CHIP = "chip"  # one chip
    CHIPS = "chips"  # a pile moves
    WIN = "win"
    NATURAL = "natural"
    PUSH = "push"
    LOSS = "loss"
    YOUR_TURN = "your_turn"
    WARNING = "warning"  # the clock is nearly out
    CLICK = "click"  # a button
    REFUSED = "refused"
    MESSAGE = "message"
    LAST_ROUND = "last_round"
    FANFARE = "fanfare"  # a title

    def takes(self) -> list[Path]:
        """This cue's WAV files, in order."""
        return sorted(TAKES_FOLDER.glob(f"{self.value}-*.wav"))
