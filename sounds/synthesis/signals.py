"""Building blocks for sound. Times are in seconds, pitches in hertz and full scale is 1."""

import math
from itertools import accumulate
from random import Random

Signal = list[float]

RATE = 32_000
DECAYS_TO_SILENCE = 7  # time constants, or 61 dB

# A small panelled room. The delays share no rhythm, so the echoes blur and do not ring.
ECHO_DELAYS = (0.0233, 0.0297, 0.0371, 0.0437)
DIFFUSER_DELAYS = (0.0051, 0.0017)
DIFFUSION = 0.6
ROOM_DECAY = 0.09
ROOM_BRIGHTNESS = 3200


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def mix(*parts: tuple[float, float, Signal]) -> Signal:
    """Add up parts, each given as (start, gain, signal)."""
    total = [0.0] * max(samples(start) + len(signal) for start, _, signal in parts)
    for start, gain, signal in parts:
        span = slice(samples(start), samples(start) + len(signal))
        total[span] = [old + gain * new for old, new in zip(total[span], signal, strict=True)]
    return total


def ring(pitch: float, decay: float, attack: float) -> Signal:
    """One mode of a struck object: a sine that swells over `attack` and dies away."""
    turn, fall = math.tau * pitch / RATE, -1 / (decay * RATE)
    length = samples(decay * DECAYS_TO_SILENCE)
    return fade([math.sin(turn * n) * math.exp(fall * n) for n in range(length)], attack, decay)


def rustle(rng: Random, low: float, high: float, rise: float, fall: float) -> Signal:
    """Noise between two pitches, which swells and sinks: one surface rubbing on another."""
    noise = [rng.uniform(-1, 1) for _ in range(samples(rise + fall))]
    band = low_pass(low_pass(high_pass(noise, low), high), high)
    return fade(band, rise, fall)


def fade(signal: Signal, rise: float, fall: float) -> Signal:
    """Ease both ends to zero, so that neither clicks."""
    faded = signal.copy()
    for n in range(samples(rise)):
        faded[n] *= math.sin(math.pi / 2 * n / samples(rise)) ** 2
    for n in range(samples(fall)):
        faded[-1 - n] *= math.sin(math.pi / 2 * n / samples(fall)) ** 2
    return faded


def low_pass(signal: Signal, cutoff: float) -> Signal:
    """Soften what lies above the cutoff, by 6 dB an octave."""
    pull = 1 - math.exp(-math.tau * cutoff / RATE)
    levels = accumulate(signal, lambda level, sample: level + pull * (sample - level), initial=0.0)
    return list(levels)[1:]


def high_pass(signal: Signal, cutoff: float) -> Signal:
    """Soften what lies below the cutoff, by 6 dB an octave."""
    return [whole - low for whole, low in zip(signal, low_pass(signal, cutoff), strict=True)]


def fit(signal: Signal, seconds: float) -> Signal:
    """Cut the signal, or pad it with silence, to an exact length."""
    return signal[: samples(seconds)] + [0.0] * (samples(seconds) - len(signal))


def in_room(signal: Signal, wetness: float) -> Signal:
    """Add a Schroeder reverberation, keeping the length."""
    dull = low_pass(signal, ROOM_BRIGHTNESS)
    echoes = [_echo(dull, delay, math.exp(-delay / ROOM_DECAY)) for delay in ECHO_DELAYS]
    wet = [sum(heard) / len(heard) for heard in zip(*echoes, strict=True)]
    for delay in DIFFUSER_DELAYS:
        wet = mix((0, -DIFFUSION, wet), (0, 1 - DIFFUSION**2, _echo(wet, delay, DIFFUSION)))
    return mix((0, 1, signal), (0, wetness, wet))


def loudness(signal: Signal, window: float = 0.1) -> float:
    """The RMS level of the loudest stretch. The ear sums over about a tenth of a second."""
    energy = list(accumulate((sample * sample for sample in signal), initial=0.0))
    width = samples(window)
    stretches = (end - start for start, end in zip(energy, energy[width:], strict=False))
    return math.sqrt(max(stretches, default=energy[-1]) / width)


def _echo(signal: Signal, delay: float, feedback: float) -> Signal:
    """The echoes alone: the signal after each delay, fainter every time."""
    gap = samples(delay)
    echoes = [0.0] * len(signal)
    for n in range(gap, len(signal)):
        echoes[n] = signal[n - gap] + feedback * echoes[n - gap]
    return echoes
