"""The top of the tower: B minor in a quick 3/8, with a bridge that peals in the major."""

from .instruments import bass, flute, harpsichord, music_box, strings, tower_bell, woodblock
from .loop import Loop
from .score import figure, melody, octave_up, rhythm
from .synth import Signal, ring

VOICINGS = """
    Bm: B2 B3 D4 F#4    | C: C3 G3 C4 E4      | D: D3 A3 D4 F#4 | Em: E2 G3 B3 E4
    F#: F#2 A#3 C#4 F#4 | F#m: F#2 A3 C#4 F#4 | G: G2 G3 B3 D4  | A: A2 A3 C#4 E4
"""
VERSE_CHORDS = "Bm | Em | A | D | G | Em | F# | F# | Bm | Em | A | D | G | C | F# | Bm |"
VERSE = """
    D5 F#5 C#6       | B5 - G5           | A5 G5 E5 - C#5 E5     | F#5 A5 D5
    B5 A5 G5 - D5 G5 | G5 F#5 E5 - B4 E5 | F#5 A#5 C#6           | A#5 F#5 .
    D5 F#5 C#6       | B5 - G5           | A5 B5 C#6 - E6 C#6    | D6 A5 F#5
    G5 A5 B5 - D6 B5 | C6 G5 E5          | F#5 G5 F#5 E5 C#5 A#4 | B4 - .
"""
COUNTER = """
    F#4 | G4 - B4 | C#5 - A4 | A4 - F#4 | G4 | B4 - G4 | A#4       | C#5 - .
    B4  | G4 - E4 | E4 - A4  | F#4 - A4 | B4 | G4 - C5 | A#4 - F#4 | D4 - .
"""
PEAL_CHORDS = "D | D | G | D | Em | Bm | A | A | D | F#m | G | D | Em | C | F# | F# |"
PEAL = """
    D6 C#6 B5 A5 G5 F#5 | D5  | B5 A5 G5 F#5 E5 D5 | A5  | G5 B5 E5 | F#5 B5 D5 | E5 A5 C#6  | E6
    D6 C#6 B5 A5 G5 F#5 | C#5 | D6 B5 G5 B5 G5 D5  | F#5 | E5 G5 B5 | E6 C6 G5  | A#5 C#6 E6 | F#5
"""


def handbell(hz: float, seconds: float) -> Signal:
    # A handbell is tuned to its twelfth and has no minor third, so it suits any chord.
    modes = [(1, 1, 1), (1.003, 0.3, 0.9), (3, 0.45, 0.5), (4.2, 0.1, 0.2), (5.4, 0.12, 0.15)]
    return ring(hz, 0.8 + 1.5 * seconds, modes)


def tick(hz: float, _seconds: float) -> Signal:
    return ring(hz, 0.035, [(1, 1, 1), (1.41, 0.7, 0.7), (2.3, 0.5, 0.5)])


def tune() -> Signal:
    loop = Loop(bars=64, bar_seconds=3 * 60 / 192)
    loop.play(tick, rhythm("B6 F#6 B6 F#6 B6 F#6", 64), bar=0, db=-20, pan=0.55)
    # The pendulum swings in twos against the bar's three.
    pendulum = rhythm("B4 . F#5 | . B4 . | F#5 . B4 | . F#5 .", 16)
    loop.play(woodblock, pendulum, bar=0, db=-18, pan=-0.55)
    # The wheels turn again from bar 48, after the peal, and run on to bar 32.
    verse_chords = 3 * VERSE_CHORDS
    loop.play(bass, figure(verse_chords, VOICINGS, "0 - 0"), bar=48, db=-5)
    wheels = figure(verse_chords, VOICINGS, "1 2 3 2 3 2")
    loop.play(harpsichord, wheels, bar=48, db=-8, pan=-0.35)
    loop.play(handbell, melody(VERSE), bar=0, db=0, pan=0.1)
    loop.play(music_box, melody(VERSE), bar=16, db=-1, pan=0.2)
    loop.play(flute, melody(COUNTER), bar=16, db=-6, pan=-0.2)
    loop.play(bass, figure(PEAL_CHORDS, VOICINGS, "0"), bar=32, db=-6)
    held = figure(PEAL_CHORDS + VERSE_CHORDS, VOICINGS, "1", "2", "3")
    loop.play(strings, held, bar=32, db=-8, pan=0.25)
    loop.play(handbell, melody(PEAL), bar=32, db=0, pan=-0.1)
    loop.play(handbell, melody(VERSE), bar=48, db=0, pan=0.1)
    loop.play(flute, octave_up(melody(COUNTER)), bar=48, db=-9, pan=0.4)
    for bar in (0, 16, 48):
        tolls = melody("B3 | . | . | . | . | E3 | . | . | B3")
        loop.play(tower_bell, tolls, bar=bar, db=-9, pan=-0.15)
    return loop.in_hall(seconds=1.8, db=-9)
