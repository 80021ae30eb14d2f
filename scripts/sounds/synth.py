"""Oscillators, noise and envelopes. Times are in seconds and frequencies in hertz."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray
from scipy.signal import butter, sosfilt

RATE = 44100
# Partials above this are left out: they would only add harshness, or alias.
HIGHEST_PARTIAL_HZ = 10000

Signal = NDArray[np.float64]
# One way for a body to vibrate: frequency ratio, amplitude, and share of the ringing time.
Mode = tuple[float, float, float]


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def times(seconds: float) -> Signal:
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def rms(signal: Signal) -> float:
    return float(np.sqrt(np.mean(signal**2)))


def fade(signal: Signal, attack: float, release: float) -> Signal:
    """Eases both ends to zero, since a sudden step is heard as a click."""
    elapsed = np.arange(len(signal)) / RATE
    ramp = np.minimum(elapsed / attack, 1) * np.minimum(elapsed[::-1] / release, 1)
    faded: Signal = signal * np.sin(ramp * np.pi / 2) ** 2
    return faded


def decay(signal: Signal) -> Signal:
    """Makes the signal die away, by 40 dB over its length."""
    return fade(signal * np.geomspace(1, 0.01, len(signal)), 0.002, 0.01)


def oscillator(hz: Signal, harmonics: Iterable[float]) -> Signal:
    """A tone that follows a pitch curve, summed from sines so that it is band-limited."""
    phase = 2 * np.pi * np.cumsum(hz) / RATE
    tone = np.zeros(len(hz))
    for number, amplitude in enumerate(harmonics, start=1):
        if number * hz.max() < HIGHEST_PARTIAL_HZ:
            tone += amplitude * np.sin(number * phase)
    return tone


def vibrato(hz: float, seconds: float, depth: float) -> Signal:
    """A pitch curve that starts steady and begins to waver, as a held breath does."""
    time = times(seconds)
    curve: Signal = hz * (1 + depth * np.minimum(time / 0.6, 1) * np.sin(2 * np.pi * 5 * time))
    return curve


def ring(hz: float, seconds: float, modes: Iterable[Mode]) -> Signal:
    """Modal synthesis: a struck or plucked body is a sum of sines, each dying at its own rate."""
    time = times(seconds)
    tone = np.zeros(len(time))
    for ratio, amplitude, share in modes:
        if ratio * hz < HIGHEST_PARTIAL_HZ:
            envelope = np.exp(-5 * time / (share * seconds))
            tone += amplitude * envelope * np.sin(2 * np.pi * ratio * hz * time)
    return fade(tone, 0.001, seconds / 5)


def noise(low_hz: float, high_hz: float, seconds: float) -> Signal:
    """A band of noise, seeded by its edges so that adding a sound never changes another."""
    white = np.random.default_rng([round(low_hz), round(high_hz)]).normal(size=samples(seconds))
    band: Signal = sosfilt(butter(3, [low_hz, high_hz], "bandpass", fs=RATE, output="sos"), white)
    return band * (0.4 / rms(band))


def delay(seconds: float, signal: Signal) -> Signal:
    return np.pad(signal, (samples(seconds), 0))


def mix(*layers: Signal) -> Signal:
    total = np.zeros(max(len(layer) for layer in layers))
    for layer in layers:
        total[: len(layer)] += layer
    return total
