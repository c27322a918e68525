"""La fórmula del cordón da un número con cualquier plano, tenga o no sentido.

Antes de usarla se comprueba que la zanja se cierra, y que no se toca.
"""

from bisect import bisect_left, insort
from itertools import pairwise

from pasoapaso import parsing
from pasoapaso.errors import NoSolution
from pasoapaso.spanish import number
from pasoapaso.y2023.day18.program import STEPS, Move, Plan, capacity, decode

Corner = tuple[int, int]
# Su fila o su columna, la primera casilla, la última y su línea del plano.
Stretch = tuple[int, int, int, int]

LINE = r"([RDLU]) ([1-9]\d{0,8}) \(#([0-9A-Fa-f]{6})\)"
OPEN, CROSS, CLOSE = range(3)


def parse(text: str) -> Plan:
    """Cada tramo, con su color."""
    expected = "algo como «R 4 (#0a3f52)»"
    rows = (line.fields(LINE, expected) for line in parsing.lines(text))
    return [((way, int(length)), colour) for way, length, colour in rows]


def written(plan: Plan) -> list[Move]:
    """Los tramos de la parte 1."""
    return [move for move, _ in plan]


def hidden(plan: Plan) -> list[Move]:
    """Los tramos de la parte 2."""
    for line, (_, colour) in enumerate(plan, start=1):
        if colour[5] > "3":
            raise NoSolution(
                f"El color de la línea {line} acaba en «{colour[5].lower()}», "
                "que no es ninguna dirección: van del 0 al 3."
            )
    return [decode(colour) for _, colour in plan]


def corners(moves: list[Move]) -> list[Corner]:
    """Dónde está la excavadora al empezar y tras cada tramo."""
    x = y = 0
    found = [(x, y)]
    for way, length in moves:
        dx, dy = STEPS[way]
        x, y = x + dx * length, y + dy * length
        found.append((x, y))
    return found


def stretches(points: list[Corner]) -> tuple[list[Stretch], list[Stretch]]:
    """Las casillas de los tramos horizontales y de los verticales, en orden.

    La de partida no cuenta: es del tramo anterior.
    """
    rows, columns = [], []
    for line, ((x, y), (i, j)) in enumerate(pairwise(points), start=1):
        if x != i:
            rows.append((y, x + 1, i, line) if x < i else (y, i, x - 1, line))
        elif y != j:
            columns.append(
                (x, y + 1, j, line) if y < j else (x, j, y - 1, line)
            )
    return sorted(rows), sorted(columns)


def crossing(rows: list[Stretch], columns: list[Stretch]) -> Corner | None:
    """Una casilla de un tramo horizontal y de uno vertical, si la hay."""
    events = [(x, CROSS, top, bottom) for x, top, bottom, _ in columns]
    for y, left, right, _ in rows:
        events += (left, OPEN, y, y), (right, CLOSE, y, y)
    heights: list[int] = []
    for x, kind, top, bottom in sorted(events):
        if kind == OPEN:
            insort(heights, top)
        elif kind == CLOSE:
            del heights[bisect_left(heights, top)]
        else:
            at = bisect_left(heights, top)
            if at < len(heights) and heights[at] <= bottom:
                return x, heights[at]
    return None


def clash(points: list[Corner]) -> list[int]:
    """Las líneas de unos tramos que cavan la misma casilla, si los hay."""
    rows, columns = stretches(points)
    for group in rows, columns:
        for a, b in pairwise(group):
            if a[0] == b[0] and b[1] <= a[2]:
                return sorted([a[3], b[3]])
    if not (found := crossing(rows, columns)):
        return []
    x, y = found
    lines = [line for at, a, b, line in rows if at == y and a <= x <= b]
    lines += [line for at, a, b, line in columns if at == x and a <= y <= b]
    return sorted(lines)


def measure(moves: list[Move]) -> int:
    """La capacidad de la laguna, si la zanja es un circuito que no se toca."""
    points = corners(moves)
    if gap := abs(points[-1][0]) + abs(points[-1][1]):
        raise NoSolution(
            f"La zanja no se cierra: acaba a {number(gap)} m de donde empezó. "
            "¿Falta o sobra alguna línea?"
        )
    if lines := clash(points):
        raise NoSolution(
            f"Los tramos de las líneas {lines[0]} y {lines[1]} pasan por la "
            "misma casilla. Solo sabemos medir zanjas que no se pisan."
        )
    return capacity(moves)


def part1(plan: Plan) -> int:
    """Los metros cúbicos de la laguna, según las letras y los números."""
    return measure(written(plan))


def part2(plan: Plan) -> int:
    """Los metros cúbicos de la laguna, según los colores."""
    return measure(hidden(plan))
