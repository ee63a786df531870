import re
import subprocess
import sys
from pathlib import Path

import pytest

from game.relay.watch import assets
from game.relay.watch.assets import CONTENT_SECURITY_POLICY, asset

SOURCES = {
    file.name: file.read_text(encoding="utf-8")
    for file in Path(assets.__file__).with_name("static").iterdir()
}


def test_every_file_that_the_page_names_is_served():
    text = "".join(SOURCES.values())
    names = set(re.findall(r'(?:\.\./static/|url\("|from "\./)([\w-]+\.\w+)', text))
    assert names >= SOURCES.keys() - {"page.html"}
    assert [name for name in names if asset(name) is None] == []


@pytest.mark.parametrize(
    "name", ["", ".", "../assets.py", "static/main.js", "/main.js", "MAIN.JS", "main.js\0"]
)
def test_nothing_else_is_served(name):
    assert asset(name) is None


def test_no_script_turns_text_into_markup():
    sinks = re.compile(r"innerHTML|outerHTML|insertAdjacentHTML|document\.write|eval\(|DOMParser")
    assert [name for name, source in SOURCES.items() if sinks.search(source)] == []


def test_the_policy_allows_nothing_inline_or_from_elsewhere():
    sources = {word for rule in CONTENT_SECURITY_POLICY.split(";") for word in rule.split()[1:]}
    assert sources == {"'self'", "'none'", "'script'"}


def test_serving_the_art_does_not_load_the_sprites():
    program = (
        "import sys; from game.relay.watch import assets, picture;"
        "assert assets.asset('portraits-dealer.svg');"
        "assert not {'pygame', 'sprites'} & sys.modules.keys()"
    )
    subprocess.run([sys.executable, "-c", program], check=True, cwd=Path(__file__).parents[2])
