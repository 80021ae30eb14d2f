"""The ember, a rare find: where the coin has two plain notes, it has a long, trembling climb."""

import numpy as np

from .effects import jingle, whoosh
from .instruments import glass
from .synth import RATE, Signal, mix


def ember() -> dict[str, tuple[float, Signal]]:
    climb = jingle(glass, "A4 D5 G5 A5 C6 D6 G6 A6 D7 -", 0.62, 1.15)
    shimmer = 1 + 0.35 * np.sin(2 * np.pi * 14 * np.arange(len(climb)) / RATE)
    return {"ember": (-18, mix(climb * shimmer, 0.3 * whoosh(1200, 4500, 0.8)))}
