"""The title and ending: a music-box lullaby in F major, in 3/4."""

from .instruments import flute, harp, music_box, strings
from .loop import Loop
from .score import figure, melody, octave_up
from .synth import Signal

VOICINGS = """
    F: F3 C4 F4 A4    | F/A: A2 C4 F4 C5 | F/C: C3 C4 F4 A4  | Gm: G2 D4 G4 Bb4
    G7/B: B2 D4 F4 G4 | Am: A2 C4 E4 A4  | Bb: Bb2 D4 F4 Bb4 | Bbm: Bb2 Db4 F4 Bb4
    C: C3 C4 E4 G4    | C7: C3 Bb3 E4 G4 | Dm: D3 D4 F4 A4
"""
QUESTION_CHORDS = "F | Dm | Bb | C | F | Dm | Gm | C |"
QUESTION = """
    A4 - - C5 G5 - | F5 - D5 | D5 - - C5 Bb4 D5 | C5 - G4
    A4 - - C5 G5 - | F5 - A5 | G5 - - F5 D5 F5  | E5
"""
ANSWER_CHORDS = "F | Dm | Bb | Bbm | F/C | C7 | F | F |"
ANSWER = """
    A4 - - C5 G5 - | F5 - D5        | D5 - - F5 Bb5 - | F5 - Db5
    C5 - - F5 A5 - | G5 - - F5 E5 - | F5              | - . C5
"""
COUNTER = "F4 - E4 | D4 F4 A4 | Bb4 - D5 | Db5 - Bb4 | A4 - C5 | Bb4 - G4 | A4 - Bb4 | A4 - ."
BRIDGE_CHORDS = "Dm | Am | Bb | F/A | Gm | Dm | G7/B | C7 |"
BRIDGE = """
    A5 - - G5 F5 -  | E5 - C5 | F5 - - E5 D5 -  | C5 - A4
    Bb4 - - D5 G5 - | A5 - F5 | D5 - - F5 A5 G5 | G5 E5 C5
"""


def tune() -> Signal:
    loop = Loop(bars=32, bar_seconds=3 * 60 / 84)
    verse_chords = QUESTION_CHORDS + ANSWER_CHORDS
    chords = verse_chords + BRIDGE_CHORDS + ANSWER_CHORDS
    loop.play(music_box, octave_up(melody(QUESTION + ANSWER)), bar=0, db=0, pan=0.15)
    loop.play(music_box, figure(QUESTION_CHORDS, VOICINGS, "0 2 3"), bar=0, db=-4, pan=-0.3)
    loop.play(music_box, figure(ANSWER_CHORDS, VOICINGS, "0 1 2 3 2 1"), bar=8, db=-4, pan=-0.3)
    loop.play(flute, melody(BRIDGE), bar=16, db=-1, pan=0.1)
    loop.play(harp, figure(chords, VOICINGS, "0"), bar=0, db=-9)
    closing = figure(BRIDGE_CHORDS + ANSWER_CHORDS, VOICINGS, ". 1 2 3 2 1")
    loop.play(harp, closing, bar=16, db=-7, pan=-0.35)
    loop.play(music_box, octave_up(melody(ANSWER)), bar=24, db=0, pan=0.15)
    loop.play(flute, melody(COUNTER), bar=24, db=-7, pan=0.4)
    held = figure(ANSWER_CHORDS + BRIDGE_CHORDS + ANSWER_CHORDS, VOICINGS, "0", "1", "2")
    loop.play(strings, held, bar=8, db=-10)
    return loop.in_hall(seconds=2.2, db=-7)
