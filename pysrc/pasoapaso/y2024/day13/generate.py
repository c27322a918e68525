"""Máquinas trucadas: el premio se alcanza en una parte o en la otra."""

from random import Random

from pasoapaso.y2024.day13.solution import (
    LIMIT,
    SHIFT,
    Machine,
    cramer,
    moved,
)


def generate(rng: Random, size: int) -> str:
    """`size` máquinas, repartidas entre las dos partes."""
    return as_text([planted(rng, rng.choice([0, SHIFT])) for _ in range(size)])


def planted(
    rng: Random, shift: int, most: int = LIMIT, top: int = 99
) -> Machine:
    """Con botones de hasta `top`, y un premio al que se llega tras `shift`."""
    while True:
        # Un botón tira hacia cada eje: la diagonal queda en medio.
        ay, ax = sorted(rng.randint(11, top) for _ in range(2))
        bx, by = sorted(rng.randint(11, top) for _ in range(2))
        if rng.random() < 0.5:
            ax, ay, bx, by = bx, by, ax, ay
        a, b = rng.randint(1, most), rng.randint(1, most)
        if shift:
            x, y = (shift + rng.randint(200, 200 * most) for _ in range(2))
            for_a, for_b, det = cramer(Machine(ax, ay, bx, by, x, y))
            a, b = for_a // (det or 1), for_b // (det or 1)
        x, y = a * ax + b * bx - shift, a * ay + b * by - shift
        if is_usual(machine := Machine(ax, ay, bx, by, x, y)):
            return machine


def is_usual(machine: Machine) -> bool:
    """Botones de dos cifras, no paralelos, y sin soluciones tramposas."""
    if not (
        all(10 <= step <= 99 for step in machine[:4])
        and all(100 <= place <= 25_000 for place in machine[4:])
        and cramer(machine)[2]
    ):
        return False
    for shift, limit in (0, LIMIT), (SHIFT, 2 * SHIFT):
        *above, det = cramer(moved([machine], shift)[0])
        is_whole = not any(value % det for value in above)
        if is_whole and not all(0 < value // det <= limit for value in above):
            return False
    return True


def as_text(machines: list[Machine]) -> str:
    """El texto de una entrada."""
    form = "Button A: X+{}, Y+{}\nButton B: X+{}, Y+{}\nPrize: X={}, Y={}"
    return "\n\n".join(form.format(*machine) for machine in machines)
