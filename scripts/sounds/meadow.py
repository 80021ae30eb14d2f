"""The meadow: a lilting dance in G major, in 6/8."""

from .instruments import bass, drum, flute, harp, music_box, shaker, strings, woodblock
from .loop import Loop
from .score import figure, melody, octave_up, rhythm
from .synth import Signal

VOICINGS = """
    G: G2 G3 B3 D4   | G/B: B2 G3 D4 G4  | G/D: D2 G3 B3 D4 | Am: A2 A3 C4 E4
    Bm: B2 F#3 B3 D4 | B7: B2 A3 D#4 F#4 | C: C3 G3 C4 E4   | Cm: C3 G3 C4 Eb4
    D: D2 F#3 A3 D4  | Em: E2 G3 B3 E4   | F: F2 A3 C4 F4
"""
VERSE_CHORDS = "G | C | G/B | D | Em | C | Am | D | G | C | G/B | B7 | Em | Am | D | G |"
QUESTION = """
    B4 - D5 A5 - -   | G5 E5           | D5 - E5 D5 - B4 | A4 - - - - .
    B4 - D5 G5 - F#5 | E5 - G5 E5 - D5 | C5 - B4 C5 - E5 | D5 - - - C5 A4
"""
ANSWER = """
    B4 - D5 A5 - -   | G5 E5           | D5 - G5 B5 - A5   | F#5 - - D#5 - F#5
    G5 - F#5 E5 - B4 | C5 - E5 A5 - G5 | F#5 - E5 D5 - F#5 | G5 - - - - .
"""
COUNTER = """
    G4 D4 | E4 G4 | B4 G4 | F#4 - G4 A4 - F#4 | G4 B4 | C5 G4 | A4 E4 | F#4 - - - - .
    G4 D4 | E4 G4 | B4 G4 | A4 F#4            | E4 G4 | A4 C5 | A4 C5 | B4 - - - - .
"""
BRIDGE_CHORDS = "Em | Bm | C | G | Am | Em | F | D | Em | Bm | C | G | Am | Cm | G/D | D |"
BRIDGE = """
    E5 F#5 G5 B5 - G5 | F#5 - - D5 - B4 | C5 D5 E5 G5 - E5 | D5 - - B4 - G4
    A4 B4 C5 E5 - C5  | B4 - E5 G5 - -  | A5 - F5 C5 - A5  | F#5 - - - - .
    E5 F#5 G5 B5 - G5 | F#5 - - D5 - B4 | C5 D5 E5 G5 - E5 | D5 - - B4 - G4
    A4 C5 E5 A5 - -   | G5 Eb5          | D5 - G5 B4 - D5  | A4 - - - - .
"""


def tune() -> Signal:
    loop = Loop(bars=48, bar_seconds=2 * 60 / 84)
    chords = VERSE_CHORDS + BRIDGE_CHORDS + VERSE_CHORDS
    loop.play(bass, figure(chords, VOICINGS, "0 - - 0 - ."), bar=0, db=-5)
    loop.play(shaker, rhythm("A7 . C8 A7 C8 C8", 48), bar=0, db=-25, pan=0.5)
    loop.play(flute, melody(QUESTION + ANSWER), bar=0, db=0, pan=0.1)
    loop.play(harp, figure(VERSE_CHORDS, VOICINGS, "1 2 3 1 3 2"), bar=0, db=-4, pan=-0.4)
    loop.play(woodblock, rhythm(". . . D5 . . | . . . D5 . G5", 4), bar=8, db=-21, pan=0.4)
    loop.play(harp, melody(BRIDGE), bar=16, db=-1, pan=-0.15)
    loop.play(strings, figure(BRIDGE_CHORDS, VOICINGS, "1", "2", "3"), bar=16, db=-6, pan=0.25)
    loop.play(music_box, octave_up(melody(QUESTION)), bar=32, db=-2, pan=0.15)
    loop.play(flute, melody(ANSWER), bar=40, db=0, pan=0.1)
    loop.play(flute, melody(COUNTER), bar=32, db=-7, pan=0.45)
    strum = figure(VERSE_CHORDS, VOICINGS, "1 . 2 1 . 2", ". . 3 . . 3")
    loop.play(harp, strum, bar=32, db=-5, pan=-0.4)
    loop.play(drum, rhythm("G2 . . . . D3 | G2 . . D3 . .", 12), bar=24, db=-14)
    return loop.in_hall(seconds=1.4, db=-10)
