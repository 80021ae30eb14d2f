"""The orchestra. An instrument makes one note from a frequency and a written length."""

from collections.abc import Callable

import numpy as np

from .synth import Signal, decay, fade, mix, noise, oscillator, ring, vibrato

Instrument = Callable[[float, float], Signal]


def music_box(hz: float, seconds: float) -> Signal:
    # A tine is a bar clamped at one end, whose first overtone lies at 6.27 times its pitch.
    modes = [(1, 1, 1), (1.002, 0.25, 0.9), (2, 0.16, 0.5), (3, 0.05, 0.3), (6.27, 0.1, 0.08)]
    return ring(hz, 1 + seconds, modes)


def glass(hz: float, seconds: float) -> Signal:
    modes = [(1, 1, 1), (1.004, 0.35, 1), (2, 0.3, 0.7), (4.01, 0.2, 0.4), (5.43, 0.08, 0.15)]
    return ring(hz, 0.7 + 1.5 * seconds, modes)


def tower_bell(hz: float, seconds: float) -> Signal:
    # A cast bell sounds a minor third above its note, so it is only rung on minor chords.
    hum_to_fifth = [(0.5, 0.5, 1), (1, 0.8, 0.8), (1.19, 0.5, 0.6), (1.5, 0.2, 0.4)]
    clang = [(2, 1, 0.6), (2.006, 0.3, 0.6), (3, 0.5, 0.3), (4.1, 0.3, 0.2), (5.4, 0.15, 0.1)]
    return ring(hz, 2 + seconds, hum_to_fifth + clang)


def harp(hz: float, seconds: float) -> Signal:
    # Plucking a string at a fifth of its length silences every fifth harmonic.
    modes = [(n, np.sin(np.pi * n / 5) / n**1.6, n**-0.7) for n in range(1, 13)]
    return ring(hz, 0.9 + seconds, modes)


def harpsichord(hz: float, seconds: float) -> Signal:
    modes = [(n, np.sin(np.pi * n / 8) / n**1.3, n**-0.35) for n in range(1, 21)]
    return ring(hz, 0.35 + 1.5 * seconds, modes)


def bass(hz: float, seconds: float) -> Signal:
    # Strong overtones let small speakers suggest a note that they cannot play.
    modes = [(n, n**-1.3, n**-0.5) for n in range(1, 8)]
    return fade(ring(hz, 0.5 + 2 * seconds, modes), 0.006, seconds)


def flute(hz: float, seconds: float) -> Signal:
    length = seconds + 0.06
    tone = oscillator(vibrato(hz, length, 0.005), [1, 0.28, 0.12, 0.03, 0.015])
    breath = 0.04 * noise(hz, 4 * hz, length)
    return fade((tone + breath) * np.linspace(1, 0.7, len(tone)), 0.045, 0.1)


def horn(hz: float, seconds: float) -> Signal:
    curve = vibrato(hz, seconds + 0.05, 0.003)
    # The upper harmonics arrive late, as they do in a brass tube.
    blare = fade(oscillator(curve, [0, 0.3, 0.4, 0.22, 0.12, 0.06, 0.03]), 0.09, 0.15)
    tone = oscillator(curve, [1, 0.3]) + blare
    return fade(tone * np.linspace(1, 0.65, len(tone)), 0.025, 0.09)


def strings(hz: float, seconds: float) -> Signal:
    harmonics = [n**-1.7 for n in range(1, 9)]
    left, middle, right = (
        oscillator(vibrato(hz * tuning, seconds + 0.3, 0.002), harmonics)
        for tuning in (0.9965, 1, 1.003)
    )
    return fade(middle + 0.35 * (left + right), 0.3, 0.45)


def woodblock(hz: float, _seconds: float) -> Signal:
    return ring(hz, 0.08, [(1, 1, 1), (1.58, 0.4, 0.6), (2.7, 0.3, 0.35)])


def anvil(hz: float, _seconds: float) -> Signal:
    return ring(hz, 0.5, [(1, 1, 1), (1.51, 0.5, 0.5), (2.76, 0.6, 0.5), (4.07, 0.3, 0.25)])


def drum(hz: float, _seconds: float) -> Signal:
    skin = ring(hz, 0.3, [(1, 1, 1), (1.59, 0.5, 0.4), (2.14, 0.3, 0.25)])
    return mix(skin, 0.25 * decay(noise(200, 1200, 0.04)))


def shaker(hz: float, _seconds: float) -> Signal:
    return fade(decay(noise(hz, 2 * hz, 0.13)), 0.015, 0.02)


def steam(hz: float, seconds: float) -> Signal:
    return fade(decay(noise(hz, 3 * hz, 2 * seconds)), 0.05, 0.05)
