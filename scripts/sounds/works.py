"""The frozen foundry: D dorian in 4/4, darkening to D minor wherever B turns to B flat."""

from .instruments import anvil, bass, drum, glass, horn, shaker, steam, strings
from .loop import Loop
from .score import figure, melody, octave_up, rhythm
from .synth import Signal

VOICINGS = """
    Dm: D2 A3 D4 F4 | F: F2 A3 C4 F4    | G: G2 B3 D4 G4  | Gm: G2 Bb3 D4 G4
    Am: A2 A3 C4 E4 | Asus: A2 A3 D4 E4 | A: A2 A3 C#4 E4 | Bb: Bb2 Bb3 D4 F4
    C: C2 G3 C4 E4
"""
QUESTION_CHORDS = "Dm | G | Dm | Am | F | Bb | C | Am |"
QUESTION = """
    F4 - - A4 E5 - - - | D5 B4 | A4 - - G4 F4 - D4 - | E4
    A4 - - C5 G5 - - - | F5 D5 | E5 - - D5 C5 - G4 - | A4 - - E4
"""
ANSWER_CHORDS = "Dm | G | Dm | Am | Bb | C | G | Dm |"
ANSWER = """
    F4 - - A4 E5 - - -   | D5 B4               | A4 - - D5 F5 - A5 - | E5 - - C5
    D5 - - F5 D5 - Bb4 - | C5 - - E5 G5 - E5 - | D5 - - C5 B4 - C5 - | D5
"""
COUNTER = "D4 F4 | G4 - - D4 | F4 D4 | C4 E4 A4 G4 | F4 D4 | E4 C4 | B3 D4 G4 E4 | F4 - - ."
BRIDGE_CHORDS = "Bb | F | Gm | Dm | Bb | C | Asus | A |"
BRIDGE = """
    D5 - - F5   | C5 - A4 C5 | Bb4 - - D5 | A4 - F4 A4
    Bb4 - D5 F5 | E5 - G5 E5 | D5 - - E5  | C#5 - - .
"""


def tune() -> Signal:
    loop = Loop(bars=32, bar_seconds=4 * 60 / 108)
    chords = QUESTION_CHORDS + ANSWER_CHORDS + BRIDGE_CHORDS + ANSWER_CHORDS
    loop.play(bass, figure(chords, VOICINGS, "0 . 0 0 . 0 0 0"), bar=0, db=-4)
    loop.play(strings, figure(chords, VOICINGS, "1", "2", "3"), bar=0, db=-10, pan=-0.2)
    loop.play(steam, rhythm(". . . . . . A6 - | . . D7 . . . A6 -", 16), bar=0, db=-22, pan=-0.5)
    # The hammers start again at bar 24, after resting through the bridge, and run on to bar 16.
    loop.play(anvil, rhythm(". . A5 . . . . . | . . A5 . . D6 A5 .", 12), bar=24, db=-16, pan=0.5)
    loop.play(drum, rhythm("D2 . . D2 D2 . . .", 24), bar=24, db=-12)
    loop.play(glass, octave_up(melody(QUESTION + ANSWER)), bar=0, db=0, pan=0.1)
    loop.play(horn, melody(BRIDGE), bar=16, db=-1)
    drips = figure(BRIDGE_CHORDS, VOICINGS, "1 2 3 1 2 3 2 3")
    loop.play(glass, octave_up(octave_up(drips)), bar=16, db=-11, pan=0.4)
    loop.play(glass, octave_up(melody(ANSWER)), bar=24, db=0, pan=0.1)
    loop.play(horn, melody(COUNTER), bar=24, db=-6, pan=-0.35)
    for bar in (8, 24):
        loop.play(shaker, rhythm(". A7 . A7 . A7 . A7", 8), bar=bar, db=-24, pan=0.3)
    return loop.in_hall(seconds=2.6, db=-7)
