"""El algoritmo de Kruskal, sobre las parejas cercanas y solo sobre ellas."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice, takewhile
from math import prod

from pasoapaso import caveats, parsing
from pasoapaso.errors import NoSolution
from pasoapaso.spanish import count, number
from pasoapaso.y2025.day08.nearness import Pair, closest
from pasoapaso.y2025.day08.program import Box

# El circuito de cada caja. Las de un mismo circuito comparten la lista.
Circuits = dict[Box, list[Box]]

FARTHEST = 10**9
PAIRS_PER_BOX = 8  # Las que suele costar unirlo todo.
TIE = (
    "Hay parejas a la misma distancia, y el resultado puede depender de cuál "
    "se conecte antes. El puzle no dice cómo desempatar."
)


def parse(text: str) -> list[Box]:
    """Las cajas, cada una en un sitio distinto."""
    seen: dict[Box, None] = {}
    for line in parsing.lines(text):
        box = tuple(line.integers(",", -FARTHEST, FARTHEST))
        if len(box) != 3:
            raise line.error(
                f"esperaba tres coordenadas, como «12,40,7», y hay {len(box)}."
            )
        if box in seen:
            raise line.error(
                "esta caja está repetida: ya hay otra en su sitio."
            )
        seen[box] = None
    return list(seen)


def apart(boxes: list[Box]) -> Circuits:
    """Cada caja, sola en su circuito."""
    return {box: [box] for box in boxes}


def connect(circuits: Circuits, pairs: Iterable[Pair]) -> Iterator[Pair]:
    """Conecta las parejas, y va dando las que unen dos circuitos."""
    for pair in pairs:
        small, large = circuits[pair[1]], circuits[pair[2]]
        if small is not large:
            if len(small) > len(large):
                small, large = large, small
            large += small
            for box in small:
                circuits[box] = large
            yield pair


def ranking(circuits: Circuits) -> list[list[Box]]:
    """Los circuitos, de mayor a menor."""
    each = (group for box, group in circuits.items() if group[0] == box)
    return sorted(each, key=len, reverse=True)


def first_pairs(boxes: list[Box], pairs: int) -> tuple[list[Pair], list[Pair]]:
    """Las más cercanas, y las que se quedan fuera empatando con la última."""
    if pairs > (total := len(boxes) * (len(boxes) - 1) // 2):
        raise NoSolution(
            f"Con {count(len(boxes), 'caja')} no se pueden conectar "
            f"{count(pairs, 'pareja')}: solo hay {number(total)}. Baja el "
            "parámetro «pairs»; el ejemplo del enunciado usa 10."
        )
    supply = closest(boxes, pairs * 5 // 4)
    chosen = list(islice(supply, pairs))
    return chosen, list(takewhile(lambda p: p[0] == chosen[-1][0], supply))


def part1(boxes: list[Box], *, pairs: int = 1000) -> int:
    """El producto de los tres circuitos mayores, tras conectar esas parejas."""
    chosen, tied = first_pairs(boxes, pairs)
    circuits = apart(boxes)
    merges = list(connect(circuits, chosen))
    sizes = list(map(len, ranking(circuits)[:3]))
    if len(sizes) < 3:
        raise NoSolution(
            f"Tras conectar {count(pairs, 'pareja')} no quedan tres circuitos "
            "que multiplicar. Prueba a bajar el parámetro «pairs»."
        )
    if tied and (merges[-1][0] == tied[0][0] or any(connect(circuits, tied))):
        caveats.warn(TIE)
    return prod(sizes)


def part2(boxes: list[Box]) -> int:
    """El producto de las x de la pareja que deja un solo circuito."""
    if len(boxes) == 1:
        raise NoSolution("Con una sola caja no hay nada que conectar.")
    supply = closest(boxes, PAIRS_PER_BOX * len(boxes))
    merges = list(islice(connect(apart(boxes), supply), len(boxes) - 1))
    square, a, b = merges[-1]
    rivals = chain(merges[-2:-1], islice(supply, 1))
    if any(rival[0] == square for rival in rivals):
        caveats.warn(TIE)
    return a[0] * b[0]
