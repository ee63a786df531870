"""Card, clay, wood and felt. Each function makes a different take from each generator."""

import math
from random import Random

from sounds.synthesis.signals import Signal, mix, ring, rustle

# Modes as (ratio to the lowest pitch, gain, decay). Clay is dense and dead: it clacks.
CLAY_DISC = ((1, 1, 0.006), (1.68, 0.7, 0.0045), (2.31, 0.45, 0.003), (3.6, 0.18, 0.002))
WOOD_BLOCK = ((1, 1, 0.014), (1.93, 0.4, 0.008), (3.1, 0.18, 0.004))
PADDED_TABLE = ((1, 1, 0.014), (1.59, 0.6, 0.011), (2.65, 0.35, 0.007))

RIFFLED_CARDS = 44
SLIDING_CHIPS = 8


def card(rng: Random) -> Signal:
    """A card leaves the shoe, skims the felt and stops."""
    lands = rng.uniform(0.09, 0.12)
    return mix(
        (0, 0.35, _card_edge(rng)),
        (0, 0.55, rustle(rng, 1500, _near(rng, 4200), rise=0.025, fall=0.08)),
        (0.02, 1, rustle(rng, 450, _near(rng, 1900), rise=0.05, fall=0.1)),
        (lands, 0.1, _thud(rng)),
    )


def flip(rng: Random) -> Signal:
    """A corner lifts, and the card snaps over."""
    snaps = rng.uniform(0.045, 0.065)
    return mix(
        (0, 0.3, rustle(rng, 600, _near(rng, 2400), rise=0.045, fall=0.025)),
        (snaps, 1, _card_edge(rng)),
        (snaps, 0.9, rustle(rng, 300, _near(rng, 1500), rise=0.003, fall=0.05)),
        (snaps + 0.006, 0.16, _thud(rng)),
    )


def shuffle(rng: Random) -> Signal:
    """A riffle that gathers speed, the bridge falling, and two taps to square the pack."""
    parts = []
    start = 0.0
    for number in range(RIFFLED_CARDS):
        progress = number / RIFFLED_CARDS
        swell = 0.35 + 0.65 * math.sin(math.pi * progress)
        parts.append((start, swell * rng.uniform(0.5, 1), _card_edge(rng)))
        start += (0.019 - 0.012 * progress) * rng.uniform(0.7, 1.3)
    return mix(
        *parts,
        (0, 0.25, rustle(rng, 250, 1100, rise=0.3, fall=0.3)),
        (start + 0.03, 0.5, rustle(rng, 600, _near(rng, 2600), rise=0.12, fall=0.18)),
        (start + 0.36, 0.22, _thud(rng)),
        (start + 0.36, 0.5, _card_edge(rng)),
        (start + 0.48, 0.16, _thud(rng)),
        (start + 0.48, 0.35, _card_edge(rng)),
    )


def chip(rng: Random) -> Signal:
    """A chip lands on another, rocks and settles."""
    pitch = _near(rng, 2100)
    rocks = rng.uniform(0.022, 0.036)
    return mix(
        (0, 1, _clack(rng, pitch)),
        (0, 0.3, _thud(rng)),
        (rocks, 0.5, _clack(rng, pitch * 1.04)),
        (rocks * 1.6, 0.18, _clack(rng, pitch * 1.07)),
    )


def chips(rng: Random) -> Signal:
    """A pile slides over the felt, jostling as it goes."""
    parts = [(0.0, 0.7, rustle(rng, 300, 1400, rise=0.1, fall=0.28))]
    start = 0.01
    for number in range(SLIDING_CHIPS):
        gain = rng.uniform(0.55, 1) * (1 - 0.6 * number / SLIDING_CHIPS)
        parts.append((start, gain, _clack(rng, rng.uniform(1750, 2500))))
        start += rng.uniform(0.02, 0.055)
    return mix(*parts, (start, 0.25, _thud(rng)))


def click(rng: Random) -> Signal:
    """A fingertip on a small wooden key, which dips and meets its bed."""
    return mix(
        (0, 0.9, _card_edge(rng)),
        (0, 0.6, _knock(_near(rng, 820))),
        (rng.uniform(0.006, 0.014), 0.5, _knock(_near(rng, 560))),
    )


def refused(rng: Random) -> Signal:
    """Two polite knocks, the second lower."""
    pitch = _near(rng, 330)
    return mix((0, 1, _knock(pitch)), (rng.uniform(0.1, 0.115), 0.8, _knock(pitch * 0.84)))


def _near(rng: Random, pitch: float) -> float:
    return pitch * rng.uniform(0.9, 1.1)


def _strike(modes: tuple[tuple[float, float, float], ...], pitch: float, attack: float) -> Signal:
    return mix(*((0, gain, ring(pitch * ratio, decay, attack)) for ratio, gain, decay in modes))


def _card_edge(rng: Random) -> Signal:
    return rustle(rng, 900, rng.uniform(3000, 4600), rise=0.001, fall=0.011)


def _clack(rng: Random, pitch: float) -> Signal:
    contact = rustle(rng, 1200, 6000, rise=0.0004, fall=0.005)
    return mix((0, 1, _strike(CLAY_DISC, pitch, attack=0.0005)), (0, 1.4, contact))


def _knock(pitch: float) -> Signal:
    return _strike(WOOD_BLOCK, pitch, attack=0.0015)


def _thud(rng: Random) -> Signal:
    return _strike(PADDED_TABLE, _near(rng, 190), attack=0.003)
