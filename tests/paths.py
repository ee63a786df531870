"""Where the project's own files are."""

from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent.parent
DATA = CHECKOUT / "tests" / "data"
FORMATS = DATA / "formats"
