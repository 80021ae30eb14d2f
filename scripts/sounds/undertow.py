"""The cistern's current: G minor in a rolling 9/8, with a reed carried along by a harp."""

import numpy as np

from .instruments import bass, drum, flute, glass, harp, strings
from .loop import Loop
from .score import figure, melody, octave_up, rhythm
from .synth import Signal, fade, noise, oscillator, vibrato

VOICINGS = """
    Gm: G2 G3 Bb3 D4   | Gm/D: D2 G3 Bb3 D4 | Ab: Ab2 Ab3 C4 Eb4 | Bb: Bb2 F3 Bb3 D4
    Cm: C2 G3 C4 Eb4   | Dm: D2 A3 D4 F4    | Dsus: D2 A3 D4 G4  | D: D2 A3 D4 F#4
    Eb: Eb2 G3 Bb3 Eb4 | F: F2 A3 C4 F4     | F/Eb: Eb2 A3 C4 F4
"""
QUESTION_CHORDS = "Gm | Eb | F | Dm | Eb | Cm | Dsus | D |"
QUESTION = """
    Bb4 D5 A5                  | G5 - Eb5
    F5 - G5 F5 - Eb5 C5 - Eb5  | D5 - - - - - F4 G4 A4
    Bb4 - Eb5 G5 - - F5 Eb5 D5 | C5 - Eb5 G5 - - A5 G5 Eb5
    D5 - - G5 - - A5 - G5      | F#5 - - D5 - - A4 - .
"""
ANSWER_CHORDS = "Gm | Eb | F | Bb | Cm | Gm/D | D | Gm |"
ANSWER = """
    Bb4 D5 A5                  | G5 - - - - - Eb5 F5 G5
    A5 - Bb5 C6 - A5 F5 - A5   | Bb5 - - F5 - - D5 Eb5 F5
    G5 - A5 G5 - Eb5 C5 D5 Eb5 | D5 - G5 Bb5 - - A5 - G5
    F#5 - A5 D5 - Eb5 D5 C5 A4 | G4 - .
"""
COUNTER = "D4 - F4 | Eb4 G4 Bb4 | C5 - A4 | F4 - Bb4 | Eb4 - G4 | Bb4 - G4 | A4 - F#4 | D4 - ."
BRIDGE_CHORDS = "Eb | F/Eb | Dm | Gm | Ab | Eb | Dsus | D |"
# Two notes to the bar, swimming against the three beats beneath.
BRIDGE = """
    G4 Bb4 | C5 A4 | F5 - - D5 | Bb4 D5 | Eb5 C5 | G5 - - Bb5 | A5 G5 | F#5 - - .
"""


def reed(hz: float, seconds: float) -> Signal:
    # A pipe stopped at one end favours the odd harmonics.
    tone = oscillator(vibrato(hz, seconds + 0.04, 0.003), [1, 0.06, 0.45, 0.05, 0.2, 0.03, 0.07])
    return fade(tone * np.linspace(1, 0.75, len(tone)), 0.025, 0.07)


def surge(hz: float, seconds: float) -> Signal:
    return fade(noise(hz, 5 * hz, 1.3 * seconds), 0.8 * seconds, 0.5 * seconds)


def tune() -> Signal:
    loop = Loop(bars=40, bar_seconds=3 * 60 / 108)
    verse_chords = QUESTION_CHORDS + ANSWER_CHORDS
    rapids_chords = BRIDGE_CHORDS + ANSWER_CHORDS
    chords = verse_chords + BRIDGE_CHORDS + rapids_chords
    loop.play(harp, figure(chords, VOICINGS, "1 2 3 2 3 2 1 3 2"), bar=0, db=-4, pan=-0.4)
    loop.play(surge, rhythm("A4 | -", 20), bar=0, db=-23, pan=0.5)
    # The pulse starts again at bar 24, after the slack water, and runs on to bar 16.
    pulse = figure(rapids_chords + verse_chords, VOICINGS, "0 - 0 0 - . 0 - 0")
    loop.play(bass, pulse, bar=24, db=-4)
    loop.play(drum, rhythm("G2 . . . . D3 G2 . D3", 32), bar=24, db=-14)
    loop.play(reed, melody(QUESTION + ANSWER), bar=0, db=-1, pan=0.1)
    loop.play(bass, figure(BRIDGE_CHORDS, VOICINGS, "0"), bar=16, db=-6)
    loop.play(flute, melody(BRIDGE), bar=16, db=-2, pan=0.15)
    held = figure(ANSWER_CHORDS + BRIDGE_CHORDS + rapids_chords, VOICINGS, "1", "2", "3")
    loop.play(strings, held, bar=8, db=-10, pan=0.3)
    spray = figure(BRIDGE_CHORDS, VOICINGS, "1 2 3 1 2 3 1 2 3 3 2 1 3 2 1 3 2 1")
    loop.play(glass, octave_up(octave_up(spray)), bar=24, db=-12, pan=0.5)
    loop.play(reed, melody(BRIDGE + ANSWER), bar=24, db=-1, pan=0.1)
    loop.play(flute, melody(COUNTER), bar=32, db=-7, pan=-0.25)
    return loop.in_hall(seconds=2.4, db=-8)
