"""Lo que cuesta mezclar: cada movimiento corre medio corro, pero en C."""

from pasoapaso.limits import afford
from pasoapaso.spanish import count, number


def part2(numbers: list[int], *, key: int, rounds: int) -> None:
    """La clave no influye: solo cuenta su resto."""
    length = len(numbers)
    afford(
        f"Mezclar {number(length)} números durante {count(rounds, 'ronda')}",
        operations=rounds * length * (5 + length // 600),
    )
