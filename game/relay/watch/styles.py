"""Joins the page's style sheets, and the drawings that they show, into one sheet."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from game.relay.watch.drawings import data_url
from game.relay.watch.scripts import BundleError

_STRING_OR_COMMENT = re.compile(r"""("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')|/\*[\s\S]*?\*/""")
_IMPORT = re.compile(r'@import "([\w-]+\.css)"\s*([^;]*);')
_URL = re.compile(r"""url\(\s*(?:"([^"]*)"|'([^']*)'|([^)\s]*))\s*\)""")
_LAYOUT = re.compile(r"\s*\n\s*")


def join_styles(entry: str, files: Mapping[str, Path]) -> str:
    """`entry` with each ``@import`` expanded, and each drawing in place of its name."""
    return _expanded((entry,), files)


def art_rules(names: Iterable[str], files: Mapping[str, Path]) -> str:
    """Rules that let an element show a drawing by naming it in ``data-art``."""
    return "".join(
        f'[data-art="{name}"]{{background-image:url("{data_url(files[f"{name}.svg"])}")}}\n'
        for name in names
    )


def _expanded(chain: tuple[str, ...], files: Mapping[str, Path]) -> str:
    name = chain[-1]

    def imported(match: re.Match[str]) -> str:
        sheet, media = match.groups()
        if sheet in chain:
            raise BundleError(f"a cycle of imports: {' -> '.join((*chain, sheet))}")
        if sheet not in files:
            raise BundleError(f"{name} imports {sheet}, which does not exist")
        rules = _expanded((*chain, sheet), files)
        return f"@media {media} {{\n{rules}\n}}" if media else rules

    def inlined(match: re.Match[str]) -> str:
        target = match[1] or match[2] or match[3] or ""
        if target.startswith(("#", "data:")):
            return match[0]
        if target not in files:
            raise BundleError(f"{name} shows {target}, which does not exist")
        return f'url("{data_url(files[target])}")' if target.endswith(".svg") else match[0]

    source = files[name].read_text(encoding="utf-8")
    source = _LAYOUT.sub("\n", _STRING_OR_COMMENT.sub(lambda match: match[1] or "", source))
    if unread := re.search(r"@import.*", _IMPORT.sub("", source)):
        raise BundleError(f"{name} has an import of another form: {unread[0]}")
    return _IMPORT.sub(imported, _URL.sub(inlined, source)).strip()
