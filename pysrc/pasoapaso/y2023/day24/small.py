"""Pocos granizos, con números de tamaño real y alguna pareja paralela."""

from random import Random

from pasoapaso.y2023.day24.generate import aimed, as_text, plant, thrown
from pasoapaso.y2023.day24.program import Hail, instants
from pasoapaso.y2023.day24.solution import impact, throw

OPENING = 5  # Muchos programas despejan con los primeros, sin más.


def fair(storm: list[Hail], text: str) -> bool:
    """Todos se mueven en x y en y, y los primeros no tienen nada especial."""
    if len(storm) < OPENING or text != as_text(storm):
        return False
    _, times = throw(storm)
    first = storm[:OPENING]
    return (
        len({time for time in times if time.denominator == 1}) == len(storm)
        and all(min(h[:3]) > 10**9 and h[3] and h[4] for h in storm)
        and all(instants(a, b) for i, a in enumerate(first) for b in first[:i])
    )


def invent(rng: Random, level: int) -> str:
    """En los niveles pares, el último va paralelo a otro."""
    rock = thrown(rng)
    storm = [plant(rng, rock) for _ in range(OPENING + level // 3)]
    if level % 2 == 0:
        twin = rng.choice(storm)
        time = int(impact(rock, twin) or 0) * rng.randint(50, 90) // 100
        storm.append(aimed(rock, time, [*twin[3:5], twin[5] + 7]))
    return as_text(storm)
