"""Lo que cuesta puntuar los finales."""

from pasoapaso.limits import afford
from pasoapaso.y2021.day10.solution import endings

SHORT_LINE = 1000  # Ni una entrada llena de estas tarda más de unos segundos.


def part2(lines: list[str]) -> None:
    """Cada cierre multiplica un número tan largo como lo que ya va leído."""
    long = endings([line for line in lines if len(line) > SHORT_LINE])
    cost = sum(len(closers) ** 2 for closers in long) // 50
    afford("Puntuar finales tan largos", operations=cost)
