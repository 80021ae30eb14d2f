"""The meadow at a run: a polka in D major, in 2/4, for fiddle and squeezebox."""

from .instruments import bass, drum, flute, harp, shaker, woodblock
from .loop import Loop
from .score import figure, melody, octave_up, rhythm
from .synth import Signal, fade, oscillator, vibrato

# Voice 4 is the bass's other foot, on the second beat.
VOICINGS = """
    D: D3 A3 D4 F#4 A2 | Em: E2 G3 B3 E4 B2 | E7: E2 G#3 B3 D4 B2 | F#m: F#2 A3 C#4 F#4 C#3
    G: G2 G3 B3 D4 D3  | A: A2 A3 C#4 E4 E2 | A7: A2 G3 C#4 E4 E2 | Bm: B2 B3 D4 F#4 F#2
    C: C3 G3 C4 E4 G2
"""
VERSE_CHORDS = "D | G | D | A | D | G | E7 | A | D | G | D | Bm | Em | A7 | A7 | D |"
QUESTION = """
    F#4 A4 E5 -             | D5 B4                | A4 - D5 E5 F#5 - D5 -   | E5 C#5 A4 .
    F#5 - F#5 G5 A5 - F#5 - | G5 - G5 A5 B5 - G5 - | G#5 - E5 F#5 G#5 - B5 - | A5 E5 A4 .
"""
ANSWER = """
    F#4 A4 E5 -             | D5 B4                   | A4 - D5 E5 F#5 - A5 -   | B5 F#5 D5 .
    G5 F#5 E5 F#5 G5 - B5 - | A5 G5 F#5 G5 E5 - C#5 - | A4 B4 C#5 D5 E5 - C#5 - | D5 A4 D5 .
"""
COUNTER = """
    A5 | B5 G5 | F#5 A5 | C#6 A5 | D6 | B5 D6  | E6 D6 | C#6 - - .
    A5 | B5 G5 | F#5 D6 | D6 B5  | B5 | C#6 A5 | G5 A5 | F#5 - - .
"""
BRIDGE_CHORDS = "Bm | Bm | F#m | F#m | G | D | Em | A | Bm | Bm | F#m | F#m | C | G | A | A7 |"
BRIDGE = """
    F#5 | - D5 E5 F#5 | A5 - - F#5 | C#5 | B4 - - D5 | F#5 - - D5 | E5 G5 F#5 E5 | C#5 - - .
    F#5 | - D5 F#5 B5 | C#6 - - A5 | F#5 | G5 - - E5 | D5 - - B4  | C#5 E5       | G5 E5 C#5 .
"""


def fiddle(hz: float, seconds: float) -> Signal:
    # The body lifts whichever harmonics fall near 2.5 kHz.
    harmonics = [n**-1.4 * (1 + 1 / (1 + ((n * hz - 2500) / 700) ** 2)) for n in range(1, 11)]
    return fade(oscillator(vibrato(hz, seconds + 0.02, 0.008), harmonics), 0.018, 0.06)


def squeezebox(hz: float, seconds: float) -> Signal:
    # Each note has two reeds, tuned a little apart.
    harmonics = [1, 0.5, 0.45, 0.2, 0.16, 0.07, 0.05]
    flat, sharp = (oscillator(vibrato(hz * t, seconds, 0), harmonics) for t in (0.998, 1.004))
    return fade(flat + 0.5 * sharp, 0.015, 0.05)


def tune() -> Signal:
    loop = Loop(bars=64, bar_seconds=2 * 60 / 132)
    verse = melody(QUESTION + ANSWER)
    # The band comes back at bar 48, after the bridge, and plays on to bar 32.
    dance_chords = 3 * VERSE_CHORDS
    loop.play(bass, figure(dance_chords, VOICINGS, "0 - - . 4 - - ."), bar=48, db=-4)
    offbeats = figure(dance_chords, VOICINGS, *(f". . {v} . . . {v} ." for v in "123"))
    loop.play(squeezebox, offbeats, bar=48, db=-8, pan=-0.4)
    loop.play(drum, rhythm("D2 . D2 . | D2 . D2 A2", 24), bar=48, db=-14)
    loop.play(shaker, rhythm("A7 . C8 C8 A7 . C8 .", 64), bar=0, db=-23, pan=0.5)
    loop.play(fiddle, verse, bar=0, db=-1, pan=0.15)
    loop.play(flute, octave_up(verse), bar=16, db=-5, pan=0.3)
    loop.play(harp, verse, bar=16, db=-3, pan=-0.1)
    loop.play(woodblock, rhythm(". A5 . A5 | . . A5 A5 D5 . A5 .", 8), bar=16, db=-20, pan=0.4)
    loop.play(bass, figure(BRIDGE_CHORDS, VOICINGS, "0 - - 4"), bar=32, db=-5)
    loop.play(harp, figure(BRIDGE_CHORDS, VOICINGS, "1 2 3 2 1 2 3 2"), bar=32, db=-6, pan=0.35)
    loop.play(squeezebox, melody(BRIDGE), bar=32, db=-2, pan=-0.2)
    loop.play(fiddle, verse, bar=48, db=-1, pan=0.15)
    loop.play(flute, melody(COUNTER), bar=48, db=-9, pan=0.45)
    return loop.in_hall(seconds=1.1, db=-11)
