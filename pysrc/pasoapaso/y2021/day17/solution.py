"""Los dos ejes solo comparten el reloj.

Fijado el paso, en cada eje acierta un intervalo de velocidades, que se despeja
con una división. Los tiros buenos son la unión de un rectángulo por paso.
"""

from collections.abc import Iterator
from math import isqrt
from typing import NamedTuple

from pasoapaso import parsing
from pasoapaso.errors import NoSolution
from pasoapaso.spanish import number

FARTHEST = 100_000


class Target(NamedTuple):
    """El blanco, con sus cuatro bordes incluidos."""

    left: int
    right: int
    bottom: int
    top: int


def parse(text: str) -> Target:
    """El blanco, esté donde esté."""
    line = parsing.single(parsing.lines(text), "el blanco")
    span = r"(-?\d+)\.\.(-?\d+)"
    fields = line.fields(
        rf"target area: x={span},y={span}", "«target area: x=A..B, y=C..D»"
    )
    target = Target(*map(int, fields))
    if max(map(abs, target)) > FARTHEST:
        raise line.error(f"el blanco no puede pasar de ±{number(FARTHEST)}.")
    if target.left > target.right or target.bottom > target.top:
        raise line.error(
            "cada intervalo debe ir de menor a mayor. ¿Se ha cortado la línea?"
        )
    return target


def triangular(n: int) -> int:
    """1 + 2 + … + n."""
    return n * (n + 1) // 2


def slowest_y(height: int, step: int) -> int:
    """La menor `vy` que en ese paso está a esa altura, o más arriba."""
    return -(-(height + triangular(step - 1)) // step)  # Redondea hacia arriba.


def slowest_x(distance: int, step: int) -> int:
    """La menor `vx` que en ese paso está en esa x, o más a la derecha."""
    if distance <= 0:
        return 1 - slowest_x(1 - distance, step)  # En un espejo.
    enough = (isqrt(8 * distance - 7) + 1) // 2  # La menor que llega algún día.
    return enough if step >= enough else slowest_y(distance, step)


class Volley(NamedTuple):
    """Las velocidades que están en el blanco en un paso, eje por eje."""

    step: int
    vxs: range
    vys: range


def volley(target: Target, step: int) -> Volley:
    """Desde la primera velocidad que llega hasta la primera que se pasa."""
    left, right, bottom, top = target
    return Volley(
        step,
        range(slowest_x(left, step), slowest_x(right + 1, step)),
        range(slowest_y(bottom, step), slowest_y(top + 1, step)),
    )


def last_step(target: Target) -> int:
    """Un paso después del cual ya no acierta nadie."""
    left, right, bottom, top = target
    if not bottom <= 0 <= top:
        return 2 * max(-bottom, top)
    # A la altura de salida vuelven todos: solo la x puede poner un límite.
    still = isqrt(2 * max(-left, right)) + 1
    if stopped := volley(target, still).vxs:
        raise NoSolution(
            f"Hay infinitos tiros, cada vez más altos: con vx = "
            f"{number(stopped[0])} la sonda acaba cayendo en vertical sobre el "
            "blanco y, suba lo que suba, vuelve a pasar por la altura 0."
        )
    return still


def volleys(target: Target) -> Iterator[Volley]:
    """Los pasos en los que acierta alguien, con sus velocidades."""
    for step in range(1, last_step(target) + 1):
        found = volley(target, step)
        if found.vxs and found.vys:
            yield found


def newcomers(target: Target) -> Iterator[tuple[Volley, int]]:
    """Cada rectángulo, y cuántas de sus velocidades no habían acertado aún."""
    latest: dict[int, range] = {}  # Por cada `vy`, sus últimas `vx`.
    for found in volleys(target):
        vxs, fresh = found.vxs, 0
        for vy in found.vys:
            old = latest.get(vy, range(0))
            both = range(max(old.start, vxs.start), min(old.stop, vxs.stop))
            fresh += len(vxs) - len(both)
            latest[vy] = vxs
        yield found, fresh


def part1(target: Target) -> int:
    """La mayor altura a la que llega un tiro que acierta."""
    fastest = max(found.vys[-1] for found in volleys(target))
    return triangular(max(fastest, 0))


def part2(target: Target) -> int:
    """Cuántas velocidades distintas aciertan."""
    return sum(fresh for _, fresh in newcomers(target))
