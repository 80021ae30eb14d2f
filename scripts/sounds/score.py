"""The notation that the tunes are written in.

A bar ends at `|` or at the end of a line, and its words share its length equally. A word is a
note (`F#4`, `Bb3`), `-` to hold the last note, or `.` for a rest: `C4 - - E4` is three beats of
C and one of E. Chords are named one to a bar, and voiced from the bass up: `C: C3 G3 C4 E4`.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"b": -1, "": 0, "#": 1}


@dataclass(frozen=True)
class Note:
    """Its start and length are measured in bars."""

    start: float
    length: float
    hz: float


def frequency(name: str) -> float:
    semitone = SEMITONES[name[0]] + ACCIDENTALS[name[1:-1]] + 12 * int(name[-1])
    return 440 * 2 ** ((semitone - 57) / 12)


def bars(text: str) -> list[str]:
    return [bar.strip() for bar in re.split(r"[|\n]", text) if bar.strip()]


def steps(text: str) -> Iterator[tuple[float, float, str]]:
    """Yields the start, length and spelling of each word."""
    for number, bar in enumerate(bars(text)):
        words = bar.split()
        for place, word in enumerate(words):
            yield number + place / len(words), 1 / len(words), word


def melody(text: str) -> list[Note]:
    notes: list[Note] = []
    for start, length, word in steps(text):
        if word == "-":
            notes[-1] = replace(notes[-1], length=notes[-1].length + length)
        elif word != ".":
            notes.append(Note(start, length, frequency(word)))
    return notes


def rhythm(text: str, repeats: int) -> list[Note]:
    return melody("|".join([text] * repeats))


def figure(chords: str, voicings: str, *patterns: str) -> list[Note]:
    """Plays every pattern over each bar's chord. Digits pick its voices, from 0 for the bass."""
    voices = dict(entry.split(": ") for entry in bars(voicings))
    notes: list[Note] = []
    for pattern in patterns:
        spelled = (
            " ".join(voices[chord].split()[int(w)] if w.isdigit() else w for w in pattern.split())
            for chord in bars(chords)
        )
        notes += melody("|".join(spelled))
    return notes


def octave_up(notes: list[Note]) -> list[Note]:
    return [replace(note, hz=2 * note.hz) for note in notes]
