"""Pocos robots, pero en la sala de 101 × 103 que todo programa lleva escrita.

Para la parte 1 sobran con media docena. Para la 2 hace falta un dibujo que
reconozcan los detectores más usados: el segundo más apretado, una fila larga
y el primer segundo sin dos robots en la misma casilla.
"""

from itertools import product
from random import Random

from pasoapaso.y2024.day14.generate import (
    HEIGHT,
    SPEEDS,
    WIDTH,
    as_text,
    rewound,
)
from pasoapaso.y2024.day14.solution import (
    Robot,
    Room,
    is_picture,
    spreads,
    tightest,
)

ALONE = (1,)
ROWS = 1, 5, 9, 11, 13, 1  # Un abeto rechoncho.
SHORTEST_RUN = 12


def fair(robots: list[Robot], text: str) -> bool:
    """Nadie está parado, y ningún cuadrante acaba vacío.

    Si hay dibujo, llega tras la primera vuelta, tiene una fila larga y es la
    primera vez que nadie se pisa.
    """
    room = Room(robots, WIDTH, HEIGHT)
    if text != as_text(robots) or not all(room.crowds(100)):
        return False
    if not all(
        x < WIDTH and y < HEIGHT and 0 < abs(vx) < 100 and 0 < abs(vy) < 100
        for x, y, vx, vy in robots
    ):
        return False
    second = tightest(*spreads(room))
    cells = room.at(second)
    if not is_picture(cells):
        return True
    taken = set(cells)
    return (
        second > HEIGHT
        and len(taken) == len(cells)
        and any(
            taken.issuperset(product(range(x, x + SHORTEST_RUN), [y]))
            for x, y in taken
        )
        and _always_overlap(room, second)
    )


def _always_overlap(room: Room, until: int) -> bool:
    lap = [list(zip(*room.at(t), strict=True)) for t in range(HEIGHT)]
    return all(
        len(set(zip(lap[t % WIDTH][0], lap[t % HEIGHT][1], strict=True)))
        < len(room.robots)
        for t in range(until)
    )


def invent(rng: Random, level: int) -> str:
    """Unos pocos robots que acaban en los bordes, o un dibujo."""
    while True:
        robots = _edges(rng, level) if level < 4 else _picture(rng)
        rng.shuffle(robots)
        if fair(robots, text := as_text(robots)):
            return text


def _edges(rng: Random, level: int) -> list[Robot]:
    """En el segundo 100, junto a una pared o a la cruz, o encima de ella."""
    xs, ys = [0, 49, 50, 51, 100], [0, 50, 51, 52, 102]
    cells = [
        (rng.choice(xs[i : i + 2]), rng.choice(ys[j : j + 2]))
        for i, j in product([0, 3], repeat=2)
    ]
    cells += [(rng.choice(xs), rng.choice(ys)) for _ in range(3 * level)]
    return rewound([(*cell, *rng.choices(SPEEDS, k=2)) for cell in cells], 100)


def _picture(rng: Random) -> list[Robot]:
    """Cuarenta robots que no dejan de pisarse hasta que forman el abeto.

    Los de una fila bajan juntos, y chocan entre sí una vez por vuelta: se les
    da la velocidad que cubra más segundos. Faltan los múltiplos del ancho, en
    los que cada fila está ya formada; en esos, una fila pisa a la primera.
    """
    middle, top = rng.randint(10, 90), rng.randint(5, 90)
    fall = rng.choice(SPEEDS)
    laps = [0, *rng.sample(range(1, len(ROWS)), len(ROWS) - 1)]
    calm = set(range(1, WIDTH))  # Segundos antes del dibujo, aún sin choque.
    inverse = {value: pow(value, -1, WIDTH) for value in calm}
    robots: list[Robot] = []
    for row, length in enumerate(ROWS):
        gain = row * pow(WIDTH * laps[row], -1, HEIGHT) if row else 0
        vy = (fall + gain) % HEIGHT
        mates: list[tuple[int, int]] = []
        for x in range(middle - length // 2, middle + length // 2 + 1):
            crashes = {
                vx: calm.intersection(
                    (x - other) * inverse.get((vx - speed) % WIDTH, 0) % WIDTH
                    for other, speed in mates
                )
                for vx in rng.sample(SPEEDS, 100)
            }
            vx = max(crashes, key=lambda vx: len(crashes[vx]))
            calm -= crashes[vx]
            mates.append((x, vx))
            robots.append((x, top + row, vx, rng.choice([vy, vy - HEIGHT])))
    return rewound(robots, rng.randrange(HEIGHT + 1, WIDTH * len(ROWS)))
