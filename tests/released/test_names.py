"""Every name, parameter, command and flag of the release still works. The fixtures never change."""

from pathlib import Path

import pytest

from tests.released import surface
from tests.released.surface import broken_names, command_line, takes_old_calls


def fixture(kind):
    return Path(__file__).with_name(f"{kind}.txt").read_text(encoding="utf-8").splitlines()


def test_every_released_name_takes_the_calls_that_it_took():
    assert list(broken_names(fixture("names"))) == []


def test_every_released_command_and_flag_is_accepted_and_needs_nothing_more():
    was, now = set(fixture("commands")), set(command_line())
    assert [fact for fact in was - now if not fact.startswith("needs")] == []
    released = {fact.removesuffix(" --help") for fact in was if fact.endswith(" --help")}
    needs = (fact.removeprefix("needs ") for fact in now - was if fact.startswith("needs"))
    assert [need for need in needs if need.rpartition(" ")[0] in released] == []


@pytest.mark.parametrize("kind", ["names", "commands"])
def test_the_fixtures_are_the_release_s(release, kind):
    assert release.output_of(surface.__file__, kind).splitlines() == fixture(kind)


def test_a_lost_module_name_member_or_parameter_is_noticed():
    lines = ["[game.gone]", "[rules.chips]", "NO_CHIPS", "GONE", "Chips.gone", "Chips(gone)"]
    assert [fault.split()[1] for fault in broken_names(lines)] == [
        "[game.gone]",
        "GONE",
        "Chips.gone",
        "Chips(gone)",
    ]


@pytest.mark.parametrize(
    ("now", "is_compatible"),
    [
        (lambda a, b=0, *, c=0: None, True),
        (lambda a=0, b=0, d=0, c=0: None, True),
        (lambda *given, **named: None, True),
        (lambda a, b, *, c=0: None, False),
        (lambda b=0, a=0, *, c=0: None, False),
        (lambda a, d=0, b=0, *, c=0: None, False),
        (lambda a, *, b=0, c=0: None, False),
        (lambda a, /, b=0, *, c=0: None, False),
        (lambda a, b=0: None, False),
        (lambda a, b=0, *, c=0, d: None, False),
        ("no longer a function", False),
    ],
)
def test_only_a_signature_that_takes_every_old_call_passes(now, is_compatible):
    assert takes_old_calls("(a,b=,*,c=)", now) is is_compatible
