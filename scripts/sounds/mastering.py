"""Sets the final levels, so that the game can play every file at full gain."""

import numpy as np
from scipy.signal import butter, sosfilt

from .synth import RATE, Signal, fade, gain, rms, samples

TUNE_RMS_DB = -21
PEAK_DB = -3.5
# The ear judges a short sound by about this much of it.
LOUDNESS_SECONDS = 0.05
# Vorbis smears a sharp attack, so a tune's file starts in the calm just before its first beat.
LEAD_IN_SECONDS = 0.06


def master_effect(sound: Signal, loudness_db: float) -> Signal:
    """Brings the loudest moment to an RMS of `loudness_db`, or as near as the peak allows."""
    without_rumble = sosfilt(butter(2, 35, "highpass", fs=RATE, output="sos"), sound)
    clean = fade(without_rumble, 0.001, 0.01)
    # Taking the offset out in the shape of a window leaves both ends at zero.
    window = np.hanning(len(clean))
    clean -= window * clean.sum() / window.sum()
    width = samples(LOUDNESS_SECONDS)
    loudest = np.sqrt(np.convolve(clean**2, np.ones(width)).max() / width)
    return clean * float(min(gain(loudness_db) / loudest, gain(PEAK_DB) / np.abs(clean).max()))


def master_tune(stereo: Signal) -> Signal:
    centred: Signal = np.roll(stereo - stereo.mean(axis=0), samples(LEAD_IN_SECONDS), axis=0)
    levelled = centred * (gain(TUNE_RMS_DB) / rms(centred))
    if np.abs(levelled).max() > gain(PEAK_DB):
        raise ValueError("the tune peaks too high: soften its sharpest part")
    return levelled
