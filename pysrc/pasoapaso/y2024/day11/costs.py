"""Lo que cuesta una fila muy larga de piedras."""

from pasoapaso.limits import afford


def part1(stones: list[int], *, blinks: int) -> None:
    """Cada cifra trae unos pocos números propios, además de los de siempre."""
    values = 4000 + 6 * sum(len(str(stone)) for stone in set(stones))
    afford(
        "Seguir tantas piedras", operations=values * blinks, memory=300 * values
    )


part2 = part1
