"""Los cruces se deciden sin dividir; la piedra sale de unos pocos granizos.

Los demás sirven para comprobarla: solo respondemos si les da a todos.
"""

from collections.abc import Iterator
from fractions import Fraction
from math import gcd

from pasoapaso import caveats, parsing, progress
from pasoapaso.errors import InputError, NoSolution
from pasoapaso.spanish import number
from pasoapaso.y2023.day24.program import Hail, Row, clear, equations

LOW, HIGH = 2 * 10**14, 4 * 10**14
TRIO = r"(-?\d{1,18}),(-?\d{1,18}),(-?\d{1,18})"
FORM = "una posición y una velocidad, como «8, 15, 40 @ 2, -1, 3»"


def parse(text: str) -> list[Hail]:
    """Los seis números de cada línea."""
    return [
        tuple(map(int, line.fields(f"{TRIO} *@ *{TRIO}", FORM)))
        for line in parsing.lines(text)
    ]


def crossed(hail: Hail, others: list[Hail], low: int, high: int) -> list[Hail]:
    """Aquellos cuyo camino corta al de `hail` dentro de la zona."""
    x, y, _, vx, vy, _ = hail
    left, right, bottom, top = low - x, high - x, low - y, high - y
    found = []
    for other in others:
        x2, y2, _, wx, wy, _ = other
        dx, dy, det = x2 - x, y2 - y, vx * wy - vy * wx
        if det < 0:
            dx, dy, det = -dx, -dy, -det
        if (
            (t := dx * wy - dy * wx) >= 0
            and dx * vy >= dy * vx
            and left * det <= vx * t <= right * det
            and bottom * det <= vy * t <= top * det
            and det
        ):
            found.append(other)
    return found


def crossings(storm: list[Hail], low: int, high: int) -> Iterator[list[Hail]]:
    """Por cada granizo, con cuáles de los anteriores se cruza."""
    if low > high:
        raise InputError("la zona está vacía: acaba antes de empezar.")
    if _is_ambiguous(storm):
        caveats.warn(
            "Visto desde arriba, algún granizo está quieto o va por la misma "
            "recta que otro. El puzle no dice si eso es cruzarse: no lo "
            "contamos."
        )
    for at, hail in enumerate(progress.track(storm)):
        yield crossed(hail, storm[:at], low, high)


def _is_ambiguous(storm: list[Hail]) -> bool:
    lines = set()
    for x, y, _, vx, vy, _ in storm:
        if unit := gcd(vx, vy):
            a, b = max((vx // unit, vy // unit), (-vx // unit, -vy // unit))
            lines.add((a, b, x * b - y * a))
    return len(lines) < len(storm)


def part1(storm: list[Hail], *, low: int = LOW, high: int = HIGH) -> int:
    """Cuántas parejas de caminos se cortan dentro de la zona."""
    return sum(map(len, crossings(storm, low, high)))


def reductions(storm: list[Hail]) -> list[list[Row]]:
    """El sistema al empezar, y tras despejar cada una de las incógnitas."""
    if len(storm) < 3:
        raise NoSolution(
            "Con menos de tres granizos, la tirada no queda determinada."
        )
    for few in storm[:3], storm[:10], storm:
        stages = [equations(few)]
        for k in range(6):
            if not any(row[k] for row in stages[-1][k:]):
                break
            stages.append(clear(stages[-1], k))
        else:
            return stages
    raise InputError(
        "las ecuaciones de estos granizos no fijan una sola tirada. Pasa, por "
        "ejemplo, si vuelan todos en paralelo o en un mismo plano."
    )


def impact(rock: Hail, hail: Hail) -> Fraction | None:
    """El instante en que chocan, si llegan a chocar."""
    axes = [(hail[i] - rock[i], rock[i + 3] - hail[i + 3]) for i in range(3)]
    # Con la misma velocidad, solo se tocan si ya salen juntos.
    far, fast = next((axis for axis in axes if axis[1]), (0, 1))
    is_hit = all(gap * fast == speed * far for gap, speed in axes)
    return Fraction(far, fast) if is_hit and far * fast >= 0 else None


def throw(storm: list[Hail]) -> tuple[Hail, list[Fraction]]:
    """La piedra, y el instante en que le da a cada granizo."""
    values = [row[-1] for row in reductions(storm)[-1][:6]]
    if any(value.denominator > 1 for value in values):
        raise NoSolution(
            "Ninguna piedra con posición y velocidad enteras les da a todos "
            "los granizos: ya falla con los primeros."
        )
    rock, times = tuple(map(int, values)), []
    for at, hail in enumerate(storm, start=1):
        if (time := impact(rock, hail)) is None:
            raise NoSolution(
                "Ninguna piedra les da a todos: la única candidata falla con "
                f"el granizo número {number(at)}."
            )
        times.append(time)
    return rock, times


def part2(storm: list[Hail]) -> int:
    """La suma de las coordenadas desde las que se lanza la piedra."""
    return sum(throw(storm)[0][:3])
