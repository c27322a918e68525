"""Pocos autobuses primos, algunos en un puesto mayor que su periodo."""

import re
from random import Random

from pasoapaso.y2020.day13.generate import primes
from pasoapaso.y2020.day13.solution import Notes, parse, part2, wait

FEWEST = 3
PERIODS = frozenset(primes(7, 1000))
LAYOUT = re.compile(r"[1-9]\d*\n[1-9]\d*(,x|,[1-9]\d*)*,[1-9]\d*")


def fair(notes: Notes, text: str) -> bool:
    """Primos distintos, con alguna «x» en medio y ninguna en las puntas.

    Llegamos cuando todos han salido alguna vez, y antes del minuto de la
    parte 2. Hay que esperar, y el primer autobús no empata con otro.
    """
    arrival, periods = notes.arrival, [bus.period for bus in notes.buses]
    if not (arrival and LAYOUT.fullmatch(text) and "x" in text):
        return False
    if not FEWEST <= len(periods) == len(PERIODS.intersection(periods)):
        return False
    first, second, *_ = sorted(wait(arrival, period) for period in periods)
    return 0 < first < second and max(periods) < arrival < part2(notes)


def invent(rng: Random, level: int) -> str:
    """Los primeros niveles se dejan resolver minuto a minuto."""
    size = FEWEST + max(0, level - 4) // 2
    choices = primes(7, 19 + 4 * level)
    while True:
        periods = rng.sample(choices, size)
        if level > 7:
            periods[rng.randrange(size)] = rng.choice(primes(101, 150))
        inner = [*periods[1:-1], *"x" * rng.randint(1, 5 * level)]
        rng.shuffle(inner)
        listed = ",".join(map(str, [periods[0], *inner, periods[-1]]))
        text = f"{rng.randint(20, 100 * level)}\n{listed}"
        if fair(parse(text), text):
            return text
