"""A stereo tape joined end to start: whatever rings past the last bar is heard in the first."""

import math
from functools import cache

import numpy as np
from scipy.fft import irfft, rfft

from .instruments import Instrument
from .score import Note
from .synth import Signal, decay, delay, gain, mix, noise, samples


class Loop:
    def __init__(self, bars: int, bar_seconds: float) -> None:
        self.bar_seconds = bar_seconds
        self.tape = np.zeros((samples(bars * bar_seconds), 2))
        self.touch = np.random.default_rng(1)

    def play(
        self, instrument: Instrument, notes: list[Note], bar: int, db: float, pan: float = 0
    ) -> None:
        """Adds a part from `bar` on, panned between -1 (left) and 1 (right).

        The part is scaled to an RMS of `db`, so that levels compare across instruments.
        """
        sound_of = cache(instrument)
        part = np.zeros(len(self.tape))
        for note in notes:
            sound = sound_of(note.hz, note.length * self.bar_seconds)
            start = samples((bar + note.start) * self.bar_seconds)
            # Lean on the first beat and vary the rest, as a player would.
            stress = 1 if note.start.is_integer() else self.touch.uniform(0.72, 0.9)
            part[np.arange(start, start + len(sound)) % len(part)] += stress * sound
        bars_played = math.floor(max(note.start for note in notes)) + 1
        span = samples(bars_played * self.bar_seconds)
        part *= gain(db) / np.sqrt(np.sum(part**2) / span)
        angle = (pan + 1) * np.pi / 4
        self.tape += np.outer(part, [np.cos(angle), np.sin(angle)])

    def in_hall(self, seconds: float, db: float) -> Signal:
        """The mix with reverberation. Convolving by FFT is circular, so the echoes wrap too."""
        length = len(self.tape)
        heard = self.tape.copy()
        # Different bands give each ear its own noise, which is what makes a hall sound wide.
        for channel, low_hz in enumerate((200, 210)):
            dark = decay(noise(low_hz, 1800, seconds))
            bright = decay(noise(8 * low_hz, 6000, seconds / 2))
            echoes = delay(0.02, mix(dark, bright))
            response = rfft(echoes, length)
            response *= gain(db) / np.percentile(np.abs(response), 95)
            heard[:, channel] += irfft(rfft(self.tape[:, channel]) * response, length)
        return heard
