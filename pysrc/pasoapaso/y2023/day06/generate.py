"""Carreras que se pueden ganar, por separado y con las cifras juntas."""

from random import Random

from pasoapaso.y2023.day06.solution import Race


def generate(rng: Random, size: int) -> str:
    """El primer récord tiene tres cifras, y los demás, cuatro."""
    time = rng.randint(44, 62)
    races = [Race(time, rng.randint(200, time * time // 5))]
    for _ in range(size - 1):
        time = rng.randint(68, 99)
        races.append(Race(time, rng.randint(1000, time * time * 23 // 100)))
    return as_text(races)


def as_text(races: list[Race]) -> str:
    """El texto de una entrada, en columnas."""
    times = "".join(f"   {race.time:4}" for race in races)
    records = "".join(f"   {race.record:4}" for race in races)
    return f"Time:   {times}\nDistance:{records[1:]}"
