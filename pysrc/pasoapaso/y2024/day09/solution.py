"""Los huecos solo encogen: donde algo no cupo una vez, no cabrá nunca.

Cada búsqueda sigue desde donde acabó la anterior de su tamaño, y la suma de
control se corrige con cada mudanza, sin desplegar los archivos.
"""

from collections.abc import Iterable, Iterator
from itertools import accumulate, cycle
from operator import mul

from pasoapaso import parsing

Sizes = list[int]
# Una mudanza: de qué archivo, cuántos bloques, desde dónde y hasta dónde.
Move = tuple[int, int, int, int]

VALUES = bytes.maketrans(b"0123456789", bytes(range(10)))


def parse(text: str) -> Sizes:
    """Los tamaños, uno por cifra. Puede haber archivos vacíos."""
    lines = parsing.lines(text)
    for line in lines:
        line.only("0123456789")
    digits = parsing.single(lines, "el mapa del disco").text
    return list(digits.encode().translate(VALUES))


def pieces(sizes: Sizes) -> Iterator[Move]:
    """Del último archivo al primer hueco, todo lo que quepa cada vez."""
    starts, rest = [0, *accumulate(sizes)], sizes.copy()
    gap, last = 1, (len(sizes) - 1) // 2 * 2
    while gap < last:
        if size := min(rest[gap], rest[last]):
            target = starts[gap + 1] - rest[gap]
            rest[gap] -= size
            rest[last] -= size
            yield last // 2, size, starts[last] + rest[last], target
        if not rest[gap]:
            gap += 2
        if not rest[last]:
            last -= 2


def whole_files(sizes: Sizes) -> Iterator[Move]:
    """Cada archivo al primer hueco en que cabe, o al sitio en que estaba."""
    plan = bytearray().join(map(mul, cycle([b"#", b"."]), sizes))
    starts = [0, *accumulate(sizes)]
    bookmarks = [0] * 10  # Por tamaño: antes de aquí no cabe.
    for at in reversed(range(0, len(sizes), 2)):
        start, size = starts[at], sizes[at]
        target = plan.find(b"." * size, bookmarks[size], start)
        if target < 0:
            target = start
        else:
            plan[target : target + size] = b"#" * size
        bookmarks[size] = target
        yield at // 2, size, start, target


def checksum(sizes: Sizes, moves: Iterable[Move]) -> int:
    """La suma de control del disco inicial, menos lo que quita cada mudanza."""
    starts = [0, *accumulate(sizes)]
    files = enumerate(zip(starts[::2], sizes[::2], strict=False))
    total = sum(file * n * (2 * at + n - 1) for file, (at, n) in files) // 2
    return total - sum(file * n * (old - new) for file, n, old, new in moves)


def part1(sizes: Sizes) -> int:
    """La suma de control del disco sin huecos."""
    return checksum(sizes, pieces(sizes))


def part2(sizes: Sizes) -> int:
    """La suma de control, sin partir ningún archivo."""
    return checksum(sizes, whole_files(sizes))
