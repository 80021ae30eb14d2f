"""A cart ride through the works: A minor in a galloping 12/8, for brass over rails and hammers."""

from .instruments import anvil, drum, glass, horn, shaker, steam, strings, woodblock
from .loop import Loop
from .score import figure, melody, octave_up, rhythm
from .synth import Signal, fade, ring, samples

VOICINGS = """
    Am: A2 A3 C4 E4 | Bb: Bb2 Bb3 D4 F4 | C: C2 G3 C4 E4  | Dm: D2 A3 D4 F4
    D: D2 A3 D4 F#4 | Em: E2 G3 B3 E4   | E: E2 G#3 B3 E4 | F: F2 A3 C4 F4
    G: G2 G3 B3 D4
"""
QUESTION_CHORDS = "Am | F | G | Am | Dm | Am | Bb | E |"
QUESTION = """
    C4 - - E4 - E4 B4 - - - - -     | A4 - - - - A4 F4 - - - - .
    G4 - G4 B4 - G4 D5 - - C5 - B4  | C5 - B4 A4 - G4 E4 - - - - .
    F4 - F4 A4 - F4 D5 - - E5 - F5  | E5 - - C5 - A4 E5 - - - - .
    F5 - - D5 - Bb4 F5 - E5 D5 - F5 | E5 - - B4 - G#4 E4 - - - - .
"""
ANSWER_CHORDS = "Am | F | G | C | Dm | Am | E | Am |"
ANSWER = """
    C4 - - E4 - E4 B4 - - - - -     | A4 - - - - A4 F4 - - A4 - C5
    D5 - D5 B4 - D5 G5 - - F5 - D5  | E5 - D5 C5 - D5 E5 - - - - .
    F5 - F5 E5 - F5 A5 - - F5 - D5  | E5 - E5 D5 - E5 C5 - - A4 - C5
    B4 - - E5 - D5 B4 - A4 G#4 - B4 | A4 - - E4 - E4 A4 - - - - .
"""
BRIDGE_CHORDS = "F | G | Em | Am | F | D | Bb | E |"
BRIDGE = "A5 - - C6 | B5 G5 | G5 - - B5 | A5 E5 | F5 - A5 C6 | D6 A5 | D6 - Bb5 A5 | G#5 - B5 ."


def piston(hz: float, seconds: float) -> Signal:
    """A growling bass, cut short so that every stroke is heard."""
    modes = [(n, 1 / n, n**-0.4) for n in range(1, 13)]
    stroke = ring(hz, 0.3 + 2 * seconds, modes)[: samples(1.2 * seconds)]
    return fade(stroke, 0.004, seconds / 2)


def tune() -> Signal:
    loop = Loop(bars=40, bar_seconds=4 * 60 / 152)
    verse_chords = QUESTION_CHORDS + ANSWER_CHORDS
    verse = melody(QUESTION + ANSWER)
    rails = rhythm("E5 . E5 A4 . . E5 . E5 A4 . A4", 40)
    loop.play(woodblock, rails, bar=0, db=-18, pan=-0.5)
    # The cart lands again at bar 24, after coasting through the bridge, and runs on to bar 16.
    gallop = figure(2 * verse_chords, VOICINGS, "0 . 0 0 . 0 0 . 0 0 0 0")
    loop.play(piston, gallop, bar=24, db=-3)
    loop.play(drum, rhythm("A1 . . E2 . A1 A1 . . E2 . .", 32), bar=24, db=-11)
    loop.play(anvil, rhythm(". A5 . A5 | . . . A5 . . . . E6 A5 . .", 16), bar=24, db=-15, pan=0.5)
    loop.play(steam, rhythm(". | . | . | . . A6 -", 10), bar=0, db=-23, pan=-0.3)
    loop.play(horn, verse, bar=0, db=0, pan=0.1)
    loop.play(piston, figure(BRIDGE_CHORDS, VOICINGS, "0 0 0 0"), bar=16, db=-5)
    held = figure(BRIDGE_CHORDS + verse_chords, VOICINGS, "1", "2", "3")
    loop.play(strings, held, bar=16, db=-8, pan=-0.25)
    loop.play(strings, melody(BRIDGE), bar=16, db=-4, pan=0.1)
    loop.play(glass, melody(BRIDGE), bar=16, db=-4, pan=0.3)
    loop.play(horn, verse, bar=24, db=0, pan=0.1)
    loop.play(glass, octave_up(verse), bar=24, db=-8, pan=0.35)
    for bar in (8, 32):
        stabs = figure(ANSWER_CHORDS, VOICINGS, *(f". . . {v} . . . . {v} {v} . ." for v in "123"))
        loop.play(horn, stabs, bar=bar, db=-10, pan=-0.4)
        loop.play(shaker, rhythm("A7 C8 C8 " * 4, 8), bar=bar, db=-23, pan=0.3)
    return loop.in_hall(seconds=1.5, db=-11)
