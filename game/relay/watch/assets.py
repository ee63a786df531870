"""The files that the page is made of. A request picks from a list; it never builds a path."""

from functools import cache
from pathlib import Path

import fontpkg_lato
import fontpkg_poppins

from game.relay.watch.symbols import symbol_sheet

CONTENT_SECURITY_POLICY = "; ".join(
    (
        # Not 'none': some browsers check a drawing's <use> against the default alone.
        "default-src 'self'",
        "object-src 'none'",
        "frame-src 'none'",
        "worker-src 'none'",
        "base-uri 'none'",
        "form-action 'none'",
        "frame-ancestors 'none'",
        "require-trusted-types-for 'script'",
    )
)

_STATIC = Path(__file__).with_name("static")
# Found by its place and not by an import, because importing the sprites would load pygame.
_ART = Path(__file__).parents[3] / "sprites" / "art"
_ART_FOLDERS = ("logo", "portraits", "room")
_FONTS = (
    Path(fontpkg_poppins.ROOT, "files", "Poppins-SemiBold.ttf"),
    Path(fontpkg_lato.ROOT, "files", "Lato-Regular.ttf"),
    Path(fontpkg_lato.ROOT, "files", "Lato-Bold.ttf"),
)
_CONTENT_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}


def asset(name: str) -> tuple[bytes, str] | None:
    """A file's body and content type, or None if the page has no file of that name."""
    return _assets().get(name)


def known_portrait(name: str) -> str:
    """A newer game may bring an avatar that this relay cannot draw: it gets the silhouette."""
    return name if name != "ring" and f"portraits-{name}.svg" in _assets() else "silhouette"


@cache
def _assets() -> dict[str, tuple[bytes, str]]:
    files = {file.name: file for file in (*_STATIC.glob("*"), *_FONTS)}
    for folder in _ART_FOLDERS:
        files |= {f"{folder}-{file.name}": file for file in (_ART / folder).glob("*.svg")}
    assets = {
        name: (file.read_bytes(), _CONTENT_TYPES[file.suffix])
        for name, file in files.items()
        if file.suffix in _CONTENT_TYPES
    }
    return assets | {"symbols.svg": (symbol_sheet(_ART), _CONTENT_TYPES[".svg"])}
