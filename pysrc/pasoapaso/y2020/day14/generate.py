"""Programas de máscaras con pocas «X», cada una con unas escrituras."""

from random import Random

from pasoapaso.y2020.day14.blocks import WIDTH


def generate(rng: Random, size: int) -> str:
    """Un programa de `size` máscaras."""
    lines, used = [], [rng.getrandbits(16)]
    digits = rng.choices("01", k=WIDTH)
    for _ in range(size):
        # Cada máscara se parece a la anterior, y por eso hay solapes.
        for position in rng.sample(range(WIDTH), rng.choice([0, 2, 9, 9])):
            digits[position] = rng.choice("01")
        mask = list(digits)
        for position in rng.sample(range(WIDTH), rng.randint(4, 9)):
            mask[position] = "X"
        lines.append(f"mask = {''.join(mask)}")
        for _ in range(rng.randint(2, 7)):
            again = rng.random() < 0.15
            used.append(rng.choice(used) if again else rng.getrandbits(16))
            value = rng.getrandbits(rng.randint(8, 30))
            lines.append(f"mem[{used[-1]}] = {value}")
    return "\n".join(lines)
