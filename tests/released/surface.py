"""What a tree offers to programs and scripts. Run in a release's folder, it prints a fixture.

A name is one line: its path in its module, and for a callable its parameters, where ``=`` marks
one with a default. A command line's fact is one line too.
"""

import argparse
import ast
import inspect
import sys
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module
from inspect import Parameter, Signature
from pathlib import Path
from unittest import mock

PACKAGES = ("game", "rules", "scenes", "sounds", "sprites")
_EITHER = Parameter.POSITIONAL_OR_KEYWORD
_VARIABLE = (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)


def public_names() -> Iterator[str]:
    """Each module in square brackets, and then its names."""
    files = [Path("main.py"), *(file for top in PACKAGES for file in Path(top).rglob("*.py"))]
    for file in sorted(files):
        name = ".".join(file.with_suffix("").parts).removesuffix(".__init__")
        if "._" not in name:
            yield f"[{name}]"
            module = import_module(name)
            for own in _defined(ast.parse(file.read_text(encoding="utf-8")).body):
                yield from _described(own, getattr(module, own), name)


def broken_names(lines: list[str]) -> Iterator[str]:
    """Those that are gone, or that would refuse a call which the release took."""
    module = ""
    for line in lines:
        if line.startswith("["):
            module, path, parameters = line.strip("[]"), "", ""
        else:
            path, _, parameters = line.partition("(")
        try:
            thing = import_module(module)
            for name in filter(None, path.split(".")):
                thing = _member(thing, name)
        except (ImportError, AttributeError):
            yield f"{module} {line} is gone"
            continue
        if parameters and not takes_old_calls(f"({parameters}", thing):
            yield f"{module} {line} is now {_parameters(thing) or 'not callable'}"


def takes_old_calls(parameters: str, thing: object) -> bool:
    """Tries the least and the most that a caller could pass, by position and by name."""
    if (new := _signature(thing)) is None:
        return False
    old = _read_parameters(parameters)
    fixed = [each for each in old if each.kind not in _VARIABLE]
    needed = [each for each in fixed if each.default is each.empty]
    for given in (needed, fixed):
        for by_name in ({Parameter.KEYWORD_ONLY}, {Parameter.KEYWORD_ONLY, _EITHER}):
            keywords = {each.name: each.name for each in given if each.kind in by_name}
            places = [each.name for each in given if each.kind not in by_name]
            try:
                bound = new.bind(*places, **keywords)
            except TypeError:
                return False
            for name, value in bound.arguments.items():
                if new.parameters[name].kind is _EITHER and value != name:
                    return False
    return {each.kind for each in old if each.kind in _VARIABLE} <= {
        each.kind for each in new.parameters.values()
    }


def command_line() -> Iterator[str]:
    """A fact that starts with "needs" may be dropped but not added. Any other must stay."""
    from game.cli import parser

    for command in ("", *parser.COMMANDS):
        with mock.patch.object(argparse.ArgumentParser, "parse_args", autospec=True) as parse_args:
            parse_args.side_effect = SystemExit
            with suppress(SystemExit):
                parser.parse([command])
        actions = parse_args.call_args.args[0]._actions
        if command:
            (commands,) = (action for action in actions if action.dest == "command")
            actions = commands.choices[command]._actions
        yield from _arguments(f"soft17 {command}".strip(), actions)


def _arguments(command: str, actions: list[argparse.Action]) -> Iterator[str]:
    places = [action for action in actions if not action.option_strings]
    for action in actions:
        for name in action.option_strings or [f"#{places.index(action) + 1}"]:
            yield f"{command} {name}{'' if action.nargs == 0 else ' VALUE'}"
            yield from (f"{command} {name} {choice}" for choice in action.choices or ())
            if action.required:
                yield f"needs {command} {name}"


def _defined(body: list[ast.stmt]) -> list[str]:
    names = []
    for statement in body:
        match statement:
            case ast.FunctionDef(name) | ast.AsyncFunctionDef(name) | ast.ClassDef(name):
                names.append(name)
            case ast.Assign() | ast.AnnAssign(value=ast.expr()):
                targets = getattr(statement, "targets", None) or [statement.target]
                nodes = (node for target in targets for node in ast.walk(target))
                names += [
                    node.id
                    for node in nodes
                    if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
                ]
    return [name for name in dict.fromkeys(names) if not name.startswith("_")]


def _described(name: str, thing: object, module: str) -> Iterator[str]:
    is_own = getattr(thing, "__module__", None) == module
    yield name + (_parameters(thing) if is_own else "")
    if is_own and inspect.isclass(thing):
        for member in sorted(vars(thing)):
            if not member.startswith("_"):
                yield f"{name}.{member}{_parameters(_member(thing, member))}"


def _member(owner: object, name: str) -> object:
    try:
        return getattr(owner, name)
    except AttributeError:  # some descriptors answer only for an instance
        return inspect.getattr_static(owner, name)


def _signature(thing: object) -> Signature | None:
    try:
        return inspect.signature(thing)
    except (TypeError, ValueError):
        return None


def _parameters(thing: object) -> str:
    # An enum's signature is Python's own, and differs between its versions.
    if (signature := _signature(thing)) is None or hasattr(thing, "__members__"):
        return ""
    bare = [
        Parameter(each.name, each.kind, default=each.empty if each.default is each.empty else 0)
        for each in signature.parameters.values()
    ]
    return str(Signature(bare)).replace("=0", "=").replace(" ", "")


def _read_parameters(text: str) -> list[Parameter]:
    stand_in = eval(f"lambda {text[1:-1].replace('=', '=0')}: None")
    return list(inspect.signature(stand_in).parameters.values())


if __name__ == "__main__":
    sys.path[0] = str(Path.cwd())
    print(*{"names": public_names, "commands": command_line}[sys.argv[1]](), sep="\n")
