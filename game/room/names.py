"""Players' names, which are generated and never typed. Two words, so none is an AI's."""

import secrets
from collections.abc import Collection

MAX_NAME_LENGTH = 12

_QUALITIES = """
Agile Amber Azure Bold Bonny Brave Breezy Bright Brisk Calm Candid Cheery Clever Copper Coral
Cosy Dapper Daring Deft Eager Fabled Fleet Gentle Gilded Glad Golden Grand Happy Hardy Hazel
Ivory Jade Jaunty Jolly Keen Kind Lively Lucky Mellow Merry Mighty Misty Nimble Noble Opal
Plucky Polite Quick Quiet Regal Rosy Royal Ruby Serene Silver Sleek Snowy Spry Suave Sunny
Swift Velvet Wise Witty
"""
_CREATURES = """
Badger Bear Bee Bison Crane Deer Dove Eagle Egret Elk Falcon Finch Fox Gecko Hare Hawk Heron
Ibex Ibis Koala Lark Lemur Lion Llama Lynx Magpie Marten Moose Moth Newt Ocelot Orca Oriole
Oryx Osprey Otter Owl Panda Puffin Puma Quail Raven Robin Seal Stag Stork Swan Tapir Tern
Tiger Toucan Wolf Wren Zebra
"""

NAMES = tuple(
    name
    for quality in _QUALITIES.split()
    for creature in _CREATURES.split()
    if len(name := f"{quality} {creature}") <= MAX_NAME_LENGTH
)


def new_name() -> str:
    return secrets.choice(NAMES)


def name_among(own: str, taken: Collection[str]) -> str:
    """An account's own name, unless someone in the room has it already."""
    while own in taken:
        own = new_name()
    return own
