"""Las entradas de verdad ya son pequeñas: estas son iguales."""

from random import Random


def fair(start: list[int], text: str) -> bool:
    """Seis o siete números distintos, de 0 a 20, y el 0 no falta."""
    return (
        len(start) == len(set(start)) in (6, 7)
        and min(start) == 0
        and max(start) <= 20
        and text == ",".join(map(str, start))
    )


def invent(rng: Random, level: int) -> str:
    """Con el 0 a menudo en una punta, y números que pronto se repiten."""
    start = rng.sample(range(1, max(8, 2 * level + 1)), rng.randint(5, 6))
    start.insert(rng.choice([0, len(start), rng.randint(1, 4)]), 0)
    return ",".join(map(str, start))
