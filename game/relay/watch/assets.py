"""The files that the page is made of. A request picks from a list; it never builds a path."""

import gzip
import html
import re
from functools import cache, lru_cache
from pathlib import Path

import fontpkg_lato
import fontpkg_poppins

from game.relay.watch.drawings import data_url
from game.relay.watch.policy import CONTENT_SECURITY_POLICY, content_security_policy
from game.relay.watch.scripts import join_scripts
from game.relay.watch.styles import art_rules, join_styles
from game.relay.watch.symbols import SHEET_RULE, symbol_sheet

__all__ = [
    "CONTENT_SECURITY_POLICY",
    "asset",
    "compressed",
    "content_security_policy",
    "known_portrait",
    "page",
]

_STATIC = Path(__file__).with_name("static")
# Found by their place and not by an import, because importing either package would load pygame.
_ART = Path(__file__).parents[3] / "sprites" / "art"
_TAKES = Path(__file__).parents[3] / "sounds" / "takes"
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
    ".txt": "text/plain; charset=utf-8",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
    ".woff2": "font/woff2",
    ".wav": "audio/wav",
}
_BLANK = re.compile(r"\{\{(root|facts|symbols|icon)\}\}")
_ROOM_DRAWING = re.compile(r"\broom-\w+")


def page(root: str, facts: str) -> bytes:
    """`root` leads from the page's address to the relay's, and `facts` is JSON for its script."""
    template, fixed = _template()
    values = fixed | {"root": html.escape(root), "facts": html.escape(facts)}
    return _BLANK.sub(lambda blank: values[blank[1]], template).encode()


def asset(name: str) -> tuple[bytes, str] | None:
    """A file's body and content type, or None if the page has no file of that name."""
    return _asset(name) if name in _MADE or name in _files() else None


# Bounded, since the page differs from room to room.
@lru_cache(maxsize=64)
def compressed(body: bytes) -> bytes:
    """With gzip, and always to the same bytes."""
    return gzip.compress(body, compresslevel=6, mtime=0)


@lru_cache(maxsize=64)
def known_portrait(name: str) -> str:
    """A newer game may bring an avatar that this relay cannot draw: it gets the silhouette."""
    return name if name != "ring" and f"portraits-{name}.svg" in _files() else "silhouette"


@cache
def _files() -> dict[str, Path]:
    files = {file.name: file for file in (*_STATIC.glob("*"), *_FONTS)}
    for folder in _ART_FOLDERS:
        files |= {f"{folder}-{file.name}": file for file in (_ART / folder).glob("*.svg")}
    for take in _TAKES.glob("*-1.wav"):
        files[f"sound-{take.stem.removesuffix('-1')}.wav"] = take
    return {name: file for name, file in sorted(files.items()) if file.suffix in _CONTENT_TYPES}


@cache
def _asset(name: str) -> tuple[bytes, str]:
    body = _MADE[name]() if name in _MADE else _files()[name].read_bytes()
    return body, _CONTENT_TYPES[Path(name).suffix]


@cache
def _template() -> tuple[str, dict[str, str]]:
    icon = html.escape(data_url(_files()["logo-icon.svg"]), quote=False)
    fixed = {"symbols": _symbols().decode(), "icon": icon}
    return _files()["page.html"].read_text(encoding="utf-8"), fixed


def _script() -> bytes:
    return join_scripts("main.js", _files()).encode()


def _style_sheet() -> bytes:
    files = _files()
    sources = (file for file in files.values() if file.suffix in (".html", ".js"))
    named = {word for file in sources for word in _ROOM_DRAWING.findall(file.read_text("utf-8"))}
    named |= {"logo-line", "logo-stacked"}
    drawings = (name.removesuffix(".svg") for name in files if name.endswith(".svg"))
    shown = [name for name in drawings if name in named or name.startswith("portraits-")]
    return "\n".join((join_styles("main.css", files), SHEET_RULE, art_rules(shown, files))).encode()


def _symbols() -> bytes:
    return symbol_sheet(_ART)


_MADE = {"page.js": _script, "page.css": _style_sheet, "symbols.svg": _symbols}
