"""Un fondo que se hunde poco a poco, con baches y algún escalón."""

from random import Random

SHALLOWEST = 100


def generate(rng: Random, size: int) -> str:
    """`size` profundidades, sin dos seguidas iguales."""
    depths = [rng.randint(130, 200)]
    while len(depths) < size:
        reach = rng.choices([3, 12, 40], weights=[5, 4, 1])[0]
        step = rng.randint(1, reach)
        if rng.random() < 0.26 and depths[-1] - step >= SHALLOWEST:
            step = -step
        depths.append(depths[-1] + step)
    return "\n".join(map(str, depths))
