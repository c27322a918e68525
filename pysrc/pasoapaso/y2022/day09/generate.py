"""Un paseo al azar, con zancadas cada vez más largas."""

from random import Random


def generate(rng: Random, size: int) -> str:
    """`size` movimientos: los primeros, de 1 o 2; los últimos, de hasta 19."""
    return "\n".join(
        f"{rng.choice('RLUD')} {rng.randint(1, 2 + 18 * done // size)}"
        for done in range(size)
    )
