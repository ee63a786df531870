"""Joins the page's modules into one script, so that a visit needs one request and no build step.

It reads only ``import { a, b } from "./x.js";`` and ``export`` before a function, class or const,
each at the start of a line.
"""

import re
from collections.abc import Mapping
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import NamedTuple

_NAME = r"[A-Za-z_$][\w$]*"
_IMPORT = re.compile(
    rf'^import \{{\s*((?:{_NAME}\s*,\s*)*{_NAME})\s*,?\s*\}} from "\./([\w-]+\.js)";', re.MULTILINE
)
_EXPORT = re.compile(rf"^export (?=(?:function|async function|class|const) ({_NAME}))", re.M)
_UNREAD = re.compile(r"^[ \t]*(?:import|export)\b(?!\s*:).*|.*\bimport\s*(?:\(|\.meta\b).*", re.M)
# Only comments that start a line: telling any other from a string would take a parser.
_COMMENT = re.compile(r"^[ \t]*(?://.*|/\*(?:(?!\*/)[\s\S])*\*/[ \t]*)$\n?", re.MULTILINE)
_INLINE_TYPE = re.compile(r"/\*\* *@[^\n]*?\*/")


class BundleError(ValueError):
    """One of the page's sources cannot be joined to the rest."""


class _Module(NamedTuple):
    imports: list[tuple[str, list[str]]]  # a file, and the names taken from it
    exports: list[str]
    body: str


def join_scripts(entry: str, files: Mapping[str, Path]) -> str:
    """`entry` and all that it imports, each in its own scope and after what it needs."""
    modules = _reachable(entry, files)
    needs = {name: [source for source, _ in module.imports] for name, module in modules.items()}
    try:
        order = list(TopologicalSorter(needs).static_order())
    except CycleError as error:
        raise BundleError(f"a cycle of imports: {' -> '.join(reversed(error.args[1]))}") from None
    scopes = "".join(_scope(name, modules[name]) for name in order)
    return f'(() => {{\n"use strict";\nconst $modules = {{}};\n{scopes}}})();\n'


def _reachable(entry: str, files: Mapping[str, Path]) -> dict[str, _Module]:
    modules = {entry: _read(entry, files[entry])}
    waiting = [entry]
    while waiting:
        name = waiting.pop()
        for source, names in modules[name].imports:
            if source not in files:
                raise BundleError(f"{name} imports {source}, which does not exist")
            if source not in modules:
                modules[source] = _read(source, files[source])
                waiting.append(source)
            if missing := [each for each in names if each not in modules[source].exports]:
                raise BundleError(f"{name} imports {missing[0]}, which {source} does not export")
    return modules


def _read(name: str, file: Path) -> _Module:
    source = _COMMENT.sub("", file.read_text(encoding="utf-8"))
    imports = [(origin, re.findall(_NAME, names)) for names, origin in _IMPORT.findall(source)]
    body = _EXPORT.sub("", _IMPORT.sub("", source))
    if unread := _UNREAD.search(_INLINE_TYPE.sub("", body)):
        raise BundleError(f"{name} has an import or export of another form: {unread[0].strip()}")
    return _Module(imports, _EXPORT.findall(source), body.strip())


def _scope(name: str, module: _Module) -> str:
    lines = [
        f'$modules["{name}"] = (() => {{',
        *(
            f'const {{ {", ".join(names)} }} = $modules["{file}"];'
            for file, names in module.imports
        ),
        module.body,
        f"return {{ {', '.join(module.exports)} }};",
        "})();\n",
    ]
    return "\n".join(lines)
