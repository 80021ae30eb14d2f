"""The sounds of the enemies that use physics, and of lost things coming back."""

from .effects import boing, chirp, jingle, puff, ratchet, whoosh
from .impacts import strike
from .instruments import glass, woodblock
from .machines import creak, twang
from .synth import Signal, decay, delay, mix


def enemies() -> dict[str, tuple[float, Signal]]:
    """Each sound's loudness in dBFS and the sound."""
    clack = mix(woodblock(700, 0), 0.5 * decay(strike("metal", 0.6)))
    chime = jingle(glass, "G5 D6 - -", 0.3, 0.6)
    return {
        "enemy_hurt": (-21, mix(boing(520, 260, 0.18), 0.6 * puff(400, 2400, 0.06))),
        "shell": (-20, mix(clack, delay(0.04, 0.6 * ratchet(1300, 600, 4, 0.14)))),
        "lobber_catch": (-24, mix(strike("wood", 0.5), 0.7 * chirp(180, 420, 0.14))),
        # As long as the wind-up, so that the throw can be timed by ear.
        "lobber_windup": (-23, mix(ratchet(420, 1250, 12, 0.72), 0.15 * creak(0.75))),
        "lobber_throw": (-21, mix(twang(110, 0.35), 0.8 * whoosh(500, 2200, 0.28))),
        "piece_lost": (-25, mix(puff(300, 2000, 0.25), 0.6 * chirp(700, 220, 0.25))),
        "piece_back": (-22, mix(puff(300, 2000, 0.15), chirp(220, 660, 0.12), delay(0.08, chime))),
    }
