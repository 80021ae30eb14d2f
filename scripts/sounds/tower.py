"""The clock tower: E minor in 4/4, with a bridge whose bass climbs by semitones like a stair."""

from .instruments import bass, drum, flute, glass, harpsichord, horn, strings, tower_bell, woodblock
from .loop import Loop
from .score import figure, melody, octave_up, rhythm
from .synth import Signal

VOICINGS = """
    Em: E2 G3 B3 E4    | F#7: F#2 A#3 C#4 E4 | G: G2 G3 B3 D4      | Am: A2 A3 C4 E4
    A/C#: C#2 A3 E4 A4 | B: B2 F#3 B3 D#4    | B/D#: D#2 B3 F#4 B4 | C: C2 G3 C4 E4
    C/E: E2 G3 C4 E4   | D: D2 A3 D4 F#4
"""
QUESTION_CHORDS = "Em | Am | D | G | C | Am | B | B |"
QUESTION = """
    G4 - - B4 F#5 - - -   | E5 C5                | F#4 - - A4 E5 - - - | D5 B4
    E5 - E5 F#5 G5 - E5 - | C5 - C5 D5 E5 - C5 - | B4 - D#5 F#5        | D#5 - B4 .
"""
ANSWER_CHORDS = "Em | Am | D | G | C | Am | B | Em |"
ANSWER = """
    G4 - - B4 F#5 - - -   | E5 C5      | F#4 - - A4 E5 - - -     | D5 B4
    E5 - E5 F#5 G5 - E5 - | A5 - E5 C5 | F#5 - G5 F#5 D#5 - B4 - | E5 - - .
"""
COUNTER = "B5 | C6 B5 A5 E5 | A5 | B5 A5 G5 B5 | C6 | C6 - A5 - | B5 A5 | G5 - - ."
STAIR_CHORDS = "C | A/C# | D | B/D# | Em | C/E | F#7 | B |"
STAIR = """
    E4 G4 C5 B4 | A4 - - .    | F#4 A4 D5 C#5  | B4 - - .
    G4 B4 E5 D5 | C5 - E5 G5  | A#4 C#5 F#5 E5 | D#5 - F#5 .
"""


def tune() -> Signal:
    loop = Loop(bars=40, bar_seconds=4 * 60 / 140)
    verse_chords = QUESTION_CHORDS + ANSWER_CHORDS
    climax_chords = STAIR_CHORDS + ANSWER_CHORDS
    cogs = "1 3 2 3 1 3 2 3"
    loop.play(woodblock, rhythm("B5 E5 B5 E5", 40), bar=0, db=-16, pan=0.45)
    loop.play(bass, figure(verse_chords, VOICINGS, "0 . . 0 0 . 0 ."), bar=0, db=-4)
    loop.play(harpsichord, figure(verse_chords, VOICINGS, cogs), bar=0, db=-5, pan=-0.4)
    loop.play(horn, melody(QUESTION + ANSWER), bar=0, db=-1, pan=0.1)
    loop.play(glass, octave_up(melody(ANSWER)), bar=8, db=-9, pan=0.3)
    # The stair is climbed twice: on tiptoe, then by the whole band with the cogs at double speed.
    loop.play(bass, figure(STAIR_CHORDS, VOICINGS, "0 0"), bar=16, db=-5)
    loop.play(harpsichord, melody(STAIR), bar=16, db=-2, pan=-0.2)
    held = figure(STAIR_CHORDS + climax_chords, VOICINGS, "1", "2", "3")
    loop.play(strings, held, bar=16, db=-8, pan=0.25)
    loop.play(bass, figure(climax_chords, VOICINGS, "0 . 0 0 0 . 0 0"), bar=24, db=-4)
    racing = figure(climax_chords, VOICINGS, f"{cogs} {cogs}")
    loop.play(harpsichord, racing, bar=24, db=-6, pan=-0.4)
    loop.play(drum, rhythm("E2 . B2 . E2 E2 B2 .", 16), bar=24, db=-11)
    loop.play(glass, octave_up(melody(STAIR)), bar=24, db=-4, pan=0.3)
    loop.play(horn, melody(STAIR + ANSWER), bar=24, db=-1, pan=0.1)
    loop.play(flute, melody(COUNTER), bar=32, db=-8, pan=0.4)
    for bar in (0, 8, 32):
        loop.play(tower_bell, melody("E3 | . | . | . | . | A3"), bar=bar, db=-10, pan=-0.15)
    return loop.in_hall(seconds=1.6, db=-10)
