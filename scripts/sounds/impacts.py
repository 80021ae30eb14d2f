"""Things knocking together. The ear tells a material by its overtones and how long they last."""

from .synth import Signal, decay, mix, noise, ring

# The lowest mode in hertz, the ringing time, the share of noise, and each mode's frequency ratio.
MATERIALS = {
    "stone": (240, 0.08, 1.2, (1, 1.47, 2.09, 2.93, 4.3, 6.1, 8.4)),
    "wood": (290, 0.16, 0.3, (1, 1.62, 2.57, 4.2, 5.9)),
    "metal": (370, 0.8, 0.15, (1, 1.02, 1.73, 2.76, 3.9, 5.4, 8.93)),
    "ice": (1250, 0.2, 0.4, (1, 1.38, 2.32, 3.1, 4.25)),
    "rubber": (125, 0.18, 0.03, (1, 1.9, 3.1)),
}


def strike(material: str, hardness: float) -> Signal:
    """A harder blow, up to 1, is over sooner and so wakes more of the high modes."""
    hz, seconds, grit, ratios = MATERIALS[material]
    modes = [(ratio, ratio ** (1.6 * hardness - 2), ratio**-0.5) for ratio in ratios]
    body = ring(hz, seconds * (0.6 + 0.4 * hardness), modes)
    contact = decay(noise(hz, hz + 4000 * hardness, 0.04))
    return mix(body, 2 * grit * hardness * contact)


def impacts() -> dict[str, tuple[float, Signal]]:
    """Each impact's loudness in dBFS and its sound."""
    return {
        f"impact_{material}_{blow}": (loudness_db, strike(material, hardness))
        for material in MATERIALS
        for blow, hardness, loudness_db in (("soft", 0.3, -29), ("hard", 1, -20))
    }
