"""The flooded cistern: C minor in a slow 5/4, where the far walls answer every note."""

from dataclasses import replace

import numpy as np

from .instruments import bass, flute, harp, strings
from .loop import Loop
from .score import Note, figure, melody, octave_up, rhythm
from .synth import Signal, decay, oscillator, ring, times

VOICINGS = """
    Cm: C2 G3 C4 Eb4 | Ab: Ab2 Ab3 C4 Eb4 | Fm: F2 Ab3 C4 F4   | G: G2 G3 B3 D4
    G7: G2 G3 B3 F4  | Eb: Eb2 G3 Bb3 Eb4 | Bb/D: D2 F3 Bb3 D4 | Db: Db2 F3 Ab3 Db4
"""
QUESTION_CHORDS = "Cm | Ab | Fm | G |"
QUESTION = """
    Eb4 G4 D5 - - | C5 - - Ab4 - | F4 - - G4 Ab4 - C5 - Eb5 - | D5 - - G4 .
"""
ANSWER_CHORDS = "Cm | Ab | G7 | Cm |"
ANSWER = """
    Eb4 G4 D5 - - | C5 - - Ab4 C5 | F5 - - Eb5 D5 - B4 - D5 - | C5 - - - .
"""
COUNTER = "G5 - - F5 - | Eb5 - - Ab5 - | G5 - - F5 - | Eb5 - - - ."
BRIDGE_CHORDS = "Eb | Bb/D | Db | G |"
BRIDGE = """
    G5 - - - F5 G5 Bb5 - G5 -    | F5 - - D5 Bb4
    F5 - - - Eb5 F5 Ab5 - F5 Eb5 | D5 - B4 G4 .
"""
DRIPS = """
    . . . G5 . . . . . . | . C6 . . . . . Eb6 . . | . . . . . F5 . . . . | . . D6 . . . . G5 . .
"""


def bowl(hz: float, seconds: float) -> Signal:
    # Water rocking in a struck bowl splits each mode in two, and the pairs beat slowly.
    modes = [(1, 1, 1), (1.005, 0.4, 1), (2, 0.2, 0.6), (3, 0.14, 0.4), (3.01, 0.08, 0.4)]
    return ring(hz, 1.6 + 1.5 * seconds, modes)


def drip(hz: float, _seconds: float) -> Signal:
    # The bubble that a drop leaves behind rises in pitch as it nears the surface.
    return decay(oscillator(hz * (1 - 0.45 * np.exp(-times(0.16) / 0.02)), [1, 0.08]))


def later(notes: list[Note], beats: float) -> list[Note]:
    return [replace(note, start=note.start + beats / 5) for note in notes]


def tune() -> Signal:
    loop = Loop(bars=16, bar_seconds=5 * 60 / 68)
    chords = QUESTION_CHORDS + ANSWER_CHORDS + BRIDGE_CHORDS + ANSWER_CHORDS
    loop.play(bass, figure(chords, VOICINGS, "0 - - 0 -"), bar=0, db=-6)
    loop.play(strings, figure(chords, VOICINGS, "1", "2", "3"), bar=0, db=-9, pan=-0.15)
    for beats, db, pan in ((0, 0, 0.1), (0.75, -11, -0.7), (1.5, -18, 0.7)):
        loop.play(bowl, later(melody(QUESTION + ANSWER), beats), bar=0, db=db, pan=pan)
        loop.play(bowl, later(melody(ANSWER), beats), bar=12, db=db, pan=pan)
    for beats, db, pan in ((0, -17, 0.6), (0.75, -24, -0.6), (1.5, -31, 0.3)):
        loop.play(drip, later(rhythm(DRIPS, 4), beats), bar=0, db=db, pan=pan)
    loop.play(flute, melody(BRIDGE), bar=8, db=-2, pan=0.1)
    ripples = figure(BRIDGE_CHORDS, VOICINGS, ". 1 2 3 2 1 2 3 2 1")
    loop.play(harp, octave_up(ripples), bar=8, db=-9, pan=-0.45)
    loop.play(flute, melody(COUNTER), bar=12, db=-10, pan=0.4)
    return loop.in_hall(seconds=4.5, db=-3)
