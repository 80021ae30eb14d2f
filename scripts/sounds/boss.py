"""The boss: F minor in a fast 7/8, counted 2 + 2 + 3, like a wheel with a tooth missing."""

import numpy as np

from .instruments import anvil, bass, drum, harpsichord, horn, strings, tower_bell
from .loop import Loop
from .score import figure, melody, octave_up, rhythm
from .synth import Signal, decay, fade, mix, noise, oscillator, ring, vibrato

VOICINGS = """
    Fm: F2 F3 Ab3 C4     | Gb: Gb2 Gb3 Bb3 Db4 | Gdim: G2 G3 Bb3 Db4 | Bbm: Bb2 F3 Bb3 Db4
    Bdim: B2 Ab3 B3 D4   | C: C2 G3 C4 E4      | Db: Db2 F3 Ab3 Db4  | Ddim: D2 F3 Ab3 B3
    Ebm: Eb2 Gb3 Bb3 Eb4 | Edim: E2 G3 Bb3 Db4
"""
QUESTION_CHORDS = "Fm | Db | Fm | Gb | Bbm | Fm | Gdim | C |"
QUESTION = """
    Ab4 - C5 - G5 - -     | F5 - - - Db5 - -  | C5 . C5 . F5 Eb5 C5    | Db5 - Bb4 - Gb4 - .
    Bb4 C5 Db5 - F5 - Db5 | C5 - Ab4 - F5 - - | G5 F5 Db5 - Bb4 C5 Db5 | C5 - E5 - G5 - .
"""
ANSWER_CHORDS = "Fm | Db | Fm | Gb | Bbm | Bdim | C | Fm |"
ANSWER = """
    Ab4 - C5 - G5 - -     | F5 - - - Db5 - -   | F5 . F5 . Ab5 G5 F5  | Gb5 - Db5 - Bb5 - .
    Bb5 Ab5 F5 - Db5 - F5 | Ab5 - F5 - D5 - B4 | C5 E5 G5 - Bb5 G5 E5 | F5 - C5 - F4 - .
"""
BRIDGE_CHORDS = "Db | Ddim | Ebm | Edim | Fm | Gb | Gdim | C |"
BRIDGE = """
    F4 - - - Ab4 - - | B4  | Bb4 - - - Gb4 - - | Db5
    C5 - - - Ab4 - - | Db5 | Db5 - - - F5 - -  | E5 - - - - - .
"""


def organ(hz: float, seconds: float) -> Signal:
    # The stops are counted from a pipe an octave below the note.
    stops = [0.45, 1, 0.25, 0.6, 0, 0.35, 0, 0.25, 0, 0.08, 0, 0.1]
    tone = oscillator(vibrato(hz / 2, seconds + 0.02, 0.003), stops)
    return fade(tone * np.linspace(1, 0.8, len(tone)), 0.012, 0.05)


def snare(hz: float, _seconds: float) -> Signal:
    return mix(0.6 * ring(hz, 0.1, [(1, 1, 1), (1.7, 0.5, 0.6)]), decay(noise(900, 5500, 0.14)))


def tune() -> Signal:
    loop = Loop(bars=48, bar_seconds=3.5 * 60 / 172)
    verse_chords = QUESTION_CHORDS + ANSWER_CHORDS
    verse = melody(QUESTION + ANSWER)
    # The bridge creeps up by semitones twice: stalking, then charging from bar 24 round to bar 16.
    chase_chords = BRIDGE_CHORDS + 2 * verse_chords
    loop.play(bass, figure(chase_chords, VOICINGS, "0 0 1 0 0 1 0"), bar=24, db=-3)
    loop.play(drum, rhythm("F2 . . . F2 . . | F2 . . F2 F2 . C3", 20), bar=24, db=-10)
    loop.play(snare, rhythm(". . F3 . . . F3 | . . F3 . . F3 F3", 20), bar=24, db=-15, pan=0.2)
    chords = verse_chords + 2 * BRIDGE_CHORDS + verse_chords
    gears = figure(chords, VOICINGS, "3 2 1 2 3 2 1 2 3 2 1 2 3 2")
    loop.play(harpsichord, octave_up(gears), bar=0, db=-9, pan=-0.45)
    loop.play(organ, verse, bar=0, db=-1, pan=0.1)
    loop.play(bass, figure(BRIDGE_CHORDS, VOICINGS, "0 - 0 - 0 - -"), bar=16, db=-4)
    loop.play(horn, melody(2 * BRIDGE), bar=16, db=-1, pan=-0.1)
    held = figure(2 * BRIDGE_CHORDS + verse_chords, VOICINGS, "1", "2", "3")
    loop.play(strings, held, bar=16, db=-8, pan=0.3)
    loop.play(organ, octave_up(melody(BRIDGE)), bar=24, db=-7, pan=0.3)
    loop.play(organ, verse, bar=32, db=-1, pan=0.1)
    stabs = figure(verse_chords, VOICINGS, "2 . 2 . 2 . .", "3 . 3 . 3 . .")
    loop.play(horn, stabs, bar=32, db=-9, pan=-0.3)
    loop.play(anvil, rhythm(". . . . F5 . . | . . C6 . F5 . .", 8), bar=32, db=-17, pan=0.5)
    for bar in (0, 8, 32, 40):
        loop.play(tower_bell, melody("F3 | . | . | . | Bb3"), bar=bar, db=-12, pan=-0.15)
    return loop.in_hall(seconds=1.3, db=-11)
