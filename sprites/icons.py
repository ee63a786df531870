"""Small one-colour symbols, one for each file in ``art/icons``."""

from sprites.cache import cached
from sprites.look import Look
from sprites.sprite import Sprite, tinted
from sprites.svg import ART, read_art, render_svg


def icon_names() -> list[str]:
    return sorted(file.stem for file in (ART / "icons").glob("*.svg"))


@cached
def icon(look: Look, name: str, size: float, colour: str) -> Sprite:
    """The named symbol, in a square of side ``size``."""
    try:
        source = read_art(f"icons/{name}")
    except FileNotFoundError:
        raise ValueError(f"no icon is called {name!r}; choose from {icon_names()}") from None
    side = look.px(size)
    return Sprite.of(tinted(render_svg(source, (side, side)), colour))
