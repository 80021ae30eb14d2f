"""The sound effects. Tuned ones mostly keep to C, D, G and A, which suit every tune's key."""

import numpy as np

from .impacts import strike
from .instruments import Instrument, anvil, glass, harp, horn, music_box, tower_bell, woodblock
from .score import frequency, melody
from .synth import Signal, decay, delay, fade, mix, noise, oscillator, samples, times


def chirp(from_hz: float, to_hz: float, seconds: float) -> Signal:
    return decay(oscillator(np.geomspace(from_hz, to_hz, samples(seconds)), [1, 0.3, 0.1]))


def puff(low_hz: float, high_hz: float, seconds: float) -> Signal:
    return decay(noise(low_hz, high_hz, seconds))


def whoosh(from_hz: float, to_hz: float, seconds: float) -> Signal:
    """Overlapping bands of noise, heard as one band that moves."""
    bands = np.geomspace(from_hz, to_hz, 6)
    gusts = (fade(noise(hz, 2 * hz, seconds / 2), seconds / 8, seconds / 3) for hz in bands)
    return mix(*(delay(n * seconds / 10, 0.8**n * gust) for n, gust in enumerate(gusts)))


def boing(from_hz: float, to_hz: float, seconds: float) -> Signal:
    wobble = 1 + 0.12 * np.sin(2 * np.pi * 22 * times(seconds))
    curve = np.geomspace(from_hz, to_hz, samples(seconds)) * wobble
    return fade(oscillator(curve, [1, 0.4, 0.2, 0.08]), 0.003, seconds)


def ratchet(from_hz: float, to_hz: float, teeth: int, seconds: float) -> Signal:
    """A pawl clicking over a gear, which runs faster as its pitch rises."""
    pitches = np.geomspace(from_hz, to_hz, teeth)
    starts = (np.cumsum(1 / pitches) - 1 / from_hz) * seconds / np.sum(1 / pitches)
    return mix(*(delay(starts[n], woodblock(hz, 0)) for n, hz in enumerate(pitches)))


def debris(instrument: Instrument, hz: float, pieces: int, seconds: float) -> Signal:
    """Pieces of many sizes landing, ever fewer and fainter."""
    sizes = np.random.default_rng(pieces).uniform(0.6, 1.6, pieces)
    falls = (
        delay(seconds * (n / pieces) ** 1.5, (1 - n / pieces) * instrument(hz * size, 0))
        for n, size in enumerate(sizes)
    )
    return mix(*falls)


def jingle(instrument: Instrument, bar: str, bar_seconds: float, seconds: float) -> Signal:
    """One bar of notes, damped so that all is quiet after `seconds`."""
    notes = (
        delay(note.start * bar_seconds, instrument(note.hz, note.length * bar_seconds))
        for note in melody(bar)
    )
    return fade(mix(*notes)[: samples(seconds)], 0.001, seconds / 2)


def boom(seconds: float) -> Signal:
    rumble = mix(chirp(130, 40, seconds), 1.5 * puff(50, 450, seconds))
    return mix(rumble, 0.8 * puff(400, 2800, seconds / 3))


def fanfare() -> Signal:
    """The motif in two parts, brought home to the tonic."""
    tune = "E4 G4 D5 - C5 A4 C5 - - - - - - -"
    second = jingle(horn, "C4 - B3 - A3 F4 E4 - - - - - - -", 2, 2.05)
    sparkle = delay(6 / 7, jingle(music_box, "C5 G5 C6 E6", 0.3, 1.2))
    return mix(jingle(horn, tune, 2, 2.05), 0.55 * second, 0.4 * sparkle)


def hero() -> dict[str, tuple[float, Signal]]:
    running_down = mix(jingle(music_box, "D5 C5 A4 Eb4 - D4", 0.6, 1.1), ratchet(900, 300, 9, 0.7))
    return {
        "jump": (-23, mix(chirp(280, 900, 0.2), 0.2 * woodblock(900, 0))),
        "wall_jump": (-23, mix(chirp(370, 1200, 0.2), 0.4 * strike("stone", 0.5))),
        "land": (-26, mix(chirp(170, 70, 0.12), 0.4 * puff(200, 1100, 0.08))),
        "step": (-36, mix(woodblock(310, 0), 0.7 * puff(250, 1200, 0.05))),
        "climb": (-36, ratchet(480, 600, 2, 0.07)),
        "slide": (-37, fade(noise(350, 1500, 0.14), 0.015, 0.06)),
        "dash": (-22, mix(whoosh(450, 2200, 0.26), 0.3 * chirp(180, 480, 0.2))),
        "fire": (-23, mix(whoosh(1100, 250, 0.22), 0.7 * chirp(560, 190, 0.18))),
        "fire_out": (-30, mix(puff(1200, 4000, 0.28), 0.5 * chirp(400, 160, 0.08))),
        "death": (-17, mix(running_down, strike("metal", 0.6), whoosh(1500, 200, 0.5))),
        "respawn": (-20, mix(whoosh(200, 1000, 0.4), jingle(music_box, "D4 G4 A4 D5", 0.3, 0.8))),
        "chute": (-23, mix(puff(120, 900, 0.08), delay(0.05, 1.5 * puff(90, 600, 0.3)))),
        "rewind": (-25, mix(ratchet(500, 1300, 12, 0.42), 0.4 * chirp(900, 300, 0.45)[::-1])),
    }


