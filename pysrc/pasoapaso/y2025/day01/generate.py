"""Giros que acaban en el 0 mucho más a menudo de lo que daría el azar."""

from random import Random


def generate(rng: Random, size: int) -> str:
    """`size` giros de 1 a 999 clics, ninguno de vueltas justas."""
    position, turns = 50, []
    for _ in range(size):
        sign, clicks = rng.choice([-1, 1]), rng.randint(1, 99)
        if position and rng.random() < 0.33:
            clicks = -sign * position % 100
        if rng.random() < 0.2:
            clicks += 100 * rng.randint(1, 9)
        turns.append(sign * clicks)
        position = (position + turns[-1]) % 100
    return as_text(turns)


def as_text(turns: list[int]) -> str:
    """Los giros como los escribe el puzle."""
    return "\n".join(f"L{-turn}" if turn < 0 else f"R{turn}" for turn in turns)
