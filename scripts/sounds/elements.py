"""The sounds of carrying things, and of fire and water."""

import numpy as np

from .effects import chirp, puff, whoosh
from .impacts import strike
from .instruments import woodblock
from .machines import creak, twang
from .synth import Signal, decay, delay, fade, mix, noise, oscillator, samples

CRACKLE_SECONDS = 0.5
# Short, so that plays laid end to end leave no dip that could be heard as a pulse.
CRACKLE_FADE_SECONDS = 0.006


def pops(low_hz: float, high_hz: float, count: int, seconds: float) -> Signal:
    """Tiny bursts of noise at uneven times, most of them faint."""
    random = np.random.default_rng(count)
    starts = (np.arange(count) + random.uniform(0, 1, count)) * seconds / count
    pitches = random.uniform(low_hz, high_hz, count)
    strengths = 0.2 + 0.8 * random.uniform(0, 1, count) ** 2
    bursts = (strengths[n] * puff(hz, 2 * hz, 0.014) for n, hz in enumerate(pitches))
    return mix(*(delay(starts[n], burst) for n, burst in enumerate(bursts)))


def bubble(hz: float) -> Signal:
    """A bubble's note rises as it nears the surface, and a big one rings for longer."""
    return decay(oscillator(np.geomspace(hz, 1.7 * hz, samples(0.03 + 25 / hz)), [1]))


def bubbles(low_hz: float, high_hz: float, count: int, seconds: float) -> Signal:
    """Bubbles of many sizes, ever fainter."""
    random = np.random.default_rng(count)
    starts = np.sort(random.uniform(0, seconds, count))
    pitches = random.uniform(low_hz, high_hz, count)
    return mix(*(delay(starts[n], (1 - n / count) * bubble(hz)) for n, hz in enumerate(pitches)))


def carrying() -> dict[str, tuple[float, Signal]]:
    clasp = mix(0.5 * woodblock(520, 0), delay(0.045, woodblock(780, 0)))
    thud = mix(chirp(190, 90, 0.13), 0.5 * strike("wood", 0.3))
    strain = mix(0.5 * twang(98, 0.25), delay(0.03, 0.25 * creak(0.2)))
    return {
        "grab": (-28, mix(clasp, 0.7 * puff(220, 1000, 0.09))),
        "throw": (-25, mix(whoosh(330, 1300, 0.2), 0.3 * fade(noise(150, 420, 0.16), 0.05, 0.1))),
        "set_down": (-28, mix(thud, delay(0.07, 0.2 * woodblock(390, 0)))),
        "rope_catch": (-26, mix(1.6 * puff(300, 1900, 0.07), strain)),
    }


def fire() -> dict[str, tuple[float, Signal]]:
    whump = fade(mix(2 * puff(60, 380, 0.6), 0.8 * chirp(125, 55, 0.45)), 0.05, 0.1)
    sparks = delay(0.14, 0.3 * pops(1100, 2800, 5, 0.35))
    roar = 0.16 * noise(90, 520, CRACKLE_SECONDS) + 0.025 * noise(1200, 4200, CRACKLE_SECONDS)
    burning = mix(roar, pops(800, 3000, 13, CRACKLE_SECONDS - 0.02))
    steam = fade(noise(2600, 7000, 0.7), 0.025, 0.62)
    spitting = fade(pops(1800, 3800, 28, 0.55), 0.005, 0.4)
    return {
        "ignite": (-20, mix(whump, 0.35 * whoosh(280, 1200, 0.42), sparks)),
        "crackle": (-34, fade(burning, CRACKLE_FADE_SECONDS, CRACKLE_FADE_SECONDS)),
        "sizzle": (-28, mix(steam, 1.8 * spitting, 0.5 * puff(700, 2400, 0.18))),
    }


def water() -> dict[str, tuple[float, Signal]]:
    plunge = mix(1.4 * puff(350, 3200, 0.16), delay(0.02, 0.7 * bubble(170)))
    spray = delay(0.04, 0.7 * fade(puff(1100, 6000, 0.65), 0.06, 0.1))
    droplets = delay(0.1, 0.22 * bubbles(550, 1900, 16, 0.5))
    wash = mix(fade(noise(200, 850, 0.36), 0.11, 0.24), 0.2 * whoosh(1400, 600, 0.36))
    return {
        "splash": (-21, mix(plunge, spray, droplets)),
        "stroke": (-33, mix(wash, delay(0.09, 0.5 * bubbles(330, 800, 5, 0.22)))),
    }


def elements() -> dict[str, tuple[float, Signal]]:
    """Each sound's loudness in dBFS and the sound."""
    return carrying() | fire() | water()