def world() -> dict[str, tuple[float, Signal]]:
    lamp = jingle(music_box, "E5 G5 D6 - C6 -", 0.5, 1.3)
    shimmer = jingle(glass, "G4 D5 A5 D5 A5 D6 G6", 0.35, 0.75)
    gears = mix(0.4 * ratchet(220, 330, 11, 0.5), fade(noise(70, 300, 0.55), 0.03, 0.1))
    shards = fade(debris(anvil, 2100, 15, 0.3)[: samples(0.6)], 0.001, 0.3)
    return {
        "coin": (-22, jingle(music_box, "G5 D6", 0.11, 0.38)),
        "enemy_defeated": (-19, mix(chirp(520, 130, 0.2), 0.3 * debris(anvil, 800, 4, 0.25))),
        "checkpoint": (-18, mix(lamp, 0.7 * whoosh(200, 700, 0.4))),
        "goal": (-15, fanfare()),
        "spring": (-20, mix(boing(170, 520, 0.42), 0.4 * strike("metal", 0.3))),
        "explosion": (-13, mix(boom(1.1), 0.3 * debris(woodblock, 600, 14, 0.8))),
        "teleport": (-20, mix(shimmer, 0.6 * boing(300, 1400, 0.5))),
        "crumble": (-22, mix(debris(woodblock, 330, 22, 0.5), puff(90, 1400, 0.65))),
        "switch": (-22, mix(woodblock(900, 0), delay(0.06, strike("wood", 0.8)))),
        "door": (
            -21,
            mix(gears, delay(0.5, strike("wood", 0.5)), delay(0.5, chirp(110, 60, 0.25))),
        ),
        "crack": (-24, mix(debris(woodblock, 1600, 7, 0.22), 0.7 * strike("ice", 0.8))),
        "shatter": (-20, mix(shards, 1.5 * puff(1500, 6000, 0.2))),
    }


def boss() -> dict[str, tuple[float, Signal]]:
    growl = fade(oscillator(np.geomspace(65, 195, samples(0.75)), [1, 0.8, 0.5, 0.3]), 0.4, 0.06)
    collapse = mix(boom(1.2), delay(0.35, boom(1.5)), 0.4 * debris(anvil, 600, 12, 1.2))
    knell = delay(0.8, 0.7 * decay(tower_bell(frequency("E4"), 0)))
    return {
        "boss_windup": (-18, mix(ratchet(260, 800, 16, 0.7), 0.4 * growl)),
        "boss_slam": (-13, mix(boom(0.7), 0.5 * anvil(150, 0), 0.4 * strike("stone", 1))),
        "boss_hurt": (-16, mix(strike("metal", 1), boing(330, 110, 0.45))),
        "boss_defeated": (-13, mix(collapse, 0.4 * boing(400, 60, 1.2), knell)),
    }


def menu() -> dict[str, tuple[float, Signal]]:
    return {
        "menu_move": (-33, woodblock(frequency("D5"), 0)),
        "menu_confirm": (-24, jingle(music_box, "G4 D5", 0.14, 0.35)),
        "menu_back": (-26, jingle(harp, "D5 G4", 0.14, 0.3)),
        "menu_denied": (-25, jingle(harp, "Eb3 D3", 0.2, 0.3)),
    }


def bubble_pop() -> tuple[float, Signal]:
    """For examples/bubble-hop."""
    return -20, mix(chirp(420, 1400, 0.09), 0.4 * puff(1500, 6000, 0.03))


def effects() -> dict[str, tuple[float, Signal]]:
    """Each effect's loudness in dBFS and its sound."""
    return hero() | world() | boss() | menu()
