"""The sounds of joints, motors and the things that control them."""

import numpy as np

from .effects import chirp, debris, jingle, puff, ratchet
from .impacts import strike
from .instruments import anvil, glass, harpsichord, woodblock
from .synth import RATE, Signal, decay, delay, fade, mix, noise, oscillator, samples, times

# The game replays the whirr this often while a motor drives.
MOTOR_PERIOD_SECONDS = 0.4
MOTOR_OVERLAP_SECONDS = 0.05


def whirr() -> Signal:
    """Mostly noise: a tone would cancel itself wherever two plays overlap out of phase."""
    seconds = MOTOR_PERIOD_SECONDS + MOTOR_OVERLAP_SECONDS
    time = times(seconds)
    teeth = 1 + 0.6 * np.sin(2 * np.pi * 30 * time)
    hum = oscillator(np.full(len(time), 195.0), [1, 0.4, 0.15])
    gears = mix(noise(260, 900, seconds), 0.25 * noise(1100, 2200, seconds), 0.15 * hum)
    # Unrelated noises add by power, so a sine ramp keeps the level even through the overlap.
    ramp = np.minimum(np.minimum(time, time[::-1]) / MOTOR_OVERLAP_SECONDS, 1)
    even: Signal = gears * teeth * np.sin(ramp * np.pi / 2)
    return even


def creak(seconds: float) -> Signal:
    """Stick and slip: a train of tiny knocks on wood, which speeds up and then slows."""
    slips_per_second = 45 + 75 * np.sin(np.linspace(0, 2.4, samples(seconds))) ** 2
    slips = np.diff(np.floor(np.cumsum(slips_per_second) / RATE), prepend=0)
    wood = decay(mix(woodblock(560, 0), 0.5 * woodblock(1230, 0))[: samples(0.02)])
    return fade(np.convolve(slips, wood), seconds / 4, seconds / 2)


def twang(hz: float, seconds: float) -> Signal:
    """A hard pull stretches the string, so it starts sharp and wavers down to its note."""
    time = times(seconds)
    bend = np.exp(-14 * time) * (0.25 + 0.06 * np.sin(2 * np.pi * 28 * time))
    curve = hz * (1 + bend)
    bright = decay(oscillator(curve, [0, 0, 0.6, 0.5, 0.2, 0.3, 0.2, 0.1]))
    return decay(oscillator(curve, [1, 0.7, 0.3, 0.15]) + bright)


def machines() -> dict[str, tuple[float, Signal]]:
    """Each sound's loudness in dBFS and the sound."""
    crack = mix(2 * puff(900, 6000, 0.05), strike("wood", 1), 0.5 * chirp(1500, 300, 0.12))
    rivets = delay(0.06, 0.18 * debris(anvil, 1500, 3, 0.2))
    clunk = mix(strike("wood", 0.7), chirp(150, 65, 0.2), 0.2 * decay(strike("metal", 0.5)))
    rising = "D5 A5 C6 G6 - -"
    chime = mix(jingle(glass, rising, 0.45, 0.9), 0.5 * jingle(harpsichord, rising, 0.45, 0.9))
    return {
        "motor": (-36, whirr()),
        "creak": (-33, creak(0.36)),
        "twang": (-24, mix(twang(147, 0.45), 0.6 * puff(300, 1800, 0.03))),
        "snap": (-20, mix(crack, 0.3 * twang(294, 0.25), rivets)),
        "lever": (-20, mix(0.35 * ratchet(620, 820, 3, 0.09), delay(0.1, clunk))),
        "key": (-20, mix(0.5 * ratchet(1100, 1500, 3, 0.09), delay(0.09, chime))),
        "relay": (-35, mix(woodblock(1900, 0), 0.6 * puff(2000, 5000, 0.015))),
    }
