"""Primero la piedra; después, granizos que van a su encuentro."""

from random import Random

from pasoapaso.y2023.day24.program import Hail

SCALE = 10**14
LATEST = 10**12


def generate(rng: Random, size: int) -> str:
    """`size` granizos, cada uno con su instante."""
    rock = thrown(rng)
    return as_text([plant(rng, rock) for _ in range(size)])


def thrown(rng: Random) -> Hail:
    """Una piedra que atraviesa la nube de granizo."""
    start = [rng.randint(SCALE * 3 // 2, SCALE * 9 // 2) for _ in range(3)]
    ends = [rng.randint(SCALE * 3 // 2, SCALE * 9 // 2) for _ in range(3)]
    return (*start, *((ends[i] - start[i]) // LATEST for i in range(3)))


def plant(rng: Random, rock: Hail) -> Hail:
    """Un granizo que sale de la nube y acaba chocando con la piedra."""
    while True:
        time, speeds = rng.randint(LATEST // 20, LATEST), []
        for i in range(3):
            home = sum(rng.randint(SCALE // 4, 7 * SCALE // 4) for _ in "123")
            speeds.append(rock[i + 3] + (rock[i] - home) // time)
        if all(0 < abs(speed) < 1000 for speed in speeds):
            return aimed(rock, time, speeds)


def aimed(rock: Hail, time: int, speeds: list[int]) -> Hail:
    """El granizo que, con esa velocidad, choca en ese instante."""
    start = (rock[i] + (rock[i + 3] - speeds[i]) * time for i in range(3))
    return (*start, *speeds)


def as_text(storm: list[Hail]) -> str:
    """El texto de una entrada."""
    return "\n".join("{}, {}, {} @ {}, {}, {}".format(*hail) for hail in storm)
