"""Ordenados, los adaptadores son una escalera que se sube a saltos de 1 a 3.

Las formas de llegar a un peldaño son la suma de las formas de llegar a los que
quedan a un salto de él: se cuentan todas sin construir ninguna.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from pasoapaso import parsing
from pasoapaso.errors import NoSolution
from pasoapaso.spanish import number
from pasoapaso.states import last

Chain = list[int]  # El enchufe, los adaptadores en orden y el aparato.

REACH = 3


def parse(text: str) -> list[int]:
    """Los adaptadores: números positivos, todos distintos."""
    seen: dict[int, None] = {}
    for line in parsing.lines(text):
        adapter = line.integer(low=1)
        if adapter in seen:
            raise line.error(
                f"ya había un adaptador de {number(adapter)}, y deben ser "
                "todos distintos. ¿Se ha pegado algo dos veces?"
            )
        seen[adapter] = None
    return list(seen)


def line_up(adapters: list[int]) -> Chain:
    """La cadena completa, si ningún hueco es demasiado grande."""
    chain = [0, *sorted(adapters), max(adapters) + REACH]
    for low, high in pairwise(chain):
        if high - low > REACH:
            raise NoSolution(
                f"No hay cadena posible: de {number(low)} a {number(high)} hay "
                f"un salto de más de {REACH}. ¿Falta algún adaptador?"
            )
    return chain


def gaps(chain: Chain) -> Counter[int]:
    """Cuántos saltos hay de cada tamaño."""
    return Counter(high - low for low, high in pairwise(chain))


def part1(adapters: list[int]) -> int:
    """Los saltos de 1 por los saltos de 3."""
    tally = gaps(line_up(adapters))
    return tally[1] * tally[3]


def count_ways(chain: Chain) -> Iterator[dict[int, int]]:
    """Peldaño a peldaño, las formas de llegar a él y a los que lo alcanzan."""
    ways = {0: 1}
    yield ways
    for step in chain[1:]:
        ways = {low: n for low, n in ways.items() if step - low <= REACH}
        ways[step] = sum(ways.values())
        yield ways


def part2(adapters: list[int]) -> int:
    """Cuántas cadenas distintas van del enchufe al aparato."""
    chain = line_up(adapters)
    ways = last(count_ways(chain))
    return ways[chain[-1]]
