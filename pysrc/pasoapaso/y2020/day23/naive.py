"""La lista de la parte 1, puesta a hacer también la parte 2."""

from pasoapaso import progress
from pasoapaso.limits import afford
from pasoapaso.y2020.day23.program import Cup, move


def play(order: list[Cup], cups: int, moves: int) -> list[Cup]:
    """Las tazas que quedan detrás de la 1, en su orden."""
    afford(
        "Rehacer la lista en cada movimiento",
        operations=moves * (10 + cups // 4),
        memory=70 * cups,
    )
    circle = [*order, *range(len(order) + 1, cups + 1)]
    for done in range(moves):
        progress.report(done, moves)
        circle = move(circle)
    one = circle.index(1)
    return circle[one + 1 :] + circle[:one]


def part1(order: list[Cup], *, moves: int = 100) -> str:
    """Las etiquetas que quedan detrás de la taza 1."""
    return "".join(map(str, play(order, len(order), moves)))


def part2(
    order: list[Cup], *, cups: int = 1_000_000, moves: int = 10_000_000
) -> int:
    """El producto de las dos tazas que quedan detrás de la 1."""
    first, second = play(order, cups, moves)[:2]
    return first * second
