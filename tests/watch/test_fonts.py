"""The committed web fonts. `python -m game.relay.watch.cut_fonts` makes them again."""

import ast
import html
import re

import pytest
from fontTools.ttLib import TTFont

from game.relay.watch.assets import asset
from game.relay.watch.cut_fonts import CUTS, LICENCE, STATIC, write_fonts
from tests.paths import CHECKOUT

LEFT_TO_THE_BROWSER = {"▶", "←"}
"""Signs, in the tab's title and on a key cap, which the whole of Poppins lacks too."""
NEVER_SENT = set("\u115f\u1160\u2800\u3164\uffa0\N{WAVING BLACK FLAG}")
"""The cleaner of chat only looks for these."""


def page_words():
    """The page's own text, and every string that a relay might send to it."""
    yield html.unescape(asset("page.html")[0].decode())
    yield from (asset(name)[0].decode() for name in ("page.js", "page.css"))
    for file in CHECKOUT.glob("game/cast/**/*.toml"):
        yield file.read_text(encoding="utf-8")
    sources = "game/*.py", "game/captions/*.py", "game/cast/*.py", "game/net/protocol.py"
    packages = "game/relay/**/*.py", "game/room/**/*.py"
    for pattern in (*sources, *packages, "rules/legality.py", "rules/chips.py"):
        for file in CHECKOUT.glob(pattern):
            for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
                if isinstance(node, ast.Constant) and isinstance(node.value, str):
                    yield node.value


@pytest.mark.parametrize("name", CUTS)
def test_a_font_has_every_character_of_the_page_s_words(name):
    used = {character for character in "".join(page_words()) if character.isprintable()}
    assert used >= set("−×’…·–")
    used -= LEFT_TO_THE_BROWSER | NEVER_SENT
    assert used - set(map(chr, TTFont(STATIC / name).getBestCmap())) == set()


@pytest.mark.parametrize("name", CUTS)
def test_a_font_keeps_its_copyright_and_bears_no_reserved_name(name):
    names = {record.nameID: str(record) for record in TTFont(STATIC / name)["name"].names}
    assert "Copyright" in names.pop(0)
    assert "Open Font License" in names.pop(13)
    del names[14]  # the licence's address
    assert names[1].startswith("Soft17")
    assert [text for text in names.values() if "lato" in text.lower()] == []


def test_the_committed_files_are_what_the_script_makes(tmp_path):
    write_fonts(tmp_path)
    assert (tmp_path / LICENCE).read_text("utf-8") == (STATIC / LICENCE).read_text("utf-8")
    for name in CUTS:
        made, committed = TTFont(tmp_path / name), TTFont(STATIC / name)
        assert made.getBestCmap().keys() == committed.getBestCmap().keys()
        assert made["hmtx"].metrics == committed["hmtx"].metrics


def test_the_fonts_are_served_with_their_licence():
    assert set(re.findall(r'url\("(.+?)"', asset("fonts.css")[0].decode())) == CUTS.keys()
    assert {asset(name)[1] for name in CUTS} == {"font/woff2"}
    licence = asset(LICENCE)[0].decode()
    assert 'Reserved Font Name "Lato"' in licence
    assert "The Poppins Project Authors" in licence
