"""Un conjunto con lo que está encendido: cubos sueltos, o bloques de cubos."""

from itertools import product
from math import prod

from pasoapaso import progress
from pasoapaso.limits import afford
from pasoapaso.y2021.day22.solution import Step

BYTES_PER_CELL = 130
# Si enciende, y qué casillas abarca en cada eje.
Order = tuple[bool, list[range]]


def switch(orders: list[Order]) -> set[tuple[int, ...]]:
    """Las casillas que quedan encendidas."""
    lit: set[tuple[int, ...]] = set()
    for on, ranges in progress.track(orders):
        if on:
            lit.update(product(*ranges))
        else:
            lit.difference_update(product(*ranges))
    return lit


def part1(steps: list[Step], *, radius: int = 50) -> int:
    """Los cubos encendidos cerca del origen, de uno en uno."""
    orders = [
        (on, [range(max(a, -radius), min(b, radius + 1)) for a, b in box])
        for _, on, box in steps
    ]
    check(orders, (2 * radius + 1) ** 3)
    return len(switch(orders))


def borders(steps: list[Step], axis: int) -> list[int]:
    """Los puntos de ese eje en los que empieza o acaba alguna caja."""
    return sorted({end for step in steps for end in step.box[axis]})


def part2(steps: list[Step]) -> int:
    """Los cubos encendidos, contados por bloques entre borde y borde."""
    xs, ys, zs = axes = [borders(steps, axis) for axis in range(3)]
    ranks = [{end: rank for rank, end in enumerate(ends)} for ends in axes]
    orders = [
        (
            on,
            [
                range(at[a], at[b])
                for at, (a, b) in zip(ranks, box, strict=True)
            ],
        )
        for _, on, box in steps
    ]
    check(orders, len(xs) * len(ys) * len(zs))
    return sum(
        (xs[i + 1] - xs[i]) * (ys[j + 1] - ys[j]) * (zs[k + 1] - zs[k])
        for i, j, k in switch(orders)
    )


def check(orders: list[Order], cells: int) -> None:
    """Rechaza las órdenes que abarcan demasiadas casillas."""
    work = sum(
        prod(max(each.stop - each.start, 0) for each in ranges)
        for _, ranges in orders
    )
    memory = BYTES_PER_CELL * min(work, cells)
    afford("Apuntar cada casilla", operations=4 * work, memory=memory)
