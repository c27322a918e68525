"""Notas con los veinte campos de las de verdad, pero con pocos billetes.

Muchos programas cuentan con ellos: leen los billetes desde la línea 26.
"""

import re
from random import Random

from pasoapaso.y2020.day16.model import PREFIX, Notes, Ticket
from pasoapaso.y2020.day16.solution import candidates, impossible, rejections

NUMBER = r"(?:0|[1-9]\d{0,2})"
RULE = rf"[a-z]+(?: [a-z]+)?: {NUMBER}-{NUMBER} or {NUMBER}-{NUMBER}\n"
TICKET = rf"{NUMBER}(?:,{NUMBER}){{19}}\n"
LAYOUT = re.compile(
    rf"(?:{RULE}){{20}}\nyour ticket:\n{TICKET}\nnearby tickets:\n(?:{TICKET})+"
)
DEPARTURES = ["bay", "bus", "day", "hub", "run", "way"]
NAMES = [
    *(f"{PREFIX} {name}" for name in DEPARTURES),
    *["age", "bag", "bed", "box", "car", "fee", "job"],
    *["key", "map", "pet", "row", "tag", "tax", "van"],
]
MIDDLE, SPARE = 50, 93  # El centro de los huecos, y el único que va aparte.
COMMON = [*range(3, 13), *range(88, SPARE), *range(SPARE + 1, 99)]


def fair(notes: Notes, text: str) -> bool:
    """Seis campos de salida al principio, y candidatas en escalera.

    Hay billetes buenos y falsos, y los falsos fallan en un solo número, que
    queda por debajo o por encima de todas las reglas.
    """
    leaving = [field.startswith(f"{PREFIX} ") for field in notes.rules]
    if leaving != [True] * 6 + [False] * 14:
        return False
    if not LAYOUT.fullmatch(text + "\n"):
        return False
    rules = [(*first, *second) for first, second in notes.rules.values()]
    if not all(0 < a < b < c - 1 < d - 1 for a, b, c, d in rules):
        return False
    covered = range(min(r[0] for r in rules), max(r[3] for r in rules) + 1)
    rejected = rejections(notes._replace(nearby=[notes.ours, *notes.nearby]))
    bad = impossible(rejected)
    faults = [sum(n in bad for n in ticket) for ticket in notes.nearby]
    valid = [ticket for ticket in notes.nearby if bad.isdisjoint(ticket)]
    options = candidates(valid, rejected)
    return (
        set(faults) == {0, 1}
        and not any(n in covered for n in bad)
        and sorted(map(len, options.values())) == list(range(1, 21))
        and options == candidates([notes.ours, *valid], rejected)
    )


def invent(rng: Random, level: int) -> str:
    """Huecos uno dentro de otro: un número junto al borde decide su columna."""
    holes = [(SPARE - 1, SPARE + 1)]
    holes += [(MIDDLE - 2 * rank, MIDDLE + 2 * rank) for rank in range(1, 20)]
    rules = [
        f"{name}: {rng.randint(2, 3)}-{below} or {above}-{rng.randint(98, 99)}"
        for name, (below, above) in zip(
            NAMES, rng.sample(holes, 20), strict=True
        )
    ]
    valid = [plain(rng) for _ in range(1 + level % 2)]
    for rank, column in enumerate(rng.sample(range(20), 20)):
        # O es lo último que admite su campo, o lo primero que rechaza otro.
        is_own_edge = rank == 19 or rng.randrange(10) < level - 1
        reach = 2 * rank + (not is_own_edge)
        rng.choice(valid)[column] = MIDDLE + rng.choice([-reach, reach])
    false = [plain(rng) for _ in range(2 - level % 2)]
    for ticket in false:
        # Media entrada de verdad no trae el 0: sale poco, y tarde.
        column = rng.choice([0, 19, rng.randrange(20)])
        ticket[column] = rng.choice([0 if level > 8 else 1, 100, 999])
    own, *nearby = (
        ",".join(map(str, ticket))
        for ticket in [rng.sample(COMMON, 20), *rng.sample(valid + false, 3)]
    )
    return "\n".join(
        [*rules, "", "your ticket:", own, "", "nearby tickets:", *nearby]
    )


def plain(rng: Random) -> Ticket:
    """Un billete cuyos números valen para cualquier campo."""
    ticket = [rng.randint(3, 9) for _ in range(20)]
    ticket[rng.randrange(20)] = max(COMMON)
    return ticket
