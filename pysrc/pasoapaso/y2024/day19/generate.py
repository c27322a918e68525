"""Casi todas las toallas cortas, y ninguna que acabe en cierta pareja."""

from random import Random

from pasoapaso.y2024.day19.solution import COLOURS

# Cuántas toallas hay de cada largo, desde 1, en una entrada de verdad.
AMOUNTS = 4, 23, 112, 100, 80, 60, 40, 28


def generate(rng: Random, size: int) -> str:
    """`size` diseños. Con menos de 50, son más cortos y hay menos toallas."""
    scale = min(size, 50)
    before, lacking = rng.sample(COLOURS, 2)
    amounts = [4, *(max(1, amount * scale // 50) for amount in AMOUNTS[1:])]
    towels: list[str] = []
    for length, amount in enumerate(amounts, 1):
        found: dict[str, None] = {}
        while len(found) < amount:
            towel = "".join(rng.choices(COLOURS, k=length))
            if towel != lacking and not towel.endswith(before + lacking):
                found[towel] = None
        towels += found
    rng.shuffle(towels)
    designs = []
    for _ in range(size):
        design, length = (
            "",
            rng.randint(8 + scale * 32 // 50, 10 + scale * 43 // 50),
        )
        while len(design) < length:
            design += rng.choice(towels)
        # Ninguna toalla puede ser la última de un diseño que acabe así.
        is_spoilt = rng.random() < 1 / 3
        designs.append(design[:-2] + before + lacking if is_spoilt else design)
    return as_text(towels, designs)


def as_text(towels: list[str], designs: list[str]) -> str:
    """Como lo escribe el puzle."""
    return "\n".join([", ".join(towels), "", *designs])
