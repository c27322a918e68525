"""Productos entre símbolos, señuelos, interruptores y productos truncados."""

from random import Random

SYMBOLS = " !#$%&'()*+,-/:;<>?@[]^{}~"
DECOYS = "from", "how", "select", "what", "when", "where", "who", "why"
SWITCHES = "do()", "don't()"
LINES = 6


def generate(rng: Random, size: int) -> str:
    """`size` productos bien escritos, en seis líneas si hay bastantes."""
    lines = min(LINES, size // 8 + 1)
    return "\n".join(
        "".join(_stretch(rng) for _ in range(line, size, lines))
        for line in range(lines)
    )


def _stretch(rng: Random) -> str:
    text = noise(rng, 9)
    if rng.random() < 0.1:
        text += rng.choice(SWITCHES) + noise(rng, 3)
    if rng.random() < 0.09:
        text += truncated(rng, _call(rng, "mul")) + noise(rng, 5)
    return text + _call(rng, "mul")


def _call(rng: Random, name: str) -> str:
    return f"{name}({rng.randint(1, 999)},{rng.randint(1, 999)})"


def truncated(rng: Random, product: str) -> str:
    """El producto, cortado por un símbolo que no lo puede continuar."""
    end = rng.choice([3, product.index(","), len(product) - 1])
    return product[:end] + rng.choice([s for s in SYMBOLS if s not in "(,)"])


def noise(rng: Random, most: int) -> str:
    """Hasta `most` símbolos y llamadas a funciones que no existen."""
    pieces = []
    for _ in range(rng.randint(0, most)):
        luck, decoy = rng.random(), rng.choice(DECOYS)
        if luck < 0.025:
            pieces.append(_call(rng, decoy))
        else:
            pieces.append(f"{decoy}()" if luck < 0.29 else rng.choice(SYMBOLS))
    return "".join(pieces)
