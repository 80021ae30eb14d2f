"""Writes assets/sounds and assets/music. Run as `/usr/bin/python3 -B -m scripts.sounds`."""

import subprocess
import wave
from pathlib import Path

import numpy as np

from . import belfry, boss, cistern, foundry, harvest, meadow, title, tower, undertow, works
from .effects import bubble_pop, effects
from .elements import elements
from .ember import ember
from .enemies import enemies
from .impacts import impacts
from .machines import machines
from .mastering import master_effect, master_tune
from .synth import RATE, Signal

ASSETS = Path(__file__).resolve().parents[2] / "assets"
EXAMPLE_ASSETS = ASSETS.parent / "examples/bubble-hop/data/assets"
TUNES = {
    "title": title.tune,
    "meadow": meadow.tune,
    "harvest": harvest.tune,
    "works": works.tune,
    "foundry": foundry.tune,
    "cistern": cistern.tune,
    "undertow": undertow.tune,
    "tower": tower.tune,
    "belfry": belfry.tune,
    "boss": boss.tune,
}


def pcm16(signal: Signal) -> bytes:
    return bytes(np.round(signal * 32767).astype("<i2").tobytes())


def write_wav(path: Path, mono: Signal) -> None:
    path.parent.mkdir(exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(pcm16(mono))


def write_ogg(path: Path, stereo: Signal) -> None:
    path.parent.mkdir(exist_ok=True)
    # The stream's serial number is random unless given, which would change the file every run.
    options = ["--quiet", "--raw", f"--raw-rate={RATE}", "--quality=3", "--serial=1"]
    subprocess.run(["oggenc", *options, f"--output={path}", "-"], input=pcm16(stereo), check=True)


def main() -> None:
    sounds = effects() | impacts() | machines() | elements() | enemies() | ember()
    for name, (loudness_db, sound) in sounds.items():
        write_wav(ASSETS / "sounds" / f"{name}.wav", master_effect(sound, loudness_db))
    loudness_db, sound = bubble_pop()
    write_wav(EXAMPLE_ASSETS / "sounds/pop.wav", master_effect(sound, loudness_db))
    for name, tune in TUNES.items():
        write_ogg(ASSETS / "music" / f"{name}.ogg", master_tune(tune()))


if __name__ == "__main__":
    main()
