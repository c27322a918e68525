"""Almacenes pequeños y llenos, con un robot que va buscando qué empujar."""

from collections.abc import Iterator
from random import Random

from pasoapaso.y2024.day15.generate import warehouse
from pasoapaso.y2024.day15.solution import Job, gather, layout, obey

SHORTEST_SIDE = 5
MOST_REDUCED = 1000


def fair(job: Job, text: str) -> bool:
    """Cuadrado, con alguna caja y una sola línea en blanco."""
    return (
        job.width >= SHORTEST_SIDE
        and len(job.cells) == job.width**2
        and "O" in job.cells
        and "\n\n\n" not in text
    )


def invent(rng: Random, level: int) -> str:
    """Prefiere los empujones verticales que mueven varias cajas anchas."""
    rows = warehouse(rng, 6 + level // 2, rng.uniform(0.02, 0.1), 0.35)
    job = Job("".join(rows), len(rows), "").widened()
    floor, robot, orders = layout(job), job.cells.index("@"), ""
    for _ in range(20 * level):
        weights = []
        for order, step in job.steps.items():
            load, wall = gather(floor, robot, step)
            appeal = 1 + len(load) * (1 + (order in "^v"))
            weights.append(appeal if wall is None else appeal / 8)
        (order,) = rng.choices(list(job.steps), weights)
        alone = Job("." * robot + "@", job.width, order)
        robot, _, _ = next(obey(alone, floor))
        orders += order
    half = len(orders) // 2
    return "\n".join([*rows, "", orders[:half], orders[half:]])


def smaller(text: str) -> Iterator[str]:
    """Con menos órdenes, o sin una fila y una columna."""
    if len(text) > MOST_REDUCED:
        return
    drawing, orders = text.split("\n\n", 1)
    rows = drawing.split("\n")
    for size in len(orders) // 2, 16, 4, 2, 1:
        for at in reversed(range(0, len(orders), size or 1)):
            yield f"{drawing}\n\n{orders[:at]}{orders[at + size :]}"
    for y in range(1, len(rows) - 1):
        for x in range(1, len(rows) - 1):
            rest = (row[:x] + row[x + 1 :] for row in rows[:y] + rows[y + 1 :])
            yield "\n".join([*rest, "", orders])
